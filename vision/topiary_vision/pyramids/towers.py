"""Photos of IceTowers to their towers, with equal sets of pieces settling close calls."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from topiary_scorer.places import PHOTO
from topiary_scorer.pyramids.doubts import PyramidDoubt, TowerAt
from topiary_scorer.pyramids.icetowers import Tower, strays, tower_said
from topiary_scorer.words import Words, one_of, say
from topiary_vision.arrays import Pixels
from topiary_vision.pyramids.frame import Halvings, cut_out
from topiary_vision.pyramids.groups import (
    PLAIN_LOG_ODDS,
    SURELY_REAL,
    SeenGroup,
    elevation,
    see_groups,
)
from topiary_vision.pyramids.quality import CUT_OFF, is_inside, photo_doubts
from topiary_vision.pyramids.rims import read_rims
from topiary_vision.pyramids.sizing import Options, tower_options
from topiary_vision.pyramids.weighing import rivals
from topiary_vision.unreadable import Unreadable

STRAY_COST = 1.2
"""In nats, for each piece by which the colours' sets are unequal."""
FEWEST_OF_A_SET = 7
"""A set has nine pieces or more. With fewer a colour than this, only part of a game is here."""
DOUBT_ODDS = 0.15
SCALE_RANGE = 2.4
"""No base on a table is this many times larger or smaller than the median."""
HEADROOM_BASES = 0.3
WHOLE_BASE = ((-0.25, 0), (0.25, 0), (0, 0.5))
"""Across and along, in bases. A tower with one of these out of the picture can't be read."""
ON_AXIS_BASES = 0.2
MISLEADING_ELEVATION = math.radians(38)
ILLUSION = say(
    "From this high up, a far rim or a piece just behind can look like part of a tower. "
    "Hold the camera lower, or add any piece that stands apart."
)
BEHIND = say("Another tower hides it. Step to the side, or move the towers apart.")
LYING = say("Pieces that lie on their side are not counted. If one belongs to the game, add it.")


@dataclass(frozen=True, slots=True)
class SeenTower:
    options: Options
    picture: Pixels
    surely_real: bool = True
    hidden: bool = False
    """A nearer tower stands in front of its foot."""
    from_above: bool = False

    @property
    def likeliest(self) -> Tower:
        return max(self.options, key=self.options.__getitem__)


def see_towers(pixels: Pixels) -> tuple[list[SeenTower], tuple[PyramidDoubt, ...]]:
    """From left to right, with doubts about the photo; raise `Unreadable` if it shows none."""
    groups = [group for group in see_groups(pixels) if group.real > 0.5]
    whole = [g for g in groups if is_inside(pixels, [g.frame.point(*at) for at in WHOLE_BASE])]
    standing = _standing(whole)
    rims = read_rims(Halvings(pixels), [group.frame for group in standing])
    counts = dict(zip(standing, rims, strict=True))
    tips = _without_upper_parts(
        {g: c[0].rims[-1].height + g.piece_bases for g, c in counts.items()}
    )
    readings = tower_options(list(tips), [counts[group] for group in tips])
    seen_from = elevation(whole)
    seen = [
        SeenTower(
            options,
            cut_out(pixels, [group.frame], tip + HEADROOM_BASES),
            group.real > SURELY_REAL,
            hidden=bool(_in_front(group, tips)),
            from_above=seen_from > MISLEADING_ELEVATION,
        )
        for (group, tip), options in zip(tips.items(), readings, strict=True)
    ]
    doubts = list(photo_doubts(pixels, {g.frame: tip for g, tip in tips.items()}, seen_from))
    if any(group.real > SURELY_REAL and group not in whole for group in groups):
        doubts.append(PyramidDoubt(PHOTO, CUT_OFF))
    if any(group.real > SURELY_REAL and group.lying >= 0.5 for group in whole):
        doubts.append(PyramidDoubt(PHOTO, LYING))
    return seen, tuple(dict.fromkeys(doubts))


def settle(
    seen: Sequence[SeenTower], known: Sequence[Tower] = ()
) -> tuple[list[Tower], list[PyramidDoubt]]:
    """Choose a reading of each tower. `known` are the other towers of the same game."""
    towers = [each.likeliest for each in seen]
    colours = [piece.colour for tower in (*known, *towers) for piece in tower]
    stray_cost = (
        STRAY_COST if len(colours) >= FEWEST_OF_A_SET * max(len(set(colours)) - 1, 2) else 0
    )

    def scores_at(index: int) -> Options:
        rest = [*known, *towers[:index], *towers[index + 1 :]]
        return {
            tower: score - stray_cost * strays([*rest, tower])
            for tower, score in seen[index].options.items()
        }

    while True:
        scores = [scores_at(index) for index in range(len(seen))]
        gains = [max(each.values()) - each[now] for each, now in zip(scores, towers, strict=True)]
        if max(gains, default=0) < 1e-9:
            break
        index = gains.index(max(gains))
        towers[index] = rivals(scores[index], 1)[0]

    borne_out = stray_cost and not strays([*known, *towers])
    doubts = []
    for number, (each, tower, scored) in enumerate(zip(seen, towers, scores, strict=True), 1):
        choices = tuple(dict.fromkeys([tower, *rivals(scored, DOUBT_ODDS)]))
        fewer = _without_an_illusion(tower) if each.from_above and not borne_out else []
        choices = tuple(dict.fromkeys([*choices, *fewer]))
        if len(choices) > 1 or each.hidden or not each.surely_real:
            advice = BEHIND if each.hidden else ILLUSION if fewer else None
            question = _question(number, each, choices)
            doubts.append(PyramidDoubt(TowerAt(number), question, choices, advice))
    return towers, doubts


def _without_an_illusion(tower: Tower) -> list[Tower]:
    """From above, a far rim looks like the same piece again, and a piece behind like one on top."""
    if len(tower) == 2 and tower[0].colour == tower[1].colour:
        return [tower[:1]]
    return [tower[:k] + tower[k + 1 :] for k in range(1, len(tower)) if tower[k] == tower[k - 1]]


def _question(number: int, seen: SeenTower, choices: Sequence[Tower]) -> Words:
    towers = one_of(say("'{text}'", text=tower_said(tower)) for tower in choices)
    if seen.surely_real:
        return say("Is tower {number} {towers}?", number=number, towers=towers)
    return say("Is tower {number} {towers}, or no tower at all?", number=number, towers=towers)


def _standing(groups: list[SeenGroup]) -> list[SeenGroup]:
    standing = [group for group in groups if group.lying < 0.5]
    bases = sorted(group.frame.base_px for group in standing if group.real > SURELY_REAL)
    if not bases:
        raise Unreadable(say("No standing towers found. Stand them up, wholly in the photo."))
    usual = bases[len(bases) // 2]
    return [g for g in standing if 1 / SCALE_RANGE < g.frame.base_px / usual < SCALE_RANGE]


def _in_front(group: SeenGroup, tips: Mapping[SeenGroup, float]) -> list[SeenGroup]:
    return [
        other
        for other, tip in tips.items()
        if other.real > SURELY_REAL
        and other.frame.y > group.frame.y
        and other.frame.covers(group.frame, tip)
    ]


def _without_upper_parts(tips: dict[SeenGroup, float]) -> dict[SeenGroup, float]:
    """The top of a tower can pass for a tower, but unlike one behind, it is on the same axis."""
    return {
        group: tip
        for group, tip in tips.items()
        if not any(
            group.real_log_odds < PLAIN_LOG_ODDS
            or abs(under.frame.move_to(group.frame)[0]) < ON_AXIS_BASES
            for under in _in_front(group, tips)
        )
    }
