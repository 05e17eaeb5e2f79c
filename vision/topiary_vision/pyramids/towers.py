"""Photos of IceTowers to their towers, with equal sets of pieces settling close calls."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from topiary_scorer.pyramids.doubts import PyramidDoubt
from topiary_scorer.pyramids.icetowers import Tower, strays, write_tower
from topiary_vision.pyramids.frame import Halvings, cut_out
from topiary_vision.pyramids.groups import SURELY_REAL, SeenGroup, see_groups
from topiary_vision.pyramids.quality import photo_doubts
from topiary_vision.pyramids.rims import read_rims
from topiary_vision.pyramids.sizing import Options, tower_options
from topiary_vision.pyramids.weighing import rivals
from topiary_vision.reading import Pixels, Unreadable

STRAY_COST = 1.2
"""In nats, for each piece by which the colours' sets are unequal."""
DOUBT_ODDS = 0.15
SCALE_RANGE = 2.4
"""No base in a row is this many times larger or smaller than the median."""
TOP_PIECE_BASES = 1.9


@dataclass(frozen=True, slots=True)
class SeenTower:
    options: Options
    picture: Pixels
    surely_real: bool = True


def see_towers(pixels: Pixels) -> tuple[list[SeenTower], tuple[PyramidDoubt, ...]]:
    """From left to right, with doubts about the photo; raise `Unreadable` if it shows none."""
    standing = _standing_in_row(see_groups(pixels))
    counts = dict(
        zip(standing, read_rims(Halvings(pixels), [g.frame for g in standing]), strict=True)
    )
    tops = _without_upper_parts({group: own[0].rims[-1].height for group, own in counts.items()})
    frames = [group.frame for group in tops]
    readings = tower_options(frames, [counts[group] for group in tops])
    seen = [
        SeenTower(
            options, cut_out(pixels, [group.frame], top + TOP_PIECE_BASES), group.real > SURELY_REAL
        )
        for (group, top), options in zip(tops.items(), readings, strict=True)
    ]
    return seen, photo_doubts(pixels, frames, list(tops.values()))


def settle(
    seen: Sequence[SeenTower], known: Sequence[Tower] = (), first_number: int = 1
) -> tuple[list[Tower], list[PyramidDoubt]]:
    """Choose a reading of each tower. `known` are the other towers of the same game."""
    towers = [max(each.options, key=each.options.__getitem__) for each in seen]

    def scores_at(index: int) -> Options:
        rest = [*known, *towers[:index], *towers[index + 1 :]]
        return {
            tower: score - STRAY_COST * strays([*rest, tower])
            for tower, score in seen[index].options.items()
        }

    while True:
        scores = [scores_at(index) for index in range(len(seen))]
        gains = [max(each.values()) - each[now] for each, now in zip(scores, towers, strict=True)]
        if max(gains, default=0) < 1e-9:
            break
        index = gains.index(max(gains))
        towers[index] = rivals(scores[index], 1)[0]

    doubts = []
    for index, each in enumerate(scores):
        others = [tower for tower in rivals(each, DOUBT_ODDS) if tower != towers[index]]
        choices = tuple(map(write_tower, [towers[index], *others]))
        about = f"tower {first_number + index}"
        if others or not seen[index].surely_real:
            question = f"Is {about} {' or '.join(map(repr, choices))}"
            question += "?" if seen[index].surely_real else ", or no tower at all?"
            doubts.append(PyramidDoubt(about, question, choices))
    return towers, doubts


def _standing_in_row(groups: list[SeenGroup]) -> list[SeenGroup]:
    standing = [group for group in groups if group.real > 0.5 and group.lying < 0.5]
    bases = sorted(group.frame.base_px for group in standing if group.real > SURELY_REAL)
    if not bases:
        raise Unreadable("No standing towers found. Stand them in a row across the photo.")
    usual = bases[len(bases) // 2]
    return [g for g in standing if 1 / SCALE_RANGE < g.frame.base_px / usual < SCALE_RANGE]


def _without_upper_parts(tops: dict[SeenGroup, float]) -> dict[SeenGroup, float]:
    """The top of a tower can pass for a tower. `tops` holds each group's highest rim."""
    return {
        group: top
        for group, top in tops.items()
        if not any(
            under.real > SURELY_REAL
            and under.frame.y > group.frame.y
            and under.frame.covers(group.frame, under_top)
            for under, under_top in tops.items()
        )
    }
