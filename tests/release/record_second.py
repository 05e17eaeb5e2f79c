"""Write `second/` with the second release, commit fa40db7, whose private modules these are.

A club's laptop, and a phone that began as a copy of it. Both then changed the same games.
"""

import io
import json
import os
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

from click.testing import CliRunner
from conversations import PHOTOS, WRITTEN, upload
from PIL import Image

from topiary_cli.main import main
from topiary_webui.app import create_app

SECOND = Path(__file__).with_name("second")
TWO_ROWS_PX = 690
SMALL_PX = 900


def run(*words):
    assert not CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False).exit_code


def at_home(name):
    os.environ["TOPIARY_HOME"] = name
    return create_app().test_client()


def edit(client, game, *edits):
    for each in edits:
        revision = client.get(f"/api/games/{game['id']}").json["revision"]
        answer = client.post(f"/api/games/{game['id']}/edits", json={"revision": revision, **each})
        assert answer.status_code == 200, answer.json
    return answer.json


def names(game, *given):
    colours = [player["colour"] for player in game["players"]]
    return {"type": "names", "names": dict(zip(colours, given, strict=False))}


def hand_scores(game):
    colours = [player["colour"] for player in game["players"]]
    return [{"type": "hand", "colour": c, "score": 3 - n} for n, c in enumerate(colours)]


def photographed(client, name):
    """Small and coarse, so that the reader has questions."""
    photo = Image.open(PHOTOS / name)
    photo.thumbnail((SMALL_PX, SMALL_PX))
    photo.save(content := io.BytesIO(), "JPEG", quality=30)
    content.seek(0)
    return client.post("/api/games", data={"file": (content, name)}).json


def play_a_season(client):
    games = {
        "asking": photographed(client, "table-3.jpg"),
        "confirmed": photographed(client, "table-2.jpg"),
        "typed": upload(client, "/api/games", file=PHOTOS / "table-1.json").json,
        "duplicate": upload(client, "/api/games", file=PHOTOS / "table-1.json").json,
        "hidden": upload(client, "/api/games", file=PHOTOS / "sample.json").json,
        "deleted": upload(client, "/api/games", file=WRITTEN / "game.json").json,
    }
    asking, confirmed, typed, _, hidden, deleted = games.values()
    assert edit(client, asking, names(asking, "Ana", "Bo"), hand_scores(asking)[0])["doubts"]
    first, second = hand_scores(confirmed)
    tiles = {"type": "hand", "colour": first["colour"], "tiles": ["B2 2", "other 1"]}
    edit(client, confirmed, names(confirmed, "Anna", "小美"), tiles, second)
    if confirmed["doubts"]:
        edit(client, confirmed, {"type": "answer", "doubt": 0, "answer": 0})
    edit(client, confirmed, {"type": "confirm"})
    edit(client, typed, names(typed, "Bo", "Ana", "O'Dea"), *hand_scores(typed))
    hide = {"type": "hide totals", "on": True}
    edit(client, hidden, names(hidden, "O’Dea", "Ana"), *hand_scores(hidden), hide)
    edit(client, deleted, names(deleted, "Chen"))
    for day, game in enumerate(games.values(), 1):
        client.post(f"/api/games/{game['id']}/date", json={"played": f"2025-03-0{day}T20:30"})
    client.post("/api/players/Bo/rename", json={"name": "Bob"})
    client.post("/api/players/Anna/merge", json={"into": "Ana"})
    sheet = Image.open(PHOTOS / "sheet.jpg")
    sheet.crop((0, 0, sheet.width, TWO_ROWS_PX)).save("sheet.png")
    run("teach", "sheet.png", "--set", "ours", "--species", "ash,beech", "--default")
    return games


def record():
    shutil.rmtree(SECOND, ignore_errors=True)
    SECOND.mkdir()
    laptop = at_home("laptop")
    games = play_a_season(laptop)
    shutil.copytree("laptop", "phone")
    laptop.delete(f"/api/games/{games['deleted']['id']}")
    laptop.post(f"/api/games/{games['typed']['id']}/date", json={"played": "2025-02-14T19:00"})
    shutil.make_archive(SECOND / "data-folder", "zip", "laptop")
    phone = at_home("phone")
    edit(phone, games["typed"], hand_scores(games["typed"])[0] | {"score": 9})
    run("backup", SECOND / "phone-backup.zip")
    answers = {
        "ids": {label: game["id"] for label, game in games.items()},
        "games": {label: laptop.get(f"/api/games/{g['id']}").json for label, g in games.items()},
        **{page: laptop.get(f"/api/{page}").json for page in ("roster", "deleted", "box")},
        "history": laptop.get("/api/games").json,
    }
    (SECOND / "answers.json").write_text(json.dumps(answers) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        record()
