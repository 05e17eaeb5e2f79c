import io
from dataclasses import replace

from tests.unplaying import after
from tests.webui.tables import FINISHED, PHOTO, totals, totals_in
from topiary_scorer.garden import Turn
from topiary_webui.live.cameras import MOST_CAMERAS


def start(client):
    return f"/api/live/{client.post('/api/live').json['id']}"


def send(client, view, content=None):
    frame = io.BytesIO(content or PHOTO.read_bytes())
    return client.post(f"{view}/frames", data={"frame": (frame, "frame")})


def test_nothing_is_frozen_before_a_garden_is_seen_and_a_bad_frame_is_refused(client):
    view = start(client)
    assert "No garden has been seen" in client.post(f"{view}/freeze", json={}).json["error"]
    assert send(client, view, b"noise").status_code == 422


def test_freezing_again_gives_the_same_game_until_the_table_changes(client, table):
    view = start(client)
    send(client, view)
    first, again = (client.post(f"{view}/freeze", json={}) for _ in range(2))
    assert (again.status_code, again.json["id"]) == (201, first.json["id"])
    table.lay(replace(table.sample.game, visitors=table.sample.game.visitors[1:]))
    send(client, view)
    assert client.post(f"{view}/freeze", json={}).json["id"] != first.json["id"]


def test_a_kept_table_needs_its_game(client, table):
    frame = io.BytesIO(PHOTO.read_bytes()), "frame"
    assert client.post("/api/live/kept", data={"frame": frame, "game": "{"}).status_code == 422


def test_closed_pages_leave_no_pile_of_trackers(client):
    views = [start(client) for _ in range(MOST_CAMERAS + 1)]
    statuses = [client.post(f"{view}/freeze", json={}).status_code for view in views]
    assert statuses == [404] + [422] * MOST_CAMERAS


def test_a_slip_is_said_once_and_stops_nothing(client, table):
    game, camera = after(FINISHED, 5), start(client)
    last = game.turns[-1].visitor
    astray = next(cell for cell in game.garden if cell not in last.spot.line)
    table.lay(replace(game, turns=(*game.turns[:-1], Turn(last, astray))))
    first, again = (send(client, camera).json for _ in range(2))
    assert ("off the line" in first["notice"], again["notice"]) == (True, None)
    assert totals_in(first["table"]) == totals(game)
