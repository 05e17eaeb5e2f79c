"""Each player's review, worked out on the final garden: the order of play is not known."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from topiary_scorer.finish.what_if import free_spots, laid, moved
from topiary_scorer.garden import HAND_SIZE, NUMBERS, Cell, Game, Spot, Tile, Visitor
from topiary_scorer.scoring import Score, Sighting, View, score, view_of


@dataclass(frozen=True, slots=True)
class Screen:
    """A tile that hides others from a player's visitors."""

    cell: Cell
    tile: Tile
    hidden: tuple[tuple[Visitor, Sighting], ...]
    """What would come into view if it were face down, and to whom."""
    total: int
    """The player's total if it were face down: its own points would go too."""

    @property
    def points(self) -> int:
        return sum(sighting.tile.number for _, sighting in self.hidden)


@dataclass(frozen=True, slots=True)
class NearMiss:
    """A hand tile that scored nothing, and the tile of its species that came nearest to helping.

    That is a higher one hidden on a sight line, else a higher one on none, else a lower one seen.
    """

    tile: Tile
    nearest: Sighting

    @property
    def too_low(self) -> bool:
        return self.nearest.tile.number <= self.tile.number


@dataclass(frozen=True, slots=True)
class Move:
    """One visitor on a spot that was left free, with all else as it is."""

    visitor: Visitor
    view: View
    """From the free spot."""
    total: int
    gain: int
    winners: tuple[str, ...]
    changes_winner: bool
    """Whether it gives this player a win, or a share of one, that they did not have."""


@dataclass(frozen=True, slots=True)
class Review:
    best_visitor: View
    screen: Screen | None
    """The tile that hid the most points, if any hid some."""
    near_misses: tuple[NearMiss, ...]
    whole_hand: bool
    """False if only some of the hand's tiles are known, or only its score."""
    free_spot: Move | None
    """The best of all moves, even where it gains nothing. None if every spot is taken."""

    def to_dict(self) -> dict[str, Any]:
        """What `topiary score --review --json` prints for one player."""
        best, screen, move = self.best_visitor, self.screen, self.free_spot
        return {
            "best_visitor": {"spot": str(best.visitor.spot), "points": best.total},
            "hid_most": screen
            and {
                "cell": str(screen.cell),
                "tile": str(screen.tile),
                "points": screen.points,
                "total_if_face_down": screen.total,
            },
            "near_misses": [
                {
                    "tile": str(miss.tile),
                    "nearest": str(miss.nearest.cell),
                    "hidden_by": miss.nearest.hidden_by and str(miss.nearest.hidden_by),
                }
                for miss in self.near_misses
            ],
            "best_free_spot": move
            and {
                "spot": str(move.view.visitor.spot),
                "instead_of": str(move.visitor.spot),
                "gain": move.gain,
                "winners": list(move.winners),
                "changes_winner": move.changes_winner,
            },
        }


def review(game: Game, hand_scores: Mapping[str, int] | None = None) -> dict[str, Review]:
    """By colour, best first. `hand_scores` are as for `score`, and nothing changes them."""
    return {
        colour: Review(
            best_visitor=max(own.views, key=lambda view: view.total),
            screen=max(
                _screens(game, own, hand_scores), key=lambda s: (s.points, s.total), default=None
            ),
            near_misses=tuple(_near_misses(game, own)),
            whole_hand=len(own.held) >= HAND_SIZE,
            free_spot=_best_move(game, own, hand_scores),
        )
        for colour, own in score(game, hand_scores).scores.items()
    }


def _alone(game: Game, own: Score) -> Game:
    """Nobody's points depend on the others' visitors, so trials are quicker without them."""
    return replace(game, visitors=tuple(view.visitor for view in own.views))


def _only_score(game: Game, hand_scores: Mapping[str, int] | None) -> Score:
    (only,) = score(game, hand_scores).scores.values()
    return only


def _screens(game: Game, own: Score, hand_scores: Mapping[str, int] | None) -> Iterator[Screen]:
    for cell in sorted({s.hidden_by for view in own.views for s in view.hidden if s.hidden_by}):
        without = _only_score(laid(_alone(game, own), cell, None), hand_scores)
        hidden = tuple(
            (before.visitor, sighting)
            for before, after in zip(own.views, without.views, strict=True)
            for sighting in after.seen
            if sighting not in before.seen
        )
        if hidden:
            yield Screen(cell, game.garden[cell], hidden, without.total)


def _near_misses(game: Game, own: Score) -> Iterator[NearMiss]:
    hidden = [sighting for view in own.views for sighting in view.hidden]
    anywhere = [Sighting(cell, tile, None) for cell, tile in sorted(game.garden.items())]
    for held in own.held:
        if held.points or held.tile.number == NUMBERS[-1]:
            continue
        higher = (
            sighting
            for sighting in (*hidden, *anywhere)
            if sighting.tile.species == held.tile.species
            and sighting.tile.number > held.tile.number
        )
        if nearest := next(higher, held.highest_seen):
            yield NearMiss(held.tile, nearest)


def _best_move(game: Game, own: Score, hand_scores: Mapping[str, int] | None) -> Move | None:
    alone = _alone(game, own)
    moves = [(visitor, spot) for spot in free_spots(game) for visitor in alone.visitors]

    def merit(move: tuple[Visitor, Spot]) -> tuple[int, int]:
        after = _only_score(moved(alone, *move), hand_scores)
        return after.total, after.hand

    if not moves:
        return None
    visitor, to = max(moves, key=merit)
    before, after = score(game, hand_scores), score(moved(game, visitor, to), hand_scores)
    total = after.scores[visitor.colour].total
    changed = visitor.colour in after.winners and set(after.winners) != set(before.winners)
    view = view_of(Visitor(visitor.colour, to), game.garden)
    return Move(visitor, view, total, total - own.total, after.winners, changed)
