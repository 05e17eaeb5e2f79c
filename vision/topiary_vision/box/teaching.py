"""What one photo teaches about a box."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import islice

from topiary_scorer.garden import CELLS, NUMBERS, Game, Tile
from topiary_scorer.names import is_made_up, made_up_names
from topiary_vision.box.known import Box, Known
from topiary_vision.box.sheet import read_sheet
from topiary_vision.reading import Lesson, Photo, Points, Unreadable
from topiary_vision.table import find_garden
from topiary_vision.tiles.backs import number_odds
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.likeness import Look, looks_of

_CONTRADICTED = 0.01
_MOST_CONTRADICTED = 0.3
"""The share of cells that a person may have corrected against a clear reading."""


def learn_sheet(photo: Photo, species: Sequence[str] | None, box: Box | None = None) -> Lesson:
    """`species` names the rows from the top. Raise `Unreadable`, naming any place that is wrong."""
    rows = read_sheet(photo.pixels)
    names = species or list(islice(made_up_names(), len(rows)))
    if len(names) != len(rows):
        raise Unreadable(
            f"{len(rows)} rows of tiles found, but {len(names)} species named. "
            "Name each row, from the top, and have them all in the photo."
        )
    named = zip(names, rows, strict=True)
    shown = {Tile(name, n): row[n - 1] for name, row in named for n in NUMBERS}
    return _joined(shown, box)


def learn_table(
    photo: Photo, game: Game, box: Box | None = None, corners_xy: Points | None = None
) -> Lesson:
    """The face-up tiles of `game`. Raise `Unreadable` if the photo shows another garden."""
    _, faces = find_garden(photo, corners_xy)
    odds, indices = number_odds(faces), {cell: CELLS.index(cell) for cell in game.garden}
    wrong = [c for c, tile in game.garden.items() if odds[indices[c], tile.number] < _CONTRADICTED]
    if len(wrong) > max(len(game.garden) * _MOST_CONTRADICTED, 1):
        raise Unreadable(
            f"The photo and the game differ at {', '.join(map(str, sorted(wrong)))}. "
            "Give this photo's own game, with A1 at the photo's top left."
        )
    # A tile that can't be made out in this photo would make a poor picture to know it by.
    clear = {
        t: faces[indices[c]] for c, t in game.garden.items() if faces[indices[c]].numbered > 0.2
    }
    looks = looks_of(list(clear.values()))
    return _joined({t: (f, look) for (t, f), look in zip(clear.items(), looks, strict=True)}, box)


def _joined(shown: Mapping[Tile, tuple[Face, Look]], box: Box | None) -> Lesson:
    """Made-up names hold for one photo only: each becomes its species' name in the box."""
    known, new = box or Known(), Known(list(shown), [look for _, look in shown.values()])
    named = [name for name in new.species if not is_made_up(name)]
    unnamed = new.renamed({name: name for name in new.species if name not in named})
    free = known.renamed({name: name for name in known.species if name not in named})
    names, fresh = free.names_for(unnamed), made_up_names(box.taken_names if box else ())
    names |= {name: next(fresh) for name in unnamed.species if name not in names}
    return {
        Tile(names.get(tile.species, tile.species), tile.number): face.picture
        for tile, (face, _) in shown.items()
    }
