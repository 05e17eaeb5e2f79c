"""The rendered photos, and what is truly on them."""

import json
from pathlib import Path

from topiary_scorer import gamefile
from topiary_scorer.scoring import score

PHOTOS = Path(__file__).parent / "photos"
SAMPLE_PHOTO = PHOTOS / "sample.jpg"
SHEET_SPECIES = "ash,beech,box,elm,holly,laurel,privet,yew"


def true_game(name):
    return json.loads((PHOTOS / f"{name}.json").read_text())


def true_totals(name):
    scores = score(gamefile.from_dict(true_game(name))).scores
    return {colour: each.total for colour, each in scores.items()}


def is_state(read, true):
    """Whether two game files show the same table, whatever they call its species."""

    def shown(game):
        tiles = [tile.rpartition(" ") for row in game["garden"] for tile in row]
        names = [species for species, _, _ in tiles]
        visitors = {(v["colour"], v["at"], v["facing"]) for v in game["visitors"]}
        return [(names.index(species), number) for species, _, number in tiles], visitors

    return shown(read) == shown(true)
