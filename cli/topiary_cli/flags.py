"""Flags that several commands share, and typed values made into the game's own."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from topiary.batches.inputs import is_named_as_photo
from topiary.boxes.sets import BadSet, SetStore, TaughtSet
from topiary_scorer.garden import Tile
from topiary_scorer.hands import parse_hand
from topiary_scorer.notation import BadGame, parse_colour, quoted

set_flag = click.option(
    "--set", "set_name", metavar="NAME", help="Read with this taught set, not the default one."
)
no_set_flag = click.option("--no-set", is_flag=True, help="Read untaught, despite a default set.")
corners_flag = click.option(
    "--corners",
    metavar="X,Y,X,Y,X,Y,X,Y",
    callback=lambda _context, _flag, text: None if text is None else _corners(text),
    help="The outer corners of A1, E1, E5 and A5, in pixels, for a grid that is not found.",
)


@contextmanager
def typed_for(flag: str) -> Iterator[None]:
    """What is wrong with a typed value makes the call a wrong one."""
    try:
        yield
    except (BadGame, BadSet) as error:
        raise click.BadParameter(str(error), param_hint=flag) from None


def chosen_set(store: SetStore, name: str | None, no_set: bool) -> TaughtSet | None:
    if no_set and name is not None:
        raise click.UsageError("Give --set or --no-set, not both.")
    with typed_for("--set"):
        return None if no_set else store.choose(name)


def parse_hands(texts: Sequence[str]) -> tuple[dict[str, tuple[Tile, ...]], dict[str, Path]]:
    """The typed hands and the photographed ones, from `COLOUR=TILES` and `COLOUR=PHOTO`."""
    typed: dict[str, tuple[Tile, ...]] = {}
    photos: dict[str, Path] = {}
    for text in texts:
        name, equals, value = (part.strip() for part in text.partition("="))
        with typed_for("--hand"):
            if not equals:
                raise BadGame(f'{quoted(text)} has no colour: write red="whale 2, C3 1, other 5"')
            colour = parse_colour(name)
            if colour in typed or colour in photos:
                raise BadGame(f"{colour}'s hand is given twice: keep one")
            if photo := _photo_path(value):
                photos[colour] = photo
            else:
                typed[colour] = parse_hand(value.strip("\"'"))
    return typed, photos


def _photo_path(text: str) -> Path | None:
    try:
        path = Path(text).expanduser()  # shells leave a `~` after `red=` as it is
        if path.is_file():
            return path
    except (OSError, RuntimeError):
        return None
    if is_named_as_photo(text):
        raise BadGame(f"there is no photo at {text}")
    return None


def _corners(text: str) -> list[tuple[float, float]]:
    try:
        numbers = [float(word) for word in re.findall(r"[^\s,;()\[\]]+", text)]
    except ValueError:
        numbers = []
    if len(numbers) != 8 or not all(map(math.isfinite, numbers)):
        raise click.BadParameter("give eight numbers: x and y of the corners of A1, E1, E5 and A5")
    return list(zip(numbers[::2], numbers[1::2], strict=True))
