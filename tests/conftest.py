import pytest
from click.testing import CliRunner
from hypothesis import settings

from tests.games import write_example
from topiary_cli.main import main

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    about = "also build the phone app, and test it in three browsers"
    parser.addoption("--phone", action="store_true", help=about)
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")
    parser.addoption("--strained", choices=["floats", "noise"], help="read photos another way")


def pytest_collection_modifyitems(config, items):
    """A slow test runs with --slow, or when its file or folder is named."""
    if config.getoption("--slow") or config.args_source is pytest.Config.ArgsSource.ARGS:
        return
    config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
    items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(autouse=True, scope="session")
def _strain(request):
    with pytest.MonkeyPatch.context() as patch:
        if strain := request.config.getoption("--strained"):
            from tests.strain import STRAINS

            STRAINS[strain](patch)
        yield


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
