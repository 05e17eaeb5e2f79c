"""What all the tiles of a box have in common: where the numeral is, and so which way is up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from topiary_vision.arrays import Floats, Points
from topiary_vision.maths.odds import normalised
from topiary_vision.maths.peaks import peaks
from topiary_vision.tiles.glances import MAP_CELLS, Glance
from topiary_vision.tiles.inputs import TURNS
from topiary_vision.tiles.numerals import Frame

_MOST_PLACES = 3
_FURTHER = 0.5
"""The share of the plainest numeral's heat from which another place has one too."""
_OWN_TURN_TRUST, _PLACE_TRUST = 0.7, 2.0
_LOST = 0.08
"""The share of the usual heat that is as good as none: a numeral may be lost in glare."""
_SPREAD = 0.09
"""In tiles: how far from the box's place a tile's own heat still counts."""
_STEPS = (np.arange(MAP_CELLS) + 0.5) / MAP_CELLS
"""In tiles: the middle of each row or column of a heat map."""


@dataclass(frozen=True, slots=True)
class Layout:
    heat: Floats
    """Where the numerals are on an upright tile."""
    frames: Sequence[Frame]
    """The plainest first."""
    mirrored: bool = False

    def turns(self, glances: Sequence[Glance]) -> Floats:
        """(N, 4) probabilities that each print's top left is at each of its tile's corners."""
        sought = np.array([np.rot90(self.heat**2, -turn).ravel() for turn in range(TURNS)])
        heats = np.reshape([glance.numerals for glance in glances], (-1, self.heat.size))
        fits = heats @ sought.T / ((self.heat**3).sum() + 1e-9)
        own = np.reshape([glance.turns for glance in glances], (-1, TURNS))
        return normalised(own * _OWN_TURN_TRUST + np.log(fits + _LOST) * _PLACE_TRUST)

    def moved_on(self, upright: Glance, frame: Frame) -> Frame:
        """One of the box's frames, moved to where this tile's own numeral seems to be."""
        heat = upright.numerals + self.heat * _LOST * 4
        return frame._replace(place_xy=_centre(heat, frame.place_xy))


def layout_of(glances: Sequence[Glance], mirrored: bool = False) -> Layout:
    """Each tile says which way up it is; the numerals' place then corrects those that err."""
    weights = np.array([glance.face_up for glance in glances]) + 1e-6
    turns = [int(glance.turns.argmax()) for glance in glances]
    for _ in range(3):
        heats = [np.rot90(g.numerals, turn) for g, turn in zip(glances, turns, strict=True)]
        heat = np.asarray(np.average(heats, 0, weights) + 1e-6, np.float32)
        found = peaks(heat, float(heat.max()) * _FURTHER)[:_MOST_PLACES]
        layout = Layout(heat, [Frame(_centre(heat, _STEPS[[x, y]])) for y, x in found], mirrored)
        before, turns = turns, layout.turns(glances).argmax(1).tolist()
        if turns == before:
            break
    return layout


def _centre(heat: Floats, near_xy: Points) -> Points:
    across, down = np.exp(((_STEPS - near_xy[:, None]) / _SPREAD) ** 2 / -2)
    weights = heat**2
    shares = np.array([down @ weights * across, weights @ across * down])
    return np.asarray(shares @ _STEPS / shares[0].sum(), np.float32)
