import pytest
from playwright.sync_api import expect

from tests.webui.pyramids.pages import (
    BLURRED,
    dialog,
    expect_trios,
    expect_turn,
    play,
    result,
    roll,
    seat,
    tap,
    trio,
    type_pattern,
)
from topiary_scorer.pyramids.doubts import PyramidDoubt, TrioOf
from topiary_scorer.pyramids.trio import parse_trio

pytestmark = pytest.mark.slow


def case(page, name):
    return page.locator(f"[data-key='case {name}']")


def test_after_stays_as_it_was_set_when_before_is_set(treehouse):
    treehouse.get_by_text("Was that legal?").tap()
    type_pattern(treehouse, case(treehouse, "after"), "LMS")
    type_pattern(treehouse, case(treehouse, "before"), "LSM")
    tap(treehouse, "Hop")
    expect(case(treehouse, "after")).to_contain_text("LMS")
    expect(treehouse.locator("#ruling")).to_contain_text("Not legal. That takes Swap, not Hop.")
    tap(treehouse, "Swap")
    expect(treehouse.locator("#ruling")).to_contain_text("Legal. Swap exchanges")


def test_a_move_on_the_house_is_judged_by_the_table_as_it_stands(treehouse):
    page, ruling = treehouse, treehouse.locator("#ruling")
    seat(page, "Red", "Blue")
    page.get_by_text("Was that legal?").tap()
    tap(page.locator("#case"), "Aim", "The House")
    type_pattern(page, case(page, "after"), "<L S M")
    expect(ruling).to_contain_text("Legal. Aim turns")
    type_pattern(page, trio(page, "red"), "L MS")
    expect(ruling).to_contain_text("Not legal. The player could play Aim on their own trio")
    expect(case(page, "own")).to_contain_text("L MS")
    page.get_by_label("Whose turn").select_option("blue")
    expect(ruling).to_contain_text("Legal. Aim turns")
    expect(case(page, "own")).to_contain_text("Blue's trio")


def test_a_typed_pattern_is_kept_by_done_or_refused_with_the_reason(treehouse, check_accessible):
    seat(treehouse, "Red")
    trio(treehouse, "red").tap()
    tap(treehouse, "Take small off medium")
    expect(treehouse.get_by_label("Pattern")).to_have_value("LM S")
    check_accessible(treehouse)
    treehouse.get_by_label("Pattern").fill("<L M")
    tap(treehouse, "Done")
    expect(dialog(treehouse)).to_contain_text("the small piece, S, is missing")
    treehouse.get_by_label("Pattern").fill("<L MS")
    tap(treehouse, "Done")
    expect_trios(treehouse, red="<L MS")


def test_a_doubt_is_answered_and_a_trio_from_the_other_side_mirrored(treehouse, photograph_trios):
    choices = parse_trio("<S M L>"), parse_trio("<M S L>")
    doubt = PyramidDoubt(TrioOf("red"), "Which is it?", choices)
    photograph_trios(treehouse, doubt, BLURRED, red="<S M L>")
    doubts = treehouse.locator("#doubts")
    doubts.locator("[data-pattern='<M S L>']").tap()
    expect(doubts).to_contain_text(BLURRED.said)
    tap(treehouse, "Leave it", "Add the House")
    doubts.get_by_role("button", name="Mirror it").tap()
    result(treehouse).to_have_text("Red matches the House and wins.")
    expect(doubts).to_be_hidden()


def test_a_doubtful_match_is_not_final(treehouse, photograph_trios):
    doubt = PyramidDoubt(TrioOf("black"), "Which?", (parse_trio("SL M"), parse_trio("L SM")))
    photograph_trios(treehouse, doubt, red="SL M", black="SL M")
    expect(treehouse.locator("#result")).to_contain_text("not final")
    expect(treehouse.get_by_role("button", name="Log in History")).to_be_hidden()


def test_a_second_photo_of_a_colour_is_asked_about(treehouse, photograph_trios, check_accessible):
    photograph_trios(treehouse, red="<L MS", black="<L S M>")
    expect_trios(treehouse, red="<L MS")
    photograph_trios(treehouse, red="S M L")
    expect(dialog(treehouse)).to_contain_text("In the photo")
    check_accessible(treehouse)
    tap(treehouse, "Keep the table as it is")
    expect_trios(treehouse, red="<L MS")

    photograph_trios(treehouse, red="MS L>", blue="<M S L>")
    expect(dialog(treehouse).locator("section").first).to_contain_text("Mirrored")
    tap(treehouse, "Use this")
    expect_trios(treehouse, red="<L MS", blue="<L S M>")
    result(treehouse).to_have_text("Blue matches the House and wins.")


def test_the_real_house_takes_the_place_of_the_placeholder(treehouse, photograph_trios):
    seat(treehouse, "Red")
    photograph_trios(treehouse, black="LMS")
    result(treehouse).to_have_text("Red matches the House and wins.")
    expect(treehouse.locator("#board button")).to_have_count(2)


def test_a_house_in_a_players_colour_can_be_photographed(treehouse, photograph_trios):
    seat(treehouse, "Red")
    photograph_trios(treehouse, red="L> S M>")
    tap(dialog(treehouse).locator("section", has_text="as the House"), "Use this")
    expect_trios(treehouse, red="LMS", house="L> S M>")


def test_a_photo_in_mid_game_says_what_changed_and_whether_that_was_legal(
    treehouse, photograph_trios
):
    page = treehouse
    seat(page, "Red", "Blue")
    play(page, "Hop", "LM S")
    roll(page, "Tip")
    photograph_trios(page, red="LM S", blue="LSM", black="<L S M>")
    expect(dialog(page)).to_contain_text("Not legal. That takes Swap, not Tip.")
    tap(page, "Keep the table as it is")

    photograph_trios(page, red="LM S", blue="L> M> S>", black="<L S M>")
    expect(dialog(page)).to_contain_text("Legal. Tip knocks over")
    tap(page, "Play it as blue's move")
    expect_trios(page, blue="L> M> S>", black="<L S M>")
    expect_turn(page, "red")

    photograph_trios(page, red="LM S", blue="L> M> S>", black="<L S M>")
    expect(page.locator("#notes")).to_contain_text("nothing had changed")
