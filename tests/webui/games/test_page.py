"""A game's page in Chromium, from photo to winner."""

import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.games import game
from tests.webui.pages import Person
from tests.webui.tables import (
    LEVEL,
    PHOTO,
    PHOTOS,
    imported,
    seen_cells,
    truth,
    upload,
)
from topiary_scorer.garden import CENTRE
from topiary_scorer.scoring import score

TAPS_IN_THE_CAMERA = 2
"""The shutter, and accepting the photo."""


@contextmanager
def topiary_serve():
    command = [sys.executable, "-m", "topiary_cli", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://[\d.:]+", process.stdout.readline())[0]
        finally:
            process.kill()


def winner(table):
    return score(table).winners[0].capitalize()


def test_photo_doubt_correction_hands_winner_restart_reopen(page, reader, check_accessible):
    person, table = Person(page), truth()
    doubted, wrong = seen_cells(table)[:2]
    reader.misread(doubted, doubted=True)
    reader.misread(wrong)

    person.photograph(PHOTO)
    question = page.get_by_role("region", name="Questions about the photo")
    expect(question).to_contain_text(f"What is at {doubted}?")
    expect(question.get_by_alt_text(f"The photo at {doubted}")).to_have_js_property(
        "naturalWidth", 360
    )
    expect(page.locator("#banner")).to_contain_text("Provisional")
    person.sees_totals(reader.game)
    check_accessible(page)
    expect(page.locator("#board .ring")).to_have_attribute("data-about", str(doubted))
    person.tap(f"A {table.garden[doubted].number}", question)
    expect(question).to_be_hidden()

    person.tap(f"{wrong}:", "#board")
    person.tap(str(table.garden[wrong].number), "#panel")
    person.tap_key(f"s {table.garden[wrong].species}")
    person.sees_totals(replace(table, hands={}))
    person.tap("Close the correction")

    person.give_hands(table)
    person.tap("Confirm and show the winner")
    person.sees_headline(f"{winner(table)} wins")
    expect(page.locator("#result")).to_contain_text(f"{len(table.garden)} of 40 known")
    expect(page.locator("#banner")).not_to_contain_text("Provisional")

    address = urlsplit(page.url).path
    with topiary_serve() as restarted:
        page.goto(f"{restarted}/history")
        page.get_by_role("link", name=f"{winner(table)} wins").click()
        page.wait_for_url(restarted + address)
        person.sees_totals(table)
        expect(page.locator("#board > img")).to_have_js_property("naturalWidth", 1200)


def test_four_players_with_hands_take_at_most_twenty_taps(phone, reader):
    person, table = Person(phone), truth()
    assert len(table.hands) == 4
    person.photograph(PHOTO)
    person.tap("Add the hands")
    taps_before_hands = person.taps
    person.give_hands(table)
    hand_taps = person.taps - taps_before_hands
    person.tap("Confirm and show the winner")
    person.sees_headline(f"{winner(table)} wins")
    person.sees_totals(table)
    expect(phone.locator("#banner")).to_be_in_viewport()
    taps = person.taps + TAPS_IN_THE_CAMERA
    print(f"{taps} taps, {hand_taps} of them on hand tiles")
    taps_if_every_hand_tile_scored = taps - hand_taps + 4 * 3
    assert taps <= taps_if_every_hand_tile_scored <= 20


def test_hands_on_the_table_take_one_tap_each_but_the_last(phone, reader, check_accessible):
    person, table, whose = Person(phone), truth(), phone.locator("#whose")
    reader.lay_hands()
    person.photograph(PHOTO)
    expect(whose.locator(".ring")).to_have_count(4)
    expect(whose.locator(".ring:not(.faint)")).to_have_count(1)
    check_accessible(phone)
    *tapped, last = table.hands
    for colour in tapped:
        expect(whose).to_contain_text("Whose is this?")
        person.tap(colour.capitalize(), whose)
    person.sees_totals(table)
    expect(phone.get_by_role("button", name="Confirm and show")).to_be_in_viewport()
    assert person.taps + TAPS_IN_THE_CAMERA == 6
    person.tap("Hands on the table")
    person.tap(last.capitalize(), phone.get_by_role("group", name="Hand 1 on the table"))
    swapped = {tapped[0]: table.hands[last], last: table.hands[tapped[0]]}
    person.sees_totals(replace(table, hands={**table.hands, **swapped}))


def test_a_game_is_entered_by_hand(page):
    person = Person(page)
    table = game("A1 whale 1, B1 swan 2, C1 whale 3", "red A1 E, blue B1 S", red="whale 2")
    page.goto("/")
    person.tap("Enter by hand")
    for cell, tile in table.garden.items():
        person.tap(f"{cell}:", "#board")
        person.tap(tile.species, "#panel")
        person.tap(str(tile.number), "#panel")
    for colour, place in (("Red", "A1, looking right"), ("Blue", "B1, looking down")):
        person.tap(f"Add a visitor at {place}")
        person.tap(colour, "#panel")
    person.tap("Close the correction")
    person.give_hands(replace(table, hands={"red": table.hands["red"]}))
    person.tap("Other ways", page.get_by_role("group", name="Hand of Blue"))
    page.get_by_label("Type the hand's score").fill("9")
    person.tap("Use this score")
    expect(page.locator(".ranking .total")).to_have_text(["11", "10"])
    person.sees_headline("Blue leads")
    expect(page.locator("#result")).to_contain_text("The game is unfinished")


def test_a_visitor_is_explained_and_each_fix_takes_three_taps_at_most(
    phone, example, check_accessible
):
    phone.goto(example["page"])
    person = Person(phone)

    def fix(*names):
        assert len(names) <= 3
        for name in names:
            person.tap(name, "#panel" if name in ("Green", "Remove") else None)
        phone.keyboard.press("Escape")

    def sees(name):
        expect(phone.locator("#board").get_by_role("button", name=name)).to_be_visible()

    person.tap("Blue at A1, looking down and right:")
    expect(phone.locator("#panel")).to_contain_text("Sees 1 + 2 + 4 + 2 bonus = 9")
    expect(phone.locator("#panel")).to_contain_text("The 3 at E5 is hidden by C3")
    expect(phone.locator("#board .points")).to_have_text(["+1", "+2", "+4", "hidden"])
    check_accessible(phone)
    phone.keyboard.press("Escape")

    fix("Blue at A1, looking down and right:", "Move", "Move to B1, looking down and right")
    sees("Blue at B1, looking down and right: 2 points")
    fix("Flip blue to A1, looking down and left")
    fix("Blue at A1, looking down and left:", "Green")
    sees("Green at A1, looking down and left: 1 point")
    fix("Green at A1, looking down and left:", "Remove")
    expect(phone.locator(".ranking tbody tr")).to_have_count(1)
    fix("Undo")
    sees("Green at A1")
    fix("B1:", "Face down")
    sees("B1: face down")
    fix("D4:", "whale", "3")
    sees("C1: whale 3, in conflict")
    sees("D4: whale 3, in conflict")


def test_the_garden_is_corrected_by_keyboard_alone(open_page, example):
    page = open_page("laptop")
    page.goto(example["page"])
    page.get_by_role("button", name="A1:").focus()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#panel h2")).to_have_text("B2: t-rex 2")
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == "3":
            break
    page.keyboard.press("Space")
    expect(page.locator("[data-player=blue] .total")).to_have_text("10")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="B2: t-rex 3")).to_be_focused()
    page.keyboard.press("Control+z")
    expect(page.locator("[data-player=blue] .total")).to_have_text("9")


