"""All that My box shows. Whatever is damaged, here or in the history, costs only itself."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from topiary.boxes.box import TaughtBox
from topiary.boxes.refusals import Unusable
from topiary.club.companion import Companion
from topiary.club.records import Record
from topiary.storage.faults import StorageFault
from topiary_scorer.words import Refusal

LAST_GAMES = 20
"""How many confirmed games the figure looks back over."""


class Figure(NamedTuple):
    """Of the last confirmed `games` that were read from a photo, how many needed no correction."""

    uncorrected: int = 0
    games: int = 0


@dataclass(frozen=True, slots=True)
class Overview:
    sets: tuple[TaughtBox, ...] = ()
    shown: TaughtBox | None = None
    is_off: bool = False
    games: Mapping[str, Record] = field(default_factory=dict)
    """Those of the shown box's lessons that the history still has."""
    damaged_sets: tuple[str, ...] = ()
    damaged_pictures: frozenset[str] = frozenset()
    fault: StorageFault | None = None


def overview(companion: Companion, wanted: str | None = None) -> Overview:
    """Shows the default box. With `wanted`, the box of that name, or else any that there is."""
    try:
        with companion.boxes.reading() as tables:
            sets = tables.boxes()
            eligible = [taught for taught in sets if wanted is not None or taught.is_default]
            shown = max(eligible, key=lambda t: (t.name == wanted, t.is_default), default=None)
            damaged = tables.damaged_pictures(shown) if shown else frozenset()
            is_off, damaged_sets = tables.is_off, tuple(tables.damaged_names())
    except Unusable as error:
        return Overview(fault=error.fault)
    games, fault = {}, None
    try:
        companion.boxes.check()
    except Unusable as error:
        fault = error.fault
    for game_id in filter(None, (lesson.game for lesson in (shown.lessons if shown else ()))):
        with suppress(Refusal):
            games[game_id] = companion.history.get(game_id)
    return Overview(tuple(sets), shown, is_off, games, damaged_sets, damaged, fault)


def figure(companion: Companion) -> Figure:
    with suppress(StorageFault):
        plays = [record.play for record in companion.history.finished(LAST_GAMES)]
        told = [play.corrected for play in plays if play.confirmed and play.corrected is not None]
        return Figure(told.count(False), len(told))
    return Figure()
