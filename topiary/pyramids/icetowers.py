"""The result of a game of IceTowers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from topiary.pyramids.photos import read_tower_photos
from topiary_scorer.pyramids.doubts import PyramidDoubt
from topiary_scorer.pyramids.icetowers import Tower, scores, warnings, winners
from topiary_scorer.words import Colour, Message, all_of, say


@dataclass(frozen=True, slots=True)
class TowersReport:
    towers: tuple[Tower, ...]
    doubts: tuple[PyramidDoubt, ...] = ()

    @property
    def verdict(self) -> Message:
        best = winners(self.towers)
        if not best:
            return say("There are no towers yet.")
        total = scores(self.towers)[best[0]]
        if len(best) > 1:
            return say("{colours} tie on {total}.", colours=all_of(map(Colour, best)), total=total)
        return say("{colour} wins with {total}.", colour=Colour(best[0]), total=total)

    def to_dict(self) -> dict[str, object]:
        return {
            "towers": [[str(piece) for piece in tower] for tower in self.towers],
            "scores": scores(self.towers),
            "winners": list(winners(self.towers)),
            "warnings": [str(warning) for warning in warnings(self.towers)],
            "doubts": [doubt.to_dict() for doubt in self.doubts],
        }


def score_towers(photos: Sequence[Path], typed: Sequence[Tower]) -> TowersReport:
    """The photographed towers from left to right, then the typed ones."""
    if not photos:
        return TowersReport(tuple(typed))
    towers, doubts = read_tower_photos(photos, typed)
    return TowersReport((*towers, *typed), tuple(doubts))
