"""The tables that the browser keeps. Those in `first_release/` were written by that release."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.webui.pyramids.pages import expect_trios, result, seat, tap

pytestmark = pytest.mark.slow


def first_release(game):
    return json.loads(
        Path(__file__).with_name("first_release").joinpath(f"{game}.json").read_text()
    )


def open_with(page, game, table):
    page.goto("/api/alive")
    page.evaluate(
        "kept => localStorage.setItem(...kept)", [f"topiary-{game}-v1", json.dumps(table)]
    )
    page.goto(f"/{game}")


def test_a_treehouse_table_of_the_first_release_opens_whole(phone):
    open_with(phone, "treehouse", first_release("treehouse"))
    expect(phone.locator("#turn")).to_contain_text("Red can Hop their own trio")
    phone.reload()
    expect(phone.locator("#turn [aria-pressed=true]")).to_have_text("Hop")
    expect(phone.locator("#notes")).to_contain_text("the small inside the large")
    expect(phone.locator("#doubts")).to_contain_text("A piece is hidden")
    expect(phone.locator("#doubts img")).to_have_js_property("complete", True)
    phone.locator("#doubts [data-pattern='L SM']").tap()
    expect_trios(phone, black="L SM", red="LMS")


def test_towers_of_the_first_release_open_whole(phone):
    table = first_release("icetowers")
    open_with(phone, "icetowers", table)
    result(phone).to_have_text("Red wins with 14.")
    phone.reload()
    phone.locator("[data-key='tower 2']").tap()
    expect(phone.locator("dialog img")).to_have_attribute("src", table["towers"][2]["picture"])


def open_second_release(page, game):
    kept = Path(__file__).parents[2] / "release" / "second" / "browser" / f"{game}.json"
    page.goto("/api/alive")
    page.evaluate("kept => localStorage.setItem(...kept)", [f"topiary-{game}-v2", kept.read_text()])
    page.goto(f"/{game}")


def test_the_second_releases_tables_open_with_their_steps(phone):
    open_second_release(phone, "treehouse")
    expect(phone.locator("#turn [aria-pressed=true]")).to_have_text("Tip")
    expect_trios(phone, red="LM S")
    tap(phone, "Undo", "Undo")
    expect_trios(phone, red="LMS")
    open_second_release(phone, "icetowers")
    result(phone).to_have_text("Red wins with 14.")


def test_a_cleared_table_is_brought_back_after_a_reload(treehouse):
    seat(treehouse, "Red")
    tap(treehouse, "New game")
    expect(treehouse.locator("#game")).to_be_hidden()
    treehouse.reload()
    tap(treehouse, "Undo")
    expect_trios(treehouse, red="LMS")


@pytest.mark.parametrize("status", [422, 500])
def test_a_table_that_the_server_refused_for_a_while_is_brought_back(treehouse, status):
    seat(treehouse, "Red")
    refusal = {"status": status, "json": {"error": "Not now."}}
    treehouse.route("**/api/treehouse", lambda route: route.fulfill(**refusal), times=1)
    treehouse.reload()
    expect(treehouse.locator("#set-aside")).to_contain_text("Not now.")
    treehouse.reload()
    tap(treehouse, "Bring it back")
    expect_trios(treehouse, red="LMS")


def test_damage_to_a_kept_table_costs_only_itself(phone):
    table = first_release("icetowers")
    table["towers"][0]["text"] = "red XL"
    open_with(phone, "icetowers", table)
    tap(phone, "Bring it back")
    expect(phone.locator("#towers li")).to_have_count(3)
    expect(phone.locator("#alert")).to_contain_text("'red xl' does not end in a size")
