"""Tables for the companion's tests, and short ways to send them to it."""

import io
from dataclasses import replace
from hashlib import sha256
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from tests.games import deal, game
from tests.tables import SAMPLE_PHOTO
from topiary_scorer import gamefile
from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import CENTRE, HAND_SIZE, NUMBERS, Game, Tile
from topiary_scorer.names import made_up_names
from topiary_scorer.scoring import score
from topiary_vision.reading import TableHand
from topiary_vision.table import read_table

PHOTOS = Path(__file__).parents[1] / "photos"
PHOTO = SAMPLE_PHOTO
FINISHED = next(g for g in map(deal, map(Random, range(99))) if len(g.players) == 4)
"""Four players, with hands and a turn order."""
LEVEL = game(
    "C3 whale 5",
    "red A1 SE, blue E5 NW, green A3 E, red A1 E, blue A2 E, green A4 E, red A5 E, blue A1 S, "
    "green B1 S, red D1 S, blue E1 S, green E1 W, red E2 W, blue E4 W, green E5 W, red A5 N, "
    "blue B5 N, green D5 N",
)
"""Finished, and each of three players sees only the centre."""

_readings = {}


def truth():
    """The game in `PHOTO`, named as an untaught reader would, with hands that leave no tie."""
    named = gamefile.loads((PHOTOS / "sample.json").read_bytes())
    names = dict(zip(named.species, made_up_names(), strict=False))
    garden = {cell: Tile(names[t.species], t.number) for cell, t in named.garden.items()}
    deck = [Tile(name, number) for name in names.values() for number in NUMBERS]
    left = [tile for tile in deck if tile not in garden.values()]

    def dealt(seed):
        tiles = iter(Random(seed).sample(left, len(left)))
        hands = {colour: tuple(islice(tiles, HAND_SIZE)) for colour in named.players}
        return Game(garden, named.visitors, hands)

    return next(each for each in map(dealt, range(99)) if not score(each).tie_break)


class Reader:
    """Where things lie is the real reader's, so only its slips are taken out of a test."""

    def __init__(self):
        self.game = replace(truth(), hands={})
        self.doubts = self.table_hands = ()

    def __call__(self, photo, boxes=(), corners_xy=None, insist=False, also=()):
        key = sha256(photo.pixels.tobytes()).digest(), str(corners_xy), len(also)
        if key not in _readings:
            _readings[key] = read_table(photo, (), corners_xy, also=also)
        planted = {"game": self.game, "doubts": self.doubts, "table_hands": self.table_hands}
        return replace(_readings[key], **planted, clues=None)

    def lay_hands(self):
        """Find every true hand along the top of the photo."""
        for place, hand in enumerate(truth().hands.values(), start=1):
            at_xy, picture = np.float32([250 * place, 100]), np.zeros((8, 8, 3), np.uint8)
            outlines_xy = np.full((HAND_SIZE, 4, 2), 60, np.float32) + at_xy
            self.table_hands += (TableHand(hand, at_xy, outlines_xy, (picture,) * HAND_SIZE),)

    def misread(self, cell, doubted=False):
        """Read the tile at `cell` as face down."""
        right = Answer(f"a {self.game.garden[cell].number}", {cell: self.game.garden[cell]})
        self.game = Answer("", {cell: None}).apply(self.game)
        if doubted:
            self.doubts += (Doubt(cell, f"What is at {cell}?", (Answer("face down"), right)),)


def seen_cells(table):
    """The cells, but the centre, that score for somebody."""
    views = (view for each in score(table).scores.values() for view in each.views)
    return sorted({sighting.cell for view in views for sighting in view.seen} - {CENTRE})


def totals(table):
    return {colour: each.total for colour, each in score(table).scores.items()}


def totals_in(view):
    return {player["colour"]: player["total"] for player in view["players"]}


def upload(client, content, name="table.jpg", **fields):
    return client.post("/api/games", data={"file": (io.BytesIO(content), name), **fields})


def imported(client, table, **fields):
    answer = upload(client, gamefile.dumps(table).encode(), "game.json", **fields)
    assert answer.status_code == 201, answer.json
    return answer.json


def change(client, view, route="edits", **body):
    url = f"/api/games/{view['id']}/{route}"
    return client.post(url, json={"revision": view["revision"], **body})


def edited(client, view, **body):
    answer = change(client, view, **body)
    assert answer.status_code == 200, answer.json
    return answer.json


def named(client, view, **names):
    """Seat the players in the order given."""
    seats = [{"colour": colour, "name": name} for colour, name in names.items()]
    return edited(client, view, type="players", seats=seats)
