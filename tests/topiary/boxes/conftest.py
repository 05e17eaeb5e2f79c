import pytest

from topiary.boxes.sets import SetStore


@pytest.fixture
def store():
    return SetStore.at_home()
