import pytest

from tests.topiary.boxes.swatches import Eye
from topiary.boxes.looks import Looks
from topiary.boxes.store import BoxStore


@pytest.fixture
def store():
    return BoxStore.at_home()


@pytest.fixture
def eye(monkeypatch):
    """Judges swatches without the networks, so that a test is of the joining alone."""
    for method in ("by_hash", "recognises", "kinship", "most_alike"):
        monkeypatch.setattr(Looks, method, getattr(Eye, method))
    return Eye
