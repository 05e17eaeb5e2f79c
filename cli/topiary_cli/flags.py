"""Flags that several commands share, and typed values made into the game's own."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from topiary.batches.inputs import is_named_as_photo
from topiary.boxes.refusals import BadSet
from topiary.boxes.store import BoxStore, Chosen
from topiary.reading.options import Hands
from topiary_scorer.notation import BadGame, parse_colour, quoted, tidy
from topiary_scorer.words import Colour, say

set_flag = click.option(
    "--set", "set_name", metavar="NAME", help="Read with this taught set and no other."
)
no_set_flag = click.option("--no-set", is_flag=True, help="Read untaught, despite any taught set.")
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


def chosen_sets(store: BoxStore, name: str | None, no_set: bool) -> Chosen:
    if no_set and name is not None:
        raise click.UsageError(str(say("Give --set or --no-set, not both.")))
    with typed_for("--set"):
        return Chosen() if no_set else store.for_reading(name)


def parse_hands(texts: Sequence[str]) -> Hands:
    """From `COLOUR=TILES`, `COLOUR=PHOTO` and `COLOUR=@N`."""
    given: dict[str, str | Path] = {}
    with typed_for("--hand"):
        for text in texts:
            name, *value = (part.strip() for part in re.split("[=＝]", text, maxsplit=1))
            if not value:
                said = say(
                    '{text} has no colour: write red="whale 2, C3 1, other 5"', text=quoted(text)
                )
                raise BadGame(said)
            if (colour := parse_colour(name)) in given:
                raise BadGame(
                    say("{colour}'s hand is given twice: keep one", colour=Colour(colour))
                )
            given[colour] = _photo_path(value[0]) or value[0].strip("\"'")
        return Hands.of(given)


def _photo_path(text: str) -> Path | None:
    try:
        path = Path(text).expanduser()  # shells leave a `~` after `red=` as it is
        if path.is_file():
            return path
    except (OSError, RuntimeError):
        return None
    if is_named_as_photo(text):
        raise BadGame(say("there is no photo at {path}", path=text))
    return None


def _corners(text: str) -> list[tuple[float, float]]:
    try:
        numbers = [float(word) for word in re.findall(r"[^\s,、;()\[\]]+", tidy(text))]
    except ValueError:
        numbers = []
    if len(numbers) != 8 or not all(map(math.isfinite, numbers)):
        said = say("give eight numbers: x and y of the corners of A1, E1, E5 and A5")
        raise click.BadParameter(str(said))
    return list(zip(numbers[::2], numbers[1::2], strict=True))
