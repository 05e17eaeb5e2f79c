"""The live page, with the real tracker and reader, and a clip of a game in play as its camera."""

from urllib.parse import urlsplit

import cv2
import pytest
from playwright.sync_api import expect

from tests.clips import film
from tests.unplaying import an_evening
from tests.webui.pages import Person
from tests.webui.tables import PHOTO
from topiary_scorer.scoring import score

FPS = 4


@pytest.fixture
def clip(tmp_path):
    """A game's last three turns, and its hands. Chromium plays it round and round."""
    game, stills = an_evening()
    path = tmp_path / "play.y4m"
    with path.open("wb") as video:
        video.write(f"YUV4MPEG2 W1280 H960 F{FPS}:1 Ip A1:1 C420mpeg2\n".encode())
        for shot in film([*stills[-5:], *stills[-1:] * 2], FPS, hold_s=5):
            video.write(b"FRAME\n" + cv2.cvtColor(shot.pixels, cv2.COLOR_RGB2YUV_I420).tobytes())
    yield path, game
    path.unlink()


@pytest.mark.slow
def test_a_filmed_game_goes_on_to_a_confirmed_winner_with_no_photo(launch, open_page, client, clip):
    path, true = clip
    camera = "--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={path}"
    with launch(*camera) as browser:
        person = Person(page := open_page("laptop", browser, permissions=["camera"]))
        page.goto("/live")
        person.tap("Start the camera")
        expect(page.locator("#overlay polygon")).to_have_count(25)
        expect(page.locator("#leader")).to_contain_text("Turn your hands face up", timeout=60_000)
        page.wait_for_url("**/games/*", timeout=60_000)
        game = f"/api{urlsplit(page.url).path}"
        while client.get(game).json["step"] == "questions":
            person.answer(0)
        owners = {str(sorted(t.number for t in hand)): c for c, hand in true.hands.items()}
        for hand in client.get(game).json["table_hands"][:-1]:
            person.tap_key(f"claim {owners[str(sorted(int(t[-1]) for t in hand['tiles']))]}")
        person.tap_key("count")
        person.sees_headline(f"{score(true).winners[0].capitalize()} wins")
        person.sees_totals(true)
        person.tap_key("replay")
        expect(page.get_by_role("slider")).to_be_visible()
        page.context.close()
    assert client.get(game).json["confirmed"]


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
    person.is_at("whose")
