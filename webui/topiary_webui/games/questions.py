"""A game's open questions as the page asks them."""

from __future__ import annotations

from topiary.club.records import Record
from topiary.plays.effects import Choice, choices
from topiary.plays.play import Play, Question
from topiary_scorer.garden import Cell, Spot
from topiary_scorer.places import HandOf, Place, VisitorsOf
from topiary_scorer.words import parts_json
from topiary_webui.context import Json
from topiary_webui.games.summary import picture, tile_json


def doubts_json(record: Record) -> list[Json]:
    play = record.play
    weighty, passed_over = play.weighty, play.passed_over
    return [
        {
            **_question(play, question),
            "picture": picture(record, question.picture),
            "weighty": question in weighty,
            "passed_over": question in passed_over,
        }
        for question in play.questions
    ]


def place_json(play: Play, place: Place) -> Json:
    """Its kind and name, and where a tile or a figure is in the garden's picture."""
    match place:
        case Cell() | Spot():
            kind = "cell" if isinstance(place, Cell) else "spot"
            return {kind: str(place), "xy": play.shot and play.shot.position_xy(place)}
        case HandOf(colour):
            return {"hand": colour}
        case VisitorsOf(colour):
            return {"visitors": colour}
    return {"photo": True}


def _question(play: Play, question: Question) -> Json:
    doubt = question.doubt
    return {
        "about": doubt.about,
        "message": doubt.message,
        "parts": parts_json(doubt.said),
        "place": place_json(play, doubt.place),
        "answers": [_answer(play, doubt.place, choice) for choice in choices(doubt, play.game)],
    }


def _answer(play: Play, place: Place, choice: Choice) -> Json:
    after = choice.answer.apply(play.game)
    return {
        "label": str(choice.said),
        "changes": [str(each) for effect in choice.effects for each in effect.places],
        "parts": parts_json(choice.answer.said),
        "also": [parts_json(said) for said in choice.also],
        "tile": tile_json(after.garden.get(place)) if isinstance(place, Cell) else None,
    }
