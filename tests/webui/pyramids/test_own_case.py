"""A record, a ruling or a setting stays with the case that it is about."""

import pytest
from playwright.sync_api import expect

from tests.webui.pyramids.pages import (
    dialog,
    expect_trios,
    play,
    result,
    roll,
    seat,
    tap,
    trio,
    type_pattern,
)

pytestmark = pytest.mark.slow


def logged(app, kind):
    """The winners of each logged game."""
    games = app.test_client().get(f"/api/games?kind={kind}").json["games"]
    return [
        {p["colour"]: p["name"] for p in g["players"] if p["colour"] in g["winners"]} for g in games
    ]


def log(page, button):
    tap(page, button)
    expect(page.get_by_role("link", name="Logged: see History")).to_be_visible()


def test_towers_that_are_corrected_and_logged_again_count_once(icetowers, photograph_towers, app):
    photograph_towers(page := icetowers, "red L, blue M", "red S")
    tap(page, "Log in History")
    log(page, "Log it")
    page.locator("[data-key='tower 1']").tap()
    tap(page, "Piece 1 large", "Add red medium", "Add red small", "Save")
    result(page).to_have_text("Red wins with 6.")
    tap(page, "Log in History")
    log(page, "Update the logged game")
    assert list(map(list, logged(app, "icetowers"))) == [["red"]]

    photograph_towers(page, "blue L", "red S")
    tap(page, "Start a new game", "Log in History")
    log(page, "Log it")
    assert len(logged(app, "icetowers")) == 2


def test_a_win_that_is_undone_and_replayed_counts_once_and_keeps_its_names(treehouse, app):
    seat(page := treehouse, "Red", "Blue")
    type_pattern(page, trio(page, "red"), "<L S M")
    play(page, "Aim", "<L S M>")
    tap(page, "Log in History")
    dialog(page).get_by_label("Red").fill("Mei")
    log(page, "Log it")
    tap(page, "Undo")
    page.locator("#turn [data-pattern='<L S M>']").tap()
    tap(page, "Log in History")
    log(page, "Update the logged game")
    assert logged(app, "treehouse") == [{"red": "Mei"}]


def test_the_dispute_opens_on_the_move_just_made(treehouse):
    seat(treehouse, "Red", "Blue")
    play(treehouse, "Hop", "LM S")
    treehouse.get_by_text("Was that legal?").tap()
    expect(treehouse.locator("[data-key='case after']")).to_contain_text("LM S")
    expect(treehouse.locator("#case [aria-pressed=true]")).to_have_text(["Own trio", "Hop"])
    expect(treehouse.locator("#ruling")).to_contain_text("Legal. Hop")


def test_a_ruling_stays_about_its_case_until_a_new_game(treehouse):
    page, after = treehouse, treehouse.locator("[data-key='case after']")
    seat(page, "Red", "Blue")
    type_pattern(page, trio(page, "blue"), "S M L")
    page.get_by_text("Was that legal?").tap()
    type_pattern(page, after, "LM S")
    tap(page.locator("#case"), "Hop")
    play(page, "Hop", "LM S")
    roll(page, "Tip")
    expect(page.locator("[data-key='case before']")).to_contain_text("LMS")
    expect(page.locator("#ruling")).to_contain_text("Legal. Hop")
    tap(page, "New game")
    expect(after).to_contain_text("LMS")


def test_a_house_of_another_colour_asks_whether_it_is_a_new_game(treehouse, photograph_trios):
    photograph_trios(treehouse, red="<L MS", black="<L S M>")
    expect_trios(treehouse, red="<L MS")
    treehouse.reload()
    photograph_trios(treehouse, blue="SL M", white="SL M")
    tap(dialog(treehouse), "Start a new game")
    result(treehouse).to_have_text("Blue matches the House and wins.")
    expect(treehouse.locator("#board button")).to_have_count(2)


def test_undo_takes_back_moves_and_leaves_the_rule(treehouse):
    seat(treehouse, "Red", "Blue")
    play(treehouse, "Hop", "LM S")
    (rule := treehouse.get_by_label("No exception for Wild")).check()
    tap(treehouse, "Undo")
    expect_trios(treehouse, red="LMS")
    expect(rule).to_be_checked()


@pytest.mark.parametrize(
    ("game", "verdict"),
    [("treehouse", "No trio matches the House."), ("icetowers", "Red wins with 14.")],
)
def test_the_first_screen_shows_what_to_photograph_and_reads_it_at_a_tap(phone, game, verdict):
    phone.goto(f"/{game}")
    expect(phone.locator("#example img")).to_be_in_viewport()
    tap(phone, "Try a sample")
    result(phone).to_have_text(verdict)
    expect(phone.locator("#example")).to_be_hidden()
