"""The routes that start, show and change a game."""

import io
import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

import topiary
from tests.games import EXAMPLE
from tests.topiary.plays.plays import TWO, answer, asking, question
from tests.webui.tables import (
    FINISHED,
    LEVEL,
    PHOTO,
    PHOTOS,
    change,
    edited,
    imported,
    named,
    totals,
    totals_in,
    truth,
    upload,
)
from topiary.storage.files import SAMPLE_PHOTO


def test_an_upload_gives_the_tally_that_the_python_api_gives(client):
    view = upload(client, PHOTO.read_bytes()).json
    report = topiary.read_photo(PHOTO)
    assert view["game"] == report.to_dict()["game"]
    assert totals_in(view) == {c: s.total for c, s in report.scores.items()} != {}
    assert view["provisional"]
    assert client.get(view["photo"]["garden"]).mimetype == "image/jpeg"


def test_a_photo_with_no_garden_gets_no_score_but_is_kept_for_its_corners(client):
    reply = upload(client, (PHOTOS / "no-garden.jpg").read_bytes())
    assert reply.status_code == 422 and "players" not in reply.json
    kept = client.get(f"/api/games/{reply.json['id']}").json
    assert kept["problem"] == reply.json["error"] and kept["photo"]["whole"]
    assert client.get("/api/games").json["games"] == []


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (b"", "table.jpg", "empty"),
        (b"shopping list", "table.jpg", "not an image"),
        (PHOTO.read_bytes()[:5000], "table.jpg", "truncated"),
        (b'{"garden": [', "game.json", "broken at line 1"),
        (json.dumps({**EXAMPLE, "hands": {"red": ["whale 1"]}}).encode(), "g", "has only one"),
        (json.dumps({**EXAMPLE, "companion": 3}).encode(), "game.json", "mend or remove"),
    ],
    ids=["empty", "text", "truncated", "broken", "impossible", "extras"],
)
def test_a_bad_file_gets_its_cause(client, content, name, cause):
    reply = upload(client, content, name)
    assert reply.status_code == 422 and cause in reply.json["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_game_file_is_read_as_windows_saves_it(client, encoding):
    text = json.dumps(EXAMPLE, indent=1).replace("\n", "\r\n").replace("colour", "Color")
    view = upload(client, text.encode(encoding), "Spiel ü.TXT").json
    assert totals_in(view) == {"red": 21, "blue": 9}


def test_a_game_file_is_read_as_people_type_it_and_keeps_its_names(client):
    extras = {"names": {"Red": "Zoe\u0308", "blue": None}, "hand_scores": {"Blue": "5"}}
    text = json.dumps({**EXAMPLE, "companion": extras})
    view = upload(client, f"// Friday\n{text[:-1]},\n}}".encode(), "game.json").json
    assert totals_in(view) == {"red": 21, "blue": 9 + 5}
    assert [player["name"] for player in view["players"]] == ["Zoë", None]


def test_the_view_explains_each_visitor_and_offers_the_tiles_that_would_score(example):
    blue = next(visitor for visitor in example["visitors"] if visitor["colour"] == "blue")
    steps = [(step["cell"], step["points"], step["hidden_by"]) for step in blue["line"]]
    assert steps == [
        ("A1", 1, None),
        ("B2", 2, None),
        ("C3", 4, None),
        ("D4", 0, None),
        ("E5", 0, "C3"),
    ]
    offered = [f"{t['species']} {t['number']}" for t in example["hands"]["blue"]["would_score"]]
    assert offered == ["t-rex 1", "t-rex 3"]


def test_a_doubled_tile_is_kept_and_marked_and_can_be_undone(client, example):
    doubled = edited(client, example, type="tile", cell="d4", tile=" Whale 1 ")
    assert doubled["garden"]["D4"] == {"species": "whale", "number": 1}
    assert [fault["places"] for fault in doubled["faults"]] == [["A1", "D4"]]
    undone = edited(client, doubled, type="undo")
    assert (undone["game"], undone["faults"], undone["can_undo"]) == (example["game"], [], False)


def test_a_misread_tile_never_blocks_a_true_hand(client, example):
    view = edited(client, example, type="hand", colour="blue", tiles=["t-rex 2", "C3 3", "other 4"])
    assert totals_in(view)["blue"] == 9 + 2 + 3
    assert [fault["places"] for fault in view["faults"]] == [["B2", "hand blue"]]


@pytest.mark.parametrize(
    "edit",
    [
        {},
        {"type": "tile", "cell": "F1", "tile": "whale 1"},
        {"type": "tile", "cell": "A1", "tile": "whale 6"},
        {"type": "visitor", "add": {"colour": "red", "spot": "C3 N"}},
        {"type": "visitor", "remove": {"colour": "red", "spot": "E5 N"}},
        {"type": "hand", "colour": "green", "score": 3},
        {"type": "hand", "colour": "red", "score": 13},
        {"type": "hand", "colour": "red", "tiles": ["swan 1", "swan 3", "whale 2", "whale 4"]},
        {"type": "hand", "colour": "red", "tiles": [3]},
        {"type": "answer", "doubt": 0, "answer": 0},
        {"type": "species", "names": {"whale": "C3"}},
        {"type": "players", "seats": [{"colour": "red"}]},
        {"type": "players", "seats": [{"colour": "red", "name": "\ud800"}, {"colour": "blue"}]},
        {"type": "players", "seats": [{"colour": "red", "name": "BLUE"}, {"colour": "blue"}]},
        {"type": "order", "order": ["red", "red"]},
        {"type": "claim", "hand": 0, "colour": "red"},
        {"type": "names", "names": {"green": "Ana"}},
        {"type": "names", "names": {}, "colours": ["red"]},
        {"type": "match", "names": {"red": 3}},
        {"type": "hide totals", "on": "yes"},
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(client, example, edit):
    reply = change(client, example, **edit)
    assert reply.status_code == 422 and reply.json["error"].endswith(".")
    assert client.get(f"/api/games/{example['id']}").json == example


def test_who_started_is_asked_only_when_hands_do_not_part_a_tie(client):
    view = imported(client, LEVEL)
    assert len(view["winners"]) == 3 and not view["needs_turn_order"]
    view = edited(client, named(client, view, red="", green="", blue=""), type="confirm")
    assert view["needs_turn_order"]
    view = edited(client, view, type="start", colour="blue")
    assert view["winners"] == ["green"] and "later in turn order" in view["tie"]


def test_a_tie_parted_by_hands_says_so(client):
    view = edited(client, imported(client, LEVEL), type="tile", cell="D1", tile="swan 2")
    gaps = {colour: max(totals_in(view).values()) - t for colour, t in totals_in(view).items()}
    for colour, gap in gaps.items():
        view = edited(client, view, type="hand", colour=colour, score=gap)
    assert view["winners"] == ["blue"] and "higher hand score" in view["tie"]
    assert not view["needs_turn_order"]


def test_the_next_game_can_have_the_same_players(client):
    first = named(client, imported(client, LEVEL), green="Ana", red="Bo", blue="Cy")
    again = imported(client, LEVEL, players=first["id"])
    assert again["seating"] == ["green", "red", "blue"]
    assert {player["name"] for player in again["players"]} == {"Ana", "Bo", "Cy"}
    assert {player["name"] for player in imported(client, LEVEL)["players"]} == {None}


def test_a_whole_colour_is_corrected_with_its_hand(client):
    view = imported(client, FINISHED)
    seats = [{"was": c, "colour": "pink" if c == "red" else c} for c in FINISHED.players]
    expected = {"pink" if c == "red" else c: total for c, total in totals(FINISHED).items()}
    assert totals_in(edited(client, view, type="players", seats=seats)) == expected


def test_corners_read_the_photo_again_in_whatever_order_they_were_dragged(client, reader):
    view = upload(client, PHOTO.read_bytes()).json
    a1, e1, e5, a5 = view["photo"]["corners"]
    again = edited(client, view, route="corners", corners=[a1, e5, a5, e1])
    side = abs(e1[0] - a1[0])
    for was, now in zip(view["photo"]["corners"], again["photo"]["corners"], strict=True):
        assert now == pytest.approx(was, abs=side / 10)
    assert change(client, again, "corners", corners=[a1] * 4).status_code == 422
    assert change(client, again, "corners", corners=[a1, "x"]).status_code == 400


def test_a_photo_of_a_hand_counts_it(latest, client, reader):
    view = upload(client, PHOTO.read_bytes()).json
    colour = view["players"][0]["colour"]

    def send(name):
        fields = {
            "revision": view["revision"],
            "colour": colour,
            "photo": (PHOTOS / name).open("rb"),
        }
        return client.post(f"/api/games/{view['id']}/hand", data=fields)

    assert send("no-garden.jpg").status_code == 422
    player = next(p for p in send("hand.jpg").json["players"] if p["colour"] == colour)
    assert player["hand_counted"] and len(latest(view)["hands"][colour]["tiles"]) == 3


def test_a_game_is_provisional_until_every_hand_is_in(client):
    view = imported(client, replace(FINISHED, hands={}))
    for colour in FINISHED.players:
        assert view["provisional"] and view["bg_stats"] is None
        view = edited(client, view, type="hand", colour=colour, tiles=[])
    assert not view["provisional"]


def test_a_missing_game_is_explained_as_json_and_as_a_page(client):
    for path in ("/api/games/gone", "/games/gone"):
        reply = client.get(path)
        assert reply.status_code == 404 and "may have been deleted" in reply.text


def standings(client):
    return client.get("/api/games").json["standings"]


def test_a_stale_revision_is_refused_with_the_game_as_it_is(client, example):
    now = edited(client, example, type="hand", colour="blue", score=4)
    reply = change(client, example, type="confirm")
    assert reply.status_code == 409 and reply.json["current"] == now


def test_only_a_final_game_is_in_the_standings(client):
    view = named(client, imported(client, LEVEL), red="Ana", green="Bo", blue="Cy")
    view = edited(client, view, type="confirm")
    assert not view["final"] and standings(client) == []
    view = edited(client, view, type="start", colour="red")
    assert view["final"] and [each["wins"] for each in standings(client)] == [1, 0, 0]
    view = edited(
        client, edited(client, view, type="tile", cell="B2", tile="whale 5"), type="confirm"
    )
    assert view["provisional"] and view["faults"] and standings(client) == []


def test_a_question_says_all_that_each_answer_changes_and_that_it_was_passed_over(client, kept):
    view = kept(asking(TWO, question("A1", answer("like B1", "A1 hedge-b 1, B1 hedge-a 2"))))
    (doubt,) = edited(client, view, type="confirm")["doubts"]
    assert doubt["passed_over"] and not view["doubts"][0]["passed_over"]
    assert [(each["label"], each["changes"]) for each in doubt["answers"]] == [
        ("as read", []),
        ("like B1; B1 becomes hedge-a 2", ["A1", "B1"]),
    ]


def test_corners_keep_the_hands(client, reader):
    view = upload(client, PHOTO.read_bytes()).json
    for colour, hand in truth().hands.items():
        view = edited(client, view, type="hand", colour=colour, tiles=list(map(str, hand)))
    again = edited(client, view, route="corners", corners=view["photo"]["corners"])
    assert totals_in(again) == totals(truth()) and again["final"]


def test_a_refused_photo_can_lie_under_a_garden_that_is_entered_by_hand(client, latest):
    view = latest(upload(client, (PHOTOS / "no-garden.jpg").read_bytes()).json)
    corners = [[50, 50], [400, 50], [400, 400], [50, 400]]
    view = edited(client, view, route="corners", corners=corners, by_hand=True)
    assert view["problem"] is None and client.get(view["photo"]["garden"]).status_code == 200
    assert "whale" in [species["name"] for species in view["species"]]
    assert change(client, view, "corners", corners=corners[:1] * 4, by_hand=True).status_code == 422


def test_damaged_boxes_never_block_a_game(client, reader, home):
    (home / "sets.sqlite3").write_bytes(b"not a database" * 100)
    view = upload(client, PHOTO.read_bytes()).json
    assert view["players"] and "sets.sqlite3" in str(view["box"]["damage"])
    assert client.get(view["page"]).status_code == 200


def test_a_game_file_comes_back_with_its_date_and_is_known_for_a_duplicate(client):
    first = imported(client, FINISHED)
    client.post(f"/api/games/{first['id']}/date", json={"played": "2025-03-14 21:05"})
    again = upload(client, client.get(f"/api/games/{first['id']}/files/game.json").data, "g.json")
    assert again.status_code == 201 and again.json["duplicate_of"] == first["id"]
    assert again.json["played"] == "2025-03-14T21:05:00"


def test_the_docs_name_every_route_of_a_game(app):
    documented = (Path(__file__).parents[3] / "docs" / "routes.md").read_text()
    for rule in app.url_map.iter_rules():
        if rule.endpoint.startswith("games.") and rule.rule.startswith("/api/"):
            (method,) = rule.methods - {"HEAD", "OPTIONS"}
            assert f"| `{method} {rule.rule.replace('<game_id>', 'ID')}`" in documented


def test_a_further_photo_keeps_what_was_said_and_one_of_another_table_is_refused(client):
    def send(view, photo):
        fields = {"revision": view["revision"], "file": photo.open("rb")}
        return client.post(f"/api/games/{view['id']}/photos", data=fields)

    view = upload(client, SAMPLE_PHOTO.read_bytes()).json
    view = edited(client, view, type="claim", hand=1, colour="red", name="Ana")
    view = edited(client, view, type="tile", cell="C3", tile=None)
    assert "another table" in send(view, PHOTOS / "table-1.jpg").json["error"]
    again = send(view, SAMPLE_PHOTO).json
    assert again["photo"]["count"] == 2 and "duplicate_of" not in again
    assert (again["game"], again["players"]) == (view["game"], view["players"])


def test_a_bug_report_has_no_names_and_no_date(client, reader):
    view = edited(
        client, upload(client, PHOTO.read_bytes()).json, type="names", names={"red": "Zoë"}
    )
    report = client.get(f"/api/games/{view['id']}/files/report.zip")
    game = zipfile.ZipFile(io.BytesIO(report.data)).read("game.json").decode()
    assert "Zoë" not in game and view["played"][:10] not in game + str(
        report.headers.get("Content-Disposition")
    )
