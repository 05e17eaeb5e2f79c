"""The club's JSON routes."""

import csv
import io
import sqlite3
from datetime import datetime, timedelta

import pytest

from tests.topiary.club.seasons import EVENING, execute, keep, photographed, play, table
from tests.webui.tables import imported
from topiary.club.scoresheets import Scoresheet, Seat
from topiary.storage import database


def csv_rows(client, **cut):
    text = client.get("/api/scores.csv", query_string=cut).data.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def test_a_game_sent_twice_is_made_but_counts_once(client):
    first, second = imported(client, table(1)), imported(client, table(1))
    assert "duplicate_of" not in first and second["duplicate_of"] == first["id"]
    answer = client.get("/api/games").json
    assert len(answer["games"]) == 2 and {each["games"] for each in answer["standings"]} == {1}
    assert len(csv_rows(client)) == 4
    client.post(f"/api/games/{second['id']}/counting", json={"separate": True})
    assert {each["games"] for each in client.get("/api/games").json["standings"]} == {2}
    assert len(csv_rows(client)) == 8


def test_nameless_colours_are_in_the_standings_but_not_the_rankings(client, history):
    game = keep(history, 1, "Ana")
    answer = client.get("/api/games").json
    best = max(score.total for score in game.play.result.tally.scores.values())
    assert (
        answer["standings"][0].items()
        >= {"name": "Ana", "games": 1, "wins": 1, "best": best}.items()
    )
    assert len(answer["standings"]) == 4 and [r["name"] for r in answer["rankings"]] == ["Ana"]


def test_with_no_arguments_every_game_is_given_and_with_a_limit_a_part(client, history):
    ids = [keep(history, seed, played=EVENING - timedelta(seed)).id for seed in range(25)]
    assert [game["id"] for game in client.get("/api/games").json["games"]] == ids
    first = client.get("/api/games?limit=20").json
    rest = client.get("/api/games", query_string={"limit": 20, "after": first["more"]}).json
    assert [game["id"] for game in first["games"] + rest["games"]] == ids and rest["more"] is None


def test_games_standings_and_the_csv_follow_the_cut(client, history):
    keep(history, 1, "Ana", "Bo", played=datetime(2025, 4, 1, 0, 30))
    keep(history, 2, "Bo", "Chen", played=datetime(2025, 4, 8, 20))
    for cut in ({"from": "2025-03-01", "to": "2025-03-31"}, {"player": "ana"}):
        answer = client.get("/api/games", query_string=cut).json
        assert [game["night"] for game in answer["games"]] == ["2025-03-31"]
        assert [each["name"] for each in answer["rankings"]] == ["Ana", "Bo"]
        assert {row["source"] for row in csv_rows(client, **cut)} == {"1.json"}


def test_a_pyramid_game_is_listed_only_with_its_kind(client, history):
    seats = (Seat("red", "Ana", 4), Seat("blue", "Bo", 9, won=True))
    logged = history.log(Scoresheet("icetowers", seats))
    assert client.get("/api/games").json["games"] == []
    (game,) = client.get("/api/games?kind=icetowers").json["games"]
    assert (game["page"], game["winners"]) == (f"/icetowers?game={logged.id}", ["blue"])
    found = {
        row["name"]: (row["total"], row["place"]) for row in csv_rows(client, kind="icetowers")
    }
    assert found == {"Ana": ("4", "2"), "Bo": ("9", "1")}


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("kind=chess", 400),
        ("from=soon", 400),
        ("limit=0", 400),
        ("after=x", 400),
        ("player=X", 404),
    ],
)
def test_a_wrong_cut_is_refused_in_words(client, arguments, status):
    answer = client.get(f"/api/games?{arguments}")
    assert answer.status_code == status and answer.json["error"]


def test_a_deleted_game_is_gone_until_it_is_brought_back(client, history):
    shot, pictures = photographed(play(1))
    address = f"/api/games/{history.add(shot, 'table.jpg', pictures).id}"
    picture = f"{address}/pictures/{shot.shot.whole}"
    client.delete(address)
    assert {client.get(each).status_code for each in (address, picture)} == {404}
    assert len(client.get("/api/deleted").json["games"]) == 1
    assert client.post(f"{address}/undelete").json["counts"]
    assert client.get(picture).data == b"pixels"


def test_only_jpegs_are_served(client, history):
    game = history.add(play(1), "table.jpg", {"reader.clues": b"private"})
    assert client.get(f"/api/games/{game.id}/pictures/reader.clues").status_code == 404


def test_a_damaged_record_is_named_and_every_page_still_opens(client, history, home):
    sound, broken = keep(history, 1, "Ana"), keep(history, 2, "Bo")
    execute(home / "history.sqlite3", f"UPDATE games SET play = '[]' WHERE id = '{broken.id}'")
    answer = client.get("/api/games").json
    assert [g["id"] for g in answer["games"] + answer["damaged"]] == [sound.id, broken.id]
    pages = ("/", "/history", f"/games/{sound.id}", "/api/players", "/api/scores.csv")
    assert {client.get(page).status_code for page in pages} == {200}
    refused = client.get(f"/api/games/{broken.id}")
    assert refused.status_code == 507 and "set it aside" in refused.json["error"]


def test_pages_do_no_more_work_as_the_history_grows(client, history, monkeypatch):
    """SQLite's own count of the steps that it takes, which no busy machine changes."""
    steps = []

    def counting(place):
        db = sqlite3.connect(place, isolation_level=None)
        db.set_progress_handler(lambda: steps.append(1), 1)
        return db

    def work_after(seeds):
        for seed in seeds:
            game = keep(history, seed, "Ana", "Bo", played=EVENING + timedelta(seed))
        with monkeypatch.context() as patch:
            patch.setattr(database, "_connect", counting)
            for page in ("/", f"/games/{game.id}", "/history", "/api/players"):
                steps.clear()
                assert client.get(page).status_code == 200
                yield len(steps)

    few, many = list(work_after(range(25))), list(work_after(range(25, 100)))
    assert many == pytest.approx(few, abs=30)


def test_regulars_are_the_latest_to_play_with_their_last_colours(client, history):
    keep(history, 1, "Ana", "Bo")
    last = keep(history, 2, "Chen", "Bo", played=EVENING + timedelta(1))
    regulars = client.get("/api/players").json["regulars"]
    assert [each["name"] for each in regulars] == ["Bo", "Chen", "Ana"]
    assert {each["colour"]: each["name"] for each in regulars[:2]} == last.play.names
