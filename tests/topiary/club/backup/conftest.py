import pytest

from topiary.club.companion import Companion


@pytest.fixture
def other(tmp_path):
    """A second computer's data folder."""
    return Companion.at(tmp_path / "other")
