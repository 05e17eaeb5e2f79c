"""What a game holds, as the text in its row: the JSON of its facts, without the players' names."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from topiary.club import scoresheets
from topiary.club.scoresheets import Scoresheet
from topiary.plays import stored
from topiary.plays.facts import facts_of, play_of
from topiary.plays.play import Play

Content = Play | Scoresheet
Facts = Mapping[str, Any]
"""Each thing that can be changed by itself, as JSON. What has no value is left out."""


def named(content: Content, names: Mapping[str, str]) -> Content:
    return replace(content, names=names) if isinstance(content, Play) else content.named(names)


def dumps(content: Content) -> str:
    bare = named(content, {})
    return text_of(facts_of(bare) if isinstance(bare, Play) else {"scoresheet": asdict(bare)})


def text_of(facts: Facts) -> str:
    return json.dumps({"facts": facts}, sort_keys=True)


def facts_in(text: str) -> Facts:
    data = json.loads(text)
    return dict(data["facts"]) if "facts" in data else facts_in(dumps(loads(text)))


# Parsing is most of the cost of a save, whose steps each ask for the same game.
@lru_cache(maxsize=8)
def loads(text: str) -> Content:
    """Raise `ValueError` if it is damaged. An earlier release's text has the names in it."""
    match json.loads(text):
        case {"facts": {"scoresheet": sheet}} | ({"seats": _} as sheet):
            return scoresheets.from_json(sheet)
        case {"facts": dict(facts)}:
            return play_of(facts)
    return stored.loads(text)
