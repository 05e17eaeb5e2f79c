"""Today's code gives every answer that the first release gave, and opens what it stored."""

import json
import shutil

import pytest

import topiary
from tests.release import conversations
from tests.release.conversations import WRITTEN, upload
from topiary_webui.app import create_app

FOR_PEOPLE = {"error", "label", "message", "notes", "problem", "tie", "warnings"}
"""These may be reworded."""
OF_THE_MOMENT = {"id", "page", "played"}


def released(name):
    return json.loads((WRITTEN / f"answers-{name}.json").read_text())


def as_released(now, then, loose=FOR_PEOPLE):
    """`now` without the fields added since, and with `then`'s wording where it has words too."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {
            name: then[name]
            if name in loose and (type(value), bool(value)) == (type(then[name]), bool(then[name]))
            else as_released(value, then[name], loose)
            for name, value in now.items()
            if name in then
        }
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_released(*pair, loose) for pair in zip(now, then, strict=True)]
    return now


@pytest.fixture
def client(home):
    return create_app(folder=home).test_client()


@pytest.fixture
def old_client(home):
    shutil.unpack_archive(WRITTEN / "data-folder.zip", home)
    return create_app(folder=home).test_client()


def test_every_command_keeps_its_flags(run):
    now = conversations.flags(run)
    lost = {name: set(flags) - set(now[name]) for name, flags in released("flags").items()}
    assert not {name: flags for name, flags in lost.items() if flags}


def test_commands_keep_their_results_and_exit_status(run, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(WRITTEN, tmp_path / "written"))
    then = released("commands")
    assert as_released(conversations.commands(run), then) == then


@pytest.mark.parametrize("name", ["typed_game", "photographed_game"])
def test_routes_keep_their_answers(client, name):
    now, then = getattr(conversations, name)(client), released(name)
    assert as_released(now, then, FOR_PEOPLE | OF_THE_MOMENT) == then


def test_its_data_folder_opens_whole(old_client, run):
    now, then = conversations.stored(old_client, run), released("stored")
    for game, old in zip(now["games"], then["games"], strict=True):
        game["report.zip"] = [name for name in game["report.zip"] if name in old["report.zip"]]
    assert as_released(now, then) == then


def test_a_change_that_it_stored_can_still_be_undone(old_client):
    game = next(g for g in old_client.get("/api/games").json["games"] if g["source"] == "game.json")
    undo = {"revision": game["revision"], "type": "undo"}
    undone = old_client.post(f"/api/games/{game['id']}/edits", json=undo).json
    assert undone["game"] == json.loads((WRITTEN / "game.json").read_text())


def test_its_exported_set_imports(run):
    assert run("sets", "import", WRITTEN / "ours.topiary-set").exit_code == 0
    now = json.loads(run("sets", "list", "--json").stdout)
    (then,) = released("stored")["sets"]
    assert as_released(now, then) | {"default": True} == then


def test_the_companions_game_file_keeps_names_and_hand_scores(client):
    path = WRITTEN / "companion-game.json"
    then = next(each["game"] for each in released("stored")["games"] if each["game"]["photo"])
    now = upload(client, "/api/games", file=path).json
    assert as_released(now["players"], then["players"]) == then["players"]
    line = topiary.score(topiary.load_game(path)).to_dict()
    assert as_released(line["game"], then["game"]) == then["game"]
    assert {c: s["total"] for c, s in line["scores"].items()} == {
        p["colour"]: p["total"] for p in then["players"]
    }
