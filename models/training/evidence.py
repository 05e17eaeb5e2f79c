"""What the networks make of an exam's photos, kept so that weighing it again is quick."""

from __future__ import annotations

import pickle
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib.resources import files
from pathlib import Path

import numpy as np

from models.training.exams import Exam, taught_boxes
from models.training.scenes.exposure import unpack
from topiary_scorer.garden import CELLS, Game
from topiary_vision.arrays import Floats
from topiary_vision.box.known import Box
from topiary_vision.deciding.clues import TileClues
from topiary_vision.deciding.gathering import gather
from topiary_vision.garden import find_garden
from topiary_vision.hands.lying import find_hands
from topiary_vision.photo.upright import Photo
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.looks import Look, looks_of
from topiary_vision.tiles.numbers import number_odds, numbers_beside
from topiary_vision.unreadable import Unreadable
from topiary_vision.visitors.figures import Figure


@dataclass(frozen=True)
class Evidence:
    """Of one photo."""

    game: Game
    """The truth."""
    faces: Sequence[Face]
    """The garden's, and then those of the hands."""
    looks: Sequence[Look]
    figures: Sequence[Figure]
    boxes: Sequence[Box]
    """As taught from the edition's sheet."""

    def numbers(self) -> Floats:
        # Copies, since a face remembers what it made of its numeral.
        faces = [replace(face) for face in self.faces]
        garden, held = faces[: len(CELLS)], faces[len(CELLS) :]
        numbers = number_odds(garden)
        return np.vstack([numbers, numbers_beside(held, garden, numbers)])

    def tiles(self, numbers: Floats, taught: bool) -> TileClues:
        looks = dict(enumerate(self.looks))
        return gather(self.faces, numbers, self.boxes if taught else (), looks).clues


def evidence_of(photo: Photo, game: Game, boxes: Sequence[Box]) -> Evidence:
    garden = find_garden(photo, insist=True)
    hands = find_hands(garden.region.photo.pixels, garden.grid, garden.faces, garden.layout)
    faces = [*garden.faces, *(face for hand in hands for face in hand)]
    return Evidence(game, faces, looks_of(faces), garden.figures, boxes)


def kept_evidence(exam: Exam, work: Path) -> list[Evidence]:
    """It is made again when a network has changed."""
    key = zlib.crc32(exam.sheet)
    for path in sorted(files("topiary_models").iterdir(), key=str):
        key = zlib.crc32(path.read_bytes(), key) if path.name.endswith(".onnx") else key
    kept = work / "evidence" / f"{key:08x}.pickle"
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(pickle.dumps(list(_found(exam))))
    return pickle.loads(kept.read_bytes())


def _found(exam: Exam) -> Iterator[Evidence]:
    boxes = taught_boxes(exam)
    for sitting in exam.sittings:
        with suppress(Unreadable):
            yield evidence_of(Photo(unpack(sitting.photo)), sitting.game, boxes)
