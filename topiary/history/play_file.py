"""A play as a game file. What the format has no place for goes in one more field, `companion`."""

from __future__ import annotations

import json

from scorer import gamefile
from scorer.notation import BadGame
from topiary.history.edits import apply_edit, parse_player_name
from topiary.history.play import Play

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
    names = {colour: parse_player_name(names[colour]) for colour in game.players if colour in names}
    play = Play(game, {c: str(name) for c, name in names.items() if name}, game.turn_order)
    for colour, points in hand_scores.items():
        play = apply_edit(play, {"type": "hand", "colour": colour, "score": points})
    return play


def _extras(content: bytes) -> tuple[dict[str, object], dict[str, object]]:
    more = gamefile._parse_json(content).get(_FIELD) or {}
    match isinstance(more, dict) and (more.get("names", {}), more.get("hand_scores", {})):
        case dict(names), dict(hand_scores):
            return names, hand_scores
    raise BadGame(f'"{_FIELD}" must give "names" and "hand_scores" by colour: mend or remove it')