def test_a_tie_asks_who_started_and_names_stay_text(open_page, client, check_accessible):
    page = open_page("phone", color_scheme="dark")
    person, name = Person(page), "<b>Zoë</script>"
    page.goto(imported(client, LEVEL)["page"])
    person.tap("Name the players")
    page.get_by_label("Name for green").fill(name)
    check_accessible(page)
    person.tap("Save")
    expect(page.get_by_role("group", name="Who started?")).to_be_hidden()
    person.tap("Confirm and show the winner")
    person.tap("Red", page.get_by_role("group", name="Who started?"))
    person.tap("Blue", page.get_by_role("group", name="Who played after Red?"))
    person.sees_headline(f"{name} wins")
    page.reload()
    person.sees_headline(f"{name} wins")
    expect(page.locator("#result")).to_contain_text("the later in turn order wins")
    check_accessible(page)
    person.tap("Turn order")
    person.tap(f"{name} (green) played earlier")
    person.tap("Save")
    person.sees_headline("Blue wins")
    expect(page.locator("#result")).to_contain_text(f"Turn order: Red, {name}, Blue.")
    person.tap("Next game, same players", role="link")
    expect(page.get_by_label(f"Same players: Red, {name}, Blue")).to_be_checked()


def test_species_are_named_merged_and_split(phone, client, reader):
    view = upload(client, PHOTO.read_bytes()).json
    first, second = view["species"][:2]
    person = Person(phone)
    phone.goto(view["page"])
    person.tap("Species")
    phone.get_by_label(f"Name for the species at {first['cells'][0]}").fill("Whale")
    phone.get_by_text(f"At {', '.join(second['cells'])}. Merge").click()
    person.tap_key(f"merge {second['name']} {first['name']}")
    person.tap("Merge the species")
    person.tap("Save")
    whales = phone.locator("#board").get_by_role("button", name=": whale")
    expect(whales).to_have_count(len(first["cells"] + second["cells"]))
    person.tap(f"{second['cells'][0]}:", "#board")
    expect(phone.locator("#panel .choice img")).to_have_count(len(view["species"]) - 1)
    person.tap("New species")
    expect(whales).to_have_count(len(first["cells"] + second["cells"]) - 1)


