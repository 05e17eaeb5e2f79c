"""The functions that `import topiary` offers."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from topiary.boxes.store import BoxStore
from topiary.plays.play import Play
from topiary.plays.report import Report
from topiary.reading import pipeline
from topiary.reading.game_files import load_game, save_game
from topiary.reading.options import Hands, Options
from topiary.reading.scoring import score_game, score_photo
from topiary_scorer.hands import parse_order
from topiary_scorer.notation import parse_colour

__all__ = ["Game", "load_game", "read_photo", "save_game", "score"]


class Image(Protocol):
    """Pillow's."""

    def getexif(self) -> Any: ...


Game = Play
Photo = str | os.PathLike[str] | bytes | Image
Hand = str | os.PathLike[str] | bytes
"""Text is a typed hand, or `@2` for the second on the table; a `Path` or bytes is its photo."""


def read_photo(
    photo: Photo,
    *,
    hands: Mapping[str, Hand] | None = None,
    order: Sequence[str] | None = None,
    taught_set: str | None = None,
    corners: Sequence[Sequence[float]] | None = None,
    insist: bool = False,
    also: Sequence[Photo] = (),
) -> Report:
    """Read and score a photo of the table, given as a path, the file's bytes or a Pillow image.

    `also` are further photos of the same table.
    Without `taught_set`, the set that the photo shows is used. Raises `Unreadable` if the
    photo shows no garden, `BadGame` if `hands` or `order` do not fit it, and `BadSet`.
    """
    store = BoxStore.at_home()
    sets, file = store.for_reading(taught_set), pipeline.as_source(photo)
    further = [
        pipeline.as_source(each) for each in (also if isinstance(also, list | tuple) else [also])
    ]
    options = Options(store, sets, _hands(hands), _order(order), corners, insist, further)
    return score_photo(file, "" if isinstance(file, bytes) else os.fspath(file), options).report


def score(
    game: Game, *, hands: Mapping[str, str] | None = None, order: Sequence[str] | None = None
) -> Report:
    """Score a game, with typed hands or a turn order in place of its own.

    Raises `BadGame`, naming every fault, if the game is impossible.
    """
    return score_game(
        game, "", Options(BoxStore.at_home(), hands=_hands(hands), order=_order(order))
    )


def _hands(hands: Mapping[str, Hand] | None) -> Hands:
    return Hands.of({parse_colour(colour): hand for colour, hand in (hands or {}).items()})


def _order(order: Sequence[str] | None) -> Sequence[str] | None:
    if order is None:
        return None
    return parse_order(order if isinstance(order, str) else ",".join(order))
