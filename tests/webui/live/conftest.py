"""A live page whose tracker sees whatever the test puts on the table."""

from dataclasses import replace

import pytest

import topiary_vision.table
from tests.webui.tables import PHOTO
from topiary.reading import pipeline
from topiary_vision.live.showing import as_it_was
from topiary_vision.live.tracker import Tracked, Tracker

WAKE_LOCKS = """
window.awake = 0;
navigator.wakeLock.request = async () => (awake += 1, { release: () => (awake -= 1) });
"""


class Table:
    def __init__(self, sample):
        self.sample, self.news, self.advice, self.shown = sample, False, (), {}
        self.lay(sample.game)

    def lay(self, game, new_game=False, doubts=()):
        self.reading = replace(as_it_was(game, self.sample), doubts=doubts)
        self.news = new_game

    def see(self, tracker, frame):
        table = replace(self.reading)
        changed, self.shown[tracker] = self.shown.get(tracker) != table.game, table.game
        return Tracked("settled", table, frame, changed, changed and self.news, self.advice)


@pytest.fixture(scope="session")
def _sample():
    return pipeline.read(pipeline.load(PHOTO))


@pytest.fixture
def table(_sample, monkeypatch):
    """At first the sample, which is finished. `table.lay(game)` changes it."""
    table = Table(_sample)
    monkeypatch.setattr(Tracker, "see", lambda tracker, frame, _: table.see(tracker, frame))
    monkeypatch.setattr(topiary_vision.table, "read_table", lambda *_, **__: _sample)
    return table


@pytest.fixture(scope="module")
def _filming(launch):
    with launch("--use-fake-device-for-media-stream=device-count=2") as browser:
        yield browser


@pytest.fixture
def live(_filming, open_page, table):
    """A phone on the live page, with its camera running."""
    page = open_page("phone", _filming, permissions=["camera"])
    page.add_init_script(WAKE_LOCKS)
    page.goto("/live")
    page.get_by_role("button", name="Start the camera").tap()
    page.locator("#running").wait_for()
    return page
