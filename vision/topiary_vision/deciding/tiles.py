"""What to ask about the tiles of the garden, one at a time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from topiary_scorer.doubts import Answer
from topiary_scorer.garden import CELLS, Cell, Tile
from topiary_scorer.names import is_made_up
from topiary_scorer.words import Words, say
from topiary_vision.deciding.dealing import Dealing
from topiary_vision.deciding.questions import Question, is_open

Garden = Mapping[Cell, Tile]

_FOLLOWS = 0.9
"""How surely one answer must imply a second tile's change, for that to be part of it."""


def garden_questions(
    dealing: Dealing, garden: Garden, cells: Collection[Cell], anyway: Collection[object]
) -> Iterator[Question]:
    """About `cells`. The doubtful tiles of one unnamed species are one topic."""
    for cell in cells:
        every = dealing.chances(CELLS.index(cell))
        if cell not in anyway and not is_open(p for t, p in every.items() if t != garden.get(cell)):
            continue
        chances = _rivals(every, cell, garden)
        if not chances or not (cell in anyway or is_open(chances.values())):
            continue
        question = _tile_question(dealing, garden, cell, chances, cells)
        read, rival = garden.get(cell), next(iter(chances))
        if read and rival and read.number == rival.number and read.species not in dealing.known:
            question = replace(question, topic=None if cell in anyway else read.species)
        yield question


def describe(tile: Tile | None, others: Garden) -> Words:
    """A tile in words. One whose species has no name is told by another of that species."""
    if tile is None:
        return say("face down")
    if not is_made_up(tile.species):
        return say("{tile}", tile=tile)
    kin = next((cell for cell, other in others.items() if other.species == tile.species), None)
    if kin is None:
        return say("a {number} unlike any other tile", number=tile.number)
    return say("{tile} (like {cell})", tile=tile, cell=kin)


def _rivals(
    chances: Mapping[Tile | None, float], cell: Cell, garden: Garden
) -> dict[Tile | None, float]:
    """Two names that no other tile has are one and the same answer."""
    others = _without(garden, [cell])
    standing, first = describe(garden.get(cell), others), dict[Words, Tile | None]()
    rivals: dict[Tile | None, float] = defaultdict(float)
    for tile, chance in chances.items():
        if (said := describe(tile, others)) != standing:
            rivals[first.setdefault(said, tile)] += chance
    return dict(sorted(rivals.items(), key=lambda each: -each[1]))


def _tile_question(
    dealing: Dealing,
    garden: Garden,
    cell: Cell,
    chances: Mapping[Tile | None, float],
    free: Collection[Cell],
) -> Question:
    rivals = []
    for tile, chance in chances.items():
        changes = {cell: tile, **_following(dealing, garden, cell, tile, free)}
        rivals.append((chance, Answer(describe(tile, _without(garden, [cell])), changes)))
    read, rival = garden.get(cell), next(iter(chances))
    standing = describe(read, _without(garden, [cell]))
    said = say("Is {cell} {one}, or {other}?", cell=cell, one=standing, other=rivals[0][1].said)
    if read and rival and read.species == rival.species:
        said = say(
            "Is {cell} a {one} or a {other}?", cell=cell, one=read.number, other=rival.number
        )
    return Question(cell, said, Answer(standing), rivals)


def _following(
    dealing: Dealing, garden: Garden, cell: Cell, tile: Tile | None, free: Collection[Cell]
) -> dict[Cell, Tile | None]:
    """What other cells must then be: the one that has that very tile, and the cell's own kin."""
    own = CELLS.index(cell)
    deals = [(chance, tiles) for chance, tiles in dealing.deals if tiles[own] == tile]
    surely = sum(chance for chance, _ in deals) * _FOLLOWS
    read = garden.get(cell)
    changes: dict[Cell, Tile | None] = {}
    for other in sorted(garden.keys() & {*free} - {cell}):
        if garden[other] == tile or (read and garden[other].species == read.species):
            chances: dict[Tile | None, float] = defaultdict(float)
            index = CELLS.index(other)
            for chance, tiles in deals:
                chances[tiles[index]] += chance
            sure = [t for t, chance in chances.items() if chance > surely]
            changes.update((other, t) for t in sure if t != garden[other])
    return changes


def _without(garden: Garden, cells: Collection[Cell]) -> Garden:
    return {cell: tile for cell, tile in garden.items() if cell not in cells}
