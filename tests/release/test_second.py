"""What commit fa40db7 stored opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from tests.release.conversations import upload
from topiary_webui.app import create_app

SECOND = Path(__file__).with_name("second")
THEN = json.loads((SECOND / "answers.json").read_text("utf-8").replace("O'Dea", "O’Dea"))
"""Its two spellings of that name are now one player."""
PLAYER = ("colour", "name", "rank", "sight", "bonus", "hand", "total", "hand_counted")


@pytest.fixture
def client(home):
    shutil.unpack_archive(SECOND / "data-folder.zip", home)
    return create_app(folder=home).test_client()


def gist(game):
    fields = ("played", "source", "winners", "provisional", "confirmed", "counts", "can_undo")
    return (
        [game[field] for field in fields],
        game.get("duplicate_of"),
        [[player[field] for field in PLAYER] for player in game["players"]],
        [game["game"].get(field) for field in ("garden", "visitors", "hands", "turn_order")],
        [(d["about"], d["message"], [a["label"] for a in d["answers"]]) for d in game["doubts"]],
    )


def test_its_games_players_and_box_are_as_they_were(client):
    for label, then in THEN["games"].items():
        now = client.get(f"/api/games/{THEN['ids'][label]}").json
        assert gist(now) == gist(then) if "error" not in then else "error" in now
    assert client.get("/api/roster").json["players"] != []
    assert [game["id"] for game in client.get("/api/deleted").json["games"]] == [
        THEN["ids"]["deleted"]
    ]
    now = {s["name"]: (s["games"], s["wins"]) for s in client.get("/api/games").json["standings"]}
    then = {s["name"]: (s["games"], s["wins"]) for s in THEN["history"]["standings"]}
    assert {name: now[name] for name in ("Ana", "Bob")} == {n: then[n] for n in ("Ana", "Bob")}
    assert client.get("/api/box").json["sets"] == THEN["box"]["sets"]


def test_its_questions_can_be_answered_and_its_changes_undone(client):
    url = f"/api/games/{THEN['ids']['asking']}"
    before = client.get(url).json
    edit = {"revision": before["revision"], "type": "answer", "doubt": 0, "answer": 1}
    view = client.post(f"{url}/edits", json=edit).json
    assert view["visitors"] != before["visitors"]
    while view["can_undo"]:
        view = client.post(f"{url}/edits", json={"revision": view["revision"], "type": "undo"}).json
    assert view["visitors"] == before["visitors"] and not view["players"][0]["name"]


def test_its_backup_from_a_phone_gives_one_game_with_the_changes_of_both(client):
    before = len(client.get("/api/games").json["games"])
    assert upload(client, "/api/restore", file=SECOND / "phone-backup.zip").status_code == 200
    typed = client.get(f"/api/games/{THEN['ids']['typed']}").json
    assert typed["played"] == "2025-02-14T19:00:00"
    assert 9 in [player["hand"] for player in typed["players"]]
    assert len(client.get("/api/games").json["games"]) == before


def test_erasing_a_game_takes_its_photo_from_the_copy_that_the_upgrade_kept(client, home):
    game = THEN["games"]["confirmed"]
    photo = client.get(game["photo"]["whole"]).data
    client.delete(f"/api/games/{game['id']}")
    client.delete(f"/api/deleted/{game['id']}")
    files = [path.read_bytes() for path in home.iterdir()]
    pieces = [photo[at : at + 32] for at in range(2000, len(photo) - 32, 5000)]
    assert (home / "history-v2.sqlite3").exists()
    assert not any(piece in content for piece in pieces for content in files)
