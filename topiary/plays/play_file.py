"""A play as a game file. What lies beyond the table goes in one more field, `companion`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from topiary.plays.dates import parse_played, written
from topiary.plays.hands import set_hand, vouched_for
from topiary.plays.names import parse_player_name
from topiary.plays.play import Play
from topiary.plays.questions import Question
from topiary_scorer import gamefile
from topiary_scorer.garden import Cell, Game, Spot
from topiary_scorer.json_text import parse_json
from topiary_scorer.notation import FACE_DOWN, BadGame, parse_colour, quoted
from topiary_scorer.places import HandOf, Place, VisitorsOf
from topiary_scorer.words import Colour, say

_FIELD = "companion"
_MOST_QUESTIONS, _MOST_ANSWERS = 100, 40


def to_dict(play: Play) -> dict[str, Any]:
    names = {colour: name for colour, name in play.names.items() if colour in play.players}
    rest = {
        "played": play.played and written(play.played),
        "open_hands": sorted(play.unsure_hands),
        "questions": [_written(play, question) for question in play.questions if not question.note],
    }
    more = {"names": names, "hand_scores": dict(play.hand_scores)}
    more |= {field: value for field, value in rest.items() if value}
    return gamefile.to_dict(play.game) | ({_FIELD: more} if any(more.values()) else {})


def dumps(play: Play) -> str:
    return gamefile.text_of(to_dict(play))


def loads(content: bytes, allow_faults: bool = False) -> Play:
    """Read a game file, or one line of `--json` output. Raise `BadGame` with every problem."""
    data = parse_json(content)
    table = gamefile.within(data)
    play = _play(
        gamefile.from_dict(table, allow_faults=allow_faults, typed=True), table.get(_FIELD) or {}
    )
    if table is not data and data.get("taken") and not play.played:
        return replace(play, played=parse_played(data["taken"]))
    return play


def as_filed(play: Play) -> Play:
    """Only what a game file holds, so that it equals its copy from one."""
    return _play(play.game, to_dict(play).get(_FIELD, {}))


def _play(game: Game, more: object) -> Play:
    empty: dict[str, object] = {"names": {}, "hand_scores": {}, "open_hands": [], "questions": []}
    match isinstance(more, dict) and empty | {k: v for k, v in more.items() if v is not None}:
        case {
            "names": dict(names),
            "hand_scores": dict(hand_scores),
            "open_hands": list(unsure),
            "questions": list(questions),
            **rest,
        }:
            given = {parse_colour(c): parse_player_name(name) for c, name in names.items() if name}
            named = {colour: given[colour] for colour in game.players if given.get(colour)}
            played = parse_played(rest["played"]) if rest.get("played") else None
            play = vouched_for(Play(game, named, played=played, corrected=None), game.players)
            play = _with_hand_scores(play, hand_scores)
            open_hands = frozenset(parse_colour(str(colour)) for colour in unsure)
            return _with_questions(replace(play, open_hands=open_hands), questions)
    raise BadGame(
        say('"companion" must give "names" and "hand_scores" by colour: mend or remove it')
    )


def _with_hand_scores(play: Play, hand_scores: Mapping[str, object]) -> Play:
    for typed, points in hand_scores.items():
        if points is None:
            continue
        colour, whole = parse_colour(typed), re.fullmatch(r"\s*(\d{1,9})(\.0*)?\s*", str(points))
        if whole is None:
            raise BadGame(
                say(
                    "{colour}'s hand score is {value}: write a whole number",
                    colour=Colour(colour),
                    value=quoted(points),
                )
            )
        play = set_hand(play, colour, int(whole[1]))
    return play


def _written(play: Play, question: Question) -> dict[str, Any]:
    """With nothing that points into a photo."""
    from topiary.plays import stored  # Slow to load, and most games have no open question.

    flaw = question.flaw and replace(question.flaw, outlines_xy=())
    return {
        "about": question.about,
        "read": _lying_at(question.place, play.game),
        **({"passed": True} if question.key in play.passed else {}),
        **stored.converter.unstructure(replace(question, picture=None, flaw=flaw)),
    }


def _with_questions(play: Play, entries: list[Any]) -> Play:
    """Whoever has changed a place in the file has answered its question."""
    if not entries:
        return play
    from topiary.plays import stored

    try:
        with stored.minding_damage():
            read = [(entry, stored.converter.structure(entry, Question)) for entry in entries]
            if len(read) > _MOST_QUESTIONS or any(len(q.answers) > _MOST_ANSWERS for _, q in read):
                raise ValueError("more than any reader asks")
            left = [(e, q) for e, q in read if e["read"] == _lying_at(q.place, play.game)]
    except ValueError:
        raise BadGame(
            say('the "questions" in "companion" are damaged: check the garden, and remove them')
        ) from None
    asked = tuple(replace(question, picture=None) for _, question in left)
    return replace(play, asked=asked, passed=frozenset(q.key for e, q in left if e.get("passed")))


def _lying_at(place: Place, game: Game) -> list[str]:
    match place:
        case Cell():
            return [str(game.garden.get(place, FACE_DOWN))]
        case Spot():
            return [visitor.colour for visitor in game.visitors if visitor.spot == place]
        case VisitorsOf(colour):
            return sorted(str(v.spot) for v in game.visitors if v.colour == colour)
        case HandOf(colour):
            return list(map(str, game.hands.get(colour, ())))
    return []
