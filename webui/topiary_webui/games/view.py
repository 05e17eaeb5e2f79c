"""A game as the page draws it. The browser never scores, so every figure and reason is here."""

from __future__ import annotations

from topiary.club.companion import Companion
from topiary.club.exports import bg_stats_link
from topiary.club.records import Record
from topiary.companion import lessons
from topiary.plays import offers
from topiary.plays.play import Play
from topiary.plays.shot import LyingHand
from topiary_scorer import checks, gamefile
from topiary_scorer.garden import Cell
from topiary_scorer.scoring import Score, View
from topiary_scorer.wording import held_said
from topiary_scorer.words import say, sentence
from topiary_webui.context import Json
from topiary_webui.games.questions import doubts_json, place_json
from topiary_webui.games.summary import picture, sentence_parts, summary, tile_json

_SHOWN_WITH_THE_HANDS = ("no hand", "short hand")
_LIKELY_MISREAD = ("many players", "many visitors")
"""Warnings that are put to a person before a game is confirmed."""
_TIE_RULES = {
    "hand": say("The totals are level, so the higher hand score wins."),
    "turn order": say("Totals and hands are level, so the later in turn order wins."),
    "needs turn order": say("Totals and hands are level: the later in turn order wins."),
}


def game_view(companion: Companion, record: Record) -> Json:
    play, view = record.play, summary(record)
    game, tally = play.game, play.tally
    for player in view["players"]:
        player.update(_hand(play, player["colour"], tally.scores[player["colour"]]))
    hands_in = all(player["hand_counted"] for player in view["players"])
    standing = lessons.standing(companion, record)
    box = standing.box
    offered = offers.species_on_offer(game, pictured=bool(play.shot and play.shot.tiles))
    return {
        **view,
        "game": gamefile.to_dict(game),
        "garden": {str(cell): tile_json(tile) for cell, tile in game.garden.items()},
        "visitors": [_visitor(v) for score in tally.scores.values() for v in score.views],
        "tie": str(_TIE_RULES[tally.tie_break]) if tally.tie_break and hands_in else None,
        "needs_turn_order": hands_in and tally.tie_break == "needs turn order",
        "seating": play.known_seating,
        "proposed_names": dict(play.names) if play.names_proposed else None,
        "notes": _notes(play),
        "faults": [_fault(play, fault) for fault in checks.faults(game)],
        "doubts": doubts_json(record),
        "table_hands": [_table_hand(record, hand) for hand in play.table_hands],
        "species": [_species(record, *each) for each in sorted(offers.marks(offered).items())],
        "new_species": offers.new_species(offered, box.species if box else ()),
        "photo": _photo(record),
        "problem": play.problem and sentence(play.problem),
        "checked": play.checked or (play.corrected is None and record.can_undo),
        "can_undo": record.can_undo,
        "can_teach": standing.can_teach,
        "taught": standing.taught,
        "box": box and str(box.progress),
        "box_name": box and box.name,
        "box_off": standing.off,
        "box_damage": [sentence_parts(said) for said in standing.damage],
        "bg_stats": bg_stats_link(record),
    }


def _hand(play: Play, colour: str, score: Score) -> Json:
    return {
        "hand_typed": colour in play.hand_scores,
        "asked_again": colour in play.asked_again,
        "tiles": [
            {**(tile_json(held.tile) or {}), "reason": sentence_parts(held_said(held))}
            for held in score.held
        ],
        "would_score": [tile_json(tile) for tile in offers.scoring_tiles(play.game, score)],
    }


def _visitor(view: View) -> Json:
    sightings = {sighting.cell: sighting for sighting in view.sightings}
    line = []
    for cell in view.visitor.spot.line:
        _, tile, hidden_by = sightings.get(cell, (cell, None, None))
        line.append(
            {
                "cell": str(cell),
                "tile": tile_json(tile),
                "points": tile.number if tile and not hidden_by else 0,
                "hidden_by": hidden_by and str(hidden_by),
            }
        )
    return {
        "colour": view.visitor.colour,
        "spot": str(view.visitor.spot),
        "line": line,
        **{part: getattr(view, part) for part in ("sight", "bonus", "total")},
    }


def _notes(play: Play) -> list[Json]:
    return [
        {"parts": sentence_parts(warning.said), "grave": warning.kind in _LIKELY_MISREAD}
        for warning in checks.warnings(play.game, play.hand_scores)
        if warning.kind not in _SHOWN_WITH_THE_HANDS
    ]


def _fault(play: Play, fault: checks.Finding) -> Json:
    return {
        "message": fault.message,
        "places": fault.places,
        "parts": sentence_parts(fault.said),
        "at": [place_json(play, place) for place in fault.at],
    }


def _table_hand(record: Record, hand: LyingHand) -> Json:
    return {
        "tiles": list(map(str, hand.tiles)),
        "at": hand.at_xy,
        "radius": hand.radius_px,
        "picture": picture(record, hand.picture),
        "colour": hand.owner,
        "nobodys": hand.nobodys,
    }


def _species(record: Record, name: str, mark: int) -> Json:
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


def _photo(record: Record) -> Json | None:
    shot = record.play.shot
    if shot is None:
        return None
    return {
        "whole": picture(record, shot.whole),
        "garden": picture(record, shot.garden),
        "size": shot.size_wh,
        "corners": shot.corners_xy,
        "centres": shot.centres_xy,
        "tiles": {cell: picture(record, name) for cell, name in shot.tiles.items()},
        "read": bool(shot.tiles),
        "mirrored": shot.mirrored,
    }