def test_a_hand_is_photographed_or_picked_freely(phone, client, reader, check_accessible):
    person, red = Person(phone), phone.get_by_role("group", name="Hand of Red")
    phone.goto(upload(client, PHOTO.read_bytes()).json["page"])
    person.tap("Other ways", red)
    person.tap_key(f"red {reader.game.garden[CENTRE]}", "dialog")
    expect(phone.locator("#board").get_by_label(re.compile("C3: .*, in conflict"))).to_be_attached()
    check_accessible(phone)
    person.choose("Choose photo", PHOTOS / "no-garden.jpg")
    expect(phone.get_by_role("alert")).to_contain_text("Lay the hand side by side")
    expect(red.locator("[aria-pressed=true]")).to_have_count(1)
    person.choose("Take photo", PHOTOS / "hand.jpg")
    expect(red.locator("[aria-pressed=true]")).to_have_count(3)


def test_the_board_is_lettered_shows_points_and_is_calm_once_confirmed(phone, client, reader):
    person, board = Person(phone), phone.locator("#board")
    view = upload(client, PHOTO.read_bytes()).json
    phone.goto(view["page"])
    assert "".join(sorted(board.locator(".letter").all_inner_texts())) == "12345ABCDE"
    for each in view["visitors"]:
        marker = board.locator(f"[data-key='{each['colour']} {each['spot']}']")
        expect(marker).to_have_text(f"{each['colour'][0].upper()}{each['total']}")
    person.give_hands(truth())
    phone.get_by_label("Teach my box").uncheck()
    person.tap("Confirm and show the winner")
    marks = board.locator(".tag, .free, .flip")
    expect(marks).to_have_count(0)
    expect(phone.locator(".reasons .in-text").first).to_be_visible()
    assert re.findall(".*hedge-.*", phone.locator("body").aria_snapshot()) == []
    links = phone.locator(".ranking thead a").evaluate_all("all => all.map(a => a.hash)")
    assert links == ["#sight", "#bonus", "#hands", "#ties"]
    person.tap("Correct")
    expect(marks.first).to_be_visible()


def test_a_second_copy_offers_the_earlier_game_and_a_deleted_one_comes_back(phone, client):
    first, second = imported(client, LEVEL), imported(client, LEVEL)
    person = Person(phone)
    phone.goto(second["page"])
    person.tap("Open the earlier game", role="link")
    phone.wait_for_url(f"**{first['page']}")
    person.tap("Change the date")
    phone.get_by_label("Played on").fill("2025-03-14T21:05")
    person.tap("Save the date")
    expect(phone.locator("#keep")).to_contain_text("2025")
    client.delete(f"/api/games/{first['id']}")
    phone.get_by_role("button", name=re.compile("Bring .*back")).click()
    expect(phone.locator("#keep")).to_contain_text("2025")
