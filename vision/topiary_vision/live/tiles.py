"""What many readings say of each cell, and when its tile came."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from topiary_scorer.garden import CELLS, NUMBERS, Cell
from topiary_scorer.turns.inferring import Arrival
from topiary_vision.arrays import Floats
from topiary_vision.deciding.clues import Clues, TileClues
from topiary_vision.live.moments import Moment
from topiary_vision.live.views import CELL_WINDOWS
from topiary_vision.maths.odds import log_of, normalised

_COUNT = len(CELLS)
_LONGEST_MEMORY = 5
"""Readings. It is short, as a box is read better once more of its tiles are face up."""
_LEAST = 1e-7


class TileMemory:
    """A running mean of each cell's clues, begun again when another tile is laid there."""

    def __init__(self) -> None:
        self._numbers = np.zeros((_COUNT, 1 + len(NUMBERS)), np.float32)
        self._pairs = np.zeros((_COUNT, _COUNT), np.float32)
        self._known = np.zeros((_COUNT, 0, len(NUMBERS)), np.float32)
        self._species: Sequence[str] = ()
        self._reads, self._known_reads = np.zeros((2, _COUNT), np.float32)
        self._pair_reads = np.zeros((_COUNT, _COUNT), np.float32)
        self._changed: dict[Cell, Arrival] = {}
        """Cells whose pixels have changed since they were last read."""
        self._former: dict[tuple[Cell, int], Arrival] = {}
        """A tile that was nudged, or hidden for a while, came when it first did."""
        self.arrivals: dict[Cell, Arrival] = {}
        self.unseen: frozenset[Cell] = frozenset()
        """In the latest reading."""

    @property
    def numbers(self) -> dict[Cell, int]:
        """Of the tiles that seem to be face up."""
        likeliest = self._numbers.argmax(1).tolist()
        return {cell: number for cell, number in zip(CELLS, likeliest, strict=True) if number}

    @property
    def unknown(self) -> frozenset[Cell]:
        """Cells that were never seen, or that may have been turned since they were."""
        never = {cell for cell, reads in zip(CELLS, self._reads, strict=True) if not reads}
        return frozenset(never | self._changed.keys() - self.numbers.keys())

    def add(self, clues: Clues, moment: Moment) -> None:
        held = self.numbers
        for cell, window in CELL_WINDOWS.items():
            if moment.change.touches(window):
                self._changed[cell] = moment.first_seen(window)
        self.unseen = clues.covered | {c for c in held if moment.arms.touches(CELL_WINDOWS[c])}
        laid = {cell: self._changed.pop(cell) for cell in self._changed.keys() - self.unseen}
        for cell in laid:
            self._forget(CELLS.index(cell))
        self._blend(clues.tiles, np.array([cell not in self.unseen for cell in CELLS]))
        self._date(held, laid, moment)

    def beside(self, latest: TileClues) -> TileClues:
        """`latest`, with what is remembered in place of the garden's part. Hands are not kept."""
        numbers, pairs, known = latest.numbers.copy(), latest.pairs.copy(), latest.known.copy()
        read = np.flatnonzero(self._reads)
        numbers[read], pairs[:_COUNT, :_COUNT] = normalised(self._numbers[read]), self._pairs
        known[:_COUNT] = self._known
        return replace(latest, numbers=numbers, pairs=pairs, known=known)

    def _forget(self, index: int) -> None:
        self._reads[index] = self._known_reads[index] = 0
        for table in self._pairs, self._pair_reads:
            table[index] = table[:, index] = 0

    def _blend(self, clues: TileClues, seen: Floats) -> None:
        if tuple(clues.species) != self._species:
            self._species, self._known = tuple(clues.species), clues.known[:_COUNT] * 0
            self._known_reads[:] = 0
        pairs = clues.pairs[:_COUNT, :_COUNT]
        _towards(self._numbers, self._reads, log_of(clues.numbers[:_COUNT], _LEAST), seen)
        _towards(self._known, self._known_reads, clues.known[:_COUNT], seen)
        _towards(self._pairs, self._pair_reads, pairs, np.outer(seen, seen) * (pairs != 0))

    def _date(self, held: Mapping[Cell, int], laid: Mapping[Cell, Arrival], now: Moment) -> None:
        numbers = self.numbers
        for cell, arrival in laid.items():
            if cell in held and cell in self.arrivals:
                self._former[cell, held[cell]] = self.arrivals[cell]
            self.arrivals[cell] = self._former.get((cell, numbers.get(cell, 0)), arrival)
        for cell in numbers.keys() - held.keys() - laid.keys():
            if not self.arrivals[cell].moment:
                self.arrivals[cell] = Arrival(now.number)


def _towards(mean: Floats, reads: Floats, new: Floats, seen: Floats) -> None:
    """Move a running mean on, in place, where `seen`."""
    np.minimum(reads + seen, _LONGEST_MEMORY, out=reads)
    share = seen / np.maximum(reads, 1)
    mean += (new - mean) * share.reshape(share.shape + (1,) * (mean.ndim - share.ndim))
