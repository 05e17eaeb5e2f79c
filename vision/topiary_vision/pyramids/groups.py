"""Each stack or lone piece in a photo, as the reader sees it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from topiary_scorer.words import joined, say
from topiary_vision.arrays import Floats, Pixels
from topiary_vision.doors import networks
from topiary_vision.maths.odds import normalised
from topiary_vision.maths.pictures import as_batch
from topiary_vision.pyramids import channels as ch
from topiary_vision.pyramids.finding import find_frames
from topiary_vision.pyramids.frame import PIECE_BASES, SHORT_STRIP_PX, Frame, Halvings
from topiary_vision.pyramids.quality import TOO_DARK, is_dark
from topiary_vision.unreadable import Unreadable

EVEN_ODDS = 6.0
"""The two networks' log odds, added, of a find that is as likely false as real.

Each network alone is fooled by some corner of a card or a cloth, but seldom by the same one.
"""
LEAST_REAL_LOG_ODDS = -4.0
SURELY_REAL = 0.9
PLAIN_LOG_ODDS = 4.0
"""A group in plain view is surer than this."""
LYING_LEAN = math.radians(52)
"""Perspective tilts a standing piece by less than this, and a lying one by more."""
TIP_ON = math.radians(62)
"""Only a standing piece is seen as steeply as this, and then its lean may be anything."""
BASE_ON = math.radians(-8)
"""Only a lying piece is seen from as far below its base as this."""
ANGLE_SPREAD = math.radians(4)
USUAL_ELEVATION = math.radians(35)
REFRAMINGS = 2
GLANCES = ((0.0, 0.0, 0.0, 0.0), (0.02, 0.05, 0.0, 0.04), (-0.02, -0.05, 0.0, -0.04))
"""Small moves of the frame. Each is read as it is and mirrored, and the readings averaged."""
HOW = say(
    "Take a sharp photo from the side and a little above, with the pieces filling much of it."
)


@dataclass(frozen=True, slots=True, eq=False)
class SeenGroup:
    frame: Frame
    real_log_odds: float
    kinds: Floats
    """Probabilities of each of `channels.STACKS`, then of `LONE`, `LYING` and `TOWER`."""
    colours: Floats
    """Probabilities of each of `COLOURS`, for the lowest piece."""
    steepness: float
    """Radians from a view square on to the axis. For a standing piece, the camera's elevation."""

    @property
    def real(self) -> float:
        return 1 / (1 + math.exp(-self.real_log_odds))

    @property
    def lying(self) -> float:
        """The chance of it. The reader sees every piece tip up, so the lean tells more."""
        lean = abs(math.remainder(self.frame.lean, math.tau))
        beyond = max(min(lean - LYING_LEAN, TIP_ON - self.steepness), BASE_ON - self.steepness)
        return 1 / (1 + math.exp(-beyond / ANGLE_SPREAD))

    @property
    def piece_bases(self) -> float:
        """How long a piece looks from this angle, from its base to its tip."""
        return PIECE_BASES * max(math.cos(self.steepness), 0.4)


def elevation(groups: Sequence[SeenGroup]) -> float:
    """How far above the table the camera is, in radians."""
    standing = [group.steepness for group in groups if group.lying < 0.5]
    return float(np.median(standing)) if standing else USUAL_ELEVATION


def see_groups(pixels: Pixels) -> list[SeenGroup]:
    """From left to right; raise `Unreadable` if there is none."""
    picture, finds = Halvings(pixels), find_frames(pixels)
    for _ in range(REFRAMINGS):
        finds = {group.frame: found for group, found in _look(picture, finds, GLANCES[:1]).items()}
    groups = _look(picture, finds, GLANCES)
    if not any(group.real > SURELY_REAL for group in groups):
        advice = TOO_DARK if is_dark(pixels) else HOW
        raise Unreadable(joined([say("No pyramids found."), advice], "sentences"))
    return sorted(groups, key=lambda group: group.frame.anchor_xy)


def read_strips(picture: Halvings, frames: Sequence[Frame], height_px: int) -> Floats:
    """(frames, channels, rows): the reader's mean output for a strip and its mirror image."""
    strips = [picture.strip(frame, height_px) for frame in frames]
    both = as_batch([*strips, *(strip[:, ::-1] for strip in strips)])
    plain, mirrored = np.split(networks.run(ch.READER, both)[0], 2)
    mirrored[:, ch.MOVE] *= ch.MIRRORED_MOVE[:, None]
    return np.asarray((plain + mirrored) / 2, np.float32)


def _look(
    picture: Halvings,
    finds: Mapping[Frame, float],
    glances: Sequence[tuple[float, float, float, float]],
) -> dict[SeenGroup, float]:
    """The distinct groups at `finds`, each with the log odds that the finder gave it."""
    if not finds:
        return {}
    looks = [frame.moved(*glance) for frame in finds for glance in glances]
    rows = read_strips(picture, looks, SHORT_STRIP_PX)[:, :, ch.SUMMARY_ROWS].mean(axis=2)
    summaries = rows.reshape(len(finds), len(glances), -1).mean(axis=1)
    groups = {
        SeenGroup(
            frame.moved(*(summary[ch.MOVE] * ch.MOVE_UNIT).tolist()),
            float(np.clip(found + summary[ch.REAL] - EVEN_ODDS, -30, 30)),
            normalised(summary[ch.KIND]),
            normalised(summary[ch.COLOUR]),
            float(summary[ch.STEEPNESS]) * ch.STEEPNESS_UNIT,
        ): found
        for (frame, found), summary in zip(finds.items(), summaries, strict=True)
    }
    kept: dict[SeenGroup, float] = {}
    for group in sorted(groups, key=lambda group: -group.real_log_odds):
        if group.real_log_odds > LEAST_REAL_LOG_ODDS and not any(_is_part(group, k) for k in kept):
            kept[group] = groups[group]
    return kept


def _is_part(group: SeenGroup, surer: SeenGroup) -> bool:
    """A face or a corner of a piece looks like a small piece, though seldom plainly so."""
    if group.real_log_odds < PLAIN_LOG_ODDS and surer.frame.covers(group.frame, surer.piece_bases):
        return True
    return surer.frame.is_near(group.frame)
