"""A play as a game file. What the format has no place for goes in one more field, `companion`."""

from __future__ import annotations

import json
import re
from dataclasses import replace
from datetime import datetime

from topiary.plays.dates import parse_played, written
from topiary.plays.hands import set_hand
from topiary.plays.names import parse_player_name
from topiary.plays.play import Play
from topiary_scorer import gamefile
from topiary_scorer.json_text import parse_json
from topiary_scorer.notation import BadGame, parse_colour, quoted
from topiary_scorer.words import Colour, say

_FIELD = "companion"


def dumps(play: Play, played: datetime | None = None) -> str:
    names = {colour: name for colour, name in play.names.items() if colour in play.game.players}
    more: dict[str, object] = {"names": names, "hand_scores": play.hand_scores}
    if played:
        more["played"] = written(played)
    text = gamefile.dumps(play.game)
    if not any(more.values()):
        return text
    field = json.dumps(more, ensure_ascii=False)
    return text.removesuffix("\n}\n") + f',\n  "{_FIELD}": {field}\n}}\n'


def loads(content: bytes) -> Play:
    """Raise `BadGame`, naming every fault, if the file is broken or the game impossible."""
    game = gamefile.loads(content)
    names, hand_scores, _ = _extras(content)
    given = {parse_colour(c): parse_player_name(name) for c, name in names.items() if name}
    play = Play(game, {c: given[c] for c in game.players if given.get(c)}, game.turn_order)
    for typed, points in hand_scores.items():
        if points is not None:
            colour = parse_colour(typed)
            play = set_hand(play, colour, _hand_score(colour, points))
    return replace(play, corrected=None)


def played(content: bytes) -> datetime | None:
    _, _, when = _extras(content)
    return parse_played(when) if when else None


def _hand_score(colour: str, points: object) -> int:
    whole = re.fullmatch(r"\s*(\d{1,9})(\.0*)?\s*", str(points))
    if whole is None:
        raise BadGame(
            say(
                "{colour}'s hand score is {value}: write a whole number",
                colour=Colour(colour),
                value=quoted(points),
            )
        )
    return int(whole[1])


def _extras(content: bytes) -> tuple[dict[str, object], dict[str, object], object]:
    more = parse_json(content).get(_FIELD) or {}
    match isinstance(more, dict) and (more.get("names", {}), more.get("hand_scores", {})):
        case dict(names), dict(hand_scores):
            return names, hand_scores, more.get("played")
    raise BadGame(
        say('"companion" must give "names" and "hand_scores" by colour: mend or remove it')
    )
