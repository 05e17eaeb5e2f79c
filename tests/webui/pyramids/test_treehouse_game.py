import re

import pytest
from playwright.sync_api import expect

from tests.webui.pyramids.pages import (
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

pytestmark = pytest.mark.slow


def test_three_players_play_to_the_end_and_log_the_game(treehouse, check_accessible):
    page = treehouse
    seat(page, "Red", "Yellow", "Green")
    expect_turn(page, "red")
    play(page, "Dig", "L S M>", on="On the House")
    expect_turn(page, "yellow")
    roll(page, "Aim")
    check_accessible(page)
    tap(page, "Pass")
    expect_turn(page, "green")
    play(page, "Dig", "L S M", on="On the House")

    roll(page, "Dig")
    expect(page.locator("#turn")).to_contain_text("so red rolls again")
    page.evaluate("() => { Math.random = () => 0.4; }")
    tap(page, "Roll again")
    expect(page.locator("#turn [aria-pressed=true]")).to_have_text("Hop")
    page.reload()
    page.locator("#turn [data-pattern='LM S']").tap()
    expect_turn(page, "yellow")
    play(page, "Tip", "<S <M <L")
    page.reload()
    tap(page, "Undo")
    expect_trios(page, house="L S M", red="LM S", yellow="LMS")
    page.locator("#turn [data-pattern='L> M> S>']").tap()
    expect_turn(page, "green")
    play(page, "Swap", "LSM")
    play(page, "Hop", "L S M")

    result(page).to_have_text("Red matches the House and wins.")
    expect(page.locator("#turn")).to_be_hidden()
    expect(page.locator("#entries li")).to_have_text(
        [
            "Red played Hop on their own trio.",
            "Green played Swap on their own trio.",
            "Yellow played Tip on their own trio.",
            "Red played Hop on their own trio.",
            "Red rolled Dig, which fits neither trio, and rolls again.",
            "Green played Dig on the House.",
            "Yellow rolled Aim and passed.",
            "Red played Dig on the House.",
        ]
    )
    check_accessible(page)

    tap(page, "Log in History")
    page.get_by_role("dialog").get_by_label("Red").fill("Mei")
    tap(page, "Log it")
    expect(page.get_by_role("link", name="Logged: see History")).to_be_visible()
    tap(page, "Play again")
    expect_trios(page, house="<L S M>", red="LMS", yellow="LMS", green="LMS")
    expect(page.locator("#log")).to_be_hidden()


def test_hints_are_hidden_until_asked_for(treehouse):
    seat(treehouse, "Red")
    type_pattern(treehouse, trio(treehouse, "red"), "<L S M")
    roll(treehouse, "Aim")
    expect(treehouse.locator("main")).not_to_contain_text(re.compile("Wins|from the House"))
    treehouse.get_by_label("Show hints").check()
    expect(treehouse.locator("#turn [data-pattern='<L S M>']")).to_contain_text("Wins")
    expect(treehouse.locator("#hints")).to_contain_text("1 move from the House")


def test_the_switch_keeps_wild_off_the_house_and_outlasts_the_game(treehouse):
    seat(treehouse, "Red")
    roll(treehouse, "Wild")
    on_house = treehouse.get_by_role("list", name="On the House")
    expect(on_house).to_be_visible()
    treehouse.get_by_label("No exception for Wild").check()
    expect(on_house).to_be_hidden()
    tap(treehouse, "New game")
    expect(treehouse.locator("#game")).to_be_hidden()
    treehouse.reload()
    expect(treehouse.get_by_label("No exception for Wild")).to_be_checked()


def test_a_second_tap_plays_no_move_and_skips_no_turn(treehouse):
    seat(treehouse, "Red", "Yellow", "Green")
    roll(treehouse, "Aim")
    treehouse.get_by_role("button", name="Pass").dblclick()
    expect_turn(treehouse, "yellow")
    roll(treehouse, "Tip")
    treehouse.locator("#turn [data-pattern]").first.dblclick()
    expect_turn(treehouse, "green")
    expect(treehouse.locator("#entries li")).to_have_count(2)


def test_a_mirror_image_of_the_house_is_no_question_in_a_game_on_the_screen(treehouse):
    seat(treehouse, "Red")
    play(treehouse, "Hop", "LM S")
    type_pattern(treehouse, trio(treehouse, "red"), "<M S L>")
    expect_trios(treehouse, red="<M S L>")
    expect(treehouse.locator("#doubts")).to_be_hidden()


@pytest.mark.parametrize("screen", [(320, 568), (667, 375)])
def test_five_players_and_the_die_fit_on_a_small_screen(open_page, check_accessible, screen):
    width, height = screen
    page = open_page("phone", viewport={"width": width, "height": height})
    page.goto("/treehouse")
    seat(page, "Red", "Yellow", "Green", "Blue", "Purple")
    for part in ("#board", "#turn .die"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    check_accessible(page)


def test_a_game_in_chinese_shows_no_english(open_page):
    page = open_page("phone", locale="zh-TW")
    page.goto("/treehouse")
    page.locator("#seat").tap()
    page.locator("[data-key='seat red']").tap()
    page.locator("[data-key='done']").tap()
    trio(page, "red").tap()
    expect(page.locator("dialog input")).to_have_value("大中小")
    page.locator("dialog input").fill("\uff1c大\u3000小\u3000中")
    page.locator("dialog .primary").tap()
    expect_trios(page, red="<L S M")
    page.locator("#show-hints").check()
    page.locator(".die button").nth(4).tap()
    page.locator("#turn [data-pattern='<L S M>']").tap()
    expect(page.locator("#result")).to_be_visible()
    texts = page.locator("#game, #capture, #log, #dispute").all_text_contents()
    assert not re.findall("[A-Za-z]+", "".join(texts))
