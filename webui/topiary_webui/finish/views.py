"""A finished table as its scripts draw it. The browser never scores, so every figure is here."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypedDict

from topiary.plays.play import Play
from topiary_scorer import gamefile
from topiary_scorer.finish import count, what_if
from topiary_scorer.finish.review import review
from topiary_scorer.finish.wording import CAVEAT, Remark, remarks
from topiary_scorer.garden import Game, Visitor
from topiary_scorer.scoring import view_of
from topiary_scorer.words import parts_json
from topiary_webui.finish.replay import ReplayView, replay_view
from topiary_webui.games.summary import Parts, Ranking, TileView, ranking, tile_view
from topiary_webui.games.table import TableView, VisitorView, table_view, visitor_view


class TrialView(TableView, Ranking):
    """With its `game` and `hand_scores`, this is the copy that what-if sends back."""

    game: dict[str, Any]
    hand_scores: Mapping[str, int]
    free: dict[str, int]
    spare: list[TileView]


class StepView(TypedDict):
    part: str
    colour: str
    points: int
    spots: list[str]
    cells: list[tuple[str, int]]


class RemarkView(TypedDict):
    title: str
    sentences: list[Parts]
    visitors: list[VisitorView]
    cells: list[str]
    left: str | None


class FinishView(TypedDict):
    revision: int
    table: TrialView
    steps: list[StepView]
    reviews: dict[str, list[RemarkView]]
    caveat: str
    replay: ReplayView | None


def finish(play: Play, revision: int) -> FinishView:
    return {
        "revision": revision,
        "table": trial(play),
        "steps": [_step(step) for step in count.steps(play.result.tally)],
        "reviews": {
            colour: [_remark(remark, play.game) for remark in remarks(found)]
            for colour, found in review(play.game, play.hand_scores).items()
        },
        "caveat": str(CAVEAT),
        "replay": replay_view(play.game) if play.game.turns else None,
    }


def trial(play: Play) -> TrialView:
    game = play.game
    return {
        **table_view(play),
        **ranking(play),
        "game": gamefile.to_dict(game),
        "hand_scores": play.hand_scores,
        "free": {
            str(spot): view_of(Visitor("", spot), game.garden).total
            for spot in what_if.free_spots(game)
        },
        "spare": [tile_view(tile) for tile in what_if.spare_tiles(game)],
    }


def _step(step: count.Step) -> StepView:
    return {
        "part": step.part,
        "colour": step.colour,
        "points": step.points,
        "spots": [str(visitor.spot) for visitor in step.visitors],
        "cells": [(str(cell), points) for cell, points in step.cells.items()],
    }


def _remark(remark: Remark, game: Game) -> RemarkView:
    return {
        "title": str(remark.title),
        "sentences": [parts_json(sentence) for sentence in remark.sentences],
        "visitors": [visitor_view(view_of(visitor, game.garden)) for visitor in remark.visitors],
        "cells": [str(cell) for cell in remark.cells],
        "left": str(remark.left) if remark.left else None,
    }
