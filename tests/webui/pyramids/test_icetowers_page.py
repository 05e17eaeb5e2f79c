import pytest
from playwright.sync_api import expect

from tests.pyramids.photos import BARE_TABLE
from tests.webui.pyramids.pages import BLURRED, dialog, result, send, tap
from topiary_scorer.pyramids.doubts import PyramidDoubt, TowerAt
from topiary_scorer.pyramids.icetowers import parse_tower

pytestmark = pytest.mark.slow


def test_towers_are_tapped_or_typed_in_and_survive_a_refused_photo(open_page, check_accessible):
    page = open_page("phone", viewport={"width": 320, "height": 568})
    page.goto("/icetowers")
    tap(page, "Add a tower", "Add red large", "Add blue medium")
    expect(page.get_by_label("Pieces, bottom first")).to_have_value("red L, blue M")
    check_accessible(page)
    tap(page, "Save and add another")
    expect(page.get_by_label("Pieces, bottom first")).to_have_value("")
    page.get_by_label("Pieces, bottom first").fill("red small")
    page.get_by_role("button", name="Save", exact=True).dblclick()
    expect(page.locator("#towers li")).to_have_count(2)
    result(page).to_have_text("Blue wins with 5.")
    expect(page.locator("#result")).to_contain_text("unequal sets")

    send(page, BARE_TABLE)
    tap(page, "Replace the table")
    expect(page.locator("#alert")).to_contain_text("No pyramids found")
    result(page).to_have_text("Blue wins with 5.")


def test_photographed_towers_are_asked_about_corrected_and_logged(
    icetowers, photograph_towers, check_accessible
):
    page, doubts = icetowers, icetowers.locator("#doubts")
    choices = parse_tower("red L, blue M"), parse_tower("red L, blue S")
    doubt = PyramidDoubt(TowerAt(1), "Which is it?", choices, advice="Step to the side.")
    photograph_towers(page, "red L, blue M", "red S", doubts=(doubt, BLURRED))
    expect(page.locator("#result")).to_contain_text("not final")
    expect(doubts).to_contain_text("Step to the side.")
    check_accessible(page)
    tap(doubts, "red L, blue S")
    result(page).to_have_text("Blue wins with 4.")
    expect(doubts).to_contain_text(BLURRED.said)
    tap(page, "Leave it")

    page.locator("[data-key='tower 1']").tap()
    tap(page, "Piece 1 large", "Add red small", "Save")
    result(page).to_have_text("Blue and red tie on 4.")
    tap(page, "Log in History")
    with page.expect_response("**/log") as logged:
        tap(page, "Log it")
    tap(page, "New game")
    expect(page.locator("#result")).to_be_hidden()
    page.goto(f"/icetowers?game={logged.value.json()['id']}")
    result(page).to_have_text("Blue and red tie on 4.")


def test_photos_that_overlap_count_each_tower_once(icetowers, photograph_towers):
    photograph_towers(icetowers, "red L, blue M", "blue L", "red M, red S")
    expect(icetowers.locator("#towers li")).to_have_count(3)
    photograph_towers(icetowers, "blue L", "red M, red S", "blue S")
    tap(icetowers, "Add to the table")
    expect(dialog(icetowers)).to_contain_text("These 2 towers seem to be on the table already")
    tap(icetowers, "The photos overlap: count once")
    expect(icetowers.locator("#towers li")).to_have_count(4)
    result(icetowers).to_have_text("Blue wins with 9.")
