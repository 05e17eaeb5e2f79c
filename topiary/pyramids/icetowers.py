"""The result of a game of IceTowers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from topiary.pyramids.photos import read_tower_photos
from topiary_scorer.pyramids.doubts import PyramidDoubt
from topiary_scorer.pyramids.icetowers import Tower, scores, warnings, winners
from topiary_scorer.wording import listed


@dataclass(frozen=True, slots=True)
class TowersReport:
    towers: tuple[Tower, ...]
    doubts: tuple[PyramidDoubt, ...] = ()

    @property
    def verdict(self) -> str:
        best = winners(self.towers)
        if not best:
            return "There are no towers yet."
        total = scores(self.towers)[best[0]]
        return f"{listed(best)} {'tie on' if len(best) > 1 else 'wins with'} {total}."

    def to_dict(self) -> dict[str, object]:
        return {
            "towers": [[str(piece) for piece in tower] for tower in self.towers],
            "scores": scores(self.towers),
            "winners": list(winners(self.towers)),
            "warnings": list(warnings(self.towers)),
            "doubts": [doubt.to_dict() for doubt in self.doubts],
        }


def score_towers(photos: Sequence[Path], typed: Sequence[Tower]) -> TowersReport:
    """The photographed towers from left to right, then the typed ones."""
    if not photos:
        return TowersReport(tuple(typed))
    read = read_tower_photos(photos, typed)
    return TowersReport((*read.towers, *typed), read.doubts)
