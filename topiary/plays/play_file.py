"""A play as a game file. What the format has no place for goes in one more field, `companion`."""

from __future__ import annotations

import json
import re

from topiary.plays.changes import set_hand
from topiary.plays.edits import parse_player_name
from topiary.plays.play import Play
from topiary_scorer import gamefile
from topiary_scorer.notation import BadGame, parse_colour, quoted

_FIELD = "companion"


def dumps(play: Play) -> str:
    names = {colour: name for colour, name in play.names.items() if colour in play.game.players}
    text = gamefile.dumps(play.game)
    if not names and not play.hand_scores:
        return text
    more = json.dumps({"names": names, "hand_scores": play.hand_scores}, ensure_ascii=False)
    return text.removesuffix("\n}\n") + f',\n  "{_FIELD}": {more}\n}}\n'


def loads(content: bytes) -> Play:
    """Raise `BadGame`, naming every fault, if the file is broken or the game impossible."""
    game = gamefile.loads(content)
    names, hand_scores = _extras(content)
    given = {parse_colour(c): parse_player_name(name) for c, name in names.items() if name}
    play = Play(game, {c: given[c] for c in game.players if given.get(c)}, game.turn_order)
    for colour, points in hand_scores.items():
        if points is not None:
            play = set_hand(play, parse_colour(colour), _hand_score(colour, points))
    return play


def _hand_score(colour: str, points: object) -> int:
    whole = re.fullmatch(r"\s*([0-9]{1,9})(\.0*)?\s*", str(points))
    if whole is None:
        raise BadGame(f"{colour}'s hand score is {quoted(points)}: write a whole number")
    return int(whole[1])


def _extras(content: bytes) -> tuple[dict[str, object], dict[str, object]]:
    more = gamefile._parse_json(content).get(_FIELD) or {}
    match isinstance(more, dict) and (more.get("names", {}), more.get("hand_scores", {})):
        case dict(names), dict(hand_scores):
            return names, hand_scores
    raise BadGame(f'"{_FIELD}" must give "names" and "hand_scores" by colour: mend or remove it')
