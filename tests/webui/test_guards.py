"""What keeps the companion safe on a home network."""

import io
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import ExifTags, Image

import topiary_vision.table
import topiary_webui
from tests.webui.tables import FINISHED, PHOTO, change, edited, imported, upload
from topiary_webui.app import create_app
from topiary_webui.uploads import PHOTOS_AT_ONCE

KEY = "0123456789abcdef" * 2


@pytest.fixture
def locked(home):
    return create_app(KEY, home)


def calls(app, game_id):
    """Every route, with each of its methods."""
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<.*?>", "base.css", rule.rule.replace("<game_id>", game_id))
        yield from ((method, path) for method in rule.methods)


@pytest.mark.parametrize("query", ["", "?key=", "?key=wrong", "?key=%C3%A9"])
def test_without_the_key_nothing_is_read_or_changed(client, locked, query):
    view = imported(client, FINISHED)
    stranger = locked.test_client()
    answers = {stranger.open(p + query, method=m).status_code for m, p in calls(locked, view["id"])}
    assert answers == {401}
    assert "Scan the QR code" in stranger.get("/").text
    assert client.get(f"/api/games/{view['id']}").json == view


def test_the_key_is_needed_only_in_the_first_address(locked):
    phone = locked.test_client()
    cookie = phone.get(f"/?key={KEY}").headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=Lax" in cookie
    assert phone.get("/api/games").status_code == 200


@pytest.mark.parametrize(
    ("host", "alone", "on_the_network"),
    [
        ("127.0.0.1:8425", 200, 200),
        ("localhost:8425", 200, 200),
        ("[::1]:8425", 200, 200),
        ("192.168.1.20:8425", 400, 200),
        ("elsewhere.example", 400, 400),
        ("127.0.0.1.elsewhere.example", 400, 400),
        ("[broken", 400, 400),
    ],
)
def test_host_is_checked(client, locked, host, alone, on_the_network):
    assert client.get("/api/games", headers={"Host": host}).status_code == alone
    answer = locked.test_client().get(f"/api/games?key={KEY}", headers={"Host": host})
    assert answer.status_code == on_the_network


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_changes_nothing(app, client, headers):
    view = imported(client, FINISHED)
    changes = [(m, path) for m, path in calls(app, view["id"]) if m in ("POST", "DELETE")]
    assert {client.open(p, method=m, headers=headers).status_code for m, p in changes} == {403}
    assert client.get(f"/api/games/{view['id']}").json == view


def test_pages_cannot_be_framed_and_load_nothing_from_elsewhere(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
    for file in Path(topiary_webui.__file__).parent.rglob("*"):
        if file.suffix in (".html", ".css", ".js"):
            assert not re.search(r"https?://(?!www\.w3\.org/)", file.read_text("utf-8")), file


def test_an_upload_over_the_limit_is_refused_in_words(app, client):
    app.config["MAX_CONTENT_LENGTH"] = 2_000_000
    answer = upload(client, bytes(2_000_001))
    assert answer.status_code == 413
    assert answer.json["error"] == "That upload is over the limit of 2 MB. Send a smaller copy."
    assert client.get("/api/games").json["games"] == []


def test_a_change_to_a_game_that_moved_on_is_refused(client):
    seen = imported(client, FINISHED)
    first = edited(client, seen, type="hand", colour="red", score=7)
    second = change(client, seen, type="hand", colour="red", score=1)
    assert second.status_code == 409
    assert second.json["current"] == first == client.get(f"/api/games/{seen['id']}").json
    assert change(client, seen, type="undo").status_code == 409
    assert change(client, {**seen, "revision": None}, type="undo").status_code == 400


def test_of_changes_made_at_once_exactly_one_is_kept(app, client):
    seen = imported(client, FINISHED)

    def type_score(points):
        return change(app.test_client(), seen, type="hand", colour="red", score=points)

    with ThreadPoolExecutor(8) as phones:
        answers = sorted(phones.map(type_score, range(8)), key=lambda a: a.status_code)
    assert [answer.status_code for answer in answers] == [200] + [409] * 7
    assert client.get(f"/api/games/{seen['id']}").json == answers[0].json


def test_eight_uploads_all_finish_and_only_two_threads_hold_photos(app, reader, monkeypatch):
    threads = set()

    def noting(*arguments):
        threads.add(threading.get_ident())
        return reader(*arguments)

    monkeypatch.setattr(topiary_vision.table, "read_table", noting)
    with ThreadPoolExecutor(8) as phones:
        answers = list(
            phones.map(lambda _: upload(app.test_client(), PHOTO.read_bytes()), range(8))
        )
    assert [answer.status_code for answer in answers] == [201] * 8
    assert len(app.test_client().get("/api/games").json["games"]) == 8
    assert len(threads) <= PHOTOS_AT_ONCE == 2


def test_a_kept_photo_has_its_date_but_no_location(client, reader, home):
    exif, tagged = Image.Exif(), io.BytesIO()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "the-secret-garden"
    exif[ExifTags.Base.DateTime] = "2024:05:06 19:30:00"
    with Image.open(PHOTO) as photo:
        photo.save(tagged, "JPEG", exif=exif, quality=92)
    assert b"the-secret-garden" in tagged.getvalue()
    view = upload(client, tagged.getvalue()).json
    assert view["played"] == "2024-05-06T19:30:00"
    assert not Image.open(io.BytesIO(client.get(view["photo"]["whole"]).data)).getexif()
    assert not any(b"the-secret-garden" in file.read_bytes() for file in home.iterdir())
