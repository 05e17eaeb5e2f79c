"""All that the companion keeps in one data folder."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from topiary.boxes.sets import SetStore
from topiary.club.history import History


@dataclass(frozen=True, slots=True)
class Companion:
    history: History
    sets: SetStore

    @classmethod
    def at(cls, folder: Path) -> Companion:
        return cls(History(folder / "history.sqlite3"), SetStore(folder))
