"""Topiary's scoring. Any game can be scored, even an impossible or unfinished one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from topiary_scorer.garden import SPOTS, Cell, Game, Tile, Visitor

TieBreak = Literal["hand", "turn order", "needs turn order"]

_LINES = {spot: spot.line for spot in SPOTS}


class Sighting(NamedTuple):
    """A face-up tile on a sight line."""

    cell: Cell
    tile: Tile
    hidden_by: Cell | None
    """The highest tile in front, if that is no lower than this one."""


@dataclass(frozen=True, slots=True)
class View:
    """What lies before one visitor, nearest first. Face-down tiles are left out."""

    visitor: Visitor
    sightings: tuple[Sighting, ...]
    sight: int
    bonus: int

    @property
    def seen(self) -> tuple[Sighting, ...]:
        return tuple(sighting for sighting in self.sightings if sighting.hidden_by is None)

    @property
    def hidden(self) -> tuple[Sighting, ...]:
        return tuple(sighting for sighting in self.sightings if sighting.hidden_by is not None)

    @property
    def total(self) -> int:
        return self.sight + self.bonus


@dataclass(frozen=True, slots=True)
class HeldTile:
    """A hand tile, and the highest tile of its species that its owner's visitors see."""

    tile: Tile
    highest_seen: Sighting | None

    @property
    def points(self) -> int:
        seen = self.highest_seen
        return self.tile.number if seen and seen.tile.number > self.tile.number else 0


@dataclass(frozen=True, slots=True)
class Score:
    """One player's points, with the views and hand tiles that they come from."""

    sight: int
    bonus: int
    hand: int
    hand_counted: bool
    views: tuple[View, ...]
    held: tuple[HeldTile, ...]

    @property
    def total(self) -> int:
        return self.sight + self.bonus + self.hand


@dataclass(frozen=True, slots=True)
class Tally:
    scores: Mapping[str, Score]
    """By colour, best first."""
    winners: tuple[str, ...]
    """Several only when a tie needs a turn order that was not given."""
    tie_break: TieBreak | None
    """The rule that parted the highest totals, if they were equal."""
    places: Mapping[str, int]
    """Each colour's place, from 1. Players that no rule parts share one."""


def view_of(visitor: Visitor, garden: Mapping[Cell, Tile]) -> View:
    sightings, species = [], []
    sight, highest, screen = 0, 0, None
    for cell in _LINES.get(visitor.spot) or visitor.spot.line:
        tile = garden.get(cell)
        if tile is None:
            continue
        if tile.number > highest:
            sightings.append(Sighting(cell, tile, None))
            species.append(tile.species)
            sight, highest, screen = sight + tile.number, tile.number, cell
        else:
            sightings.append(Sighting(cell, tile, screen))
    bonus = sum(species.count(name) > 1 for name in species)
    return View(visitor, tuple(sightings), sight, bonus)


def highest_seen(views: Iterable[View]) -> dict[str, Sighting]:
    """For each species, the highest of its tiles that any of `views` sees."""
    seen = sorted((s for view in views for s in view.seen), key=lambda s: s.tile.number)
    return {sighting.tile.species: sighting for sighting in seen}


def score(game: Game, hand_scores: Mapping[str, int] | None = None) -> Tally:
    """Score a game as it stands. A player in `hand_scores` gets those points for their hand."""
    views: dict[str, list[View]] = {}
    for visitor in game.visitors:
        views.setdefault(visitor.colour, []).append(view_of(visitor, game.garden))
    scores = {
        colour: _score_player(own, game.hands.get(colour), (hand_scores or {}).get(colour))
        for colour, own in views.items()
    }
    return _rank(scores, game.turn_order)


def _score_player(
    views: Sequence[View], hand: Sequence[Tile] | None, hand_score: int | None
) -> Score:
    held: tuple[HeldTile, ...] = ()
    if hand and hand_score is None:
        highest = highest_seen(views)
        held = tuple(HeldTile(tile, highest.get(tile.species)) for tile in hand)
    return Score(
        sight=sum(view.sight for view in views),
        bonus=sum(view.bonus for view in views),
        hand=sum(tile.points for tile in held) if hand_score is None else hand_score,
        hand_counted=hand is not None or hand_score is not None,
        views=tuple(views),
        held=held,
    )


def _rank(scores: Mapping[str, Score], turn_order: Sequence[str]) -> Tally:
    points = {colour: (score.total, score.hand) for colour, score in scores.items()}

    def merit(colour: str) -> tuple[int, int, int]:
        # A turn order parts equal players only if it names them all.
        ordered = all(other in turn_order for other in points if points[other] == points[colour])
        return *points[colour], turn_order.index(colour) if ordered else 0

    merits = {colour: merit(colour) for colour in scores}
    ranking = sorted(merits, key=merits.__getitem__, reverse=True)
    places = {c: 1 + sum(other > merits[c] for other in merits.values()) for c in ranking}
    tie_break = _tie_break(*(merits[c] for c in ranking[:2])) if len(ranking) > 1 else None
    winners = tuple(colour for colour in ranking if places[colour] == 1)
    return Tally({colour: scores[colour] for colour in ranking}, winners, tie_break, places)


def _tie_break(first: tuple[int, int, int], second: tuple[int, int, int]) -> TieBreak | None:
    if first == second:
        return "needs turn order"
    if first[:2] == second[:2]:
        return "turn order"
    return "hand" if first[0] == second[0] else None
