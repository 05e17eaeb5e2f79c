"""The live page tells the truth about its score, and loses no finished table."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.unplaying import after
from tests.webui.pages import Person
from tests.webui.tables import FINISHED, imported, named, totals, totals_in
from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import CENTRE
from topiary_webui.live import Cameras

pytestmark = pytest.mark.slow


def sees(page, where, game):
    for colour, total in totals(game).items():
        expect(page.locator(f"{where} [data-player={colour}] .total")).to_have_text(str(total))


def games(client):
    return [totals_in(game) for game in client.get("/api/games").json["games"]]


def test_a_finished_table_outlasts_the_next_one_a_reload_and_a_restart(
    live, table, app, client, check_accessible
):
    first, second = table.sample.game, replace(FINISHED, hands={}, turn_order=())
    expect(live.locator(".kept")).to_have_count(0)
    table.lay(second, new_game=True)
    sees(live, "#running", second)
    sees(live, ".kept", first)
    expect(live.locator("#advice")).to_have_text("A new game has begun.")
    Person(live).tap("Stop the camera")
    check_accessible(live)

    app.extensions["cameras"] = Cameras()
    live.reload()
    expect(live.locator(".kept")).to_have_count(2)
    Person(live).tap("Tally this table", live.locator(".kept").last)
    live.wait_for_url("**/games/*")
    assert games(client) == [totals(first)]
    live.goto("/live")
    sees(live, ".kept", second)


def test_packing_up_keeps_the_final_score_until_it_is_dismissed(live, table):
    final, person = table.sample.game, Person(live)
    table.lay(replace(final, visitors=final.visitors[2:]))
    sees(live, ".kept", final)
    person.tap("Dismiss", ".kept")
    person.tap("Keep it")
    sees(live, ".kept", final)
    person.tap("Dismiss", ".kept")
    person.tap("Dismiss", "dialog")
    expect(live.locator(".kept")).to_have_count(0)


def test_a_double_tap_freezes_once_and_leaves_nothing_to_tally(live, table, client):
    live.get_by_role("button", name="Go on without waiting").dblclick()
    live.wait_for_url("**/games/*")
    assert games(client) == [totals(table.sample.game)]
    live.goto("/live")
    Person(live).tap("Start the camera")
    expect(live.locator("#running")).to_be_visible()
    table.lay(replace(table.sample.game, visitors=()))
    expect(live.locator("#running .total")).to_have_count(0)
    expect(live.locator(".kept")).to_have_count(0)


def test_a_server_that_is_down_is_not_up_to_date(live, table):
    table.advice = ("Glare on C2.",)
    expect(live.locator("#advice")).to_have_text("Glare on C2.")
    live.context.set_offline(True)
    expect(live.locator("#state")).to_have_text("No answer: this score may be old")
    expect(live.locator("#advice")).to_be_empty()
    live.context.set_offline(False)
    expect(live.locator("#state")).to_have_text("Up to date")


def test_nor_is_one_that_never_answers(live):
    live.clock.install()
    live.wait_for_event("request", lambda sent: sent.url.endswith("frames"))
    held = []
    live.route("**/frames", lambda route: held.append(route))
    while not held:
        live.wait_for_timeout(50)
    live.clock.fast_forward(11_000)
    expect(live.locator("#state")).to_have_text("No answer: this score may be old")


def test_cameras_are_picked_and_the_screen_stays_awake_while_one_runs(live):
    with live.expect_request("**/api/live"):
        (second,) = live.get_by_role("combobox", name="Camera").select_option(index=1)
    assert live.evaluate("video.srcObject.getVideoTracks()[0].getSettings().deviceId") == second
    assert live.evaluate("awake") == 1
    Person(live).tap("Stop the camera")
    assert live.evaluate("awake") == 0


def test_the_scoreboard_fits_a_phone_and_its_totals_can_be_hidden(live, table, check_accessible):
    game, person = after(FINISHED, 6), Person(live)
    table.lay(game, new_game=True)
    due, row = game.turn_order[2], live.locator("#scores [aria-current]")
    person.tap_key(f"name {due}")
    live.get_by_role("dialog").get_by_label("Name").fill("小美")
    person.tap("Save")
    expect(live.locator("#leader")).to_have_text("小美's turn")
    expect(row.get_by_role("img", name="4 visitors left")).to_be_visible()
    sees(live, "#running", game)
    live.set_viewport_size({"width": 360, "height": 740})
    button, bar = (live.locator(each).bounding_box() for each in ("#freeze", "nav"))
    assert button["y"] + button["height"] <= bar["y"]
    check_accessible(live)
    live.get_by_label("Hide totals").check()
    expect(live.locator(".total:visible")).to_have_count(0)
    person.tap("Freeze and tally")
    live.wait_for_url("**/games/*")
    (kept,) = live.request.get("/api/games").json()["games"]
    assert kept["hide_totals"] and {p["colour"]: p["name"] for p in kept["players"]}[due] == "小美"


def test_the_last_games_players_are_on_the_scoreboard(live, client):
    named(client, imported(client, FINISHED), **{c: f"Dr {c}" for c in FINISHED.players})
    live.reload()
    Person(live).tap("Start the camera")
    expect(live.locator("[data-player=red]").first).to_contain_text("Dr red")


def test_a_total_that_rests_on_a_doubt_is_marked(live, table):
    game = table.sample.game
    down = Answer("face down", {CENTRE: None})
    table.lay(game, doubts=(Doubt(CENTRE, "Is it?", (Answer("yes"), down)),))
    expect(live.locator("#state")).to_have_text("Partly in doubt")
    marked = live.locator("#scores li:has(.doubted)").evaluate_all(
        "all => all.map(e => e.dataset.player)"
    )
    assert set(marked) == {c for c, n in totals(game).items() if totals(down.apply(game))[c] != n}


def test_a_table_that_the_second_release_kept_is_still_tallied(phone, table, client):
    path = Path(__file__).parents[2] / "release" / "second" / "browser" / "kept.json"
    (record,) = json.loads(path.read_text())
    phone.goto("/live")
    phone.evaluate(
        """async (record) => (await import("/static/js/live/shelf.js")).put({
          ...record,
          frame: Uint8Array.from(atob(record.frame), (c) => c.charCodeAt()).buffer,
        })""",
        record,
    )
    phone.reload()
    Person(phone).tap("Tally this table")
    phone.wait_for_url("**/games/*")
    assert games(client) == [totals_in(record["table"])]
