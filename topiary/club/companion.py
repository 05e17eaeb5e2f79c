"""All that the companion keeps in one data folder."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from topiary.boxes.store import BoxStore
from topiary.club.deleted import Bin
from topiary.club.history import History
from topiary.club.roster import Roster


@dataclass(frozen=True, slots=True)
class Companion:
    history: History
    boxes: BoxStore

    @property
    def roster(self) -> Roster:
        return Roster(self.history.database)

    @property
    def bin(self) -> Bin:
        return Bin(self.history.database)

    @classmethod
    def at(cls, folder: Path) -> Companion:
        return cls(History(folder / "history.sqlite3"), BoxStore(folder))
