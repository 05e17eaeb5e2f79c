"""Teaching boxes from the companion, by its routes."""

import io
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tests.lessons import ROWS, keep, plain, sheet, table
from tests.tables import PHOTOS, SHEET_SPECIES
from tests.webui.tables import (
    FINISHED,
    PHOTO,
    change,
    edited,
    imported,
    named,
    seen_cells,
    upload,
)
from topiary.boxes import teaching
from topiary.boxes.store import BoxStore
from topiary_scorer.doubts import Answer, Doubt
from topiary_vision.unreadable import Unreadable


@pytest.fixture
def store():
    return BoxStore.at_home()


@pytest.fixture
def view(client, reader):
    return upload(client, PHOTO.read_bytes()).json


def box(client, **query):
    return client.get("/api/box", query_string=query).json


def edit(client, **body):
    return client.post("/api/box/edits", json=body)


def send_sheet(client, **fields):
    photo = io.BytesIO((PHOTOS / "sheet.jpg").read_bytes()), "sheet.jpg"
    return client.post("/api/box/sheet", data={"photo": photo, **fields})


def test_a_confirmed_game_and_then_a_sheet_with_names_make_eight_species(client, view):
    edited(client, view, route="lesson")
    answer = send_sheet(client, species=SHEET_SPECIES).json
    assert ([each["name"] for each in answer["species"]], answer["known"]) == (list(ROWS), 40)
    assert client.get(answer["species"][0]["pictures"][0]).data in sheet().pngs.values()


def test_teaching_again_after_a_correction_replaces_the_lesson(client, reader, view):
    face_up = len(reader.game.garden)
    view = edited(client, view, route="lesson")
    assert view["taught"] and view["box"]["progress"] == f"{face_up} of 40 known"
    view = edited(client, view, type="tile", cell="C3", tile=None)
    assert not view["taught"]
    edited(client, view, route="lesson")
    (lesson,) = box(client)["lessons"]
    assert (lesson["tiles"], lesson["page"]) == (face_up - 1, view["page"])


def test_a_refused_second_lesson_leaves_the_first(client, view, monkeypatch):
    def refuse(*_, **__):
        raise Unreadable("The photo and the game differ.")

    view, before = edited(client, view, route="lesson"), box(client)
    monkeypatch.setattr(teaching, "learn_table", refuse)
    assert change(client, view, "lesson").status_code == 422
    assert box(client) == before


def test_a_tile_in_doubt_is_not_taught(client, reader):
    cell = seen_cells(reader.game)[0]
    reader.doubts = (Doubt(cell, "Face down?", (Answer("no"), Answer("yes", {cell: None}))),)
    view = edited(client, upload(client, PHOTO.read_bytes()).json, route="lesson")
    assert view["box"]["progress"] == f"{len(reader.game.garden) - 1} of 40 known"


def test_only_a_possible_garden_from_ones_own_photo_teaches(client, view):
    doubled = edited(client, view, type="tile", cell="A1", tile=view["game"]["garden"][2][2])
    sample = client.post("/api/games", data={"start": "sample"}).json
    for each in (doubled, sample, imported(client, FINISHED)):
        assert not each["can_teach"] and change(client, each, "lesson").status_code == 422
    assert box(client)["sets"] == []


def test_a_game_of_another_box_is_offered_a_new_one(client, store, view):
    teaching.teach(store, table("table-3"))
    before, refused = box(client), change(client, view, "lesson")
    offer = {"unlike": "My box", "name": "My box 2", "sets": ["My box"]}
    assert (refused.status_code, refused.json["other_box"], box(client)) == (422, offer, before)
    assert edited(client, view, route="lesson", set="Club")["taught"]
    assert box(client) == {**before, "sets": ["Club", "My box"]}
    assert box(client, set="Club")["known"] == 20


def test_a_sheet_of_another_box_is_offered_a_new_one(client, store):
    teaching.teach(store, table("table-3"))
    assert send_sheet(client).json["other_box"]["name"] == "My box 2"
    assert send_sheet(client, set="Club").json["changed"] == "Club"


def test_no_taught_box_holds(client, store, view):
    before = teaching.teach(store, sheet())
    edit(client, type="use", set=None)
    assert not edited(client, view, route="lesson")["taught"]
    assert store.all() == (replace(before, is_default=False),)
    edited(client, view, route="lesson", set="My box")
    assert (box(client)["name"], box(client)["off"]) == (None, True)


