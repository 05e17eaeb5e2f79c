"""The taught boxes of one data folder. Each change is atomic, across threads and processes too."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from topiary.boxes.box import TaughtBox
from topiary.boxes.facts import Stamped
from topiary.boxes.filing import sort_crowded
from topiary.boxes.migrations import MIGRATIONS
from topiary.boxes.names import box_name
from topiary.boxes.refusals import BadSet, Unusable, damaged_box
from topiary.boxes.renaming import IfTaken, parted, renamed
from topiary.boxes.tables import Tables
from topiary.storage.database import Database
from topiary.storage.faults import Damaged, StorageFault
from topiary.storage.files import data_folder
from topiary_scorer.notation import quoted
from topiary_scorer.words import Words, all_of, say


@dataclass(frozen=True, slots=True)
class Chosen:
    """The boxes that a photo may be read with, the default first. With none it is read untaught."""

    boxes: tuple[TaughtBox, ...] = ()
    damage: tuple[Words, ...] = ()
    """What could not be used, to be told beside the result."""
    is_off: bool = False
    """Whether somebody chose No taught box."""

    @property
    def first(self) -> TaughtBox | None:
        return self.boxes[0] if self.boxes else None

    def named(self, name: str | None) -> TaughtBox | None:
        return next((box for box in self.boxes if box.name == name), None)


@dataclass(frozen=True, slots=True)
class BoxStore:
    folder: Path

    @classmethod
    def at_home(cls) -> BoxStore:
        return cls(data_folder())

    @property
    def path(self) -> Path:
        return self.folder / "sets.sqlite3"

    @contextmanager
    def reading(self) -> Iterator[Tables]:
        with self._database() as database, database.reading() as db:
            yield Tables(db)

    @contextmanager
    def writing(self) -> Iterator[Tables]:
        self.check()
        with self._database() as database, database.writing() as db:
            yield (tables := Tables(db))
            tables.drop_spare_looks()

    def all(self) -> tuple[TaughtBox, ...]:
        """By name, but for those that are damaged."""
        with self.reading() as tables:
            return tuple(tables.boxes())

    def get(self, name: str) -> TaughtBox:
        with self.reading() as tables:
            return tables.get(name)

    def choose(self, name: str | None = None) -> TaughtBox | None:
        """The box of that name; with no name, the default box if there is one."""
        if name is not None:
            return self.get(name)
        return next((box for box in self.all() if box.is_default), None)

    def for_reading(self, name: str | None = None) -> Chosen:
        """The box of that name, or else all that are in use. Then damage costs only itself."""
        if name is not None:
            return Chosen((self.get(name),))
        try:
            with self.reading() as tables:
                return chosen_on(tables)
        except Unusable as error:
            return Chosen(damage=(error.said,))

    def create(self, name: str) -> TaughtBox:
        with self.writing() as tables:
            return tables.save(TaughtBox.new(box_name(name)))

    def remove_lesson(self, name: str, number: int) -> TaughtBox:
        """The names that it gave go with it."""
        with self.writing() as tables:
            box = tables.get(name)
            keys = {x.number: key for key, x in box.numbered.items() if x.pictures}
            if number not in keys:
                raise BadSet(
                    say(
                        "The box {name} has no lesson {number}. Its lessons are: {numbers}.",
                        name=quoted(box.name),
                        number=number,
                        numbers=all_of(keys) if keys else "-",
                    )
                )
            return tables.save(box.forgetting(keys[number]))

    def rename_species(self, name: str, old: str, new: str, if_taken: IfTaken = "ask") -> TaughtBox:
        with self.writing() as tables:
            return tables.save(renamed(tables.get(name), old, new, if_taken))

    def part_species(self, name: str, species: str) -> TaughtBox:
        with self.writing() as tables:
            return tables.save(parted(tables.get(name), species))

    def rename(self, name: str, new: str) -> TaughtBox:
        with self.writing() as tables:
            box, new = tables.get(name), box_name(new)
            facts = replace(box.facts, name=Stamped(box.facts.next_stamp(), new))
            return tables.save(replace(box, name=new, facts=facts))

    def delete(self, name: str) -> None:
        with self.writing() as tables:
            tables.delete(name)

    def set_default(self, name: str | None) -> None:
        """None is No taught box, which holds until somebody chooses again."""
        with self.writing() as tables:
            tables.choose(None if name is None else tables.get(name))

    def check(self) -> None:
        """Raise `Unusable` if the file is damaged anywhere, even where it can still be read."""
        with self._database() as database:
            database.check()
        self.all()

    def set_aside(self) -> Path | None:
        """Rename the file if it is damaged, and say what it is now called."""
        try:
            self.check()
        except Unusable as error:
            if not isinstance(error.fault, Damaged):
                raise
            with self._database() as database:
                return database.set_aside()
        return None

    @contextmanager
    def _database(self) -> Iterator[Database]:
        try:
            yield Database(self.path, MIGRATIONS, lambda db: sort_crowded(Tables(db)))
        except StorageFault as fault:
            raise Unusable(fault) from fault


def chosen_on(tables: Tables) -> Chosen:
    if tables.is_off:
        return Chosen(is_off=True)
    boxes = sorted(tables.boxes(), key=lambda box: not box.is_default)
    return Chosen(tuple(boxes), tuple(map(damaged_box, tables.damaged_names())))
