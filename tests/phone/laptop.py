"""A laptop's companion, called as the app is, so that the two can be compared."""

from io import BytesIO
from pathlib import Path

from topiary_webui.app import create_app


class Laptop:
    def __init__(self, folder):
        self.client = create_app(folder=folder).test_client()

    def call(self, path, json=None, **form):
        data = {
            field: (BytesIO(value.read_bytes()), value.name) if isinstance(value, Path) else value
            for field, value in form.items()
        }
        sent = {"data": data} if form else {"json": json}
        answer = self.client.post(path, **sent) if form or json else self.client.get(path)
        return {**answer.json, "http": answer.status_code}


def totals(game):
    return {player["colour"]: player["total"] for player in game.get("players", ())}
