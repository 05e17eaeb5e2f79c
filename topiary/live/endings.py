"""Which states of a table are a game's end, and so must not be lost when it is cleared away."""

from __future__ import annotations

from topiary_scorer.garden import VISITORS_EACH, Game
from topiary_vision.live.gardens import is_same_garden

_MOST_MISSED_VISITORS = 2
"""A table that is this few visitors short may well be finished, with those hard to see."""


class Endings:
    """Numbers the games that one camera sees end, from 1."""

    def __init__(self) -> None:
        self._count = 0
        self._fullest: Game | None = None

    def number_of(self, game: Game) -> int | None:
        """None while play goes on, and once a piece has been taken from the finished table."""
        if not _may_be_finished(game):
            return None
        last = self._fullest
        if last is None or not (is_same_garden(last, game) or is_same_garden(game, last)):
            self._count += 1
        elif _pieces(game) < _pieces(last):
            return None
        self._fullest = game
        return self._count


def _may_be_finished(game: Game) -> bool:
    players = len(game.players)
    short = players * VISITORS_EACH.get(players, 0) - len(game.visitors)
    return players >= min(VISITORS_EACH) and short <= _MOST_MISSED_VISITORS


def _pieces(game: Game) -> int:
    return len(game.garden) + len(game.visitors)
