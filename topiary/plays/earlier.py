"""Plays as commits f74686d and fa40db7 stored them. The first lacks `passed` and much else."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from topiary.plays.hands import vouched_for
from topiary.plays.play import Play

Json = Mapping[str, Any]


def renewed(data: Json) -> Json:
    """With today's fields."""
    lying = list(enumerate(data.get("table_hands", ())))
    return {
        **data,
        "asked": data["questions"],
        "claims": {hand["owner"]: index for index, hand in lying if hand["owner"]},
        "nobodys": [index for index, hand in lying if hand["nobodys"]],
        "open_hands": data.get("asked_again", ()),
    }


def finished(play: Play, data: Json) -> Play:
    """A game that counted in the standings still does."""
    play = vouched_for(play, set(play.players) - play.open_hands)
    if "passed" not in data:
        passing = replace(play, passed=frozenset(question.key for question in play.asked))
        counted = play.confirmed or not passing.result.provisional
        play = replace(passing if counted else play, corrected=None)
    return replace(play, hide_totals=play.hidden and not play.result.final)
