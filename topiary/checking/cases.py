"""Finding photos with their corrected games: a bug report, or two files of one name."""

from __future__ import annotations

import json
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from topiary.batches.inputs import Input, find_inputs, is_named_as_photo
from topiary.plays.report import Failure
from topiary.reading.game_files import is_game_file, is_typed, read_game
from topiary_scorer import gamefile
from topiary_scorer.garden import Game
from topiary_scorer.json_text import LARGEST_BYTES
from topiary_scorer.notation import BadGame
from topiary_scorer.words import say

_PHOTO, _GAME, _ABOUT = "photo.jpg", "game.json", "about.json"
_LARGEST_PHOTO_BYTES = 100_000_000


@dataclass(frozen=True, slots=True)
class Case:
    source: str
    path: Path
    game_path: Path | None = None
    """None if `path` is a bug report."""


@dataclass(frozen=True, slots=True)
class Known:
    photo: Path | bytes
    game: Game
    corners: Sequence[Sequence[float]] | None = None
    """Those that the game was written by, if they are known."""


def find_cases(typed: Iterable[str]) -> list[Case | Failure]:
    """In order. In a folder, whatever lacks its other half is passed over."""
    found: list[Case | Failure] = []
    for source in typed:
        if source and Path(source).is_dir():
            none = say(
                "The folder holds no bug report, and no photo beside a game file of its name."
            )
            found += sorted(_in_folder(source), key=lambda c: c.path) or [Failure(source, none)]
        else:
            found.append(_named(source))
    return list(dict.fromkeys(found))


def opened(case: Case) -> Known:
    """Raise `BadGame` if the game is broken or impossible, as it is then no truth to go by."""
    if case.game_path:
        return Known(case.path, read_game(case.game_path).game)
    try:
        with zipfile.ZipFile(case.path) as archive:
            photo = _member(archive, _PHOTO, _LARGEST_PHOTO_BYTES)
            game = _member(archive, _GAME, LARGEST_BYTES)
            corners = json.loads(_member(archive, _ABOUT, LARGEST_BYTES))["corners"]
            corners = corners and [(float(x), float(y)) for x, y in corners]
    except Exception as error:  # zip and JSON each have many ways of being broken
        raise BadGame(
            say("it is damaged, or is not a bug report: download it again from the game's page")
        ) from error
    return Known(photo, gamefile.loads(game), corners)


def _in_folder(source: str) -> Iterator[Case]:
    for item in find_inputs([source]):
        if isinstance(item, Input) and not is_typed(item.path) and (game := _game_of(item.path)):
            yield Case(item.source, item.path, game)
    for path in Path(source).rglob("[!.]*.[zZ][iI][pP]"):
        if _is_report(path):
            yield Case(str(path), path)


def _named(source: str) -> Case | Failure:
    path = Path(source)
    if not path.is_file():
        return Failure(source, say("There is no file of that name."))
    if path.suffix.lower() == ".zip":
        return Case(source, path)
    if is_typed(path):
        for photo in sorted(path.parent.iterdir()):
            if photo.stem == path.stem and is_named_as_photo(photo.name):
                return Case(str(photo), photo, path)
        return Failure(source, say("There is no photo of the same name beside it."))
    if game := _game_of(path):
        return Case(source, path, game)
    missing = say("Put its corrected game file beside it, as {name}.", name=f"{path.stem}.json")
    return Failure(source, missing)


def _game_of(photo: Path) -> Path | None:
    beside = (photo.with_suffix(".json"), photo.with_suffix(".JSON"))
    return next((path for path in beside if path.is_file() and is_game_file(path)), None)


def _is_report(path: Path) -> bool:
    """One that cannot be opened may be, so it counts."""
    try:
        with zipfile.ZipFile(path) as archive:
            return {_PHOTO, _GAME} <= set(archive.namelist())
    except (OSError, zipfile.BadZipFile):
        return True


def _member(archive: zipfile.ZipFile, name: str, most_bytes: int) -> bytes:
    with archive.open(name) as stream:
        return stream.read(most_bytes + 1)
