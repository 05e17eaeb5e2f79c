"""A Treehouse table as its page shows it."""

from __future__ import annotations

from dataclasses import replace

from topiary.pyramids.treehouse import TreehouseReport
from topiary_scorer.pyramids import edits
from topiary_scorer.pyramids.changes import Meaning
from topiary_scorer.pyramids.doubts import PyramidDoubt, TrioOf
from topiary_scorer.pyramids.moves import Move
from topiary_scorer.pyramids.treehouse import Table, describe, differences
from topiary_scorer.pyramids.trio import Pose, Trio
from topiary_scorer.pyramids.turns import Ruling
from topiary_scorer.words import sentence, to_json
from topiary_webui.pyramids.drawings import draw_trio
from topiary_webui.pyramids.fields import Json


def trio_view(trio: Trio) -> Json:
    return {
        "pattern": str(trio),
        "label": str(trio.said),
        "words": str(describe(trio)),
        "pieces": draw_trio(trio),
        "mirrored": str(trio.mirrored),
    }


def editor_view(trio: Trio) -> Json:
    """The trio, and the pattern that each button of its editor leads to."""
    order = edits.pieces_in_order(trio)
    poses = [
        {
            "size": str(size.word),
            "pose": trio.groups[trio.place_of(size)].pose.name.lower(),
            "to": {pose.name.lower(): str(edits.turned(trio, size, pose)) for pose in Pose},
        }
        for size in order
    ]
    joints = [
        {
            "stacked": edits.carries_next(trio, index),
            "restacked": str(edits.restacked(trio, index)),
            "exchanged": str(edits.exchanged(trio, index)),
        }
        for index in range(len(order) - 1)
    ]
    return {**trio_view(trio), "poses": poses, "joints": joints}


def table_view(report: TreehouseReport) -> Json:
    table, routes = report.table, report.routes
    players = [
        {
            "colour": colour,
            "pattern": str(trio),
            "matches": colour in table.matches,
            "matches_mirrored": colour in table.mirror_matches,
            "differences": list(map(str, differences(trio, table.house))) if table.house else [],
            "route": [_move_view(move) for move in routes.get(colour, ())],
        }
        for colour, trio in table.players.items()
    ]
    return {
        "house": table.house and {"colour": table.house_name, "pattern": str(table.house)},
        "players": players,
        "verdict": sentence(report.verdict),
        "winners": table.winners(report.roller),
        "turn": _turn_view(report),
    }


def ruling_view(ruling: Ruling) -> Json:
    return {"legal": ruling.legal, "reason": str(ruling.reason)}


def doubt_view(doubt: PyramidDoubt) -> Json:
    colour = doubt.place.colour if isinstance(doubt.place, TrioOf) else None
    return {"colour": colour, "said": to_json(doubt.said), "choices": doubt.typed_choices}


def meaning_view(meaning: Meaning, table: Table) -> Json:
    moved = {name: after for name, (_, after) in meaning.changed.items()}
    return {
        "wins": bool(replace(table, trios={**table.trios, **moved}).matches),
        "mirrored": meaning.mirrored,
        "house_colour": meaning.house_colour,
        "trios": {colour: str(trio) for colour, trio in meaning.trios.items()},
        "changed": [
            {"colour": name, "before": str(before), "after": str(after)}
            for name, (before, after) in meaning.changed.items()
        ],
        "ruling": meaning.ruling and ruling_view(meaning.ruling),
        "mover": meaning.mover,
        "next": meaning.mover and table.player_after(meaning.mover),
        "same_side": meaning.same_side,
    }


def _move_view(move: Move) -> Json:
    return {"pattern": str(move.to), "action": move.action.value}


def _turn_view(report: TreehouseReport) -> Json | None:
    if not (report.roller and report.duty and (allowed := report.options)):
        return None

    def listing(moves: tuple[Move, ...], on_house: bool) -> list[Json]:
        return [
            {**_move_view(move), "winners": report.winners_after(move, on_house=on_house)}
            for move in moves
        ]

    return {
        "roller": report.roller,
        "next": report.table.player_after(report.roller),
        "duty": sentence(report.duty),
        "own": listing(allowed.own, False),
        "house": listing(allowed.house, True),
        "may_pass": allowed.may_pass,
        "roll_again": allowed.roll_again,
    }
