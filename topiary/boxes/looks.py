"""What the networks make of a box's pictures, and so how alike those are.

The answers are cached under the models that gave them. The pictures stay the truth: new models
simply look again.
"""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np

from topiary.boxes.shelf import Shelf
from topiary.boxes.taught import Picture, species_in
from topiary_vision.box.known import Known
from topiary_vision.doors.images import from_png
from topiary_vision.reading import Floats, Pixels, Unreadable
from topiary_vision.tiles.faces import faces_of
from topiary_vision.tiles.likeness import likeness, looks_of

_BATCH = 40
"""Pictures decoded at a time, so that a large box takes no more memory than a sheet."""


def study(pictures: Sequence[Pixels]) -> list[Floats]:
    return looks_of(faces_of(pictures))


def study_key() -> str:
    return "first"


class Looks:
    """A picture that is damaged has no look, and counts for nothing."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._looks: dict[str, Floats | None] = {}
        self.fresh: dict[str, bytes] = {}
        """What the cache lacked."""

    def of(self, pictures: Iterable[Picture]) -> dict[Picture, Floats]:
        pictures = list(pictures)
        new = {png: self._cached(png) for _, png in pictures if png not in self._looks}
        self._looks |= new
        missing = [png for png, look in new.items() if look is None]
        for start in range(0, len(missing), _BATCH):
            self._study(missing[start : start + _BATCH])
        return {each: look for each in pictures if (look := self._looks[each.hash]) is not None}

    def keep(self, shelf: Shelf) -> None:
        shelf.keep_looks(self.fresh, study_key())

    def recognises(self, known: Iterable[Picture], shown: Iterable[Picture]) -> bool:
        """Whether `shown` are tiles of the box that `known` are from."""
        box = self._known(known)
        return bool(box.tiles) and box.recognises(list(self.of(shown).values()))

    def kinship(
        self, known: Iterable[Picture], shown: Iterable[Picture]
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

    def most_alike(self, pictures: Iterable[Picture]) -> tuple[Picture, Picture]:
        """The two that are nearest to being one picture, in the order given."""
        looks = self.of(pictures)
        cosines = likeness(list(looks.values()), list(looks.values()))
        cosines[np.tril_indices(len(looks))] = -np.inf
        first, second = divmod(int(cosines.argmax()), len(looks))
        return list(looks)[first], list(looks)[second]

    def _known(self, pictures: Iterable[Picture]) -> Known:
        looks = self.of(pictures)
        return Known([picture.tile for picture in looks], list(looks.values()))

    def _cached(self, png_hash: str) -> Floats | None:
        with suppress(ValueError, EOFError):
            stored = self._shelf.look(png_hash, study_key()) or b""
            return np.asarray(np.load(io.BytesIO(stored)), np.float32)
        return None

    def _study(self, hashes: Sequence[str]) -> None:
        decoded = {png: pixels_of(self._shelf, png) for png in hashes}
        sound = {png: pixels for png, pixels in decoded.items() if pixels is not None}
        for png, look in zip(sound, study(list(sound.values())), strict=True):
            np.save(buffer := io.BytesIO(), look)
            self._looks[png], self.fresh[png] = look, buffer.getvalue()


def pixels_of(shelf: Shelf, png_hash: str) -> Pixels | None:
    with suppress(Unreadable):
        return from_png(png) if (png := shelf.png(png_hash)) else None
    return None
