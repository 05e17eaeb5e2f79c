"""A photo of Treehouse to its trios: share the groups out by colour, then fit each line."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np

from topiary_scorer.pyramids.doubts import PyramidDoubt, TrioOf
from topiary_scorer.pyramids.pieces import COLOURS, OPAQUE
from topiary_scorer.pyramids.stacking import hidden_pieces
from topiary_scorer.pyramids.trio import Trio
from topiary_scorer.words import Colour, Message, Words, all_of, joined, one_of, say
from topiary_vision.arrays import Pixels
from topiary_vision.pyramids.arranging import fit_arrangements, heading, in_line
from topiary_vision.pyramids.frame import cut_out
from topiary_vision.pyramids.groups import (
    PLAIN_LOG_ODDS,
    SURELY_REAL,
    SeenGroup,
    elevation,
    see_groups,
)
from topiary_vision.pyramids.quality import photo_doubts
from topiary_vision.pyramids.weighing import rivals
from topiary_vision.unreadable import Unreadable

LEAST_COLOUR = 0.003
"""A group less likely than this to be of a colour is not tried in that colour's trio."""
MOST_OF_A_COLOUR = 6
MOST_REAL_LOG_ODDS = 7.0
WORST_SCORE = -3.0
"""In nats. A line that explains its groups worse than this is no trio."""
POOR_FIT = -3.5
NO_FIT = -9.0
"""In nats, however plainly the groups are seen: two lying pieces hide no third."""
DOUBT_ODDS = 0.08
SURE_COLOUR = 0.75
GAP_BASES = 3.5
"""Between the middles of neighbours in a trio, beyond which they start to look unrelated."""


@dataclass(frozen=True, slots=True)
class TrioReading:
    trios: dict[str, Trio]
    doubts: tuple[PyramidDoubt, ...]
    notes: dict[str, Message]
    """For each opaque trio, what was inferred and not seen."""
    pictures: dict[str, Pixels]


@dataclass(frozen=True, slots=True)
class _Line:
    colour: str
    groups: tuple[SeenGroup, ...]
    fits: dict[Trio, float]
    score: float

    @property
    def is_trio(self) -> bool:
        seen = any(group.real > SURELY_REAL for group in self.groups)
        return seen and self.score > WORST_SCORE and max(self.fits.values()) > NO_FIT


def read_trios(pixels: Pixels) -> TrioReading:
    """Raise `Unreadable` if the photo shows no trio."""
    return decode_trios(see_groups(pixels), pixels)


def decode_trios(groups: Sequence[SeenGroup], pixels: Pixels) -> TrioReading:
    lines = _share_out(groups)
    if not lines:
        raise Unreadable(
            say("No whole trio found. Show all three pieces of each colour, in a line.")
        )
    spare = [
        group
        for group in groups
        if group.real > SURELY_REAL and not any(group in line.groups for line in lines)
    ]
    trios, notes, doubts = {}, {}, []
    for line in lines:
        choices = rivals(line.fits, DOUBT_ODDS)
        trios[line.colour] = choices[0]
        if line.colour in OPAQUE and (note := _inference(line.colour, choices[0])):
            notes[line.colour] = note
        if heading(line.groups):
            choices = list(dict.fromkeys([choices[0], choices[0].mirrored, *choices]))
        if question := _question(line, choices, spare):
            doubts.append(PyramidDoubt(TrioOf(line.colour), question, tuple(choices)))
    doubts += [
        PyramidDoubt(
            TrioOf(colour),
            say(
                "Part of a {colour} trio seems to be here, but not all three pieces. "
                "Type it in, or take the photo again.",
                colour=Colour(colour),
            ),
        )
        for colour in sorted({_likeliest_colour(group) for group in spare} - set(trios))
    ]
    used = [group for line in lines for group in line.groups]
    doubts += photo_doubts(pixels, {g.frame: g.piece_bases for g in used}, elevation(used))
    pictures = {line.colour: cut_out(pixels, [g.frame for g in line.groups], 2.5) for line in lines}
    return TrioReading(trios, tuple(doubts), notes, pictures)


