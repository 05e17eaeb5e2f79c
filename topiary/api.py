"""The functions that `import topiary` offers."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence

from topiary.boxes.sets import SetStore, TaughtSet
from topiary.pipeline.game_files import load_game, save_game
from topiary.pipeline.report import Report
from topiary.pipeline.scoring import Options, read_file, score_game, score_reading
from topiary_scorer.garden import Game
from topiary_scorer.hands import parse_hand, parse_order
from topiary_scorer.notation import parse_colour

__all__ = ["load_game", "read_photo", "save_game", "score"]

Hand = str | os.PathLike[str] | bytes
"""Text is a typed hand; a `Path` or bytes is a photo of one."""


def read_photo(
    photo: str | os.PathLike[str] | bytes,
    *,
    hands: Mapping[str, Hand] | None = None,
    order: Sequence[str] | None = None,
    taught_set: str | None = None,
    corners: Sequence[Sequence[float]] | None = None,
) -> Report:
    """Read and score a photo of the table, given as a path or as the file's bytes.

    Without `taught_set`, the default set is used if there is one. Raises `Unreadable` if the
    photo shows no garden, `BadGame` if `hands` or `order` do not fit it, and `BadSet`.
    """
    store = SetStore.at_home()
    options = _options(store, store.choose(taught_set), hands, order, corners)
    source = "" if isinstance(photo, bytes) else os.fspath(photo)
    return score_reading(read_file(photo, options)[1], photo, source, options)


def score(
    game: Game, *, hands: Mapping[str, str] | None = None, order: Sequence[str] | None = None
) -> Report:
    """Score a game, with typed hands or a turn order in place of its own.

    Raises `BadGame`, naming every fault, if the game is impossible.
    """
    return score_game(game, "", _options(SetStore.at_home(), None, hands, order))


def _options(
    store: SetStore,
    taught: TaughtSet | None,
    hands: Mapping[str, Hand] | None,
    order: Sequence[str] | None,
    corners: Sequence[Sequence[float]] | None = None,
) -> Options:
    given = {parse_colour(colour): hand for colour, hand in (hands or {}).items()}
    if order is not None:
        order = parse_order(order if isinstance(order, str) else ",".join(order))
    return Options(
        store,
        taught,
        typed_hands={c: parse_hand(hand) for c, hand in given.items() if isinstance(hand, str)},
        hand_photos={c: hand for c, hand in given.items() if not isinstance(hand, str)},
        order=order,
        corners=corners,
    )
