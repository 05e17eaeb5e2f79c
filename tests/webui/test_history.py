"""The kept games, their standings and their files."""

import csv
import io
import json
import re
import zipfile
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from tests.webui.tables import FINISHED, PHOTO, edited, imported, named, totals, upload
from topiary_scorer import gamefile
from topiary_scorer.scoring import score

NAMES = {"red": "Zoë", "yellow": "=1+1", "green": "李", "blue": "Bo, Jr"}
(WINNER,) = score(FINISHED).winners


def download(client, view, name):
    return client.get(f"/api/games/{view['id']}/files/{name}").data


def test_standings_count_final_games_only_and_know_a_name_in_any_case(client, reader):
    named(client, imported(client, FINISHED), **{c: name.upper() for c, name in NAMES.items()})
    named(client, imported(client, FINISHED), **NAMES)
    named(client, imported(client, replace(FINISHED, hands={})), **NAMES)
    edited(client, client.post("/api/games", data={"start": "sample"}).json, type="confirm")
    history = client.get("/api/games").json
    assert len(history["games"]) == 4 and len(history["standings"]) == 4
    best = {"name": NAMES[WINNER], "games": 2, "wins": 2, "best": totals(FINISHED)[WINNER]}
    assert history["standings"][0] == best


def test_a_deleted_game_takes_its_photo_off_the_disk(client, reader, home):
    view = upload(client, PHOTO.read_bytes()).json
    scrap = client.get(view["photo"]["whole"]).data[20_000:20_040]
    assert client.delete(f"/api/games/{view['id']}").status_code == 200
    assert client.get(view["photo"]["whole"]).status_code == 404
    assert client.get("/api/games").json["games"] == []
    assert not any(scrap in file.read_bytes() for file in home.iterdir())


def test_a_game_file_comes_back_with_its_names_and_typed_hands(client):
    view = named(client, imported(client, FINISHED), **NAMES)
    view = edited(client, view, type="hand", colour="red", score=11)
    content = download(client, view, "game.json")
    assert gamefile.loads(content).garden == FINISHED.garden
    assert upload(client, content, "again.json").json["players"] == view["players"]


def test_csv_keeps_names_as_text(client):
    view = named(client, imported(client, FINISHED), **NAMES)
    content = download(client, view, "scores.csv")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert {row["colour"]: row["name"] for row in rows} == {**NAMES, "yellow": "'=1+1"}
    assert {row["colour"]: int(row["total"]) for row in rows} == totals(FINISHED)
    assert client.get("/api/scores.csv").data == content


def test_a_bug_report_has_the_photo_and_the_corrected_game(client, reader):
    view = edited(
        client, upload(client, PHOTO.read_bytes()).json, type="tile", cell="C3", tile=None
    )
    with zipfile.ZipFile(io.BytesIO(download(client, view, "report.zip"))) as report:
        assert report.read("photo.jpg") == client.get(view["photo"]["whole"]).data
        assert json.loads(report.read("game.json")) == view["game"]


def test_the_bg_stats_link_has_its_documented_form(client):
    view = named(client, imported(client, FINISHED), **NAMES)
    link = urlsplit(view["bg_stats"])
    assert link[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
    play = json.loads(parse_qs(link.query)["data"][0])
    assert play["sourcePlayId"] == view["id"] and play["game"]["highestWins"]
    assert re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", play["playDate"])
    assert {p["name"]: (p["score"], p["winner"]) for p in play["players"]} == {
        NAMES[colour]: (total, colour == WINNER) for colour, total in totals(FINISHED).items()
    }


def test_every_json_route_is_documented(app):
    manual = (Path(__file__).parents[2] / "docs" / "routes.md").read_text("utf-8")
    served = {
        f"{method} {re.sub(r'<(?:.*?_)?(.*?)>', lambda part: part[1].upper(), rule.rule)}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/api/") and not rule.endpoint.startswith("pyramids")
    }
    assert served == set(re.findall(r"^\| `([A-Z]+ /api/\S+)`", manual, re.MULTILINE))
