"""A watched game, turn by turn, and the turns that mattered most to each player."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypedDict

from topiary_scorer.garden import Game
from topiary_scorer.scoring import view_of
from topiary_scorer.turns import replay
from topiary_scorer.words import Colour, Words, parts_json, say
from topiary_webui.games.summary import Parts
from topiary_webui.games.table import VisitorView, visitor_view


class Moment(TypedDict):
    """The table after a turn, as the cells that are face up and the spots that are taken."""

    cells: list[str]
    spots: list[str]
    totals: dict[str, int]
    visitor: VisitorView | None
    turned: str | None


class Highlight(TypedDict):
    step: int
    parts: Parts
    better: str | None


class ReplayView(TypedDict):
    moments: list[Moment]
    highlights: dict[str, list[Highlight]]


def replay_view(game: Game) -> ReplayView:
    steps = replay.steps(game)
    return {
        "moments": [_moment(step) for step in steps],
        "highlights": {
            colour: [
                {"step": step, "parts": parts_json(said), "better": better}
                for step, said, better in _highlights(steps, colour)
            ]
            for colour in game.players
        },
    }


def _moment(step: replay.Step) -> Moment:
    turn, table = step.turn, step.table
    return {
        "cells": list(map(str, table.garden)),
        "spots": [str(visitor.spot) for visitor in table.visitors],
        "totals": step.totals,
        "visitor": visitor_view(view_of(turn.visitor, table.garden)) if turn else None,
        "turned": str(turn.turned) if turn and turn.turned else None,
    }


def _highlights(steps: list[replay.Step], colour: str) -> Iterator[tuple[int, Words, str | None]]:
    found = replay.highlights(steps, colour)
    if best := found.best_turn:
        said = say("Best turn: turn {turn} gained {points}.", turn=best.step, points=best.points)
        yield best.step, said, None
    if (blow := found.worst_blow) and (turn := steps[blow.step].turn):
        said = say(
            "Hardest blow: {colour} took {points} away in turn {turn}.",
            colour=Colour(turn.visitor.colour),
            points=blow.points,
            turn=blow.step,
        )
        yield blow.step, said, None
    if spot := found.better_spot:
        said = say(
            "Better spot: in turn {turn}, {spot} was free and worth {points}, not {scored}.",
            turn=spot.step,
            spot=spot.spot,
            points=spot.points,
            scored=spot.instead_of,
        )
        yield spot.step, said, str(spot.spot)
