"""One Treehouse table from photos and typed trios."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from topiary.pyramids.photos import TrioPhoto
from topiary.pyramids.treehouse import TreehouseReport
from topiary_scorer.pyramids.doubts import PyramidDoubt
from topiary_scorer.pyramids.pieces import BadPyramids
from topiary_scorer.pyramids.treehouse import HOUSE, Table, usual_house
from topiary_scorer.pyramids.trio import Trio
from topiary_scorer.wording import listed


def gather(
    photos: Sequence[TrioPhoto],
    typed: Mapping[str, Trio],
    house: Trio | TrioPhoto | str | None = None,
    mirrored: Iterable[str] = (),
) -> TreehouseReport:
    """A typed trio overrides a photographed one. A `house` that is text is a colour."""
    table = _Gathering()
    for photo in photos:
        table.add_photo(photo)
    for colour, trio in typed.items():
        table.add_typed(colour, trio)
    name = table.add_house(house)
    for colour in dict.fromkeys(mirrored):
        table.mirror(name if colour == HOUSE and name else colour)
    notes = tuple(table.notes.values())
    return TreehouseReport(Table(table.trios, name, table.views), tuple(table.doubts), notes)


class _Gathering:
    def __init__(self) -> None:
        self.trios: dict[str, Trio] = {}
        self.views: dict[str, int] = {}
        self.notes: dict[str, str] = {}
        self.doubts: list[PyramidDoubt] = []

    def add_photo(self, photo: TrioPhoto) -> None:
        """A trio that two photos share tells whether they were taken from the same side."""
        view = max(self.views.values(), default=0) + 1
        shared = [colour for colour in photo.trios if colour in self.trios]
        for turned in (photo, _from_behind(photo)):
            if shared and all(turned.trios[colour] == self.trios[colour] for colour in shared):
                if turned is not photo:
                    self.notes[f"photo {view}"] = (
                        f"The photo of {listed(photo.trios)} was taken from the other side, "
                        "so its trios are mirrored here."
                    )
                photo, view = turned, self.views[shared[0]]
                break
        for colour, trio in photo.trios.items():
            first = self.trios.setdefault(colour, trio)
            self.views.setdefault(colour, view)
            if first != trio:
                question = f"Two photos show a {colour} trio. Is it '{first}' or '{trio}'?"
                choices = str(first), str(trio)
                self.doubts.append(PyramidDoubt(f"trio {colour}", question, choices=choices))
        self.notes = photo.notes | self.notes
        self.doubts += [doubt for doubt in photo.doubts if doubt not in self.doubts]

    def add_typed(self, colour: str, trio: Trio) -> None:
        self.trios[colour] = trio
        self.views.pop(colour, None)
        self.notes.pop(colour, None)
        self.doubts = [doubt for doubt in self.doubts if doubt.about != f"trio {colour}"]

    def add_house(self, house: Trio | TrioPhoto | str | None) -> str | None:
        """Return the House's name among the trios."""
        if house is None:
            return HOUSE if HOUSE in self.trios else usual_house(self.trios)
        if isinstance(house, str):
            return self._known(house, "be the House")
        if isinstance(house, Trio):
            self.add_typed(HOUSE, house)
            return HOUSE
        name = next(iter(house.trios)) if len(house.trios) == 1 else usual_house(house.trios)
        if name is None:
            raise BadPyramids(
                f"The House's photo shows {listed(house.trios)} trios. "
                "Give it with the other photos, and name the House by its colour."
            )
        if len(house.trios) == 1 and name in self.trios and name != usual_house(self.trios):
            house, name = _renamed(house, name), HOUSE  # a spare trio in a player's colour
        self.add_photo(house)
        return name

    def mirror(self, colour: str) -> None:
        self.trios[colour] = self.trios[self._known(colour, "mirror")].mirrored

    def _known(self, colour: str, purpose: str) -> str:
        if colour not in self.trios:
            found = f"The table has {listed(self.trios)}." if self.trios else "The table is empty."
            raise BadPyramids(f"There is no {colour} trio to {purpose}. {found}")
        return colour


def _from_behind(photo: TrioPhoto) -> TrioPhoto:
    return replace(photo, trios={colour: trio.mirrored for colour, trio in photo.trios.items()})


def _renamed(photo: TrioPhoto, colour: str) -> TrioPhoto:
    about = {f"trio {colour}": f"trio {HOUSE}"}
    return TrioPhoto(
        {HOUSE: photo.trios[colour]},
        tuple(replace(doubt, about=about.get(doubt.about, doubt.about)) for doubt in photo.doubts),
        {HOUSE: photo.notes[colour]} if colour in photo.notes else {},
        {},
    )
