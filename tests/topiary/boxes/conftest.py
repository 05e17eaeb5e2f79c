import pytest

from tests.topiary.boxes.swatches import Eye
from topiary.boxes.looks import Looks
from topiary.boxes.sets import SetStore


@pytest.fixture
def store():
    return SetStore.at_home()


@pytest.fixture
def eye(monkeypatch):
    """Judges swatches without the networks, so that a test is of the joining alone."""
    for method in ("by_hash", "recognises", "kinship", "most_alike"):
        monkeypatch.setattr(Looks, method, getattr(Eye, method))
    return Eye
