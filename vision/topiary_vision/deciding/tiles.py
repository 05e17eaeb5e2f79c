"""What to ask about tiles: one at a time, a species at a time, or a hand."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from topiary_scorer.doubts import Answer
from topiary_scorer.garden import CELLS, Cell, Game, Tile
from topiary_scorer.names import is_made_up, is_other
from topiary_scorer.places import HandOf
from topiary_scorer.words import Colour, Species, Words, all_of, say
from topiary_vision.deciding.dealing import Dealing
from topiary_vision.deciding.questions import WORTH_ASKING, Question, is_open

Garden = Mapping[Cell, Tile]

_FOLLOWS = 0.9
"""How surely one answer must imply a second tile's change, for that to be part of it."""


def garden_questions(
    dealing: Dealing, garden: Garden, cells: Collection[Cell], anyway: Collection[object]
) -> Iterator[Question]:
    """About `cells`. Several doubtful tiles of one species make a single question."""
    by_species: dict[str, list[tuple[Cell, Question]]] = defaultdict(list)
    for cell in cells:
        chances = _rivals(dealing.chances(CELLS.index(cell)), cell, garden)
        if not chances or not (cell in anyway or is_open(chances.values())):
            continue
        question = _tile_question(dealing, garden, cell, chances, cells)
        read, rival = garden.get(cell), next(iter(chances))
        if read and rival and read.number == rival.number and read.species not in dealing.known:
            by_species[read.species].append((cell, question))
        else:
            yield question
    for species, questions in by_species.items():
        own = [cell for cell, tile in garden.items() if tile.species == species]
        if len(questions) == 1 or any(cell in anyway for cell, _ in questions):
            yield from (question for _, question in questions)
        else:
            yield _species_question(dealing, garden, own, dict(questions), cells)


def hand_question(
    colour: str, chances: Mapping[tuple[Tile, ...], float], game: Game
) -> Question | None:
    """`chances` are of whole hands. The game has the likeliest."""
    standing = game.hands[colour]
    rivals = [
        (chance, Answer(_hand_said(hand, game.garden), hands={colour: hand}))
        for hand, chance in sorted(chances.items(), key=lambda each: -each[1])
        if _as_held(hand) != _as_held(standing)
    ]
    tiles = _hand_said(standing, game.garden)
    said = say("Does {colour} hold {tiles}?", colour=Colour(colour), tiles=tiles)
    as_it_stands = Answer(tiles, hands={colour: standing})
    return Question(HandOf(colour), said, as_it_stands, rivals) if rivals else None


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
    """If another cell has that very tile now, what it would have to be instead."""
    other = next((c for c in free if c != cell and tile and garden.get(c) == tile), None)
    chances: dict[Tile | None, float] = defaultdict(float)
    for chance, tiles in dealing.deals:
        if other and tiles[CELLS.index(cell)] == tile:
            chances[tiles[CELLS.index(other)]] += chance
    sure = [t for t, chance in chances.items() if chance > sum(chances.values()) * _FOLLOWS]
    return {other: sure[0]} if other and sure and sure[0] != tile else {}


def _species_question(
    dealing: Dealing,
    garden: Garden,
    own: Sequence[Cell],
    questions: Mapping[Cell, Question],
    free: Collection[Cell],
) -> Question:
    others = _without(garden, own)
    rivals = []
    for cell, question in questions.items():
        for chance, answer in question.rivals[:2]:
            if tile := answer.tiles[cell]:
                said = say(
                    "No: {cell} is {tile}", cell=cell, tile=describe(tile, _without(garden, [cell]))
                )
                rivals.append((chance, Answer(said, answer.tiles)))
    joins: dict[str, float] = defaultdict(float)
    for chance, tiles in dealing.deals:
        dealt = (tiles[CELLS.index(cell)] for cell in own)
        names = {tile.species if tile else "" for tile in dealt}
        for name in names & {tile.species for tile in others.values()} if len(names) == 1 else ():
            joins[name] += chance
    for name, chance in joins.items():
        if chance > WORTH_ASKING / 2 and all(cell in free for cell in own):
            kin = all_of(cell for cell, tile in others.items() if tile.species == name)
            said = say("Yes, and so are {species} at {cells}", species=Species(name), cells=kin)
            rivals.append(
                (chance * 1.01, Answer(said, {c: Tile(name, garden[c].number) for c in own}))
            )
    rivals.sort(key=lambda each: -each[0])
    said = say("Are {cells} all one species?", cells=all_of(own))
    vouched = Answer(say("Yes, and no other tile is"), {c: garden[c] for c in own if c in free})
    return Question(next(iter(rivals[0][1].tiles)), said, vouched, rivals)


def _without(garden: Garden, cells: Collection[Cell]) -> Garden:
    return {cell: tile for cell, tile in garden.items() if cell not in cells}


def _as_held(hand: Sequence[Tile]) -> list[tuple[str, int]]:
    return sorted(("" if is_other(tile.species) else tile.species, tile.number) for tile in hand)


def _hand_said(hand: Sequence[Tile], garden: Garden) -> Words:
    return all_of(describe(tile, garden) for tile in hand)
