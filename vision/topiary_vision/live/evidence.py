"""What all the readings of one game add up to: a frame is only more clues."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from topiary_scorer.garden import Cell, Game, Tile, Visitor
from topiary_scorer.turns.inferring import Arrival, recorded
from topiary_scorer.turns.mending import mended
from topiary_scorer.turns.rounds import unrecorded
from topiary_vision.deciding.clues import Settled
from topiary_vision.deciding.crowd import likely_crowds
from topiary_vision.deciding.revising import revise
from topiary_vision.deciding.visitors import figures_of
from topiary_vision.live.figures import FigureMemory
from topiary_vision.live.gardens import continued
from topiary_vision.live.hints import heeding
from topiary_vision.live.moments import Moment
from topiary_vision.live.showing import clues_of, showing
from topiary_vision.live.tiles import TileMemory
from topiary_vision.reading import Reading

_LONG_AGO = -1000
"""The moments of a record that is taken up again count on from here."""


class Evidence:
    """One game under one camera, from its `first` reading on."""

    def __init__(self, first: Reading, moment: Moment, earlier: Sequence[Game] = ()) -> None:
        """If one of the `earlier` games is still on the table, its record goes on."""
        before = continued(earlier, first.game)
        unplayed = not unrecorded(before) if before else len(first.game.garden) <= 1
        self.tiles, self._figures = TileMemory(), FigureMemory(from_the_start=unplayed)
        self._latest = first
        self.game = before or Game({})
        """As it was last decided."""
        self.add(first, moment)
        if before:
            self._take_up(before)

    def add(self, reading: Reading, moment: Moment) -> None:
        clues = clues_of(reading)
        self.tiles.add(clues, moment)
        self._figures.add(clues.figures, reading.covered_spots, moment)
        if clues.tiles.species != clues_of(self._latest).tiles.species:
            self.game = replace(self.game, garden={})  # a box's names replace those made up
        cells = dict(reading.cells)
        for cell in self.tiles.unseen:
            cells[cell] = replace(self._latest.cells[cell], outline_xy=cells[cell].outline_xy)
        self._latest = replace(reading, cells=cells)

    def decided(self) -> Reading:
        """The likeliest game and its record, laid over the latest reading."""
        latest, figures = clues_of(self._latest), self._figures.figures
        crowd = {k: v for k, v in enumerate(likely_crowds(figures)[0].visitors) if v}
        clues = replace(
            latest,
            tiles=self.tiles.beside(latest.tiles),
            figures=heeding(figures, crowd, self._recorded(self._outline(crowd), crowd)),
            covered=self.tiles.unknown,
        )
        # A colour's name may get better as more of its figures come out.
        decision = revise(clues, Game(self.game.garden), Settled())
        self.game = self._recorded(decision.game, decision.visitors)
        return showing(replace(decision, game=self.game), clues, self._latest)

    def _outline(self, crowd: Mapping[int, Visitor]) -> Game:
        """The record needs no species."""
        garden = {cell: Tile("", number) for cell, number in self.tiles.numbers.items()}
        return Game(garden, tuple(crowd.values()))

    def _recorded(self, game: Game, seen: Mapping[int, Visitor]) -> Game:
        came = {visitor: self._figures.tracks[k].arrival for k, visitor in seen.items()}
        visitors = tuple(sorted(set(game.visitors), key=lambda v: (v.colour, str(v.spot))))
        arrivals = dict[Visitor | Cell, Arrival]([*self.tiles.arrivals.items(), *came.items()])
        return mended(recorded(replace(game, visitors=visitors), arrivals))

    def _take_up(self, before: Game) -> None:
        came: dict[Cell | Visitor | None, Arrival] = dict.fromkeys(before.garden, Arrival())
        came |= dict.fromkeys(before.visitors, Arrival())
        for number, turn in enumerate(before.turns):
            came[turn.visitor] = came[turn.turned] = Arrival(_LONG_AGO + number)
        since = Arrival(_LONG_AGO + len(before.turns))
        self.tiles.arrivals |= {cell: came.get(cell, since) for cell in self.tiles.numbers}
        known = figures_of(before.visitors, self._figures.figures)
        self._figures.date({k: came[visitor] for k, visitor in known.items()}, since)
