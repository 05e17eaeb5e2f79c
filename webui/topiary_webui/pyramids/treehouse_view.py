"""A Treehouse table as its page shows it."""

from __future__ import annotations

from topiary.pyramids.treehouse import TreehouseReport
from topiary_scorer.pyramids import edits
from topiary_scorer.pyramids.moves import Move
from topiary_scorer.pyramids.treehouse import describe, differences
from topiary_scorer.pyramids.trio import Pose, Trio
from topiary_webui.pyramids.drawings import draw_trio
from topiary_webui.pyramids.fields import Json


def trio_view(trio: Trio) -> Json:
    return {"pattern": str(trio), "words": describe(trio), "pieces": draw_trio(trio)}


def editor_view(trio: Trio) -> Json:
    """The trio, and the pattern that each button of its editor leads to."""
    order = edits.pieces_in_order(trio)
    poses = [
        {
            "size": size.word,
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
    return {**trio_view(trio), "poses": poses, "joints": joints, "mirrored": str(trio.mirrored)}


def table_view(report: TreehouseReport) -> Json:
    table, routes = report.table, report.routes
    players = [
        {
            **trio_view(trio),
            "colour": colour,
            "matches": colour in table.matches,
            "matches_mirrored": colour in table.mirror_matches,
            "differences": differences(trio, table.house) if table.house else [],
            "route": [_move_view(move) for move in routes.get(colour, ())],
        }
        for colour, trio in table.players.items()
    ]
    return {
        "house": table.house and {**trio_view(table.house), "colour": table.house_name},
        "players": players,
        "verdict": report.verdict,
        "winners": table.winners(report.roller),
        "turn": _turn_view(report),
    }


def _move_view(move: Move) -> Json:
    return {**trio_view(move.to), "action": str(move.action)}


def _turn_view(report: TreehouseReport) -> Json | None:
    if not (allowed := report.options):
        return None

    def listing(moves: tuple[Move, ...], on_house: bool) -> list[Json]:
        views = [
            {**_move_view(move), "winners": report.winners_after(move, on_house=on_house)}
            for move in moves
        ]
        return sorted(views, key=lambda view: report.roller not in view["winners"])

    own, house = listing(allowed.own, False), listing(allowed.house, True)
    return {"roller": report.roller, "duty": report.duty, "own": own, "house": house}
