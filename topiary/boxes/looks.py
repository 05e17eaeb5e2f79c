"""What the networks make of a box's pictures, and so how alike those are.

The answers are cached under the models that gave them. The pictures stay the truth: new models
simply look again.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from topiary.boxes.lesson import Picture, species_in
from topiary.boxes.tables import Tables
from topiary_vision.box.known import Known
from topiary_vision.doors.images import from_png
from topiary_vision.tiles.looks import Look, likeness, study, study_key

_BATCH = 40
"""Pictures decoded at a time, so that a large box takes no more memory than a sheet."""


class Looks:
    """A picture that is damaged has no look, and counts for nothing."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._looks: dict[str, Look | None] = {}
        self.fresh: dict[str, bytes] = {}
        """What the cache lacked."""

    def by_hash(self, hashes: Sequence[str]) -> dict[str, Look]:
        new = {png: self._cached(png) for png in hashes if png not in self._looks}
        self._looks |= new
        missing = [png for png, look in new.items() if look is None]
        for start in range(0, len(missing), _BATCH):
            self._study(missing[start : start + _BATCH])
        return {png: look for png in hashes if (look := self._looks[png])}

    def of(self, pictures: Sequence[Picture]) -> dict[Picture, Look]:
        looks = self.by_hash([picture.hash for picture in pictures])
        return {picture: looks[picture.hash] for picture in pictures if picture.hash in looks}

    def keep(self, tables: Tables) -> None:
        tables.keep_looks(self.fresh, study_key())

    def recognises(self, known: Sequence[Picture], shown: Sequence[Picture]) -> bool:
        """Whether `shown` are tiles of the box that `known` are from."""
        box = self._known(known)
        return bool(box.tiles) and box.recognises(list(self.of(shown).values()))

    def kinship(
        self, known: Sequence[Picture], shown: Sequence[Picture]
    ) -> dict[tuple[str, str], float]:
        """For each species shown and each one known, the log odds that they are one."""
        box, looks = self._known(known), self.of(shown)
        if not box.tiles or not looks:
            return {}
        numbers = [picture.tile.number - 1 for picture in looks]
        odds = box.odds(list(looks.values()))[range(len(looks)), :, numbers]
        groups = np.array([picture.tile.species for picture in looks])
        return {
            (theirs, ours): float(mean)
            for theirs in species_in(looks)
            for ours, mean in zip(box.species, odds[groups == theirs].mean(0), strict=True)
        }

    def most_alike(self, pictures: Sequence[Picture]) -> tuple[Picture, Picture]:
        """The two that are nearest to being one picture, in the order given."""
        looks = self.of(pictures)
        cosines = likeness(list(looks.values()), list(looks.values()))
        cosines[np.tril_indices(len(looks))] = -np.inf
        first, second = divmod(int(cosines.argmax()), len(looks))
        return list(looks)[first], list(looks)[second]

    def _known(self, pictures: Sequence[Picture]) -> Known:
        looks = self.of(pictures)
        return Known([picture.tile for picture in looks], list(looks.values()))

    def _cached(self, png_hash: str) -> Look | None:
        with suppress(ValueError):
            return Look.loads(self._tables.look(png_hash, study_key()) or b"")
        return None

    def _study(self, hashes: Sequence[str]) -> None:
        decoded = {}
        for png_hash in hashes:
            with suppress(ValueError):
                decoded[png_hash] = from_png(self._tables.png(png_hash) or b"")
        for png_hash, look in zip(decoded, study(list(decoded.values())), strict=True):
            self.fresh[png_hash] = look.dumps()
            # As it will be read back, so that the first reading is like every later one.
            self._looks[png_hash] = Look.loads(self.fresh[png_hash])
