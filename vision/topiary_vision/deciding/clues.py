"""All that deciding goes by: what the photo shows, and what people have settled since."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields

import numpy as np

from topiary_scorer.garden import CELLS, HAND_SIZE, Cell, Spot
from topiary_vision.arrays import Floats
from topiary_vision.visitors.figures import Figure

_VERSION = 1


@dataclass(frozen=True, slots=True)
class TileClues:
    numbers: Floats
    """(N, 6) probabilities: face down, then 1 to 5."""
    pairs: Floats
    """(N, N) log odds that two tiles are of one species."""
    known: Floats
    """(N, K, 5) log odds that a tile is each one of each known species."""
    species: Sequence[str]
    """The K known species."""


@dataclass(frozen=True, slots=True)
class Clues:
    tiles: TileClues
    """The garden's tiles, row by row, and then those of each hand on the table."""
    figures: Sequence[Figure]
    colours: Floats
    """Log odds that each of `COLOURS` is in play, before any figure is looked at."""
    covered: frozenset[Cell]

    @property
    def hands(self) -> list[range]:
        """Each table hand's tiles, by index."""
        starts = range(len(CELLS), len(self.tiles.numbers), HAND_SIZE)
        return [range(start, start + HAND_SIZE) for start in starts]

    def dumps(self) -> bytes:
        """A NumPy `.npz` file."""
        arrays = {part.name: getattr(self.tiles, part.name) for part in fields(TileClues)}
        arrays |= {
            f"figure_{p.name}": [getattr(f, p.name) for f in self.figures] for p in fields(Figure)
        }
        covered = [cell in self.covered for cell in CELLS]
        np.savez(
            buffer := io.BytesIO(),
            version=_VERSION,
            colours=self.colours,
            covered=covered,
            **arrays,
        )
        return buffer.getvalue()

    @classmethod
    def loads(cls, data: bytes) -> Clues:
        """Raise `ValueError` unless `dumps` wrote it."""
        try:
            saved = dict(np.lib.npyio.NpzFile(io.BytesIO(data)))
            if saved["version"] != _VERSION:
                raise ValueError("clues of another version")
            tiles = TileClues(
                saved["numbers"], saved["pairs"], saved["known"], saved["species"].tolist()
            )
            parts = zip(*(saved[f"figure_{part.name}"] for part in fields(Figure)), strict=True)
            covered = frozenset(CELLS[k] for k in np.flatnonzero(saved["covered"]))
            return cls(tiles, [Figure(*each) for each in parts], saved["colours"], covered)
        except (zipfile.BadZipFile, KeyError) as error:
            raise ValueError("damaged clues") from error


@dataclass(frozen=True, slots=True)
class Settled:
    """What people have set or vouched for. It is evidence, and is never asked about again."""

    cells: frozenset[Cell] = frozenset()
    spots: frozenset[Spot] = frozenset()
    colours: frozenset[str] = frozenset()
    """Those whose name and count of visitors are right."""
    claims: Mapping[str, int] = field(default_factory=dict)
    """Each colour's table hand, by its index."""
    hands: frozenset[str] = frozenset()
    """The colours whose hand is as the game has it."""
    hand_tiles: frozenset[tuple[str, int]] = frozenset()
    """Single tiles of the other claimed hands, by colour and index."""
