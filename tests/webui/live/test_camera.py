"""The live page, with the real tracker and reader, and a clip of a game in play as its camera."""

import re

import cv2
import pytest
from playwright.sync_api import expect

from tests.clips import film, play_stills
from tests.webui.pages import Person
from tests.webui.tables import PHOTO, totals_in
from topiary_scorer import gamefile

FPS = 4


@pytest.fixture
def clip(tmp_path):
    """An early table, an arm, and the last table. Chromium plays it round and round."""
    stills, games = play_stills()
    path = tmp_path / "play.y4m"
    with path.open("wb") as video:
        video.write(f"YUV4MPEG2 W1280 H720 F{FPS}:1 Ip A1:1 C420mpeg2\n".encode())
        for shot in film([stills[1], stills[-1]], FPS, hold_s=6):
            video.write(b"FRAME\n" + cv2.cvtColor(shot.pixels, cv2.COLOR_RGB2YUV_I420).tobytes())
    yield path, gamefile.from_dict(games[-1])
    path.unlink()


def test_the_score_follows_the_table_and_one_tap_freezes_it(
    launch, open_page, client, clip, check_accessible
):
    path, last = clip
    camera = "--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={path}"
    with launch(*camera) as browser:
        page = open_page("laptop", browser, permissions=["camera"])
        person, traffic, answers = Person(page), [], []
        page.on("request", lambda sent: sent.url.endswith("frames") and traffic.append("sent"))
        page.on("response", lambda got: got.url.endswith("frames") and traffic.append("answered"))
        page.on("response", lambda got: got.url.endswith("frames") and answers.append(got))
        page.goto("/live")
        person.tap("Start the camera")
        expect(page.locator("#cameras option")).to_have_count(1)
        expect(page.locator("#overlay polygon")).to_have_count(25)
        expect(page.locator("#state")).to_have_text(re.compile("settle|holding"))
        expect(page.locator("#running")).to_be_visible()
        most_visitors = len(last.visitors) * 3 // 4
        expect(page.locator("#overlay [data-colour]").nth(most_visitors)).to_be_attached()

        person.tap("Stop the camera")
        check_accessible(page)
        while traffic[-1] == "sent":
            page.wait_for_timeout(100)
        assert traffic == ["sent", "answered"] * len(answers)
        shown = totals_in(answers[-1].json()["table"])
        expect(page.locator(".ranking .total")).to_have_text(list(map(str, shown.values())))
        person.tap("Freeze and tally")
        expect(page.locator("#board > img")).to_be_visible()
        page.context.close()
    (kept,) = client.get("/api/games").json["games"]
    assert totals_in(kept) == shown


@pytest.mark.parametrize(
    ("camera", "reason"),
    [
        ("undefined", "plain http"),
        (
            "{ getUserMedia: () => Promise.reject(new DOMException('', 'NotAllowedError')) }",
            "no permission",
        ),
    ],
    ids=["plain http", "refused"],
)
def test_a_forbidden_camera_is_explained_and_a_still_photo_offered(phone, reader, camera, reason):
    phone.add_init_script(f"Object.defineProperty(navigator, 'mediaDevices', {{value: {camera}}})")
    person = Person(phone)
    phone.goto("/live")
    if camera != "undefined":
        person.tap("Start the camera")
    expect(phone.locator("#why")).to_contain_text(reason)
    person.choose("Take photo", PHOTO)
    person.sees_totals(reader.game)
