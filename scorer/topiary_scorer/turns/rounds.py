"""Whose turn it is, and who played out of turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from topiary_scorer.garden import VISITORS_EACH, Game, Visitor


class Round:
    """Follows play round the table, from the visitors that were out `before` it was watched."""

    def __init__(self, order: Sequence[str], before: Iterable[Visitor] = ()) -> None:
        self._order = tuple(order)
        self._counts = Counter(visitor.colour for visitor in before)
        self._last: str | None = None
        self.due = self._furthest_behind()

    def _furthest_behind(self) -> str:
        return min(self._order, key=self._counts.__getitem__)

    def _after(self, colour: str | None) -> str | None:
        if colour not in self._order:
            return None
        return self._order[(self._order.index(colour) + 1) % len(self._order)]

    def wait(self, colour: str) -> int:
        """How many others are to play before `colour`."""
        if colour not in self._order:
            return len(self._order)
        return (self._order.index(colour) - self._order.index(self.due)) % len(self._order)

    def play(self, colour: str) -> bool:
        """Whether it was in turn. After a slip, play may go on round, or back to who was passed."""
        follows = colour == self._after(self._last)
        in_turn = follows or colour == self._furthest_behind()
        self._counts[colour] += 1
        self._last = colour
        self.due = (follows and self._after(colour)) or self._furthest_behind()
        return in_turn


def unrecorded(game: Game) -> list[Visitor]:
    """The visitors that have no turn, as when the game was joined late."""
    recorded = {turn.visitor for turn in game.turns}
    return [visitor for visitor in game.visitors if visitor not in recorded]


def all_have_played(game: Game) -> bool:
    """Whether no further colour can join: the table is full, or the first round is over."""
    players = len(game.players)
    return players >= max(VISITORS_EACH) or len(game.visitors) > players >= min(VISITORS_EACH)


def visitors_left(game: Game) -> dict[str, int]:
    """By colour. Empty until it is known how many play."""
    if not all_have_played(game):
        return {}
    each = VISITORS_EACH[min(len(game.players), max(VISITORS_EACH))]
    counts = Counter(visitor.colour for visitor in game.visitors)
    return {colour: max(each - count, 0) for colour, count in counts.items()}


def is_over(game: Game) -> bool:
    """Whether every visitor is out."""
    left = visitors_left(game)
    return bool(left) and not any(left.values())


def whose_turn(game: Game) -> str | None:
    """None while that is not known, and once the game is over."""
    left = visitors_left(game)
    waiting = [colour for colour in game.turn_order if left.get(colour)]
    if not waiting:
        return None
    round_ = Round(game.turn_order, unrecorded(game))
    for turn in game.turns:
        round_.play(turn.visitor.colour)
    return min(waiting, key=round_.wait)
