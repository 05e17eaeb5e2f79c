"""From photo to winner, in a browser."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.webui.pages import Person
from tests.webui.tables import (
    FINISHED,
    LEVEL,
    PHOTO,
    edited,
    imported,
    named,
    seen_cells,
    totals,
    truth,
)
from topiary_scorer.doubts import Doubt, Flaw
from topiary_scorer.places import PHOTO as WHOLE_PHOTO
from topiary_scorer.scoring import score
from topiary_scorer.words import say

REGULARS = {"red": "Ana", "yellow": "Bo", "green": "小美", "blue": "Dee"}
ARM = Doubt(
    WHOLE_PHOTO,
    say("Something covers part of the table. Move it away, and take another photo."),
    flaw=Flaw("covered", (((0, 0), (400, 300), (0, 400)),)),
)


def test_four_regulars_and_a_good_photo_take_four_taps(phone, client, reader):
    named(client, imported(client, FINISHED), **REGULARS)
    reader.lay_hands()
    person = Person(phone)
    person.photograph(PHOTO)
    person.claim_hands(truth())
    assert not any(str(total) in phone.inner_text("main") for total in totals(truth()).values())
    person.tap_key("count")
    person.sees_headline(f"{REGULARS[score(truth()).winners[0]]} wins")
    person.sees_totals(truth())
    assert person.taps == 4
    assert {
        p["colour"]: p["name"] for p in client.get("/api/games").json["games"][0]["players"]
    } == REGULARS


@pytest.mark.parametrize("locale", ["en", "zh-TW"])
def test_each_step_fits_one_screen(open_page, reader, check_accessible, locale):
    reader.doubts = (ARM,)
    reader.misread(seen_cells(truth())[0], doubted=True)
    reader.lay_hands()
    reader.table_hands = reader.table_hands[:2]
    person = Person(page := open_page("phone", locale=locale))
    person.photograph(PHOTO)
    hands = list(truth().hands)
    for step, act in [
        ("photo", lambda: person.tap_key("keep")),
        ("questions", lambda: person.answer(1)),
        ("whose", lambda: [person.tap_key(f"claim {colour}") for colour in hands[:2]]),
        (
            "whose",
            lambda: person.give_hands(
                replace(truth(), hands=dict(list(truth().hands.items())[2:]))
            ),
        ),
        ("whose", lambda: person.tap_key("count")),
        ("result", lambda: person.sees_totals(truth())),
    ]:
        person.is_at(step)
        person.sees_one_screen()
        if locale == "en":
            check_accessible(page)
        act()
    assert "Not fully checked" in page.inner_text("main") or locale != "en"


def test_another_photo_joins_the_same_game(phone, client, reader):
    reader.doubts = (ARM,)
    person = Person(phone)
    person.photograph(PHOTO)
    person.sees_headline("Something covers part of the table")
    reader.doubts = ()
    person.choose("Take another", PHOTO)
    person.is_at("whose")
    assert len(client.get("/api/games").json["games"]) == 1


def test_back_and_reload_keep_the_step_and_a_second_phone_follows(open_page, reader):
    reader.misread(seen_cells(truth())[0], doubted=True)
    reader.lay_hands()
    one, other = Person(open_page("phone")), Person(open_page("phone"))
    one.photograph(PHOTO)
    other.page.goto(one.page.url)
    one.answer(1)
    one.page.reload()
    one.is_at("whose")
    one.page.go_back()
    one.sees_headline("No questions are left")
    one.tap_key("next")
    other.is_at("whose")
    other.claim_hands(truth())
    one.tap_key("count")
    other.sees_totals(truth())


def test_an_answer_that_is_not_on_offer_is_one_tap_away(phone, reader):
    reader.misread(cell := seen_cells(truth())[0], doubted=True)
    person, tile = Person(phone), truth().garden[cell]
    person.photograph(PHOTO)
    person.tap_key("else")
    for key in f"number {tile.number}", f"species {tile.species}", "done":
        person.tap_key(key)
    person.give_hands(truth())
    person.tap_key("scores")
    person.sees_totals(truth())


def test_two_taps_in_a_row_claim_one_hand(phone, reader, client):
    reader.lay_hands()
    Person(phone).photograph(PHOTO)
    phone.locator(".person > :first-child").first.dblclick()
    expect(phone.locator(".person")).to_have_count(3)
    (game,) = client.get("/api/games").json["games"]
    assert sum(player["hand_counted"] for player in game["players"]) == 1


def test_totals_are_hidden_everywhere_until_the_count_and_skipping_it_is_remembered(
    open_page, reader
):
    reader.lay_hands()
    person = Person(page := open_page("phone", reduced_motion="no-preference"))
    person.photograph(PHOTO)
    person.claim_hands(truth())
    page.goto("/history")
    expect(page.locator(".entry")).to_contain_text("Waiting for the count")
    expect(page.locator(".entry b")).to_have_count(0)
    page.locator(".entry").click()
    person.tap_key("count")
    expect(page.locator(".count .race li")).to_have_count(4)
    page.keyboard.press("Escape")
    person.sees_totals(truth())
    page.goto("/history")
    expect(page.locator(".entry b")).to_have_count(4)

    person.photograph(PHOTO)
    person.claim_hands(truth())
    person.tap_key("scores")
    person.is_at("result")
    expect(page.locator("dialog.count")).to_have_count(0)
    person.photograph(PHOTO)
    person.claim_hands(truth())
    expect(page.locator("main .primary")).to_have_text("Show the scores")


def test_a_tie_asks_who_started(phone, client):
    view = imported(client, replace(LEVEL, hands=dict.fromkeys(LEVEL.players, ())))
    phone.goto(view["page"])
    person = Person(phone)
    for key in "way on", "turn blue", "turn green":
        person.tap_key(key)
    person.sees_headline("Red wins")


def test_a_hand_that_another_phone_has_just_given_is_not_overwritten_unasked(phone, client):
    view = imported(client, replace(FINISHED, hands={}))
    phone.goto(view["page"])
    person, colour = Person(phone), phone.locator("[data-hand]").get_attribute("data-hand")
    person.tap_key("other ways")
    edited(client, view, type="hand", colour=colour, score=7)
    phone.get_by_label("Type the hand's score").fill("２")
    person.tap("Use this score")
    person.tap("Keep theirs")
    assert client.get(f"/api/games/{view['id']}").json["hands"][colour]["score"] == 7


def test_a_change_with_the_network_gone_says_so_and_can_be_made_again(phone, reader):
    reader.lay_hands()
    person = Person(phone)
    person.photograph(PHOTO)
    phone.context.set_offline(True)
    person.tap_key(f"claim {next(iter(truth().hands))}")
    expect(phone.locator("#alert")).to_contain_text("can't be reached")
    phone.context.set_offline(False)
    person.claim_hands(truth())
    person.sees_headline("Ready for the count")


def test_nothing_overflows_a_narrow_screen_with_large_text(open_page, reader):
    reader.lay_hands()
    person = Person(page := open_page("phone", viewport={"width": 320, "height": 640}))
    person.photograph(PHOTO)
    page.evaluate("document.documentElement.style.fontSize = '20px'")
    for act in (
        lambda: person.claim_hands(truth()),
        lambda: person.tap_key("count"),
        lambda: person.tap_key("garden"),
        list,
    ):
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        act()
