"""Checking, correcting and entering a garden, in a browser."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.webui.pages import Person
from tests.webui.tables import FINISHED, PHOTO, PHOTOS, imported, truth
from topiary.storage.files import SAMPLE_PHOTO
from topiary_scorer import gamefile
from topiary_scorer.garden import CELLS
from topiary_scorer.scoring import score

pytestmark = pytest.mark.slow


def kept_game(client):
    (game,) = client.get("/api/games").json["games"]
    return gamefile.from_dict(
        client.get(f"/api/games/{game['id']}").json["game"], allow_faults=True
    )


def test_a_garden_with_its_visitors_is_entered_in_75_taps(phone, client):
    phone.goto("/")
    phone.get_by_role("button", name="Enter by hand").click()
    person = Person(phone)
    for tile in map(FINISHED.garden.get, CELLS):
        for key in [f"number {tile.number}", f"species {tile.species}"] if tile else ["face down"]:
            person.tap_key(key)
    for colour in FINISHED.players:
        person.tap_key(f"colour {colour}")
        for visitor in (each for each in FINISHED.visitors if each.colour == colour):
            person.tap_key(str(visitor.spot))
    person.tap_key("done")
    person.is_at("whose")
    entered = kept_game(client)
    assert entered.garden == FINISHED.garden and set(entered.visitors) == set(FINISHED.visitors)
    assert person.taps <= 75


def test_marks_appear_only_on_a_tap_and_the_bonus_shows_its_pair(page, reader, check_accessible):
    person = Person(page)
    person.photograph(PHOTO)
    page.goto(f"{page.url.partition('#')[0]}#garden")
    photo = page.locator(".photographed")
    expect(photo.locator(".halo")).to_have_count(20)
    expect(photo.locator(".beam, .chip, .pin")).to_have_count(0)
    check_accessible(page)
    views = (view for each in score(truth()).scores.values() for view in each.views)
    person.tap_key(str(next(view for view in views if view.bonus).visitor.spot))
    expect(photo.locator(".beam")).to_have_count(1)
    expect(photo.locator(".pair").first).to_be_attached()


def test_a_visitor_is_moved_recoloured_and_removed_and_all_is_undone(phone, client):
    phone.goto(imported(client, FINISHED)["page"] + "#garden")
    person, visitor = Person(phone), FINISHED.visitors[0]
    taken = {str(each.spot) for each in FINISHED.visitors}
    free = next(spot for spot in ("A2 E", "A3 E", "A4 E", "E2 W") if spot not in taken)
    for key in str(visitor.spot), "move", free, f"colour {FINISHED.players[1]}":
        person.tap_key(key)
    assert [v.colour for v in kept_game(client).visitors if str(v.spot) == free] == [
        FINISHED.players[1]
    ]
    for key in "remove", "done":
        person.tap_key(key)
    expect(phone.locator("main")).to_contain_text("A visitor is missing")
    for _ in range(3):
        person.tap_key("undo")
    assert kept_game(client) == FINISHED


def test_species_are_named_once_and_the_box_keeps_the_names(phone, client):
    person = Person(phone)
    person.photograph(SAMPLE_PHOTO)
    for _ in range(3):
        phone.locator(".person > :first-child").first.click()
    for key in "count", "name species":
        person.tap_key(key)
    phone.locator("dialog .choice").first.click()
    for _ in range(7):
        person.tap("None of these")
    expect(phone.locator("dialog")).to_have_count(0)
    assert "t-rex" in kept_game(client).species
    expect(phone.locator("[data-key='name species']")).to_have_count(0)
    phone.wait_for_function(
        "async () => (await (await fetch('/api/box')).text()).includes('t-rex')"
    )


def test_a_photo_with_no_garden_can_be_replaced(phone, client):
    person = Person(phone)
    person.photograph(PHOTOS / "hand.jpg")
    person.sees_headline("Not scored")
    person.sees_one_screen()
    person.choose("Take another", SAMPLE_PHOTO)
    person.sees_headline("Whose is this?")
    assert len(kept_game(client).visitors) == 20


def test_corners_are_moved_by_key_and_the_photo_is_read_again(open_page, reader, client):
    person = Person(page := open_page("laptop"))
    person.photograph(PHOTO)
    page.goto(f"{page.url.partition('#')[0]}#garden")
    person.tap_key("corners")
    page.locator(".corner").first.press("ArrowLeft")
    reader.game = replace(reader.game, visitors=reader.game.visitors[1:])
    person.tap("Read it again")
    expect(page.locator("dialog")).to_have_count(0)
    assert len(kept_game(client).visitors) == 19
