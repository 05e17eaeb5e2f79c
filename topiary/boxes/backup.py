"""Boxes in a backup: each is its exported file, with its facts and whether it was in use."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from typing import Literal, NamedTuple

from topiary.boxes import box_file
from topiary.boxes.box import TaughtBox
from topiary.boxes.filing import box_shown, looks_on
from topiary.boxes.joining import guessed_again
from topiary.boxes.names import free_name
from topiary.boxes.store import BoxStore
from topiary.boxes.tables import Tables
from topiary_scorer.notation import tidy


class Change(NamedTuple):
    name: str
    what: Literal["added", "changed", "removed"]


def dump(store: BoxStore) -> Iterator[tuple[str, bytes]]:
    """The name and the file of each box that is not damaged. A deleted one's name is ""."""
    with store.reading() as tables:
        boxes = tables.boxes(deleted_too=True)
        files = [(box.name, box_file.packed(tables, box, with_facts=True)) for box in boxes]
    yield from files


def check(blob: bytes) -> None:
    """Raise `BadSet` unless `merge` could take it."""
    box_file.unpacked(io.BytesIO(blob))


def merge(store: BoxStore, blobs: Iterable[bytes]) -> list[Change]:
    """Add a backup's boxes to those here, mending any that is damaged, and say what changed."""
    files = [box_file.unpacked(io.BytesIO(blob)) for blob in blobs]
    if not files:
        return []
    with store.writing() as tables:
        before = {box.id: box for box in tables.boxes(deleted_too=True)}
        damaged = {box.id: tables.damaged_pictures(box) for box in before.values()}
        for file in files:
            tables.offer(file.pngs)
        boxes = _pooled([*before.values(), *(file.box for file in files)], tables)
        was_empty = not tables.names()
        boxes = _named(boxes, tables)
        tables.save_all(boxes)
        had_choice = tables.has_choice
        for file in files:
            box = next(box for box in boxes if file.box.id in box.facts.ids)
            if file.box.is_default and box.name and not had_choice:
                tables.choose(box)
            elif file.is_off and was_empty:
                tables.choose(None)
        changes = []
        for box in boxes:
            old = before.get(box.id)
            if not old or not old.name:
                changes += [Change(box.name, "added")] if box.name else []
            elif not box.name:
                changes.append(Change(old.name, "removed"))
            elif _shown(old) != _shown(box) or damaged[box.id] != tables.damaged_pictures(box):
                changes.append(Change(box.name, "changed"))
        return changes


def _pooled(boxes: list[TaughtBox], tables: Tables) -> list[TaughtBox]:
    """Copies of one box become one; so do boxes of one name and the same tiles, taught apart."""
    while True:
        pairs = list(combinations(boxes, 2))
        copies = [(one, other) for one, other in pairs if one.facts.ids & other.facts.ids]
        namesakes = (pair for pair in pairs if _are_one(pair, tables))
        if not (pair := next(iter(copies or namesakes), None)):
            return boxes
        both = _sum(*pair, tables)
        boxes = [both if box is pair[0] else box for box in boxes if box is not pair[1]]


def _are_one(pair: tuple[TaughtBox, TaughtBox], tables: Tables) -> bool:
    one, other = sorted(pair, key=lambda box: min(box.facts.ids))
    namesakes = tidy(one.facts.name.value) == tidy(other.facts.name.value)
    if not namesakes or _is_deleted(one) or _is_deleted(other):
        return False
    return bool(box_shown([one], other.lessons, looks_on(tables)))


def _sum(one: TaughtBox, other: TaughtBox, tables: Tables) -> TaughtBox:
    """A side that knew everything keeps its guesses, so a restore changes no box needlessly."""
    both = replace(one, facts=one.facts | other.facts)
    if guesses := [box.guesses for box in (one, other) if box.facts == both.facts]:
        return replace(both, guesses=max(guesses))
    looks = looks_on(tables)
    both = guessed_again(both, looks)
    looks.keep(tables)
    return both


def _named(boxes: list[TaughtBox], tables: Tables) -> list[TaughtBox]:
    """Of two boxes with one name, that which had it first keeps it."""
    taken, named = tables.damaged_names(but={id_ for box in boxes for id_ in box.facts.ids}), []
    for box in sorted(boxes, key=lambda box: (box.facts.name, min(box.facts.ids))):
        taken.append("" if _is_deleted(box) else free_name(box.facts.name.value, taken))
        named.append(replace(box, name=taken[-1]))
    return named


def _is_deleted(box: TaughtBox) -> bool:
    return bool(box.facts.deleted) and not box.lessons


def _shown(box: TaughtBox) -> object:
    return box.name, [(lesson.number, lesson.pictures) for lesson in box.named_lessons]
