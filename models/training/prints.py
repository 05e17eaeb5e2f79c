"""Flat prints of invented editions, which the tile models learn from and the scenes lay out."""

from __future__ import annotations

from dataclasses import dataclass

from models.training.scenes.assets import Assets
from models.training.scenes.editions import Edition
from models.training.scenes.exposure import pack
from models.training.scenes.other_games import KINDS, other_deck
from models.training.scenes.paint import Array, Rng, pick
from topiary_scorer.garden import NUMBERS

SPECIES_EACH, TILES_EACH = 6, 3


@dataclass(frozen=True)
class Print:
    """One face, with its pictures as JPEG."""

    species: int
    number: int
    pixels: bytes
    hedge: bytes
    numerals_xy: Array


@dataclass(frozen=True)
class PrintedBox:
    faces: list[Print]
    back: bytes
    strangers: list[bytes]
    """Tiles of some other game."""


def print_box(rng: Rng, assets: Assets) -> PrintedBox:
    edition, faces = Edition(rng, assets), []
    for species in range(SPECIES_EACH):
        for number in map(int, rng.choice(NUMBERS, TILES_EACH, replace=False)):
            face = edition.face(species, number)
            packed = pack(face.pixels, 96), pack(face.hedge, 60)
            faces.append(Print(species, number, *packed, face.numerals_xy))
    strangers = other_deck(rng, assets, pick(rng, KINDS), 2)
    return PrintedBox(faces, pack(edition.back()), [pack(card) for card in strangers])
