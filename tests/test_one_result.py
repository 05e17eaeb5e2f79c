"""Every way of asking for a game's result gives the same answer."""

import csv
import io
import json
from random import Random

import pytest
from click.testing import CliRunner

import topiary
from tests.games import SPECIES, deal
from tests.topiary.plays.plays import answer, question
from tests.webui.tables import change, upload
from topiary.plays.play import Play
from topiary_cli.main import main
from topiary_scorer.garden import CELLS, SPOTS
from topiary_webui.app import create_app


def random_edit(random, view):
    colour = random.choice(view["players"])["colour"]
    tile = f"{random.choice(SPECIES)} {random.randint(1, 5)}"
    figure = {key: random.choice(view["visitors"][:1])[key] for key in ("colour", "spot")}
    return random.choice(
        [
            {
                "type": "tile",
                "cell": str(random.choice(CELLS)),
                "tile": random.choice([tile, None]),
            },
            {
                "type": "visitor",
                "remove": figure,
                "add": figure | {"spot": str(random.choice(SPOTS))},
            },
            {"type": "hand", "colour": colour, "score": random.randrange(9)},
            {"type": "hand", "colour": colour, "tiles": [tile], "more": random.random() < 0.5},
            {"type": "hand", "colour": colour, "tiles": None},
            {"type": "names", "names": {colour: f"José {colour}"}},
            {"type": "answer", "doubt": 0, "answer": random.randrange(2)},
            {"type": "pass", "doubt": 0},
            {"type": "confirm"},
            {"type": "undo"},
        ]
    )


def of_view(view):
    totals = {player["colour"]: player["total"] for player in view["players"]}
    return totals, sorted(view["winners"]), view["provisional"]


def of_line(line):
    totals = {colour: score["total"] for colour, score in line["scores"].items()}
    return totals, sorted(line["winners"]), line["provisional"]


def of_csv(content):
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    winners = sorted(row["colour"] for row in rows if row["winner"] == "yes")
    return {r["colour"]: int(r["total"]) for r in rows}, winners, rows[0]["provisional"] == "yes"


@pytest.mark.parametrize("seed", range(12))
def test_all_agree_after_any_edits(home, tmp_path, seed):
    random, app = Random(seed), create_app(folder=home)
    client, table = app.test_client(), deal(random)
    cells = random.sample(sorted(table.garden), 2)
    asked = tuple(question(cell, answer("face down", f"{cell} -")) for cell in cells)
    record = app.extensions["companion"].history.add(Play(table, asked=asked), "table.jpg")
    url, path = f"/api/games/{record.id}", tmp_path / "game.json"
    view = client.get(url).json
    for _ in range(random.randint(1, 8)):
        answered = change(client, view, **random_edit(random, view))
        view = answered.json if answered.status_code == 200 else view
        if view["faults"]:
            view = change(client, view, type="undo").json
    result, (listed,) = of_view(view), client.get("/api/games").json["games"]
    path.write_bytes(client.get(f"{url}/files/game.json").data)
    assert of_view(listed) == result and listed["counts"] == view["final"]
    assert of_csv(client.get(f"{url}/files/scores.csv").data) == result

    topiary.save_game(topiary.load_game(path), path)
    assert of_line(topiary.score(topiary.load_game(path)).to_dict()) == result
    printed = (
        CliRunner().invoke(main, ["score", str(path), "--json", "--csv", f"{path}.csv"]).stdout
    )
    assert (
        of_line(json.loads(printed)) == result == of_csv(path.with_suffix(".json.csv").read_bytes())
    )

    for content in path.read_bytes(), printed.encode():
        again = upload(client, content, "game.json").json
        assert of_view(again) == result
        assert all(again[field] == view[field] for field in ("status", "played", "players"))
