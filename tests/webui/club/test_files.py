"""What can be downloaded of a kept game."""

import csv
import io
import json
import re
import zipfile
from urllib.parse import parse_qs, urlsplit

from tests.webui.tables import FINISHED, PHOTO, edited, imported, named, totals, upload
from topiary_scorer import gamefile
from topiary_scorer.scoring import score

NAMES = {"red": "Zoë", "yellow": "=1+1", "green": "李", "blue": "Bo, Jr"}
(WINNER,) = score(FINISHED).winners


def download(client, view, name):
    return client.get(f"/api/games/{view['id']}/files/{name}").data


def test_a_game_file_comes_back_with_its_names_and_typed_hands(client):
    view = named(client, imported(client, FINISHED), **NAMES)
    view = edited(client, view, type="hand", colour="red", score=11)
    content = download(client, view, "game.json")
    assert gamefile.loads(content).garden == FINISHED.garden
    assert upload(client, content, "again.json").json["players"] == view["players"]


def test_a_game_file_carries_its_date(client):
    view = imported(client, FINISHED)
    client.post(f"/api/games/{view['id']}/date", json={"played": "2024-02-29T23:40"})
    again = upload(client, download(client, view, "game.json"), "again.json").json
    assert again["played"] == "2024-02-29T23:40:00"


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
        assert view["game"].items() <= json.loads(report.read("game.json")).items()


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
