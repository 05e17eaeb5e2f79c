"""A photo that is refused always has a way on."""

from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

import topiary_vision.table
from tests.webui.pages import Person
from tests.webui.tables import PHOTO, upload
from topiary_vision.unreadable import NoGarden


@pytest.fixture
def photo(client, reader):
    return upload(client, PHOTO.read_bytes()).json["photo"]


def test_a_grid_that_was_not_found_is_rescued_by_dragging_its_corners(
    open_page, client, reader, photo, monkeypatch, check_accessible
):
    def blind(picture, boxes=(), corners_xy=None, insist=False, also=()):
        if corners_xy is None:
            raise NoGarden("No 5×5 garden found.")
        return reader(picture, boxes, corners_xy)

    monkeypatch.setattr(topiary_vision.table, "read_table", blind)
    page = open_page("laptop")
    person = Person(page)
    person.photograph(PHOTO)
    person.is_at("photo")
    check_accessible(page)
    person.tap("Mark the corners")
    frame = page.locator("dialog .whole").bounding_box()
    scale = frame["width"] / photo["size"][0]
    for name, (x, y) in zip(("A1", "E1", "E5", "A5"), photo["corners"], strict=True):
        page.get_by_label(f"Corner {name}").hover()
        page.mouse.down()
        page.mouse.move(frame["x"] + x * scale, frame["y"] + y * scale)
        page.mouse.up()
    person.tap("Read it again")
    person.is_at("whose")
    marked = client.get(f"/api{urlsplit(page.url).path}").json["photo"]["corners"]
    for was, now in zip(photo["corners"], marked, strict=True):
        assert now == pytest.approx(was, abs=photo["size"][0] / 40)


@pytest.fixture
def refused(phone, reader, photo, monkeypatch):
    """Somebody whose photo was taken for another game's."""

    def sceptical(picture, boxes=(), corners_xy=None, insist=False, also=()):
        if not insist:
            raise NoGarden("Not Topiary's tiles.", np.float32(photo["corners"]) * picture.scale)
        return reader(picture)

    monkeypatch.setattr(topiary_vision.table, "read_table", sceptical)
    person = Person(phone)
    person.photograph(PHOTO)
    return person


def test_a_grid_that_was_taken_for_another_game_is_read_anyway(refused, reader):
    refused.tap("It is Topiary: read it anyway")
    refused.is_at("whose")


def test_the_garden_is_entered_by_hand_over_the_photo(refused, phone):
    refused.tap("Enter by hand over the photo")
    refused.tap("Enter by hand over the photo", "dialog")
    expect(phone.locator(".photographed > div > img")).to_have_js_property("naturalWidth", 1200)
    for key in "C3", "species whale", "number 4":
        refused.tap_key(key)
    expect(phone.get_by_role("button", name="C3: whale 4")).to_be_visible()
