"""What the page asks before it crowns a winner, or loses anything."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

import topiary_vision.hands.close_up
from tests.games import tiles
from tests.topiary.plays.plays import CONFIRM, TWO, answer, asking, edited, hand, question
from tests.webui.pages import Person
from tests.webui.tables import LEVEL, PHOTO, PHOTOS, imported, named, seen_cells, upload
from topiary.plays.play import Play
from topiary_scorer.notation import parse_spot
from topiary_scorer.words import Colour, say
from topiary_vision.reading import HandReading

ABOUT_B1 = question("B1", answer("a 3", "B1 hedge-b 3"))
ABOUT_C1 = question("C1", answer("a 5", "C1 hedge-c 5, C3 hedge-e 4"))
GIVEN = edited(Play(TWO), hand("red", "hedge-b 1"), hand("blue", "hedge-e 2"))


@pytest.fixture
def visit(phone):
    def visit(view):
        phone.goto(view["page"])
        return Person(phone)

    return visit


def test_confirming_asks_the_open_questions_first(phone, visit, kept, latest, check_accessible):
    view = kept(asking(TWO, ABOUT_B1, ABOUT_C1))
    person, dialog = visit(view), phone.get_by_role("dialog")
    person.tap("Confirm and show the winner")
    person.tap("As read", dialog)
    expect(dialog.locator(".also")).to_contain_text("Also: C3 becomes")
    check_accessible(phone)
    person.tap("Close")
    assert not latest(view)["confirmed"]
    person.tap("Confirm and show the winner")
    person.tap("Pass over this question")
    person.sees_headline("Blue wins")
    expect(phone.locator("#result")).to_contain_text("1 question that could change a total was")
    person.tap("Answer now")
    person.tap("As read", dialog)
    expect(phone.locator("#result")).not_to_contain_text("passed over")
    assert latest(view)["final"]


def test_an_answer_about_a_visitor_maps_its_line(phone, visit, kept):
    there = say("{colour} at {spot}", colour=Colour("blue"), spot=parse_spot("C1 SW"))
    visit(kept(asking(TWO, question("D1 SE", answer(there, "", "blue D1 SE", "blue C1 SW")))))
    lit = phone.locator("[data-answer='1'] .sight-map[data-colour=blue] .lit")
    expect(lit).to_have_count(3)
    places = lit.evaluate_all("all => all.map(r => [r.x, r.y].map(at => at.baseVal.value))")
    assert {(round(x), round(y)) for x, y in places} == {(2, 0), (1, 1), (0, 2)}


def test_a_confirmed_hand_is_changed_only_on_purpose(phone, visit, kept, latest):
    view = kept(edited(GIVEN, CONFIRM))
    person, red = visit(view), phone.locator("[data-hand=red]")
    expect(red.locator(".reasons li")).to_have_count(1)
    expect(phone.locator("#hands .choice")).to_have_count(0)
    person.tap("Change", red)
    person.tap_key("red hedge-b 1", red)
    assert [each["tiles"] for each in latest(view)["players"] if each["colour"] == "red"] == [[]]


def test_an_answer_that_changes_an_offer_brings_up_that_hand(phone, visit, kept, latest):
    view = kept(asking(TWO, ABOUT_B1))
    person = visit(view)
    person.tap("Confirm and show the winner")
    person.tap("A 3", "dialog")
    person.tap_key("red hedge-b 2", "dialog")
    person.tap("These hands are right")
    person.sees_headline("Blue wins")
    assert latest(view)["game"]["hands"] == {"red": ["hedge-b 2"], "blue": []}


def test_a_player_whose_offer_changed_is_asked_again(phone, visit, kept):
    person, red = visit(kept(edited(GIVEN, CONFIRM))), phone.locator("[data-hand=red]")
    person.tap("Correct")
    person.tap("B1:", "#board")
    person.tap("3", "#panel")
    person.tap("Close the correction")
    expect(phone.locator("#banner")).to_contain_text("Provisional")
    expect(phone.locator("[data-hand] .badge")).to_have_count(1)
    person.tap("It is still right", red)
    expect(red).to_contain_text("1 point")


def test_nobody_is_crowned_while_tiles_are_still_being_tapped(visit, kept):
    visit(kept(GIVEN)).sees_headline("Blue leads")


def test_an_impossible_game_is_put_to_the_players_and_stays_provisional(phone, visit, kept):
    person = visit(kept(edited(GIVEN, hand("red", "hedge-c 1"), hand("blue", "hedge-c 1"))))
    person.tap("Confirm and show the winner")
    expect(phone.get_by_role("dialog")).to_contain_text("the box has only one")
    person.tap("Confirm anyway")
    expect(phone.locator("#result")).to_contain_text("Next game, same players")
    expect(phone.locator("#banner")).to_contain_text("Provisional")
    expect(phone.locator("#result .notice.bad")).to_contain_text("the box has only one")


def test_a_doubtful_tile_in_a_photographed_hand_is_asked_at_once(
    phone, visit, client, reader, monkeypatch
):
    view = upload(client, PHOTO.read_bytes()).json
    red = next(player for player in view["players"] if player["colour"] == "red")
    scoring = "{species} {number}".format(**red["would_score"][0])
    doubt = question("hand red", answer("the one that scores", red=f"{scoring}, other 4, other 5"))
    held = HandReading(tiles("other 3, other 4, other 5"), (), (doubt.doubt,))
    monkeypatch.setattr(topiary_vision.hands.close_up, "read_hand", lambda *_: held)
    person = visit(view)
    person.tap("Other ways", "[data-hand=red]")
    person.choose("Take photo", PHOTOS / "hand.jpg")
    expect(phone.get_by_role("dialog").get_by_text("hand red?")).to_be_in_viewport()
    person.tap("The one that scores", "dialog")
    expect(phone.locator(f"[data-key='red {scoring}']")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("how", ["finger", "key"])
def test_a_double_tap_answers_one_question(phone, visit, kept, latest, how):
    view = kept(asking(TWO, ABOUT_B1, ABOUT_C1))
    visit(view)
    first = phone.get_by_role("button", name="As read")
    first.hover()
    if how == "finger":
        first.dblclick(delay=60)
    else:
        first.press("Enter")
        expect(phone.locator("#doubts")).to_contain_text("C1?")
        phone.keyboard.press("Enter")
    phone.get_by_role("button", name="A 5").hover()
    assert [doubt["about"] for doubt in latest(view)["doubts"]] == ["C1"]


def test_a_double_tap_says_only_who_started(phone, visit, kept, latest):
    view = kept(edited(Play(LEVEL), CONFIRM))
    visit(view)
    phone.get_by_role("group", name="Who started?").get_by_role("button", name="Blue").dblclick()
    phone.get_by_role("group", name="Who played after Blue?").get_by_text("Green").hover()
    assert latest(view)["needs_turn_order"]


def test_one_name_for_two_species_is_asked_about(phone, visit, kept, latest):
    view = kept(GIVEN)
    person = visit(view)
    person.tap("Species")
    phone.get_by_label("Name for the species at A1").fill("Whale")
    phone.get_by_label("Name for the species at B1").fill(" WHALE ")
    person.tap("Save")
    expect(phone.get_by_text("The tiles at A1, B1 would all be of one species")).to_be_visible()
    person.tap("Go back")
    assert latest(view) == view


def test_one_colour_for_two_players_is_asked_about(phone, visit, kept, latest):
    view = kept(GIVEN)
    person = visit(view)
    person.tap("Name the players")
    phone.get_by_label("Colour of the blue visitors").select_option("red")
    person.tap("Save")
    person.tap("Go back")
    assert latest(view) == view
    person.tap("Save")
    person.tap("Merge the players")
    expect(phone.locator(".ranking tbody tr")).to_have_count(1)


def test_corners_say_that_corrections_will_be_lost(phone, visit, client, reader):
    person = visit(upload(client, PHOTO.read_bytes()).json)
    person.tap(f"{seen_cells(reader.game)[0]}:", "#board")
    person.tap("Face down")
    person.tap("Close the correction")
    person.tap("Corners")
    person.tap("Read it again")
    losing = phone.get_by_role("dialog", name="Read the photo again?")
    expect(losing).to_contain_text("corrections to tiles and visitors will be lost")
    person.tap("Read it again", losing)
    person.sees_totals(reader.game)


def test_the_same_players_are_matched_to_colours_for_approval(phone, visit, client, latest):
    last = named(client, imported(client, LEVEL), red="Ana", blue="Bo", green="Cy")
    yellow = [replace(v, colour="yellow") if v.colour == "green" else v for v in LEVEL.visitors]
    view = imported(client, replace(LEVEL, visitors=tuple(yellow)), players=last["id"])
    person, match = visit(view), phone.get_by_role("region", name="Same players")
    expect(match.get_by_label("Yellow")).to_have_value("Cy")
    expect(phone.locator(".before > .card").first).to_have_id("company")
    match.get_by_label("Red").select_option("Bo")
    person.tap("That is right")
    expect(match).to_be_hidden()
    names = {player["colour"]: player["name"] for player in latest(view)["players"]}
    assert names == {"red": "Bo", "blue": "Ana", "yellow": "Cy"}
    assert latest(view)["seating"] == ["blue", "red", "yellow"]
