"""A game as facts, each with the stamp of its last change, and two devices' versions made one.

For each fact the later stamp stands. So versions can be joined in any order, and any number of
times, with the same result.
"""

from __future__ import annotations

import json
from dataclasses import replace
from functools import partial

from topiary.club import contents
from topiary.club.contents import Facts
from topiary.club.rows import Row
from topiary.plays.dates import parse_played, written

DELETED = "deleted"
BEYOND_UNDO = frozenset({DELETED, "lesson", "separate"})
_CONTENT, _PLAYER = "play ", "player "


def differing(one: Row, other: Row) -> set[str]:
    ours, theirs = _facts(one), _facts(other)
    return {key for key in {*ours, *theirs} if ours.get(key) != theirs.get(key)}


def stamped(before: Row, after: Row, stamp: str) -> Row:
    stamps = {**before.stamps, **dict.fromkeys(differing(before, after), stamp)}
    return replace(after, stamps=stamps, seen=after.seen | before.seen | {_mark(stamp)})


def erased(row: Row) -> Row:
    """Nothing but that the game was deleted, and when."""
    stamps = {DELETED: row.stamps.get(DELETED, "")}
    seen, never = frozenset(map(_mark, stamps.values())), parse_played("1970-01-01")
    bare = Row(row.id, row.kind, row.revision, never, "", "", {}, row.serial, row.origin)
    return replace(bare, deleted=True, stamps=stamps, seen=seen)


def joined(ours: Row, theirs: Row) -> tuple[Row, Row]:
    """The one version; and what it would be with the earlier value wherever both changed a fact."""
    sides = [(ours, _facts(ours)), (theirs, _facts(theirs))]
    if ours.text and theirs.text and (ours.seen < theirs.seen or theirs.seen < ours.seen):
        # An earlier release kept no trace of what was undone, but for having seen it.
        sides = [max(sides, key=lambda side: len(side[0].seen))] * 2
    later, earlier, stamps = {}, {}, {}
    for key in {key for row, facts in sides for key in (*facts, *row.stamps)}:
        (lost, lost_facts), (won, won_facts) = sorted(sides, key=partial(_claim, key))
        unseen = key in lost.stamps and _mark(lost.stamps[key]) not in won.seen
        later[key] = won_facts.get(key)
        earlier[key] = lost_facts.get(key) if unseen and not _is_derived(key) else later[key]
        if key in won.stamps:
            stamps[key] = won.stamps[key]
    both = replace(
        ours if ours.text else theirs,
        serial=max(ours.serial, theirs.serial),
        same_as=ours.same_as | theirs.same_as,
        stamps=stamps,
        seen=ours.seen | theirs.seen,
    )
    return _with(both, later), _with(both, earlier)


def _claim(key: str, side: tuple[Row, Facts]) -> tuple[str, bool, str]:
    row, facts = side
    return row.stamps.get(key, ""), key in facts, json.dumps(facts.get(key), sort_keys=True)


def _is_derived(key: str) -> bool:
    """The reader's work, which changes with any correction and is nobody's word."""
    return key.startswith((f"{_CONTENT}reading", f"{_CONTENT}questions"))


def _mark(stamp: str) -> str:
    return stamp.partition("-")[2]


def _facts(row: Row) -> Facts:
    if not row.text:
        return {DELETED: True}
    return {
        **{_CONTENT + key: value for key, value in contents.facts_in(row.text).items()},
        **{_PLAYER + colour: player for colour, player in row.players.items()},
        "played": written(row.played),
        "lesson": row.lesson,
        "separate": row.separate,
        DELETED: row.deleted,
    }


def _with(row: Row, facts: Facts) -> Row:
    def under(prefix: str) -> Facts:
        given = (key for key in sorted(facts) if key.startswith(prefix) and facts[key] is not None)
        return {key.removeprefix(prefix): facts[key] for key in given}

    if not row.text:
        return row
    return replace(
        row,
        text=contents.text_of(under(_CONTENT)),
        players=under(_PLAYER),
        played=parse_played(facts["played"]),
        lesson=facts["lesson"],
        separate=facts["separate"],
        deleted=facts[DELETED],
    )
