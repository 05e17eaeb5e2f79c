"""What is out of place on a teaching sheet. Its order is evidence too, so only plain faults count.

Arrays are by row and place; `cosines` by the row and place of two tiles.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from topiary_scorer.garden import NUMBERS
from topiary_scorer.words import Message, say
from topiary_vision.arrays import Floats
from topiary_vision.grid.finding import SURE
from topiary_vision.tiles.inputs import BACK

_PLAUSIBLE = 0.02
"""A tile is taken for the number that belongs in its place unless that is less likely."""
_PLAIN = 0.97
_UNLIKE = 0.3
"""The likeness to its row below which a place with no clear numeral holds no tile of that row."""
_MISPLACED = 0.25
"""How much more like another row than its own a tile must be to be called misplaced."""
_ALIKE = 0.55
"""The likeness within a row from which its species is drawn alike for every number."""
_COPY = 0.93


def number_faults(classes: Floats, heats: Floats, cosines: Floats) -> Iterator[Message]:
    fits, reads = classes[:, range(len(NUMBERS)), NUMBERS], classes.argmax(2)
    faults: dict[tuple[int, int], Message] = {}
    for row, place in np.argwhere(fits < _PLAUSIBLE).tolist():
        read, at = int(reads[row, place]), {"row": row + 1, "place": place + 1}
        # An odd typeface is misread down a whole column, and leaves the others alone.
        odd = (np.delete(reads[:, place], row) == read).sum() >= max(len(reads) // 3, 1)
        if read in NUMBERS and heats[row, place] and classes[row, place, read] > _PLAIN:
            legible = np.percentile([1, *np.delete(fits[:, place], row)], 25) > _PLAIN
            if legible or (fits[row, read - 1] < _PLAUSIBLE and not odd):
                faults[row, place] = _out_of_order(row, place, read)
                if reads[row, read - 1] == place + 1:
                    faults[row, read - 1] = _out_of_order(row, read - 1, place + 1)
        elif _to_rows(cosines, row, place)[row] < _UNLIKE or classes[row, place, BACK] > _PLAIN:
            if heats[row, place] <= SURE:
                faults[row, place] = say("row {row}, place {place} has no tile", **at)
            elif read == BACK or not odd:
                faults[row, place] = say(
                    "row {row}, place {place} shows no number: it is face down, or in glare", **at
                )
    return (faults[at] for at in sorted(faults))


def _out_of_order(row: int, place: int, read: int) -> Message:
    return say(
        "row {row}, place {place} has a {read} where the {place} belongs",
        row=row + 1,
        place=place + 1,
        read=read,
    )


def species_faults(cosines: Floats) -> Iterator[Message]:
    """In a box that redraws its species for each number, likeness proves nothing."""
    places = list(np.ndindex(len(cosines), len(NUMBERS)))
    to_rows = {(row, place): _to_rows(cosines, row, place) for row, place in places}
    alike = np.percentile([to_rows[at][at[0]] for at in places], 30) > _ALIKE
    for row, place in places if alike else ():
        other = int(to_rows[row, place].argmax())
        lead = to_rows[row, place][other] - max(to_rows[row, place][row], _UNLIKE)
        # Either the tile in that row is amiss too, or there are two of it.
        swapped = to_rows[other, place].argmax() != other
        if lead > _MISPLACED and (swapped or cosines[row, place, other, place] > _COPY):
            yield say(
                "row {row}, place {place} belongs in row {other}",
                row=row + 1,
                place=place + 1,
                other=other + 1,
            )
    for other, row in combinations(range(len(cosines)), 2):
        if np.diagonal(cosines[row, :, other]).min() > _COPY:
            yield say("row {row} looks the same as row {other}", row=row + 1, other=other + 1)


def _to_rows(cosines: Floats, row: int, place: int) -> Floats:
    """A tile's likeness to each row's other places."""
    return np.asarray(np.median(np.delete(cosines[row, place], place, axis=1), axis=1))
