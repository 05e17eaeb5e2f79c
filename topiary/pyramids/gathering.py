"""One Treehouse table from photos and typed trios."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from topiary.pyramids.photos import TrioPhoto
from topiary.pyramids.treehouse import TreehouseReport
from topiary_scorer.pyramids.doubts import PyramidDoubt, TrioOf
from topiary_scorer.pyramids.pieces import BadPyramids
from topiary_scorer.pyramids.treehouse import HOUSE, Table, name_said, usual_house
from topiary_scorer.pyramids.trio import Trio
from topiary_scorer.words import Colour, Listed, Message, all_of, joined, say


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
    if photos and name is None:
        table.notes[HOUSE] = say(
            "A white House on a white table, or a black one on a black table, may not show. "
            "Stand it on another colour."
        )
    notes = tuple(table.notes.values())
    return TreehouseReport(Table(table.trios, name, table.views), tuple(table.doubts), notes)


class _Gathering:
    def __init__(self) -> None:
        self.trios: dict[str, Trio] = {}
        self.views: dict[str, int] = {}
        self.notes: dict[str, Message] = {}
        self.doubts: list[PyramidDoubt] = []

    def add_photo(self, photo: TrioPhoto) -> None:
        """A trio that two photos share tells whether they were taken from the same side."""
        view = max(self.views.values(), default=0) + 1
        shared = [colour for colour in photo.trios if colour in self.trios]
        telling = [colour for colour in shared if self.trios[colour] != self.trios[colour].mirrored]
        for turned in (photo, _from_behind(photo)):
            if telling and all(turned.trios[colour] == self.trios[colour] for colour in shared):
                if turned is not photo:
                    self.notes[f"photo {view}"] = say(
                        "The photo of {colours} was taken from the other side, "
                        "so its trios are mirrored here.",
                        colours=_listed(photo.trios),
                    )
                photo, view = turned, self.views[telling[0]]
                break
        for colour, trio in photo.trios.items():
            first = self.trios.setdefault(colour, trio)
            self.views.setdefault(colour, view)
            if first != trio:
                question = say(
                    "Two photos show a {colour} trio. Is it '{first}' or '{second}'?",
                    colour=Colour(colour),
                    first=first.said,
                    second=trio.said,
                )
                self.doubts.append(PyramidDoubt(TrioOf(colour), question, (first, trio)))
        self.notes = photo.notes | self.notes
        self.doubts += [doubt for doubt in photo.doubts if doubt not in self.doubts]

    def add_typed(self, colour: str, trio: Trio) -> None:
        self.trios[colour] = trio
        self.views.pop(colour, None)
        self.notes.pop(colour, None)
        self.doubts = [doubt for doubt in self.doubts if doubt.place != TrioOf(colour)]

    def add_house(self, house: Trio | TrioPhoto | str | None) -> str | None:
        """Return the House's name among the trios."""
        if house is None:
            return HOUSE if HOUSE in self.trios else usual_house(self.trios)
        if isinstance(house, str):
            return self._known(house)
        if isinstance(house, Trio):
            self.add_typed(HOUSE, house)
            return HOUSE
        name = next(iter(house.trios)) if len(house.trios) == 1 else usual_house(house.trios)
        if name is None:
            raise BadPyramids(
                say(
                    "The House's photo shows {colours} trios. "
                    "Give it with the other photos, and name the House by its colour.",
                    colours=_listed(house.trios),
                )
            )
        if len(house.trios) == 1 and name in self.trios and name != usual_house(self.trios):
            house, name = _renamed(house, name), HOUSE  # a spare trio in a player's colour
        self.add_photo(house)
        return name

    def mirror(self, colour: str) -> None:
        self.trios[colour] = self.trios[self._known(colour)].mirrored

    def _known(self, colour: str) -> str:
        if colour not in self.trios:
            missing = say("There is no {colour} trio.", colour=Colour(colour))
            found = say("The table has {colours}.", colours=_listed(self.trios))
            table = found if self.trios else say("The table is empty.")
            raise BadPyramids(joined([missing, table], "sentences"))
        return colour


def _listed(names: Iterable[str]) -> Listed:
    return all_of(map(name_said, names))


def _from_behind(photo: TrioPhoto) -> TrioPhoto:
    doubts = tuple(
        replace(doubt, choices=tuple(c.mirrored for c in doubt.choices if isinstance(c, Trio)))
        for doubt in photo.doubts
    )
    trios = {colour: trio.mirrored for colour, trio in photo.trios.items()}
    return replace(photo, trios=trios, doubts=doubts)


def _renamed(photo: TrioPhoto, colour: str) -> TrioPhoto:
    return TrioPhoto(
        {HOUSE: photo.trios[colour]},
        tuple(
            replace(doubt, place=TrioOf(HOUSE)) if doubt.place == TrioOf(colour) else doubt
            for doubt in photo.doubts
        ),
        {HOUSE: photo.notes[colour]} if colour in photo.notes else {},
        {},
    )
