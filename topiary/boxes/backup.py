"""Boxes in a backup: each is its exported file, with its id and whether it was in use."""

from __future__ import annotations

import io
from collections.abc import Iterator

from topiary.boxes import box_file
from topiary.boxes.box import TaughtBox, new_identity
from topiary.boxes.filing import add_each, add_whole, box_shown, looks_on
from topiary.boxes.names import free_name
from topiary.boxes.store import BoxStore
from topiary.boxes.tables import Tables
from topiary_scorer.notation import tidy


def dump(store: BoxStore) -> Iterator[tuple[str, bytes]]:
    """The name and the file of each box that is not damaged."""
    for listed in store.all():
        with store.reading() as tables:
            now = next((taught for taught in tables.sets() if taught.id == listed.id), None)
            if now is None:
                continue
            blob = box_file.packed(
                tables, now, id=now.id, default=now.is_default, off=tables.is_off
            )
        yield now.name, blob


def check(blob: bytes) -> None:
    """Raise `BadSet` unless `merge` could take it."""
    box_file.unpacked(io.BytesIO(blob))


def merge(store: BoxStore, blob: bytes) -> bool:
    """Add a box, or the lessons that its twin here lacks, and say whether there was anything.

    Nothing that is here is replaced or thinned, so a second merge changes nothing.
    """
    incoming = box_file.unpacked(io.BytesIO(blob))
    set_id = str(incoming.index.get("id") or new_identity())
    with store.writing() as tables:
        tables.offer(incoming.pngs)
        if twin := _twin(tables, set_id, incoming):
            here = [lesson for taught in tables.sets() for lesson in taught.lessons]
            pngs = {picture.hash for lesson in here for picture in lesson.pictures}
            games = {lesson.game for lesson in here if lesson.game}
            new = [x for x in incoming.lessons if not x.hashes & pngs and x.game not in games]
            if new:
                add_each(tables, twin, new)
            return bool(new)
        was_empty = not tables.names()
        while tables.holds(set_id):  # its record is damaged, and stays as it is
            set_id = f"{set_id}-restored"
        empty = TaughtBox(free_name(incoming.name, tables.names()), id=set_id)
        taught = add_whole(tables, empty, incoming.lessons)
        if incoming.index.get("default") and not tables.has_choice:
            tables.choose(taught)
        elif incoming.index.get("off") and was_empty:
            tables.choose(None)
        return True


def _twin(tables: Tables, set_id: str, incoming: box_file.Unpacked) -> TaughtBox | None:
    """The same box, renamed or not; or one of that name and those tiles, taught separately."""
    sets = tables.sets()
    if same := next((taught for taught in sets if taught.id.startswith(set_id)), None):
        return same
    namesakes = [taught for taught in sets if tidy(taught.name) == tidy(incoming.name)]
    return box_shown(namesakes, incoming.lessons, looks_on(tables)) if namesakes else None
