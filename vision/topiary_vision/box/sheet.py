"""A photo of tiles in rows, a species to each and 1 to 5 from the left."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from topiary_scorer.garden import MOST_SPECIES, NUMBERS
from topiary_scorer.words import Message, Words, joined, say
from topiary_vision.arrays import Pixels
from topiary_vision.box.sheet_faults import number_faults, species_faults
from topiary_vision.grid import quality
from topiary_vision.grid.finding import SURE
from topiary_vision.grid.fitting import lattices
from topiary_vision.grid.lattice import Lattice, Node
from topiary_vision.tiles.faces import Face, read_more, read_tiles
from topiary_vision.tiles.looks import likeness, looks_of
from topiary_vision.unreadable import Unreadable

_PLAIN = 0.97
_GROWTH = 10.0
"""What a hedge that is a whole tile larger than its neighbour counts for, in numerals read."""
_UPRIGHT = 0.5
"""The same for the photo being the right way up."""
_IN_ORDER, _ROWS_ENOUGH = 0.4, MOST_SPECIES - 1
"""A whole box in rows is a sheet whatever its numerals. Fewer rows must run from 1 to 5."""
_LONGEST_ROW = 6.5
"""Rows that are longer than this on average are a score board's, or a cloth's."""
_MOST_FAULTS = 6
_NO_ROWS = say("No rows of tiles numbered 1 to 5 found. A photo of a game needs its game file.")
_HOW = say("Lay a row for each species, 1 to 5 from the left, and take it from above.")

Row = list[Node]


def read_sheet(pixels: Pixels) -> list[list[Face]]:
    """Each row's five tiles. Raise `Unreadable`, naming every place that is wrong."""
    lattice = _fullest(pixels)
    columns, rows = (
        range(min(axis) - 1, max(axis) + 2) for axis in zip(*lattice.members, strict=True)
    )
    usual = np.median([member.heat for member in lattice.members.values()])
    members = [node for node, member in lattice.members.items() if member.heat > usual / 2]
    read, layout = read_tiles(pixels, [lattice.outline_at(node) for node in members])
    faces = dict(zip(members, read, strict=True))
    across = columns[::-1] if layout.mirrored else columns
    wanted, extra = _arranged([[(column, row) for column in across] for row in rows], faces)
    if len(wanted) > MOST_SPECIES:
        _refuse(say("{rows} rows found, but a box has 8 species.", rows=len(wanted)))
    nodes, shape = [node for row in wanted for node in row], (len(wanted), len(NUMBERS))
    missing = [node for node in nodes if node not in faces]
    more = read_more(pixels, [lattice.outline_at(node) for node in missing], layout)
    faces |= dict(zip(missing, more, strict=True))
    classes = np.array([faces[node].classes for node in nodes]).reshape(*shape, -1)
    if classes[:, range(len(NUMBERS)), NUMBERS].mean() < _IN_ORDER and len(wanted) < _ROWS_ENOUGH:
        _refuse(_NO_ROWS)
    looks = looks_of([faces[node] for node in nodes])
    cosines = likeness(looks, looks).reshape(*shape, *shape)
    heats = np.array([lattice.members[n].heat if n in lattice.members else 0 for n in nodes])
    _refuse_faults([*number_faults(classes, heats.reshape(shape), cosines), *extra])
    _refuse_faults(list(species_faults(cosines)))
    return [[faces[node] for node in row] for row in wanted]


def _fullest(pixels: Pixels) -> Lattice:
    found = []
    for lattice in lattices(pixels):
        found.append(lattice)
        plain = sum(member.heat > SURE for member in lattice.members.values())
        if plain >= MOST_SPECIES * len(NUMBERS):
            break
    if not found:
        said = say("No rows of tiles found."), quality.fault(pixels) or _HOW
        raise Unreadable(joined(said, "sentences"))
    return max(found, key=lambda lattice: lattice.merit)


def _arranged(lines: list[Row], faces: Mapping[Node, Face]) -> tuple[list[Row], list[Message]]:
    """The rows of five, whichever way round the photo was taken, and the tiles beyond them."""
    shown = {node for node, face in faces.items() if face.face_up > 0.5}
    options = []
    for turn in range(4):
        for first in range(len(lines[0]) - len(NUMBERS) + 1):
            rows = [(line[first : first + len(NUMBERS)], line) for line in lines]
            rows = [(row, line) for row, line in rows if len(shown & {*row}) > 1]
            order = sum(_order([faces.get(node) for node in row]) for row, _ in rows)
            options.append((order + _UPRIGHT * (turn == 0), rows))
        lines = [list(line) for line in zip(*lines[::-1], strict=True)]
    rows = max(options, key=lambda option: option[0], default=(0, []))[1]
    if not rows or np.mean([len(shown & {*line}) for _, line in rows]) > _LONGEST_ROW:
        _refuse(_NO_ROWS)
    plain = {node for node, face in faces.items() if face.clarity > _PLAIN}
    long = [index for index, (row, line) in enumerate(rows, 1) if plain & {*line} - {*row}]
    return [row for row, _ in rows], [
        say("row {row} has more than five tiles", row=k) for k in long
    ]


def _order(row: Sequence[Face | None]) -> float:
    """How well a row runs from 1 to 5, by its tiles, their numerals and their hedges' sizes."""
    faces = {number: face for number, face in zip(NUMBERS, row, strict=True) if face}
    growth = np.diff([face.disc[2] for face in faces.values()]).sum() * _GROWTH
    return float(sum(face.face_up + face.classes[n] for n, face in faces.items()) + growth)


def _refuse_faults(faults: Sequence[Message]) -> None:
    if len(faults) > _MOST_FAULTS:
        _refuse(
            say(
                "The sheet is not in order: {faults}; and {count} more. "
                "A photo of a game needs its game file.",
                faults=joined(faults[:_MOST_FAULTS], "semicolon"),
                count=len(faults) - _MOST_FAULTS,
            )
        )
    if faults:
        _refuse(say("The sheet is not in order: {faults}.", faults=joined(faults, "semicolon")))


def _refuse(cause: Words) -> None:
    raise Unreadable(joined([cause, _HOW], "sentences"))
