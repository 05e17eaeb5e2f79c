import pytest

from topiary.club.companion import Companion


@pytest.fixture
def other(tmp_path):
    """A second computer's data folder."""
    (tmp_path / "other").mkdir()
    return Companion.at(tmp_path / "other")
