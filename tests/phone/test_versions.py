"""New versions, and downloads that go wrong."""

import shutil

import pytest
from playwright.sync_api import expect

from builder.site import seal
from tests.phone.hosting import SAMPLE
from tests.phone.phones import Tab

STYLE = "app/static/css/base.css"
VERSION = "getComputedStyle(document.body).getPropertyValue('--version')"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((go) => (worker.onstatechange = go));
}"""


@pytest.fixture
def next_version(site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "next")
    with (folder / STYLE).open("a") as style:
        style.write(":root { --version: 2; }")
    seal(folder)
    return folder


def test_a_new_version_is_fetched_whole_and_waits_for_the_next_start(
    tab, host, next_version, game_file
):
    game = tab.call("/api/games", file=game_file)["id"]
    whole = (next_version / STYLE).read_bytes()
    (next_version / STYLE).write_bytes(whole[:-5])
    host.folder = next_version
    tab.page.evaluate(UPDATE)
    assert STYLE in host.asked[-3:]
    expect(tab.notice("new-version")).to_be_hidden()
    assert tab.reload().frame.evaluate(VERSION) == ""

    (next_version / STYLE).write_bytes(whole)
    host.asked.clear()
    tab.page.evaluate(UPDATE)
    expect(tab.notice("new-version")).to_be_visible()
    assert set(host.asked) == {"service-worker.js", STYLE}
    host.stop()
    tab.frame.get_by_role("link", name="History").tap()
    tab.at("/history")
    assert tab.frame.evaluate(VERSION) == ""

    tab.page.evaluate("navigator.serviceWorker.onmessage = () => (window.unanswered = true)")
    tab.frame.evaluate("void fetch('api/alive').catch(() => {})")
    tab.page.wait_for_function("window.unanswered")
    assert tab.reload().frame.evaluate(VERSION) == "2"
    assert [each["id"] for each in tab.games()] == [game]
    assert len(tab.page.evaluate("caches.keys()")) == 1


def test_a_first_download_that_breaks_says_so_and_loses_no_photo(
    new_phone, site, host, next_version
):
    (next_version / "worker" / "storage.js").unlink()
    host.folder = next_version
    host.open.clear()
    tab = Tab(new_phone())
    tab.page.goto(host.url)
    tab.page.set_input_files("#capture input[capture]", SAMPLE)
    host.open.set()
    expect(tab.notice("download")).to_be_visible()
    host.folder = site
    with tab.page.expect_navigation():
        tab.notice("download").get_by_role("button").tap()
    tab.started().at("/games/*")
    assert [game["source"] for game in tab.reload().games()] == [SAMPLE.name]


def test_a_game_that_is_reloaded_while_a_version_waits_starts(tab, host, next_version, game_file):
    tab.frame.set_input_files("#capture input[accept*=json]", game_file)
    tab.at("/games/*")
    host.folder = next_version
    while tab.notice("new-version").is_hidden():
        tab.page.evaluate(UPDATE)
    tab.reload().frame.wait_for_selector("#step[data-step]")
    assert tab.frame.evaluate(VERSION) == "2"


def test_a_script_that_a_host_adds_to_the_page_stops_nothing(new_phone, host, next_version):
    with (next_version / "index.html").open("a") as page:
        page.write("<script>window.counted = true</script>")
    host.folder = next_version
    assert Tab(new_phone()).visit(host.url).games() == []
