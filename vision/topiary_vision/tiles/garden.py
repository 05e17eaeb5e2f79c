"""Twenty-five faces become a garden, with a question on each tile that may be another."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from topiary_scorer.doubts import Answer
from topiary_scorer.garden import CELLS, CENTRE, NUMBERS, Cell, Tile
from topiary_scorer.names import is_made_up, made_up_names
from topiary_scorer.wording import listed
from topiary_vision.box.known import Known
from topiary_vision.deciding.questions import Question
from topiary_vision.reading import Floats
from topiary_vision.tiles.backs import number_odds
from topiary_vision.tiles.deck import Clues, Deal, likely_deals
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.inputs import BACK
from topiary_vision.tiles.likeness import Look, even_likeness, kin_odds, likeness, looks_of

Garden = Mapping[Cell, Tile]

_PLAINLY_DOWN = 0.995
_CENTRE_DOWN = 0.05
"""How much less likely the centre is to be face down than it looks."""


@dataclass(frozen=True, slots=True)
class GardenReading:
    tiles: Garden
    numbers: Floats
    """(25, 6) probabilities: face down, then 1 to 5."""
    looks: Mapping[Cell, Look]
    questions: list[Question]
    strange_box: bool
    """Whether the tiles are unlike those taught, which were therefore set aside."""


def read_garden(faces: Sequence[Face], known: Known, species_in_play: int) -> GardenReading:
    numbers = number_odds(faces)
    numbers[CELLS.index(CENTRE), BACK] *= _CENTRE_DOWN
    numbers /= numbers.sum(1, keepdims=True)
    shown = np.flatnonzero(numbers[:, BACK] < _PLAINLY_DOWN).tolist()
    cells, looks = [CELLS[k] for k in shown], looks_of([faces[k] for k in shown])
    down = numbers[shown, BACK] > 0.5
    up = [look for look, is_down in zip(looks, down, strict=True) if not is_down]
    strange = not known.recognises(up)
    known = Known() if strange else known
    pairs = kin_odds(likeness(looks, looks), even_likeness(up))
    # Two backs are alike, which does not make them a species.
    pairs[np.outer(down, down)] = 0
    free = np.zeros((len(known.species), len(NUMBERS)), bool)
    deals = likely_deals(Clues(numbers[shown], pairs, known.odds(looks), free, species_in_play))
    gardens = list(_named(deals, cells, known.species))
    questions = [q for cell in cells if (q := _question(cell, gardens))]
    by_cell = dict(zip(cells, looks, strict=True))
    return GardenReading(gardens[0][1], numbers, by_cell, questions, strange)


def describe(tile: Tile | None, others: Garden) -> str:
    """A tile in words. One whose species has no name is told by another of that species."""
    if tile is None:
        return "face down"
    if not is_made_up(tile.species):
        return str(tile)
    kin = [cell for cell, other in others.items() if other.species == tile.species]
    return f"a {tile.number} like {kin[0] if kin else 'no other tile'}"


def _named(
    deals: Sequence[Deal], cells: Sequence[Cell], known: Sequence[str]
) -> Iterator[tuple[float, Garden]]:
    """Unknown species are named in reading order."""
    every = chain.from_iterable(deal.cards for deal in deals)
    unknown = dict.fromkeys(card[0] for card in every if card and card[0] >= len(known))
    fresh = islice(made_up_names(known), len(unknown))
    names = dict(enumerate(known)) | dict(zip(unknown, fresh, strict=True))
    for deal in deals:
        placed = zip(cells, deal.cards, strict=True)
        yield deal.chance, {cell: Tile(names[card[0]], card[1]) for cell, card in placed if card}


def _question(cell: Cell, gardens: Sequence[tuple[float, Garden]]) -> Question | None:
    best = gardens[0][1]
    chances: dict[Tile | None, float] = defaultdict(float)
    answers: dict[Tile | None, Answer] = {}
    for chance, garden in gardens:
        if (tile := garden.get(cell)) != best.get(cell):
            chances[tile] += chance
            # The likeliest garden with this tile differs from the best only where it must.
            changes = {c: garden.get(c) for c in CELLS if garden.get(c) != best.get(c)}
            kept = {c: other for c, other in best.items() if c not in changes}
            answers.setdefault(tile, Answer(describe(tile, kept), changes))
    if not chances:
        return None
    rivals = sorted(((chances[t], answers[t]) for t in chances), key=lambda each: -each[0])
    kept = {c: other for c, other in best.items() if c not in rivals[0][1].tiles}
    as_read = describe(best.get(cell), kept)
    message = f"Is {cell} {listed([as_read, rivals[0][1].label], 'or')}?"
    read, rival = best.get(cell), rivals[0][1].tiles[cell]
    if read and rival and read.species == rival.species:
        message = f"Is {cell} a {read.number} or a {rival.number}?"
    return Question(str(cell), message, as_read, rivals)
