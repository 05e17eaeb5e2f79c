import pytest
from click.testing import CliRunner
from hypothesis import settings

from tests.games import write_example
from topiary_cli.main import main

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    about = "also build the phone app, and test it in Chromium and WebKit"
    parser.addoption("--phone", action="store_true", help=about)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty data folder for each test, so that none touches a person's own; and English."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TOPIARY_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


@pytest.fixture
def run():
    """Call `topiary` with these words, in this process."""

    def call(*words, stdin=None):
        return CliRunner().invoke(main, list(map(str, words)), stdin, catch_exceptions=False)

    return call


@pytest.fixture
def game_file(tmp_path):
    return write_example(tmp_path / "game.json")
