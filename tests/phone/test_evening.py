"""Using the app in Chromium, with the host gone."""

import json
import re

from playwright.sync_api import expect

from tests.phone.hosting import SAMPLE
from tests.phone.journey import COUNTED, ON_TO_THE_RESULT, TOTALS, totals_on_a_laptop
from tests.phone.phones import Tab

WAKE_LOCKS = """if (navigator.wakeLock) {
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  navigator.wakeLock.request = (kind) => ((top.awake = kind), request(kind));
}"""


def test_a_photo_becomes_a_confirmed_winner_that_is_there_after_a_reload(new_phone, host):
    phone, asked = new_phone(), []
    phone.on("request", lambda request: asked.append(request.url))
    tab = Tab(phone).visit(host.url)
    expect(tab.notice("offline")).to_be_visible()
    host.stop()

    tab.reload().photograph(SAMPLE)
    tab.frame.wait_for_function(f"() => {ON_TO_THE_RESULT}", polling=500)
    winner, address = tab.frame.inner_text("h1"), tab.page.url
    assert tab.frame.evaluate(TOTALS) == totals_on_a_laptop()

    tab.reload().frame.wait_for_selector(COUNTED)
    assert (tab.frame.inner_text("h1"), tab.page.url) == (winner, address)
    tab.frame.wait_for_function("[...document.images].every((image) => image.naturalWidth)")
    tab.frame.tap("[data-key=menu]")
    name, content = tab.download(tab.frame.get_by_role("link", name="Game file"))
    assert name.endswith(".json")
    assert json.loads(content)["format"] == "topiary-game"
    tab.page.keyboard.press("Escape")
    tab.frame.get_by_role("button", name="Result picture").tap()
    _, content = tab.download(tab.frame.get_by_role("link", name="Save the picture"))
    assert content.startswith(b"\x89PNG")
    assert all(url.startswith((host.url, "blob:", "data:")) for url in asked)


def test_a_photo_chosen_during_the_first_download_waits_its_turn(new_phone, host):
    host.open.clear()
    tab = Tab(new_phone())
    tab.page.goto(host.url)
    expect(tab.page.locator("[data-step=downloading]")).to_contain_text("%")
    with tab.page.expect_file_chooser() as chooser:
        tab.page.get_by_text("Take photo").tap()
    chooser.value.set_files(SAMPLE)
    expect(tab.page.locator("#waiting")).to_be_visible()
    host.open.set()
    tab.at("/games/*")
    assert [game["source"] for game in tab.games()] == [SAMPLE.name]


def test_pages_share_one_python_and_each_has_its_own_address(tab, host, game_file):
    host.stop()
    workers = tab.page.workers
    tab.frame.set_input_files("#capture input[accept*=json]", game_file)
    tab.at("/games/*")
    tab.at("/games/*#*")
    game = tab.page.url
    for name, path in [("History", "/history"), ("More", "/more"), ("Live", "/live")]:
        tab.frame.get_by_role("link", name=name, exact=True).tap()
        tab.at(path)
        expect(tab.page).to_have_title(re.compile(name))
    tab.page.evaluate("history.go(-2)")
    tab.at("/history")
    assert tab.page.workers == workers

    tab.reload()
    tab.page.evaluate("history.back()")
    tab.page.wait_for_url(game)
    expect(tab.frame.locator("#step [data-key=C3]")).to_have_accessible_name(re.compile("t-rex 4"))

    # As when a link is opened in a new tab.
    other = Tab(tab.page.context).visit(tab.frame.url)
    assert other.page.url == game
    expect(other.frame.locator("#step [data-key=C3]")).to_have_accessible_name(
        re.compile("t-rex 4")
    )


def test_live_reads_the_camera_and_keeps_the_screen_awake(new_phone, host, tmp_path):
    film = tmp_path / "table.mjpeg"
    film.write_bytes(SAMPLE.read_bytes())
    flags = "--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"
    phone = new_phone(*flags, permissions=["camera"])
    phone.add_init_script(WAKE_LOCKS)
    tab = Tab(phone).visit(f"{host.url}#/live")
    tab.frame.get_by_role("button", name="Start the camera").tap()
    for colour, total in totals_on_a_laptop().items():
        expect(tab.frame.locator(f"[data-player={colour}] .total").first).to_have_text(str(total))
    assert tab.page.evaluate("awake") == "screen"


def test_the_shell_and_the_companion_follow_one_language(new_phone, host):
    tab = Tab(new_phone(locale="zh-TW")).visit(host.url)
    expect(tab.frame.locator("html")).to_have_attribute("lang", "zh-TW")
    expect(tab.notice("offline")).to_contain_text("網路")
    tab.frame.tap("[data-language=en]")
    expect(tab.frame.locator("html")).to_have_attribute("lang", "en")
    expect(tab.notice("offline")).to_contain_text("no network")
