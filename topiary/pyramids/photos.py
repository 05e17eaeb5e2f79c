"""Photos of pyramids, read. The vision code is slow to import, so typed games never load it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from topiary_scorer.pyramids.doubts import PyramidDoubt
from topiary_scorer.pyramids.icetowers import Tower
from topiary_scorer.pyramids.trio import Trio
from topiary_vision.reading import Unreadable


@dataclass(frozen=True, slots=True)
class TrioPhoto:
    trios: dict[str, Trio]
    doubts: tuple[PyramidDoubt, ...]
    notes: dict[str, str]
    """For each opaque trio, what was inferred and not seen."""
    jpegs: dict[str, bytes]
    """Each trio cut out of the photo."""


@dataclass(frozen=True, slots=True)
class TowerPhotos:
    towers: tuple[Tower, ...]
    doubts: tuple[PyramidDoubt, ...]
    jpegs: tuple[bytes, ...]


def read_trio_photo(source: Path | bytes) -> TrioPhoto:
    from topiary_vision.photo.loading import load_photo, to_jpeg
    from topiary_vision.pyramids.trios import read_trios

    with _naming(source):
        reading = read_trios(load_photo(source).pixels)
    jpegs = {colour: to_jpeg(picture) for colour, picture in reading.pictures.items()}
    return TrioPhoto(reading.trios, _named(reading.doubts, source), reading.notes, jpegs)


def read_tower_photos(sources: Sequence[Path | bytes], known: Sequence[Tower] = ()) -> TowerPhotos:
    """`known` are the game's other towers, whose pieces help to settle close calls."""
    from topiary_vision.photo.loading import load_photo, to_jpeg
    from topiary_vision.pyramids.towers import see_towers, settle

    seen = []
    complaints: list[PyramidDoubt] = []
    for source in sources:
        with _naming(source):
            row, about_photo = see_towers(load_photo(source).pixels)
        seen += row
        complaints += _named(about_photo, source)
    towers, doubts = settle(seen, known)
    jpegs = tuple(to_jpeg(each.picture) for each in seen)
    return TowerPhotos(tuple(towers), (*doubts, *complaints), jpegs)


def _named(doubts: Sequence[PyramidDoubt], source: Path | bytes) -> tuple[PyramidDoubt, ...]:
    """With the file's name in those that are about the photo itself."""
    prefix = "" if isinstance(source, bytes) else f"{source.name}: "
    return tuple(
        replace(doubt, message=prefix + doubt.message) if doubt.about == "photo" else doubt
        for doubt in doubts
    )


@contextmanager
def _naming(source: Path | bytes) -> Iterator[None]:
    """A table may take several photos, so a refusal says which one it is about."""
    try:
        yield
    except Unreadable as error:
        if isinstance(source, bytes):
            raise
        raise Unreadable(f"{source.name}: {error}") from error
