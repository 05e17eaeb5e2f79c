"""The taught sets of one data folder. Each change is atomic, across threads and processes too."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from topiary.boxes.box import TaughtBox
from topiary.boxes.migrations import MIGRATIONS
from topiary.boxes.names import species_name
from topiary.boxes.refusals import BadSet, Unusable, WouldJoin, damaged_box
from topiary.boxes.tables import Tables
from topiary.storage.database import Database
from topiary.storage.faults import Damaged, StorageFault
from topiary.storage.files import data_folder
from topiary_scorer.notation import quoted, tidy
from topiary_scorer.words import Species, Words, all_of, say


@dataclass(frozen=True, slots=True)
class Chosen:
    """The sets that a photo may be read with, the default first. With none it is read untaught."""

    boxes: tuple[TaughtBox, ...] = ()
    damage: tuple[Words, ...] = ()
    """What could not be used, to be told beside the result."""
    is_off: bool = False
    """Whether somebody chose No taught box."""

    @property
    def first(self) -> TaughtBox | None:
        return self.boxes[0] if self.boxes else None

    def named(self, name: str | None) -> TaughtBox | None:
        return next((taught for taught in self.boxes if taught.name == name), None)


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
            return tuple(tables.sets())

    def get(self, name: str) -> TaughtBox:
        with self.reading() as tables:
            return tables.get(name)

    def choose(self, name: str | None = None) -> TaughtBox | None:
        """The set of that name; with no name, the default set if there is one."""
        if name is not None:
            return self.get(name)
        return next((taught for taught in self.all() if taught.is_default), None)

    def for_reading(self, name: str | None = None) -> Chosen:
        """The set of that name, or else all that are in use. Then damage costs only itself."""
        if name is not None:
            return Chosen((self.get(name),))
        try:
            with self.reading() as tables:
                return chosen_on(tables)
        except Unusable as error:
            return Chosen(damage=(error.said,))

    def create(self, name: str) -> TaughtBox:
        with self.writing() as tables:
            return tables.save(TaughtBox(name))

    def remove_lesson(self, name: str, number: int) -> TaughtBox:
        with self.writing() as tables:
            taught = tables.get(name)
            kept = [lesson for lesson in taught.lessons if lesson.number != number]
            if len(kept) == len(taught.lessons):
                raise BadSet(
                    say(
                        "The set {name} has no lesson {number}. Its lessons are: {numbers}.",
                        name=quoted(taught.name),
                        number=number,
                        numbers=all_of(lesson.number for lesson in kept) if kept else "-",
                    )
                )
            return tables.save(taught.with_lessons(kept))

    def rename_species(self, name: str, old: str, new: str, may_join: bool = True) -> TaughtBox:
        """Name a species. Giving it another species' name joins the two."""
        new = species_name(new)
        with self.writing() as tables:
            taught = tables.get(name)
            identity = taught.identity_of(tidy(old))
            if identity is None:
                raise BadSet(
                    say(
                        "The set {name} has no species {old}. Its species are: {species}.",
                        name=quoted(taught.name),
                        old=quoted(old),
                        species=all_of(map(Species, taught.species)) if taught.species else "-",
                    )
                )
            if not may_join and (other := taught.identity_of(new)) and other != identity:
                raise WouldJoin(taught.labels[other])
            return tables.save(taught.with_label(identity, new))

    def rename(self, name: str, new: str) -> TaughtBox:
        with self.writing() as tables:
            return tables.save(replace(tables.get(name), name=new))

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
            yield Database(self.path, MIGRATIONS)
        except StorageFault as fault:
            raise Unusable(fault) from fault


def chosen_on(tables: Tables) -> Chosen:
    if tables.is_off:
        return Chosen(is_off=True)
    sets = sorted(tables.sets(), key=lambda taught: not taught.is_default)
    return Chosen(tuple(sets), tuple(map(damaged_box, tables.damaged_names())))
