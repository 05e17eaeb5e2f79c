"""A photo of tiles in rows, a species to each and 1 to 5 from the left."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from topiary_scorer.garden import MOST_SPECIES, NUMBERS
from topiary_vision.grid import quality
from topiary_vision.grid.finding import SURE
from topiary_vision.grid.fitting import lattices
from topiary_vision.grid.lattice import Lattice, Node
from topiary_vision.reading import Floats, Pixels, Unreadable
from topiary_vision.tiles.cutting import read_faces
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.likeness import Look, likeness, looks_of

_PLAUSIBLE = 0.02
"""A tile is taken for the number that belongs in its place unless that is less likely."""
_PLAIN = 0.97
_UNLIKE = 0.3
"""The likeness to its row below which a place with no clear numeral holds no tile of that row."""
_MISPLACED = 0.22
"""How much more like another row than its own a tile must be to be called misplaced."""
_COPY = 0.93
_MOST_FAULTS = 6
_HOW = "Lay a row for each species, 1 to 5 from the left, and take it from above."

Row = list[Node]


def read_sheet(pixels: Pixels) -> list[list[tuple[Face, Look]]]:
    """Each row's five tiles. Raise `Unreadable`, naming every place that is wrong."""
    lattice = _fullest(pixels)
    columns, rows = (
        range(min(axis) - 1, max(axis) + 2) for axis in zip(*lattice.members, strict=True)
    )
    usual = np.median([member.heat for member in lattice.members.values()])
    members = [node for node, member in lattice.members.items() if member.heat > usual / 2]
    faces = _faces(pixels, lattice, members)
    lines = [[(column, row) for column in columns] for row in rows]
    wanted, extra = _arranged(lines, faces)
    if len(wanted) > MOST_SPECIES:
        raise Unreadable(f"{len(wanted)} rows found, but a box has {MOST_SPECIES} species. {_HOW}")
    faces |= _faces(pixels, lattice, [node for row in wanted for node in row if node not in faces])
    nodes, shape = [node for row in wanted for node in row], (len(wanted), len(NUMBERS))
    looks = looks_of([faces[node] for node in nodes])
    cosines = likeness(looks, looks).reshape(*shape, *shape)
    classes = np.array([faces[node].classes for node in nodes]).reshape(*shape, -1)
    heats = np.array([lattice.members[n].heat if n in lattice.members else 0 for n in nodes])
    _refuse([*_number_faults(classes, heats.reshape(shape), cosines), *extra])
    _refuse(list(_species_faults(cosines)))
    each = iter(looks)
    return [[(faces[node], next(each)) for node in row] for row in wanted]


def _fullest(pixels: Pixels) -> Lattice:
    found = []
    for lattice in lattices(pixels):
        found.append(lattice)
        if sum(member.heat > SURE for member in lattice.members.values()) >= MOST_SPECIES * len(
            NUMBERS
        ):
            break
    if not found:
        raise Unreadable(f"No rows of tiles found. {quality.fault(pixels) or _HOW}")
    return max(found, key=lambda lattice: lattice.merit)


def _faces(pixels: Pixels, lattice: Lattice, nodes: Sequence[Node]) -> dict[Node, Face]:
    outlines = np.array([lattice.outline_at(node) for node in nodes])
    return dict(zip(nodes, read_faces(pixels, outlines), strict=True))


def _arranged(lines: list[Row], faces: Mapping[Node, Face]) -> tuple[list[Row], list[str]]:
    """The rows of five, whichever way round the photo was taken, and the tiles beyond them."""
    numbered = {node for node, face in faces.items() if face.numbered > 0.5}
    options = []
    for _ in range(4):
        for first in range(len(lines[0]) - len(NUMBERS) + 1):
            rows = [(line[first : first + len(NUMBERS)], line) for line in lines]
            rows = [(row, line) for row, line in rows if len(numbered & {*row}) > 1]
            placed = [each for row, _ in rows for each in zip(row, NUMBERS, strict=True)]
            options.append((sum(faces[at].classes[n] for at, n in placed if at in faces), rows))
        lines = [list(line) for line in zip(*lines[::-1], strict=True)]
    rows = max(options, key=lambda option: option[0], default=(0, []))[1]
    if not rows:
        raise Unreadable(f"No rows of tiles numbered 1 to 5 found. {_HOW}")
    plain = {node for node, face in faces.items() if face.clarity > _PLAIN}
    long = [index for index, (row, line) in enumerate(rows, 1) if plain & {*line} - {*row}]
    return [row for row, _ in rows], [f"row {index} has more than five tiles" for index in long]


def _number_faults(classes: Floats, heats: Floats, cosines: Floats) -> Iterator[str]:
    """By row and place. The order is evidence too, so only a plain fault counts."""
    fits = classes[:, range(len(NUMBERS)), NUMBERS]
    for row, place in np.argwhere(fits < _PLAUSIBLE).tolist():
        read, where = int(classes[row, place].argmax()), f"row {row + 1}, place {place + 1}"
        if read in NUMBERS and heats[row, place] and classes[row, place, read] > _PLAIN:
            # An odd typeface makes a whole column hard to read, and leaves the others alone.
            legible = np.percentile([1, *np.delete(fits[:, place], row)], 25) > _PLAIN
            if legible or fits[row, read - 1] < _PLAUSIBLE:
                yield f"{where} has a {read} where the {place + 1} belongs"
        elif _likeness_to_rows(cosines, row, place)[row] < _UNLIKE:
            there = heats[row, place] > SURE
            yield (
                f"{where} shows no number: it is face down, or in glare"
                if there
                else f"{where} has no tile"
            )


def _species_faults(cosines: Floats) -> Iterator[str]:
    for row in range(len(cosines)):
        for place in range(len(NUMBERS)):
            to_rows = _likeness_to_rows(cosines, row, place)
            if to_rows.max() > max(to_rows[row], _UNLIKE) + _MISPLACED:
                yield f"row {row + 1}, place {place + 1} belongs in row {to_rows.argmax() + 1}"
        for other in range(row):
            if np.diagonal(cosines[row, :, other]).min() > _COPY:
                yield f"row {row + 1} looks the same as row {other + 1}"


def _likeness_to_rows(cosines: Floats, row: int, place: int) -> Floats:
    return np.asarray(np.median(np.delete(cosines[row, place], place, axis=1), axis=1))


def _refuse(faults: Sequence[str]) -> None:
    if len(faults) > _MOST_FAULTS:
        more = f"and {len(faults) - _MOST_FAULTS} more. A photo of a game needs its game file"
        faults = [*faults[:_MOST_FAULTS], more]
    if faults:
        raise Unreadable(f"The sheet is not in order: {'; '.join(faults)}. {_HOW}")
