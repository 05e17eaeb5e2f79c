import pytest

from tests.games import EXAMPLE
from tests.webui.tables import imported
from topiary_scorer import gamefile


@pytest.fixture
def example(client):
    return imported(client, gamefile.from_dict(EXAMPLE))


@pytest.fixture
def kept(app, client):
    """`kept(play)` puts a play in the history as it is, and gives its view."""

    def kept(play):
        record = app.extensions["companion"].history.add(play, "table.jpg")
        return client.get(f"/api/games/{record.id}").json

    return kept


@pytest.fixture
def latest(client):
    """`latest(view)` gives that game as it is now."""
    return lambda view: client.get(f"/api/games/{view['id']}").json
