"""A play as the facts that can be changed apart, so that two copies of it can be merged.

Each fact is a part of the stored play, and any mixture of two plays' facts is a play.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cattrs.gen import make_dict_structure_fn

from topiary.plays import stored
from topiary.plays.play import Play
from topiary_scorer.garden import Cell, Game, Spot, Turn, Visitor
from topiary_scorer.notation import parse_spot
from topiary_scorer.places import Place, parse_place

_WHOLE = {
    "seating": "order",
    "turn_order": "order",
    "shot": "reading",
    "problem": "reading",
    "table_hands": "reading",
    "asked": "questions",
    "passed": "confirmed",
}
"""The fact that a field is in, if that has another name."""
_OF_HANDS = ("hands", "hand_scores", "claims", "given_for")


def facts_of(play: Play) -> dict[str, Any]:
    """Named `tile C3`, `spot B1 SE`, `hand red`, `name red`, `order`, `questions` and so on."""
    facts: dict[str, Any] = {}
    game, data = play.game, json.loads(stored.dumps(play))
    del data["game"], data["version"]

    def note(fact: str, field: str, part: Any) -> None:
        _join(facts.setdefault(fact, {}), {field: part})

    for cell, tile in game.garden.items():
        note(_fact_of(cell), "garden", {str(cell): str(tile)})
    for visitor in game.visitors:
        note(_fact_of(visitor.spot), "visitors", [[visitor.colour, str(visitor.spot)]])
    data["hands"] = {colour: list(map(str, hand)) for colour, hand in game.hands.items()}
    for field in _OF_HANDS:
        for colour, value in data.pop(field, {}).items():
            note(f"hand {colour}", field, {colour: value})
    for colour in data.pop("open_hands", ()):
        note(f"hand {colour}", "open_hands", [colour])
    for colour, index in data.pop("settled_tiles", ()):
        note(f"hand {colour}", "settled_tiles", [[colour, index]])
    for place in data.pop("settled", ()):
        note(_fact_of(parse_place(place)), "settled", [place])
    for colour, name in data.pop("names", {}).items():
        note(f"name {colour}", "names", {colour: name})
    data["turn_order"] = list(game.turn_order)
    data["turns"] = stored.converter.unstructure(game.turns, list[Turn])
    data["listed"] = [str(visitor.spot) for visitor in game.visitors]
    for field, value in data.items():
        if value != []:
            note(_WHOLE.get(field, field), field, value)
    return facts


def play_of(facts: Mapping[str, Any]) -> Play:
    """Raise `ValueError` if a fact is damaged."""
    data: dict[str, Any] = {"garden": {}, "listed": []}
    with stored.minding_damage():
        for name in sorted(facts):
            _join(data, facts[name])
        game = _game_by_fields(data, Game)
        play = stored.converter.structure({**data, "game": _NO_GAME}, Play)
        ranks = {parse_spot(spot): rank for rank, spot in enumerate(data["listed"])}

    def rank(visitor: Visitor) -> int:
        return ranks.get(visitor.spot, len(ranks))

    def playing(by_colour: Mapping[str, Any]) -> dict[str, Any]:
        return {colour: value for colour, value in by_colour.items() if colour in game.players}

    claims = {c: k for c, k in playing(play.claims).items() if 0 <= k < len(play.table_hands)}
    return replace(
        play,
        game=replace(game, visitors=tuple(sorted(game.visitors, key=rank))),
        hand_scores=playing(play.hand_scores),
        claims=claims,
    )


_game_by_fields = make_dict_structure_fn(Game, stored.converter)
_NO_GAME = stored.to_dict(Play(Game({})))["game"]


def _fact_of(place: Place) -> str:
    kind = "tile " if isinstance(place, Cell) else "spot " if isinstance(place, Spot) else ""
    return f"{kind}{place}"


def _join(whole: dict[str, Any], part: Mapping[str, Any]) -> None:
    for field, value in part.items():
        if field in whole:
            value = whole[field] | value if isinstance(value, dict) else whole[field] + value
        whole[field] = value
