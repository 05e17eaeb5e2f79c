"""Flat prints of invented editions, which the tile models learn from and the scenes lay out."""

from __future__ import annotations

from dataclasses import dataclass

from models.training.scenes.assets import Assets
from models.training.scenes.editions import Edition
from models.training.scenes.exposure import pack
from models.training.scenes.homemade import Homemade
from models.training.scenes.lettering import Numerals
from models.training.scenes.other_games import KINDS, other_deck
from models.training.scenes.paint import Rng, pick
from topiary_scorer.garden import NUMBERS

SPECIES_EACH, TILES_EACH = 6, 3


@dataclass(frozen=True)
class Print:
    """One face, with its pictures as JPEG."""

    species: int
    number: int
    pixels: bytes
    hedge: bytes
    numerals: Numerals


@dataclass(frozen=True)
class PrintedBox:
    faces: list[Print]
    back: bytes
    strangers: list[bytes]
    """Tiles of some other game."""


def invent_box(rng: Rng, assets: Assets, kind: str) -> Edition | Homemade:
    return Homemade(rng, assets) if kind == "homemade" else Edition(rng, assets, kind == "odd")


def print_box(rng: Rng, assets: Assets) -> PrintedBox:
    edition, faces = invent_box(rng, assets, pick(rng, ("usual", "odd", "homemade"), (5, 3, 2))), []
    for species in range(SPECIES_EACH):
        for number in map(int, rng.choice(NUMBERS, TILES_EACH, replace=False)):
            face = edition.face(species, number)
            packed = pack(face.pixels, 96), pack(face.hedge, 60)
            faces.append(Print(species, number, *packed, face.numerals))
    strangers = other_deck(rng, assets, pick(rng, KINDS), 2)
    return PrintedBox(faces, pack(edition.back()), [pack(card) for card in strangers])
