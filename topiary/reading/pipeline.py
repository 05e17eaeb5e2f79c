"""The way from a file to a reading, which the command line, uploads and live mode all take."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING

from topiary_scorer.garden import Cell, Game
from topiary_scorer.hands import require_player
from topiary_vision.doors.install import check_install
from topiary_vision.doors.workers import side_by_side

if TYPE_CHECKING:
    from topiary_vision.arrays import Pixels
    from topiary_vision.box.known import Box
    from topiary_vision.photo.loading import Source
    from topiary_vision.photo.upright import Photo
    from topiary_vision.reading import HandReading, Reading

# Each step imports its stage once the install is known to be whole. A game file needs none.


def as_source(photo: object) -> Source:
    """What a program gave as a photo; raise `Unreadable` if it is none."""
    if isinstance(photo, str | PathLike | bytes):
        return photo
    check_install()
    from topiary_vision.doors.images import file_of

    return file_of(photo)


def load(source: Source) -> Photo:
    """A file or its bytes as upright pixels, with its date; raise `Unreadable` with the cause."""
    check_install()
    from topiary_vision.photo.loading import load_photo

    return load_photo(source)


def load_for_table(source: Source) -> Photo:
    """`load`. In a new process the networks load meanwhile, which needs no interpreter."""
    check_install()
    from topiary_models import GARDEN_NETWORKS
    from topiary_vision.doors import networks

    def prepare() -> Photo:
        import_module("topiary_vision.table")
        return load(source)

    return side_by_side(prepare, lambda: networks.load(*GARDEN_NETWORKS))[0]


def read(
    photo: Photo,
    boxes: Sequence[Box] = (),
    corners: Sequence[Sequence[float]] | None = None,
    insist: bool = False,
    also: Sequence[Photo] = (),
) -> Reading:
    """The table in a photo, read with whichever of `boxes` it shows; raise `Unreadable`.

    `corners` say where the garden is, in full-size pixels. `insist` reads a grid as Topiary
    even if its tiles seem to be another game's. `also` are further photos of the table.
    """
    check_install()
    from topiary_vision import table
    from topiary_vision.corners import corner_points

    return table.read_table(photo, boxes, corner_points(corners), insist, also)


def read_hand(
    source: Source, colour: str, game: Game, pictures: Mapping[Cell, Pixels], box: Box | None
) -> HandReading:
    """A close-up of a player's tiles, matched with the garden's `pictures` and with the box."""
    require_player(game, colour)
    photo = load(source)
    from topiary_vision.hands import close_up

    return close_up.read_hand(photo, colour, game, pictures, box)
