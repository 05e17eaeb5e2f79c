"""A photo of three tiles to a hand, its species matched to the garden's."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import HAND_SIZE, NUMBERS, Cell, Game, Tile
from topiary_scorer.names import is_made_up, other_tile
from topiary_scorer.places import PHOTO
from topiary_scorer.words import say_n
from topiary_vision.arrays import Pixels
from topiary_vision.box.known import Box, Known
from topiary_vision.deciding.clues import TileClues
from topiary_vision.deciding.deck import Deck
from topiary_vision.deciding.hands import tile_question
from topiary_vision.deciding.questions import Question, worth_asking
from topiary_vision.grid import quality
from topiary_vision.grid.finding import SURE, find_tiles
from topiary_vision.maths.geometry import area, side_lengths
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import HandReading
from topiary_vision.tiles.faces import Face, faces_of, read_tiles
from topiary_vision.tiles.kinship import kin_odds
from topiary_vision.tiles.layout import Layout
from topiary_vision.tiles.looks import likeness, looks_of
from topiary_vision.tiles.numbers import numbers_beside
from topiary_vision.unreadable import Unreadable

_LOOKS_PX = 224, 160, 320, 512
"""Long sides to search the photo at, in turn."""
_BACKGROUND = 0.4
"""A tile with less than this share of the hand's area is not in it."""
_MOST_TILES = 12
_CLEAR = 0.98


def read_hand(
    photo: Photo, colour: str, game: Game, pictures: Mapping[Cell, Pixels], box: Box | None = None
) -> HandReading:
    """`pictures` are the garden's face-up tiles. Raise `Unreadable` unless three tiles show."""
    cells = [cell for cell in pictures if cell in game.garden]
    beside, layout = faces_of([pictures[cell] for cell in cells])
    faces, mirrored = _three_faces(photo.pixels, layout if len(cells) > HAND_SIZE else None)
    known = _known(game, Known([game.garden[cell] for cell in cells], looks_of(beside)), box)
    chances = _hands(faces, known, game, colour)
    best = max(chances, key=lambda hand: chances[hand])
    game = replace(game, hands={**game.hands, colour: best})
    questions: list[Question] = []
    for index in range(len(best)):
        own: dict[Tile | None, float] = defaultdict(float)
        for hand, chance in chances.items():
            own[hand[index]] += chance
        questions += tile_question(game, colour, index, own, known.species)
    doubts = worth_asking(game, questions)
    doubts += [Doubt(PHOTO, quality.MIRRORED)] * mirrored
    return HandReading(best, tuple(face.picture for face in faces), tuple(doubts))


def _hands(
    faces: list[Face], known: Known, game: Game, colour: str
) -> dict[tuple[Tile, ...], float]:
    """Each hand that the faces may be, and its chance."""
    others = [tile for owner, hand in game.hands.items() if owner != colour for tile in hand]
    elsewhere, looks = {*game.garden.values(), *others}, looks_of(faces)
    taken = np.array([Tile(name, n) in elsewhere for name in known.species for n in NUMBERS], bool)
    numbers = numbers_beside(faces, [], np.zeros((0, 1 + len(NUMBERS)), np.float32))
    numbers[:, 1:] = numbers[:, 1:] @ known.misreadings.T
    pairs = kin_odds(likeness(looks, looks), known.even)
    clues = TileClues(numbers, pairs, known.odds(looks), known.species)
    chances: dict[tuple[Tile, ...], float] = defaultdict(float)
    for deal in Deck(clues, taken=taken.reshape(-1, len(NUMBERS))).likely_deals():
        hand: list[Tile] = []
        for index, number in filter(None, deal.cards):
            named = index < len(known.species)
            hand.append(
                Tile(known.species[index], number)
                if named
                else other_tile(number, [*others, *hand])
            )
        chances[tuple(hand)] += deal.chance
    return chances


def _three_faces(pixels: Pixels, layout: Layout | None) -> tuple[list[Face], bool]:
    """From left to right, at the scale that shows them most clearly; and whether mirrored."""
    hands, most, seen = [], 0, []
    for long_side_px in _LOOKS_PX:
        faces, mirrored = _faces_in_view(pixels, long_side_px, layout)
        most = max(most, len(faces))
        seen += [(face, mirrored) for face in faces]
        if len(faces) == HAND_SIZE:
            hands.append((faces, mirrored))
            if min(face.clarity for face in faces) > _CLEAR:
                break
    if not hands or most > 2 * HAND_SIZE:
        raise Unreadable(
            say_n(
                "{count} face-up tile found, not 3. Lay the hand side by side, "
                "with no other tile near, and take it from above.",
                "{count} face-up tiles found, not 3. Lay the hand side by side, "
                "with no other tile near, and take it from above.",
                most,
            )
        )
    faces, mirrored = max(hands, key=lambda hand: sum(face.clarity for face in hand[0]))
    clear = [face for face, way in seen if way == mirrored and face.clarity > _CLEAR]
    return [_clearer(face, clear) for face in faces], mirrored


def _clearer(face: Face, clear: list[Face]) -> Face:
    """A tile that was cut badly at one scale may have been cut well at another."""
    centre, reach = face.outline_xy.mean(0), side_lengths(face.outline_xy).min() / 2
    same = (other for other in clear if math.dist(other.outline_xy.mean(0), centre) < reach)
    return face if face.clarity > _CLEAR else next(same, face)


def _faces_in_view(
    pixels: Pixels, long_side_px: int, known: Layout | None
) -> tuple[list[Face], bool]:
    finds = find_tiles(pixels, long_side_px)
    outlines = finds.hotter_than(finds.heats.max(initial=SURE) / 2).outlines_xy[:_MOST_TILES]
    if not len(outlines):
        return [], False
    faces, layout = read_tiles(pixels, list(outlines), known)
    largest = max((area(face.outline_xy) for face in faces if face.numbered > 0.5), default=0)
    held = [face for face in faces if area(face.outline_xy) > largest * _BACKGROUND]
    numbered = [face for face in held if face.numbered > 0.5]
    # One numeral may be lost in glare: that is a doubt, not a missing tile.
    glared = len(numbered) == HAND_SIZE - 1 and all(face.face_up > 0.5 for face in held)
    shown = sorted(held if glared else numbered, key=lambda face: face.outline_xy[:, 0].mean())
    return shown, layout.mirrored


def _known(game: Game, garden: Known, box: Box | None) -> Known:
    if box is None or not garden.looks:
        return box or garden
    if not box.recognises(garden.looks):
        return garden
    # The garden's names hold. It may have been read before the box was taught, or corrected.
    names = {ours: theirs for theirs, ours in box.names_for(garden).items()}
    absent = [name for name in box.species if name not in names and name not in garden.species]
    named = not all(map(is_made_up, garden.species))
    return garden + box.renamed(names | {n: n for n in absent if named or is_made_up(n)})
