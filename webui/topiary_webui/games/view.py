"""A game as the page draws it. The browser decides nothing, so every figure and reason is here."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from topiary.club.companion import Companion
from topiary.club.exports import bg_stats_link
from topiary.club.records import Record
from topiary.companion import lessons
from topiary.plays import offers, play_file
from topiary.plays.names import name_key
from topiary.plays.shot import Point
from topiary.plays.steps import Step, next_step
from topiary_scorer import checks
from topiary_scorer.garden import Cell
from topiary_scorer.turns.mending import unplaced
from topiary_scorer.words import say, sentence
from topiary_webui.games.questions import DoubtView, doubts_view
from topiary_webui.games.summary import Parts, Summary, picture, sentence_parts, summary
from topiary_webui.games.table import TableView, table_view

_TOLD_AS_REASONS = ("no hand", "short hand", "unfinished")
_TIE_RULES = {
    "hand": say("The totals are level, so the higher hand score wins."),
    "turn order": say("Totals and hands are level, so the later in turn order wins."),
    "needs turn order": say("Totals and hands are level: the later in turn order wins."),
}


class Fault(TypedDict):
    message: str
    places: list[str]


class ReasonView(Fault):
    kind: str
    parts: Parts


class LyingView(TypedDict):
    tiles: list[str]
    at: Point
    radius: float
    picture: str | None
    pictures: list[str | None]
    colour: str | None
    nobodys: bool


class SpeciesView(TypedDict):
    name: str
    slot: int
    cells: list[str]
    picture: str | None


class PhotoView(TypedDict):
    whole: str | None
    garden: str | None
    size: tuple[int, int]
    corners: Sequence[Point] | None
    centres: Mapping[str, Point]
    feet: Mapping[str, Point]
    count: int
    read: bool
    mirrored: bool


class BoxView(TypedDict):
    name: str | None
    progress: str | None
    off: bool
    damage: list[Parts]


class GameView(Summary, TableView):
    step: Step
    game: dict[str, Any]
    """The game file."""
    reasons: list[ReasonView]
    faults: list[Fault]
    notes: list[Parts]
    doubts: list[DoubtView]
    tie: str | None
    needs_turn_order: bool
    seating: Sequence[str]
    usual_names: dict[str, str]
    table_hands: list[LyingView]
    species: list[SpeciesView]
    new_species: str | None
    photo: PhotoView | None
    problem: str | None
    checked: bool
    can_undo: bool
    can_teach: bool
    taught: bool
    box: BoxView
    bg_stats: str | None


def game_view(companion: Companion, record: Record) -> GameView:
    play = record.play
    game, result = play.game, play.result
    standing = lessons.standing(companion, record)
    box, tie = standing.box, None if result.has("hand") else result.tally.tie_break
    offered = offers.species_on_offer(game, pictured=bool(play.shot and play.shot.tiles))
    reasons: list[ReasonView] = [
        {
            "kind": reason.kind,
            "message": str(reason.said),
            "parts": sentence_parts(reason.said),
            "places": list(map(str, reason.at)),
        }
        for reason in result.reasons
    ]
    odd = [
        w.said for w in checks.warnings(game, play.hand_scores) if w.kind not in _TOLD_AS_REASONS
    ]
    return {
        **summary(record),
        **table_view(play),
        "step": next_step(play),
        "game": play_file.to_dict(play),
        "reasons": reasons,
        "faults": [reason for reason in reasons if reason["kind"] == "impossible"],
        "notes": [sentence_parts(said) for said in (*odd, *unplaced(game))],
        "doubts": doubts_view(record),
        "tie": str(_TIE_RULES[tie]) if tie else None,
        "needs_turn_order": tie == "needs turn order",
        "seating": play.known_seating,
        "usual_names": _usual_names(companion, record),
        "table_hands": [_lying(record, index) for index in range(len(play.table_hands))],
        "species": [_species(record, *each) for each in sorted(offers.marks(offered).items())],
        "new_species": offers.new_species(offered, box.species if box else ()),
        "photo": _photo(record),
        "problem": sentence(play.problem) if play.problem else None,
        "checked": play.checked or (play.corrected is None and record.can_undo),
        "can_undo": record.can_undo,
        "can_teach": standing.can_teach,
        "taught": standing.taught,
        "box": {
            "name": box.name if box else None,
            "progress": str(box.progress) if box else None,
            "off": standing.off,
            "damage": [sentence_parts(said) for said in standing.damage],
        },
        "bg_stats": bg_stats_link(record),
    }


def _usual_names(companion: Companion, record: Record) -> dict[str, str]:
    """For each colour with no name yet, who had it in the last game."""
    play = record.play
    last = None if play.confirmed or play.sample else companion.history.last_company(record.id)
    taken = set(map(name_key, play.names.values()))
    return {
        colour: name
        for colour, name in (last.play.names if last else {}).items()
        if colour in play.players and colour not in play.names and name_key(name) not in taken
    }


def _lying(record: Record, index: int) -> LyingView:
    hand = record.play.table_hands[index]
    return {
        "tiles": list(map(str, hand.tiles)),
        "at": hand.at_xy,
        "radius": hand.radius_px,
        "picture": picture(record, hand.picture),
        "pictures": [picture(record, name) for name in hand.tile_pictures],
        "colour": record.play.owner_of(index),
        "nobodys": index in record.play.nobodys,
    }


def _species(record: Record, name: str, mark: int) -> SpeciesView:
    play = record.play
    tiles = {cell: tile for cell, tile in sorted(play.game.garden.items()) if tile.species == name}
    doubted = play.doubted

    def clarity(cell: Cell) -> tuple[bool, int]:
        return cell not in doubted, tiles[cell].number

    clearest = max(tiles, key=clarity, default=None)
    return {
        "name": name,
        "slot": mark,
        "cells": list(map(str, tiles)),
        "picture": picture(record, play.shot.tiles.get(str(clearest)) if play.shot else None),
    }


def _photo(record: Record) -> PhotoView | None:
    shot = record.play.shot
    if shot is None:
        return None
    return {
        "whole": picture(record, shot.whole),
        "garden": picture(record, shot.garden),
        "size": shot.size_wh,
        "corners": shot.corners_xy,
        "centres": shot.centres_xy,
        "feet": shot.feet_xy,
        "count": 1 + len(shot.further),
        "read": bool(shot.tiles),
        "mirrored": shot.mirrored,
    }
