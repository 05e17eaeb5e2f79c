"""Name the players' colours. Figures of one paint err together, so each group is one witness."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from topiary_scorer.colours import COLOURS, PUBLISHED_COLOURS
from topiary_scorer.doubts import Answer
from topiary_scorer.garden import Game, Visitor
from topiary_scorer.places import VisitorsOf
from topiary_scorer.words import Colour, Words, say
from topiary_vision.arrays import Floats
from topiary_vision.deciding.questions import Question
from topiary_vision.maths.matching import pair_off
from topiary_vision.maths.odds import log_of, normalised
from topiary_vision.visitors.figures import Figure

Paints = Mapping[str, Sequence[float]]

_PUBLISHED, _SHOWN_BEFORE = 1.2, 3.0
"""Log odds for the published colours, and for those that a taught box has had."""
_GROUP_TRUST = 2.0
_SAME_PAINT = 0.07
"""How far one paint's red, green and blue seem to differ between photos, from 0 to 1."""


def expected_colours(paints: Paints) -> Floats:
    """Log odds for each of `COLOURS`, in a box whose figures have had these paints."""
    odds = [
        (name in PUBLISHED_COLOURS) * _PUBLISHED + (name in paints) * _SHOWN_BEFORE
        for name in COLOURS
    ]
    return np.array(odds, np.float32)


def with_paints(figure: Figure, paints: Paints) -> Figure:
    """A figure that has a known paint takes the name that people gave that paint."""
    odds = figure.colours.copy()
    for name in paints.keys() & {*COLOURS}:
        apart = float(np.linalg.norm(figure.paint - np.array(paints[name]))) / _SAME_PAINT
        odds[COLOURS.index(name)] += np.exp(-(apart**2) / 2)
    return replace(figure, colours=odds / odds.sum())


def likeliest_names(groups: Mapping[str, Sequence[Figure]], expected: Floats) -> dict[str, str]:
    odds = {colour: _group_odds(figures, expected) for colour, figures in groups.items()}
    pairs = [(colour, name) for colour in groups for name in COLOURS]
    return pair_off(sorted(pairs, key=lambda pair: -odds[pair[0]][COLOURS.index(pair[1])]))


def called(figures: Sequence[Figure], names: Mapping[str, str]) -> list[Figure]:
    """The figures, with what looks like each of `names`' keys now called by its value."""
    moves = {COLOURS.index(old): COLOURS.index(new) for old, new in names.items() if new in COLOURS}
    renaming = np.eye(len(COLOURS), dtype=np.float32)[
        [moves.get(k, k) for k in range(len(COLOURS))]
    ]
    return [replace(figure, colours=figure.colours @ renaming) for figure in figures]


def colour_questions(
    groups: Mapping[str, Sequence[Figure]], expected: Floats, game: Game
) -> Iterator[Question]:
    for colour in sorted(groups.keys() & {*COLOURS}):
        chances = dict(zip(COLOURS, _group_odds(groups[colour], expected).tolist(), strict=True))
        free = sorted({*COLOURS} - {*game.players}, key=lambda name: -chances[name])
        total = chances[colour] + sum(chances[name] for name in free) + 1e-9
        old = tuple(visitor for visitor in game.visitors if visitor.colour == colour)
        rivals = [
            (
                chances[name] / total,
                Answer(_said(name), remove=old, add=tuple(Visitor(name, v.spot) for v in old)),
            )
            for name in free[:2]
        ]
        if rivals:
            said = say(
                "Are the visitors that were read as {colour} really {colour}, or {other}?",
                colour=Colour(colour),
                other=Colour(free[0]),
            )
            yield Question(VisitorsOf(colour), said, Answer(_said(colour)), rivals)


def _said(colour: str) -> Words:
    return say("{colour}", colour=Colour(colour))


def _group_odds(figures: Sequence[Figure], expected: Floats) -> Floats:
    mean = np.mean([figure.colours for figure in figures], axis=0)
    return normalised(log_of(mean) * _GROUP_TRUST + expected)
