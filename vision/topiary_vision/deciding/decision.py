"""From clues to a game and its doubts; and again, each time that a person settles something."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from topiary_scorer.checks import faults
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import CELLS, MOST_SPECIES, SPOTS, VISITORS_EACH, Game, Visitor
from topiary_scorer.places import HandOf, VisitorsOf
from topiary_scorer.words import say
from topiary_vision.deciding.clues import Clues, Settled
from topiary_vision.deciding.colours import called, colour_questions, likeliest_names
from topiary_vision.deciding.crowd import Crowd, likely_crowds
from topiary_vision.deciding.dealing import Dealing
from topiary_vision.deciding.hands import Hands, hand_questions, set_tiles, table_hands
from topiary_vision.deciding.questions import worth_asking
from topiary_vision.deciding.tiles import garden_questions
from topiary_vision.deciding.visitors import count_doubts, figure_questions, figures_of
from topiary_vision.visitors.figures import Figure


@dataclass(frozen=True, slots=True)
class Decision:
    game: Game
    doubts: tuple[Doubt, ...]
    table_hands: Hands
    visitors: Mapping[int, Visitor]
    """By the index of each one's figure in the clues."""


@dataclass(frozen=True, slots=True)
class _Unsettled:
    """The figures that nobody has settled, what the game has for each, and what they may be."""

    figures: Sequence[Figure]
    standing: Sequence[Visitor | None]
    crowds: Sequence[Crowd]


def decide(clues: Clues) -> Decision:
    figures, crowds = clues.figures, likely_crowds(clues.figures)
    seen = {k: visitor for k, visitor in enumerate(crowds[0].visitors) if visitor}
    names = likeliest_names(_groups(figures, seen), clues.colours)
    if names != {name: name for name in names}:
        figures = called(figures, names)
        crowds = likely_crowds(figures)
        seen = {k: visitor for k, visitor in enumerate(crowds[0].visitors) if visitor}
    visitors = tuple(sorted(seen.values(), key=lambda v: (v.colour, SPOTS.index(v.spot))))
    dealing = Dealing(clues.tiles, _species_in_play(Game({}, visitors)))
    game = Game({c: tile for c, tile in zip(CELLS, dealing.best, strict=False) if tile}, visitors)
    return _decision(
        clues, game, Settled(), dealing, _Unsettled(figures, crowds[0].visitors, crowds), seen
    )


def reconsider(clues: Clues, game: Game, settled: Settled) -> Decision:
    """What is still worth asking about `game`. Only a claimed, unsettled hand may change."""
    seen = figures_of(game.visitors, clues.figures)
    looks_like = likeliest_names(_groups(clues.figures, seen), clues.colours * 0)
    figures = called(clues.figures, {o: c for c, o in looks_like.items() if o not in game.players})
    free = [k for k in range(len(figures)) if k not in seen or seen[k].spot not in settled.spots]
    kept = [v for v in game.visitors if v.spot in settled.spots or v not in seen.values()]
    crowds = likely_crowds(
        [figures[k] for k in free], kept, {*settled.spots, *(v.spot for v in kept)}
    )
    unsettled = _Unsettled([figures[k] for k in free], [seen.get(k) for k in free], crowds)
    return _decision(clues, game, settled, dealing_of(clues, game, settled), unsettled, seen)


def dealing_of(clues: Clues, game: Game, settled: Settled) -> Dealing:
    """The likely tiles, in the names of `game`."""
    standing = {k: game.garden.get(cell) for k, cell in enumerate(CELLS)}
    set_hands = dict(set_tiles(clues, game, settled))
    sure = [*map(CELLS.index, settled.cells), *set_hands]
    return Dealing(clues.tiles, _species_in_play(game), standing | set_hands, sure)


def _decision(
    clues: Clues,
    game: Game,
    settled: Settled,
    dealing: Dealing,
    crowd: _Unsettled,
    seen: Mapping[int, Visitor],
) -> Decision:
    hands = table_hands(clues, game, dealing)
    claims = {c: k for c, k in settled.claims.items() if c not in settled.hands and k < len(hands)}
    game = replace(game, hands={**game.hands, **{colour: hands[k] for colour, k in claims.items()}})
    closed = {
        *settled.cells,
        *settled.spots,
        *map(VisitorsOf, settled.colours),
        *map(HandOf, settled.hands),
    }
    broken = {d.place: d for d in _rule_doubts(game, clues) if d.place not in closed}
    groups = {c: own for c, own in _groups(clues.figures, seen).items() if c not in settled.colours}
    recoloured = {v.colour for v in game.visitors if v.spot in settled.spots}
    shown = [cell for cell in CELLS if cell not in closed and cell not in clues.covered]
    questions = [
        *garden_questions(dealing, game.garden, shown, broken),
        *figure_questions(crowd.figures, crowd.crowds, crowd.standing, game, settled.spots),
        *colour_questions(
            {c: g for c, g in groups.items() if c not in recoloured}, clues.colours, game
        ),
        *hand_questions(clues, game, dealing, settled),
    ]
    doubts = worth_asking(game, questions, broken)
    counts = count_doubts(game, crowd.figures, crowd.standing, settled.spots)
    for doubt in (*broken.values(), *(d for colour, d in counts if colour not in settled.colours)):
        if all(doubt.place != asked.place for asked in doubts):
            doubts.append(doubt)
    return Decision(game, tuple(doubts), hands, seen)


def _groups(figures: Sequence[Figure], seen: Mapping[int, Visitor]) -> dict[str, list[Figure]]:
    groups = defaultdict(list)
    for k, visitor in seen.items():
        groups[visitor.colour].append(figures[k])
    return groups


def _species_in_play(game: Game) -> int:
    """Until someone has two visitors out, a fourth player may be still to move."""
    few = len(game.players) < min(max(VISITORS_EACH), len(game.visitors))
    return MOST_SPECIES - few


def _rule_doubts(game: Game, clues: Clues) -> Iterator[Doubt]:
    for cell in sorted(clues.covered):
        yield Doubt(cell, say("The tile at {cell} can't be made out. What is it?", cell=cell))
    for fault in faults(game):
        for place in fault.at:
            yield Doubt(place, say("As read, {fault}. Is this one right?", fault=fault.said))
