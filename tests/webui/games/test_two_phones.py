"""Two screens on one game."""

import pytest
from playwright.sync_api import expect

from tests.topiary.plays.plays import TWO, answer, asking, question
from tests.webui.pages import Person
from tests.webui.tables import edited
from topiary.plays.play import Play


@pytest.fixture
def behind(open_page):
    """`behind(view)` opens a phone that hears of others' changes only when its own is refused."""

    def behind(view):
        page = open_page("phone")
        page.route(f"**/api/games/{view['id']}", lambda route: route.fulfill(json=view))
        page.goto(view["page"])
        return Person(page)

    return behind


def test_everybody_enters_their_own_hand_at_once(behind, kept, latest):
    view = kept(Play(TWO))
    red, blue = behind(view), behind(view)
    for person, key in [
        (red, "red hedge-b 1"),
        (blue, "blue hedge-e 2"),
        (red, "red hedge-c 3"),
        (blue, "blue hedge-e 4"),
    ]:
        person.tap_key(key)
    red.tap("Confirm and show the winner")
    red.sees_headline("Blue wins")
    assert latest(view)["game"]["hands"] == {
        "red": ["hedge-b 1", "hedge-c 3"],
        "blue": ["hedge-e 2", "hedge-e 4"],
    }


def test_an_open_dialog_does_not_erase_a_name_that_the_other_phone_gave(
    behind, kept, client, latest
):
    view = kept(Play(TWO))
    person = behind(view)
    person.tap("Name the players")
    person.page.get_by_label("Name for red").fill("Ana")
    edited(client, view, type="names", names={"blue": "Bo"})
    person.tap("Save")
    person.sees_headline("Bo leads")
    assert [player["name"] for player in latest(view)["players"]] == ["Bo", "Ana"]


@pytest.mark.parametrize(("choice", "points"), [("Keep theirs", 4), ("Use mine", 1)])
def test_an_edit_that_overlaps_is_asked_about(behind, kept, client, latest, choice, points):
    view = kept(Play(TWO))
    person = behind(view)
    person.tap("Other ways", "[data-hand=blue]")
    person.page.get_by_label("Type the hand's score").fill("\uff11")
    edited(client, view, type="hand", colour="blue", score=4)
    person.tap("Use this score")
    expect(person.page.get_by_text("Blue's hand is now worth 4 points.")).to_be_visible()
    person.tap(choice)
    expect(person.page.locator("[data-hand=blue] h3")).to_contain_text(f"{points} point")
    assert latest(view)["players"][0]["hand"] == points


def test_an_answer_goes_to_its_own_question_or_to_none(behind, kept, client, latest):
    doubts = [question(cell, answer("a 5", f"{cell} hedge-f 5")) for cell in ("B2", "D2")]
    view = kept(asking(TWO, *doubts))
    person = behind(view)
    edited(client, view, type="answer", doubt=0, answer=0)
    person.tap("A 5")
    expect(person.page.get_by_role("alert")).to_contain_text("changed on another screen")
    assert latest(view)["game"] == view["game"] and len(latest(view)["doubts"]) == 1


def test_a_page_follows_the_other_and_asks_before_undoing_its_change(phone, kept, client, latest):
    view, person = kept(Play(TWO)), Person(phone)
    phone.goto(view["page"])
    named = edited(client, view, type="names", names={"blue": "Bo"})
    person.sees_headline("Bo leads")
    person.tap_key("red hedge-b 1")
    person.tap("Undo")
    person.tap("Undo")
    person.tap("Keep it", phone.get_by_role("dialog", name="Undo somebody else's change?"))
    assert latest(view)["players"] == named["players"]


def test_a_page_that_has_lost_the_server_says_so_and_fades_its_totals(phone, example):
    phone.goto(example["page"])
    phone.context.set_offline(True)
    expect(phone.get_by_text("What you see may be out of date")).to_be_visible()
    expect(phone.locator(".ranking")).not_to_have_css("opacity", "1")
    phone.context.set_offline(False)
    expect(phone.locator(".ranking")).to_have_css("opacity", "1")
