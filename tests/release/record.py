"""Write `written/` with the first release, whose private modules these are."""

import json
import os
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

import conversations
from cli.main import main
from click.testing import CliRunner
from conversations import PHOTOS, WRITTEN, upload
from PIL import Image
from webui.app import create_app

EXAMPLE_PAGE = Path(__file__).parents[2] / "docs" / "formats.md"
TWO_ROWS_PX = 690


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def new_home():
    os.environ["TOPIARY_HOME"] = tempfile.mkdtemp(dir=".")
    return create_app().test_client()


def play_an_evening(client):
    """A confirmed game of a photo, a game in progress, and a box taught from a sheet's top rows."""
    photographed = upload(client, "/api/games", file=PHOTOS / "table-2.jpg").json
    typed = upload(client, "/api/games", file=WRITTEN / "game.json").json
    seats = [{"colour": "purple", "name": "Ana"}, {"colour": "orange", "name": "小美"}]
    for game, edit in [
        (photographed, {"type": "players", "seats": seats}),
        (photographed, {"type": "hand", "colour": "purple", "tiles": ["B2 2", "other 1"]}),
        (photographed, {"type": "hand", "colour": "orange", "score": 4}),
        (photographed, {"type": "confirm"}),
        (typed, {"type": "tile", "cell": "C2", "tile": "swan 3"}),
    ]:
        edit["revision"] = game["revision"]
        game |= client.post(f"/api/games/{game['id']}/edits", json=edit).json
    saved = client.get(f"/api/games/{photographed['id']}/files/game.json").data
    (WRITTEN / "companion-game.json").write_bytes(saved)
    sheet = Image.open(PHOTOS / "sheet.jpg")
    sheet.crop((0, 0, sheet.width, TWO_ROWS_PX)).save("sheet.png")
    run("teach", "sheet.png", "--set", "ours", "--species", "ash,beech", "--default")
    run("sets", "export", "ours", WRITTEN / "ours.topiary-set")


def record():
    shutil.rmtree(WRITTEN, ignore_errors=True)
    WRITTEN.mkdir()
    client = new_home()
    Path("game.json").write_text(EXAMPLE_PAGE.read_text().split("```json")[1].split("```")[0])
    Path("line.json").write_text(run("score", "game.json", "--json").stdout)
    for name in "game.json", "line.json":
        shutil.copy(name, WRITTEN)
    play_an_evening(client)
    shutil.make_archive(WRITTEN / "data-folder", "zip", os.environ["TOPIARY_HOME"])
    answers = {
        "stored": conversations.stored(client, run),
        "typed_game": conversations.typed_game(new_home()),
        "photographed_game": conversations.photographed_game(new_home()),
        "flags": conversations.flags(run),
        "commands": conversations.commands(run),
    }
    for name, answer in answers.items():
        (WRITTEN / f"answers-{name}.json").write_text(json.dumps(answer) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        record()