def _share_out(groups: Sequence[SeenGroup]) -> list[_Line]:
    """The best lines that share neither a group nor a colour, nearest the camera first."""
    chosen: list[_Line] = []
    for line in sorted(_possible_lines(groups), key=lambda line: -line.score):
        free = all(c.colour != line.colour and not {*c.groups} & {*line.groups} for c in chosen)
        if free and line.is_trio:
            chosen.append(line)
    return sorted(chosen, key=lambda line: -line.groups[0].frame.y)


def _possible_lines(groups: Sequence[SeenGroup]) -> Iterator[_Line]:
    for index, colour in enumerate(COLOURS):
        evidence = {
            group: min(group.real_log_odds, MOST_REAL_LOG_ODDS) + math.log(group.colours[index])
            for group in groups
            if group.colours[index] > LEAST_COLOUR
        }
        likeliest = sorted(evidence, key=evidence.__getitem__)[-MOST_OF_A_COLOUR:]
        for line in (in_line(some) for n in (1, 2, 3) for some in combinations(likeliest, n)):
            fits = fit_arrangements(line, colour)
            score = max(fits.values()) + sum(evidence[group] for group in line) - _sprawl(line)
            yield _Line(colour, line, fits, score)


def _sprawl(line: Sequence[SeenGroup]) -> float:
    """The cost in nats of groups that lie far apart, or in each other."""
    base_px = max(group.frame.base_px for group in line)
    gaps = [math.dist(a.frame.anchor_xy, b.frame.anchor_xy) / base_px for a, b in pairwise(line)]
    return sum(min(max(gap - GAP_BASES, 0), 4) + 20 * max(0.6 - gap, 0) for gap in gaps)


def _likeliest_colour(group: SeenGroup) -> str:
    return COLOURS[int(group.colours.argmax())]


def _inference(colour: str, trio: Trio) -> Message | None:
    found = [
        say("the {size} inside the {cover}", size=size.word, cover=cover.word)
        for group in trio.groups
        for size, cover in hidden_pieces(group.sizes)
    ]
    if not found:
        return None
    return say(
        "The {colour} trio is opaque, so this is inferred, not seen: {hidden}.",
        colour=Colour(colour),
        hidden=all_of(found),
    )


def _question(line: _Line, choices: list[Trio], spare: list[SeenGroup]) -> Words | None:
    patterns = one_of(say("'{text}'", text=trio.said) for trio in choices)
    which = say("Is the {colour} trio {patterns}?", colour=Colour(line.colour), patterns=patterns)
    if why := _reason_to_ask(line, choices, spare):
        return joined([why, which], "sentences")
    return which if len(choices) > 1 else None


def _reason_to_ask(line: _Line, choices: list[Trio], spare: list[SeenGroup]) -> Message | None:
    colour, best = line.colour, choices[0]
    if heading(line.groups):
        return say(
            "This trio runs away from the camera, so either end may be its left. "
            "Stand square to it, or turn it to lie like the House."
        )
    if len(choices) > 1:
        hides = colour in OPAQUE and _inference(colour, best)
        return say("A piece is hidden, and the photo can't tell where.") if hides else None
    if any(_likeliest_colour(group) == colour for group in spare):
        return say("There seem to be more than three {colour} pieces.", colour=Colour(colour))
    if line.fits[best] < POOR_FIT or all(g.real_log_odds < PLAIN_LOG_ODDS for g in line.groups):
        return say("The {colour} pieces don't clearly make a trio.", colour=Colour(colour))
    if np.mean([group.colours[COLOURS.index(colour)] for group in line.groups]) < SURE_COLOUR:
        return say("The colour is hard to tell in this light.")
    return None
