"""What follows the result, in a browser. None of it changes the saved game."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.webui.pages import Person
from tests.webui.tables import FINISHED, edited, imported, named, totals
from topiary_scorer.garden import Turn

pytestmark = pytest.mark.slow


def opened(page, view):
    page.goto(view["page"] + "#result")
    return Person(page)


def test_the_count_ends_on_the_winner_and_every_total(phone, client):
    person = opened(phone, view := imported(client, FINISHED))
    person.tap_key("menu")
    person.tap("Watch the count")
    expect(phone.locator(".winner h2")).to_have_text(f"{view['winners'][0].title()} wins")
    for colour, total in totals(FINISHED).items():
        expect(phone.locator(f".race > [data-colour={colour}] > b")).to_have_text(str(total))


def test_the_picture_says_what_the_page_says(phone, client):
    view = named(client, imported(client, FINISHED), **{c: f"<{c}>" for c in FINISHED.players})
    view = edited(client, view, type="hand", colour=FINISHED.players[0], tiles=None)
    person = opened(phone, view)
    headline = phone.inner_text("h1")
    person.tap_key("picture")
    alt = phone.locator(".poster").get_attribute("alt")
    assert headline.endswith("> leads") and headline in alt and "Provisional" in alt
    assert (
        phone.locator(".poster").evaluate("async (i) => (await i.decode(), i.naturalWidth)") == 1080
    )


def test_a_review_s_free_spot_can_be_tried_on_a_copy(page, client, check_accessible):
    person = opened(page, view := imported(client, FINISHED))
    person.tap_key("reviews")
    expect(page.locator("[data-review]")).to_have_count(4)
    page.get_by_role("button", name="Try it").first.click()
    expect(page.locator(".trial .shift").first).to_be_visible()
    check_accessible(page)
    person.tap("Back to the real game")
    expect(page.locator(".trial .shift")).to_have_count(0)
    assert client.get(f"/api/games/{view['id']}").json == view


def test_a_watched_game_is_replayed_by_a_slider(phone, client):
    watched = replace(FINISHED, turns=tuple(map(Turn, FINISHED.visitors)))
    opened(phone, imported(client, watched)).tap_key("replay")
    expect(phone.locator(".replay .pin")).to_have_count(20)
    phone.get_by_role("slider").fill("3")
    expect(phone.locator(".replay .pin")).to_have_count(3)
    expect(phone.locator(".course polyline")).to_have_count(4)
    expect(phone.locator(".replay")).to_contain_text("Best turn")