def test_lessons_are_told_apart_and_never_link_to_a_deleted_game(client, reader, view):
    colour = reader.game.players[0]
    names = dict.fromkeys(reader.game.players, "") | {colour: "美玲"}
    edited(client, named(client, view, **names), route="lesson")
    game, rows = send_sheet(client).json["lessons"]
    assert (game["kind"], game["players"], game["page"]) == ("game", ["美玲"], view["page"])
    assert (rows["kind"], rows["page"], len(rows["pictures"])) == ("sheet", None, 40)
    client.delete(f"/api/games/{view['id']}")
    assert box(client)["lessons"][0]["page"] is None


def test_the_figure_counts_confirmed_games_that_needed_no_correction(client, reader):
    def play(correct):
        view = upload(client, PHOTO.read_bytes() + bytes(correct)).json
        if correct:
            view = edited(
                client, view, type="tile", cell=str(seen_cells(reader.game)[0]), tile=None
            )
        for colour in reader.game.players:
            view = edited(client, view, type="hand", colour=colour, score=0)
        view = edited(client, view, type="order", order=list(reader.game.players))
        return edited(client, view, type="confirm")

    play(correct=False)
    assert box(client)["figure"] == {"uncorrected": 1, "games": 1}
    reader.game = replace(FINISHED, hands={}, turn_order=())
    play(correct=True)
    assert box(client)["figure"] == {"uncorrected": 1, "games": 2}


def test_boxes_are_made_chosen_renamed_and_deleted(client):
    assert edit(client, type="new", set="Club copy").json["name"] == "Club copy"
    assert "already" in edit(client, type="new", set="club COPY").json["error"]
    assert edit(client, type="use", set=None).json["name"] is None
    assert edit(client, type="use", set="club copy").json["name"] == "Club copy"
    assert edit(client, type="forget", set="Club copy", lesson=1).status_code == 422
    assert edit(client, type="rename", set="club copy", name="社團").json["sets"] == ["社團"]
    assert edit(client, type="delete", set="社團").json["sets"] == []
    assert edit(client, type="burn").status_code == 422


def test_a_taken_name_is_swapped_or_joined_only_when_told(client, store):
    store.set_default(keep(store, "ours", plain("whale 1, swan 2")).name)
    before, change = box(client), {"type": "species", "set": "ours", "old": "swan", "new": "whale"}
    refused = edit(client, **change)
    assert (refused.status_code, refused.json["would_join"], box(client)) == (422, "whale", before)
    assert [each["joined"] for each in edit(client, **change, join=True).json["species"]] == [True]
    edit(client, type="part", set="ours", species="whale")
    assert box(client) == before
    swapped = edit(client, **change, swap=True).json["species"]
    assert swapped[0]["pictures"] == before["species"][1]["pictures"]


def test_a_box_is_exported_and_imported_beside_itself(client, store):
    keep(store, "我的: 盒子", plain("whale 1"))
    file = client.get("/api/box/file", query_string={"set": "我的: 盒子"})
    assert "%3A" not in file.headers["Content-Disposition"]
    answer = client.post("/api/box/file", data={"file": (io.BytesIO(file.data), "box")}).json
    assert (answer["changed"], len(answer["sets"])) == ("我的: 盒子 2", 2)


def test_a_damaged_file_blocks_no_page_and_can_be_set_aside(client, store, reader):
    store.path.write_bytes(b"damaged" * 100)
    view = upload(client, PHOTO.read_bytes()).json
    assert [client.get(page).status_code for page in ("/", "/box", view["page"])] == [200] * 3
    assert "sets.sqlite3 is damaged" in change(client, view, "lesson").json["error"]
    assert store.path.read_bytes() == b"damaged" * 100
    (damage,) = box(client)["damage"]
    assert edit(client, **damage["edit"]).json["damage"] == []
    assert edited(client, view, route="lesson")["taught"]


def test_a_damaged_picture_is_named_and_the_rest_is_shown(client, store):
    store.set_default(keep(store, "ours", plain("whale 1, whale 2")).name)
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE pictures SET png = x'00' WHERE rowid = 1")
    answer = box(client)
    assert "picture of lesson 1 is damaged" in answer["damage"][0]["message"]
    assert len(answer["lessons"][0]["pictures"]) == 1
