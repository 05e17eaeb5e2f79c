"""The page and each of its dialogs at 320 pixels, and on a phone on its side."""

import pytest
from playwright.sync_api import expect

from tests.webui.pages import Person
from tests.webui.tables import PHOTO, seen_cells, upload

SCREENS = [(320, 568, "en"), (320, 568, "zh-TW"), (568, 320, "en"), (844, 390, "zh-TW")]
UNCOVERED = """element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const layers = document.elementsFromPoint(x + width / 2, y + height / 2);
    return element.contains(layers.find(each => !each.matches(".tap-shield")));
}"""
TOO_WIDE = """[document.documentElement, ...document.querySelectorAll("dialog, .panel")]
    .filter(each => each.scrollWidth > each.clientWidth).map(each => each.tagName)"""


@pytest.mark.parametrize(("width", "height", "locale"), SCREENS)
def test_nothing_runs_off_the_side_and_what_is_edited_stays_in_view(
    open_page, client, reader, width, height, locale
):
    reader.misread(seen_cells(reader.game)[0], doubted=True)
    view = upload(client, PHOTO.read_bytes()).json
    page = open_page("phone", viewport={"width": width, "height": height}, locale=locale)
    person = Person(page)
    page.goto(view["page"])
    visitors = sorted(view["visitors"], key=lambda each: each["spot"][1])
    for key in ["A1", "E5", *("{colour} {spot}".format(**visitors[k]) for k in (0, -1))]:
        person.tap_key(key)
        assert page.locator(f"[data-key='{key}']").evaluate(UNCOVERED), key
        assert not page.evaluate(TOO_WIDE), key
        person.tap_key("done")
    for key in ("players", "turns", "species", "more red", "date", "confirm", "corners"):
        person.tap_key(key)
        expect(page.get_by_role("dialog")).to_be_visible()
        assert not page.evaluate(TOO_WIDE), key
        for handle in page.locator(".handle").all():
            expect(handle).to_be_in_viewport()
        page.keyboard.press("Escape")


def test_every_visitors_points_are_on_the_board_where_two_share_a_gap(open_page, client, reader):
    spots = {visitor.spot for visitor in reader.game.visitors}
    assert any(spot.twin in spots for spot in spots)
    page = open_page("phone")
    page.goto(upload(client, PHOTO.read_bytes()).json["page"])
    expect(page.locator(".worth")).to_have_count(len(spots))
    board = page.locator(".board").bounding_box()
    for points in page.locator(".worth").all():
        box = points.bounding_box()
        for at, size in ("x", "width"), ("y", "height"):
            assert board[at] <= box[at] <= board[at] + board[size] - box[size]
