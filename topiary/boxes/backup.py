"""Boxes in a backup: each is its exported file, with its id and whether it was in use."""

from __future__ import annotations

import io
from collections.abc import Iterator

from topiary.boxes import set_file
from topiary.boxes.filing import add_each, add_whole, box_shown, looks_on
from topiary.boxes.names import free_name
from topiary.boxes.sets import SetStore
from topiary.boxes.shelf import Shelf
from topiary.boxes.taught import TaughtSet, new_identity
from topiary_scorer.notation import tidy


def dump(store: SetStore) -> Iterator[tuple[str, bytes]]:
    """The name and the file of each box that is not damaged."""
    for listed in store.all():
        with store.reading() as shelf:
            now = next((taught for taught in shelf.sets() if taught.id == listed.id), None)
            if now is None:
                continue
            blob = set_file.packed(shelf, now, id=now.id, default=now.is_default, off=shelf.is_off)
        yield now.name, blob


def check(blob: bytes) -> None:
    """Raise `BadSet` unless `merge` could take it."""
    set_file.unpacked(io.BytesIO(blob))


def merge(store: SetStore, blob: bytes) -> bool:
    """Add a box, or the lessons that its twin here lacks, and say whether there was anything.

    Nothing that is here is replaced or thinned, so a second merge changes nothing.
    """
    incoming = set_file.unpacked(io.BytesIO(blob))
    set_id = str(incoming.index.get("id") or new_identity())
    with store.writing() as shelf:
        shelf.offer(incoming.pngs)
        if twin := _twin(shelf, set_id, incoming):
            here = [lesson for taught in shelf.sets() for lesson in taught.lessons]
            pngs = {picture.hash for lesson in here for picture in lesson.pictures}
            games = {lesson.game for lesson in here if lesson.game}
            new = [x for x in incoming.lessons if not x.hashes & pngs and x.game not in games]
            if new:
                add_each(shelf, twin, new)
            return bool(new)
        was_empty = not shelf.names()
        while shelf.holds(set_id):  # its record is damaged, and stays as it is
            set_id = f"{set_id}-restored"
        empty = TaughtSet(free_name(incoming.name, shelf.names()), id=set_id)
        taught = add_whole(shelf, empty, incoming.lessons)
        if incoming.index.get("default") and not shelf.has_choice:
            shelf.choose(taught)
        elif incoming.index.get("off") and was_empty:
            shelf.choose(None)
        return True


def _twin(shelf: Shelf, set_id: str, incoming: set_file.Unpacked) -> TaughtSet | None:
    """The same box, renamed or not; or one of that name and those tiles, taught separately."""
    sets = shelf.sets()
    if same := next((taught for taught in sets if taught.id.startswith(set_id)), None):
        return same
    namesakes = [taught for taught in sets if tidy(taught.name) == tidy(incoming.name)]
    return box_shown(namesakes, incoming.lessons, looks_on(shelf)) if namesakes else None
