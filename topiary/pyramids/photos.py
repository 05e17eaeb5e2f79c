"""Photos of pyramids, read. The vision code is slow to import, so typed games never load it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from topiary.reading import pipeline
from topiary_scorer.places import PHOTO
from topiary_scorer.pyramids.doubts import PyramidDoubt
from topiary_scorer.pyramids.icetowers import Tower, strays, tower_said
from topiary_scorer.pyramids.overlap import overlap
from topiary_scorer.pyramids.trio import Trio
from topiary_scorer.words import Message, Words, joined, say
from topiary_vision.unreadable import Unreadable

if TYPE_CHECKING:
    from topiary_vision.pyramids.towers import SeenTower

SURE_OVERLAP_PIECES = 3
"""Fewer may well stand at the ends of two photos by chance."""


@dataclass(frozen=True, slots=True)
class TrioPhoto:
    trios: dict[str, Trio]
    doubts: tuple[PyramidDoubt, ...]
    notes: dict[str, Message]
    """For each opaque trio, what was inferred and not seen."""
    jpegs: dict[str, bytes]
    """Each trio cut out of the photo."""


@dataclass(frozen=True, slots=True)
class TowerPhoto:
    towers: tuple[Tower, ...]
    doubts: tuple[PyramidDoubt, ...]
    jpegs: tuple[bytes, ...]
    repeated: range = range(0)
    """The places of those that seem to be in the known row already."""


def read_trio_photo(source: Path | bytes) -> TrioPhoto:
    with _naming(source):
        pixels = pipeline.load(source).pixels
        from topiary_vision.doors.images import to_jpeg
        from topiary_vision.pyramids.trios import read_trios

        read = read_trios(pixels)
    jpegs = {colour: to_jpeg(picture) for colour, picture in read.pictures.items()}
    return TrioPhoto(read.trios, _named(read.doubts, source), read.notes, jpegs)


def read_tower_photo(source: bytes, row: Sequence[Tower]) -> TowerPhoto:
    """One more photo of a game whose towers so far are `row`."""
    seen, complaints = _see_towers(source)
    from topiary_vision.doors.images import to_jpeg
    from topiary_vision.pyramids.towers import settle

    repeated = overlap(row, _likeliest(seen))
    others = Counter(row) - Counter(seen[place].likeliest for place in repeated)
    towers, doubts = settle(seen, list(others.elements()))
    jpegs = tuple(to_jpeg(each.picture) for each in seen)
    return TowerPhoto(tuple(towers), (*doubts, *complaints), jpegs, repeated)


def read_tower_photos(
    sources: Sequence[Path], typed: Sequence[Tower]
) -> tuple[list[Tower], list[PyramidDoubt]]:
    """The towers of one row, each once. The pieces of the `typed` ones settle close calls."""
    photos = [_see_towers(source) for source in sources]
    from topiary_vision.pyramids.towers import settle

    everything = Counter([*typed, *(t for seen, _ in photos for t in _likeliest(seen))])
    row: list[SeenTower] = []
    about_photos: list[PyramidDoubt] = []
    for source, (seen, complaints) in zip(sources, photos, strict=True):
        about_photos += complaints
        places = overlap(_likeliest(row), _likeliest(seen))
        repeated = _likeliest(seen[places.start : places.stop])
        once = _counts_once(repeated, everything)
        if repeated:
            about_photos += _named([_overlap_doubt(repeated, once)], source)
        if once:
            everything -= Counter(repeated)
        row = [*seen[: places.start], *row, *seen[places.stop :]] if once else [*row, *seen]
    towers, doubts = settle(row, typed)
    return towers, [*doubts, *about_photos]


def _see_towers(source: Path | bytes) -> tuple[list[SeenTower], tuple[PyramidDoubt, ...]]:
    with _naming(source):
        pixels = pipeline.load(source).pixels
        from topiary_vision.pyramids.towers import see_towers

        seen, complaints = see_towers(pixels)
    return seen, _named(complaints, source)


def _likeliest(seen: Sequence[SeenTower]) -> list[Tower]:
    return [each.likeliest for each in seen]


def _counts_once(repeated: Sequence[Tower], everything: Counter[Tower]) -> bool:
    """A short overlap is believed only if it makes the colours' sets more equal."""
    if sum(map(len, repeated)) >= SURE_OVERLAP_PIECES:
        return True
    without = everything - Counter(repeated)
    return strays(list(without.elements())) < strays(list(everything.elements()))


def _overlap_doubt(repeated: Sequence[Tower], once: bool) -> PyramidDoubt:
    towers = joined(map(tower_said, repeated), "semicolon")
    said = (
        say("These seem to be in an earlier photo too, and count once: {towers}.", towers=towers)
        if once
        else say("These may be in an earlier photo too, but count again: {towers}.", towers=towers)
    )
    return PyramidDoubt(PHOTO, said)


def _named(doubts: Sequence[PyramidDoubt], source: Path | bytes) -> tuple[PyramidDoubt, ...]:
    """With the file's name in those that are about the photo itself."""
    return tuple(
        replace(doubt, question=_of_file(doubt.question, source)) if doubt.place == PHOTO else doubt
        for doubt in doubts
    )


def _of_file(said: Words, source: Path | bytes) -> Words:
    if isinstance(source, bytes):
        return said
    return say("{file}: {message}", file=source.name, message=said)


@contextmanager
def _naming(source: Path | bytes) -> Iterator[None]:
    """A table may take several photos, so a refusal says which one it is about."""
    try:
        yield
    except Unreadable as error:
        raise Unreadable(_of_file(error.said, source)) from error
