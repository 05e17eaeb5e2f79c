"""The live page tells the truth about its score, and loses no finished table."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.webui.pages import Person
from tests.webui.tables import FINISHED, totals, totals_in
from topiary_webui.live import Cameras


def sees(page, where, game):
    expect(page.locator(f"{where} .total")).to_have_text(list(map(str, totals(game).values())))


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
    live.get_by_role("button", name="Freeze and tally").dblclick()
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
    with live.expect_request("**/frames"):
        live.route("**/frames", lambda _: None)
    live.clock.fast_forward(11_000)
    expect(live.locator("#state")).to_have_text("No answer: this score may be old")


def test_cameras_are_picked_and_the_screen_stays_awake_while_one_runs(live):
    with live.expect_request("**/api/live"):
        (second,) = live.get_by_role("combobox", name="Camera").select_option(index=1)
    assert live.evaluate("video.srcObject.getVideoTracks()[0].getSettings().deviceId") == second
    assert live.evaluate("awake") == 1
    Person(live).tap("Stop the camera")
    assert live.evaluate("awake") == 0
