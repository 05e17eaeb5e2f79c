"""The count, hidden totals, the reviews, what if and the picture, as a group would use them."""

from dataclasses import replace

import cv2
import pytest
from playwright.sync_api import expect

from tests.webui.pages import Person
from tests.webui.tables import FINISHED, PHOTO, edited, imported, named, totals, truth, upload
from topiary_scorer.finish import what_if
from topiary_scorer.finish.review import review
from topiary_scorer.garden import CENTRE
from topiary_scorer.scoring import score

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files }) => (window.shared ??= []).push(files[0].type);
"""
(WINNER,) = score(FINISHED).winners


@pytest.fixture
def game(client):
    """Only its confirmation is missing."""
    names = dict.fromkeys(FINISHED.turn_order, "") | {WINNER: "阿嬤"}
    return named(client, imported(client, FINISHED), **names)


@pytest.fixture
def confirmed(client, game):
    return edited(client, game, type="confirm")


@pytest.fixture
def lively(open_page, game):
    """A phone that has not asked for reduced motion."""
    page = open_page("phone", reduced_motion="no-preference")
    page.clock.install()
    page.goto(game["page"])
    return page


def stop_the_clock(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)


def counted(page):
    rows = page.locator(".race li").evaluate_all(
        "rows => rows.map(row => [row.dataset.colour, +row.lastChild.textContent])"
    )
    return dict(rows)


def test_the_count_goes_through_each_part_to_the_winner_and_ends_by_itself(lively):
    stop_the_clock(lively)
    lively.get_by_role("button", name="Confirm and show").tap()
    expect(lively.locator(".race li")).to_have_count(4)
    assert set(counted(lively).values()) == {0}
    expect(lively.locator(".count .beam")).to_have_count(1)
    scores = score(FINISHED).scores
    for part, after_ms, sofar in (
        ("Sight", 7380, {colour: own.sight for colour, own in scores.items()}),
        ("Bonus", 1800, {colour: own.sight + own.bonus for colour, own in scores.items()}),
        ("Hands", 1800, totals(FINISHED)),
    ):
        lively.clock.fast_forward(after_ms)
        expect(lively.locator(".count h2")).to_have_text(part)
        assert counted(lively) == sofar
    lively.clock.fast_forward(100)
    expect(lively.locator(".count h2")).to_have_text("阿嬤 wins")
    lively.clock.fast_forward(2500)
    expect(lively.locator("dialog")).to_have_count(0)


def test_a_double_tap_does_not_skip_the_count_but_a_later_one_does(lively):
    stop_the_clock(lively)
    confirm = lively.get_by_role("button", name="Confirm and show")
    confirm.scroll_into_view_if_needed()
    box = confirm.bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    lively.touchscreen.tap(*middle)
    expect(lively.locator(".race")).to_be_visible()
    lively.touchscreen.tap(*middle)
    lively.clock.fast_forward(1000)
    expect(lively.locator(".race")).to_be_visible()
    lively.touchscreen.tap(*middle)
    expect(lively.locator("dialog")).to_have_count(0)
    lively.clock.fast_forward(1000)
    lively.get_by_role("button", name="Watch the count").tap()
    expect(lively.locator(".race")).to_be_visible()


def test_mending_a_confirmed_hand_does_not_start_the_count_again(lively):
    person = Person(lively)
    person.tap("Confirm and show the winner")
    expect(lively.locator(".race")).to_be_visible()
    lively.keyboard.press("Escape")
    colour = next(colour for colour, own in score(FINISHED).scores.items() if own.hand)
    person.tap("Change", f"[data-hand={colour}]")
    person.tap("None of these", f"[data-hand={colour}]")
    person.sees_totals(replace(FINISHED, hands={**FINISHED.hands, colour: ()}))
    assert lively.locator("dialog").count() == 0


def test_with_reduced_motion_nothing_moves(phone, game, check_accessible):
    phone.goto(game["page"])
    phone.get_by_role("button", name="Confirm and show").tap()
    expect(phone.locator("#suspense")).to_be_hidden()
    expect(phone.locator("dialog")).to_have_count(0)
    Person(phone).tap("Watch the count")
    expect(phone.locator(".count h2")).to_have_text("阿嬤 wins")
    assert counted(phone) == totals(FINISHED)
    assert phone.evaluate("document.querySelector('.count').getAnimations({subtree: true})") == []
    check_accessible(phone)


def test_totals_are_hidden_on_every_phone_until_the_count(phone, lively, game):
    phone.goto(game["page"])
    phone.get_by_label("Hide the totals until the count").check()
    for page in phone, lively:
        expect(page.locator(".total").first).to_be_hidden()
        expect(page.locator("#finish")).to_be_hidden()
        assert "wins" not in page.locator("main").inner_text() + page.title()
    phone.get_by_role("button", name="Confirm and show").tap()
    expect(lively.locator(".race")).to_be_visible()
    Person(phone).sees_totals(FINISHED)
    expect(phone.locator(".total").first).to_be_visible()
    phone.goto("/")
    expect(phone.get_by_label("Hide the totals until the count")).to_be_checked()


def test_a_review_can_be_tried_on_a_copy(phone, client, confirmed, check_accessible):
    phone.set_viewport_size({"width": 320, "height": 568})
    phone.goto(confirmed["page"])
    move = review(FINISHED)[WINNER].free_spot
    expect(phone.locator("#reviews")).to_contain_text("we don't know the order of play")
    expect(phone.locator(".review[open]")).to_contain_text(f"for {move.total} in all")
    check_accessible(phone)

    def sees(table):
        for colour, total in totals(table).items():
            expect(phone.locator(f"[data-trial={colour}] b")).to_have_text(str(total))

    person = Person(phone)
    person.tap("Try it")
    moved = what_if.moved(FINISHED, move.visitor, move.view.visitor.spot)
    sees(moved)
    other = move.view.seen[0].cell
    person.tap(f"{CENTRE}:", "dialog")
    check_accessible(phone)
    person.tap(f"{other}:", "dialog")
    sees(what_if.laid(moved, CENTRE, moved.garden[other]))
    person.tap("Undo", "dialog")
    sees(moved)
    person.tap("Back to the real game")
    sees(FINISHED)
    phone.locator(f'[data-key="trial {move.visitor.spot}"]').tap()
    phone.locator(f'[data-key="trial {move.view.visitor.spot}"]').tap()
    sees(moved)
    assert client.get(f"/api/games/{confirmed['id']}").json == confirmed


def test_the_picture_goes_to_the_share_sheet_once(phone, confirmed):
    phone.add_init_script(SHARE_SHEET)
    phone.goto(confirmed["page"])
    Person(phone).tap("Result picture")
    phone.get_by_role("button", name="Share", exact=True).dblclick()
    assert phone.evaluate("shared") == ["image/png"]


def test_the_saved_picture_has_the_real_garden_with_the_winners_lines(phone, client, reader):
    reader.game = replace(truth(), turn_order=())
    view = upload(client, PHOTO.read_bytes()).json
    phone.goto(view["page"])
    Person(phone).tap("Result picture")
    with phone.expect_download() as download:
        Person(phone).tap("Save the picture", role="link")
    garden = cv2.imread(download.value.path())[270:1230, 60:1020]
    colour = view["winners"][0]
    paint = phone.locator(f".emblem[data-colour={colour}], .swatch[data-colour={colour}]").first
    rgb = paint.evaluate("e => getComputedStyle(e).backgroundColor.match(/\\d+/g).map(Number)")
    assert (garden == rgb[::-1]).all(axis=2).sum() > 10_000
    assert len({tuple(pixel) for pixel in garden[::8, ::8].reshape(-1, 3)}) > 2000
