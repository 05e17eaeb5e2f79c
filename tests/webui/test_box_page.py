"""My box in a browser."""

import pytest
from playwright.sync_api import expect

from tests.lessons import ROWS, keep, plain, table, untaught
from tests.tables import PHOTOS, SHEET_SPECIES
from tests.webui.pages import Person
from tests.webui.tables import PHOTO, truth
from topiary.boxes.store import BoxStore
from topiary.boxes.teaching import teach

pytestmark = pytest.mark.slow


@pytest.fixture
def store():
    return BoxStore.at_home()


@pytest.fixture
def person(open_page):
    return Person(open_page("phone", viewport={"width": 320, "height": 568}))


def test_a_sheet_of_another_box_is_offered_a_box_of_its_own(person, store, check_accessible):
    page = person.page
    teach(store, untaught(table("table-3")))
    page.goto("/box")
    expect(page.locator("main")).not_to_contain_text("hedge-")
    page.get_by_label("Names for the rows").fill(SHEET_SPECIES)
    person.choose("Choose photo", PHOTOS / "sheet.jpg")
    page.get_by_label("Name of the new box").fill("Club")
    check_accessible(page)
    page.get_by_role("button", name="Teach a new box").dblclick()
    expect(page.locator("#known")).to_contain_text("40 of 40 known")
    check_accessible(page)
    page.reload()
    expect(page.locator("#known h2")).to_have_text("Club")
    club = store.get("club")
    assert (club.species, len(club.lessons), store.choose().name) == (ROWS, 1, "My box")


def test_joining_and_forgetting_ask_first(person, store):
    page = person.page
    keep(store, "ours", plain("whale 1, swan 2"), plain("swan 3"))
    page.goto("/box")
    person.tap("Rename swan")
    page.get_by_label("Name", exact=True).fill("鯨魚")
    person.tap("Save")
    expect(page.get_by_role("button", name="Swap the two names")).to_be_visible()
    assert store.get("ours").species == ("swan", "whale")
    person.tap("They are one species: join them")
    expect(page.locator(".known tbody tr")).to_have_count(1)
    person.tap("Forget lesson 2")
    person.tap("Forget it")
    expect(page.locator("#known")).to_contain_text("2 of 40 known")


def test_a_box_is_exported_deleted_and_imported_again(person, store):
    page = person.page
    keep(store, "ours", plain("whale 1, swan 2"))
    page.goto("/box")
    with page.expect_download() as download:
        person.tap("Export", role="link")
    person.tap("Delete")
    person.tap("Delete", "dialog")
    expect(page.locator("#known h2")).to_have_text("No box yet")
    person.choose("Import a box", download.value.path())
    expect(page.locator("#known")).to_contain_text("2 of 40 known")


def test_a_damaged_file_is_set_aside_from_the_page(person, store, home, check_accessible):
    store.path.write_bytes(b"damaged" * 100)
    person.page.goto("/box")
    check_accessible(person.page)
    person.tap("Set it aside")
    person.tap("Set it aside", "dialog")
    expect(person.page.locator("#notices")).to_be_hidden()
    assert (home / "sets-damaged.sqlite3").read_bytes() == b"damaged" * 100


def test_a_game_of_another_box_teaches_a_new_one_only(person, store, reader):
    before = teach(store, table("table-3"))
    person.photograph(PHOTO)
    person.give_hands(truth())
    person.tap_key("count")
    person.is_at("result")
    assert store.all() == (before,)
    person.tap_key("menu")
    person.tap("Teach my box from this game")
    person.tap("Teach a new box", "dialog")
    expect(person.page.get_by_role("dialog")).to_have_count(0)
    assert [(box.name, len(box.lessons)) for box in store.all()] == [("My box", 1), ("My box 2", 1)]
    assert store.choose() == before
