import pytest

from topiary.club.companion import Companion


@pytest.fixture
def club(home):
    return Companion.at(home)


@pytest.fixture
def history(club):
    return club.history


@pytest.fixture
def path(home):
    return home / "history.sqlite3"
