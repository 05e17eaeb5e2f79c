"""A photo of three tiles to a hand, its species matched to the garden's."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from topiary_scorer.doubts import Answer
from topiary_scorer.garden import HAND_SIZE, NUMBERS, Cell, Game, Tile
from topiary_scorer.names import is_made_up, is_other, other_tile
from topiary_scorer.wording import counted, listed
from topiary_vision.box.known import Box, Known
from topiary_vision.deciding.questions import Question, worth_asking
from topiary_vision.grid.finding import SURE, find_tiles
from topiary_vision.maths.geometry import area
from topiary_vision.reading import HandReading, Photo, Pixels, Unreadable
from topiary_vision.tiles.backs import number_odds
from topiary_vision.tiles.cutting import read_faces
from topiary_vision.tiles.deck import Card, Clues, likely_deals
from topiary_vision.tiles.faces import Face, faces_of
from topiary_vision.tiles.garden import describe
from topiary_vision.tiles.inputs import BACK
from topiary_vision.tiles.likeness import kin_odds, likeness, looks_of

_LOOKS_PX = 224, 160, 320, 512
"""Long sides to search the photo at, in turn."""
_BACKGROUND = 0.4
"""A tile with less than this share of the hand's area is not in it."""
_MOST_TILES = 12
_CLEAR = 0.98
_SPARE_GROWTH = np.float32(1.35)
"""With no grid to go by, the finder may take a tile's inner panel for the whole."""


def read_hand(
    photo: Photo, colour: str, game: Game, pictures: Mapping[Cell, Pixels], box: Box | None = None
) -> HandReading:
    """`pictures` are the garden's face-up tiles. Raise `Unreadable` unless three tiles show."""
    faces = _three_faces(photo.pixels)
    looks, known = looks_of(faces), _known(game, pictures, box)
    others = [tile for owner, hand in game.hands.items() if owner != colour for tile in hand]
    elsewhere = {*game.garden.values(), *others}
    taken = np.array(
        [[Tile(name, n) in elsewhere for n in NUMBERS] for name in known.species], bool
    )
    numbers = number_odds(faces)
    numbers[:, BACK] = 0
    pairs = kin_odds(likeness(looks, looks), known.even)
    deals = likely_deals(Clues(numbers, pairs, known.odds(looks), taken.reshape(-1, len(NUMBERS))))
    hands: dict[tuple[Tile, ...], float] = {}
    for deal in deals:
        if len(hand := _tiles(deal.cards, known.species, others)) == HAND_SIZE:
            hands[hand] = hands.get(hand, 0) + deal.chance
    if not hands:
        raise Unreadable("The numbers can't be read. Take the photo again, away from glare.")
    best, *rest = sorted(hands, key=lambda hand: -hands[hand])
    rivals = [(hands[hand], Answer(_label(hand, game), hands={colour: hand})) for hand in rest]
    label = _label(best, game)
    question = Question(f"hand {colour}", f"Does {colour} hold {label}?", label, rivals)
    doubts = worth_asking(replace(game, hands={**game.hands, colour: best}), [question])
    return HandReading(best, tuple(face.picture for face in faces), tuple(doubts))


def _three_faces(pixels: Pixels) -> list[Face]:
    """From left to right, at the scale that shows them most clearly."""
    hands, most = [], 0
    for long_side_px in _LOOKS_PX:
        faces = _faces_in_view(pixels, long_side_px)
        most = max(most, len(faces))
        if len(faces) == HAND_SIZE:
            hands.append(faces)
            if min(face.clarity for face in faces) > _CLEAR:
                break
    if not hands or most > 2 * HAND_SIZE:
        raise Unreadable(
            f"{counted(most, 'face-up tile')} found, not {HAND_SIZE}. Lay the hand side by side, "
            "with no other tile near, and take it from above."
        )
    return max(hands, key=lambda faces: sum(face.clarity for face in faces))


def _faces_in_view(pixels: Pixels, long_side_px: int) -> list[Face]:
    finds = find_tiles(pixels, long_side_px)
    outlines = finds.hotter_than(finds.heats.max(initial=SURE) / 2).outlines_xy[:_MOST_TILES]
    centres = outlines.mean(1, keepdims=True)
    faces = read_faces(pixels, outlines, centres + (outlines - centres) * _SPARE_GROWTH)
    shown = [k for k, face in enumerate(faces) if face.numbered > 0.5]
    largest = max((area(outlines[k]) for k in shown), default=0)
    held = [k for k in range(len(faces)) if area(outlines[k]) > largest * _BACKGROUND]
    numbered = [k for k in held if k in shown]
    # One numeral may be lost in glare: that is a doubt, not a missing tile.
    glared = len(numbered) == HAND_SIZE - 1 and all(faces[k].classes[BACK] < 0.5 for k in held)
    return [faces[k] for k in sorted(held if glared else numbered, key=lambda k: centres[k, 0, 0])]


def _known(game: Game, pictures: Mapping[Cell, Pixels], box: Box | None) -> Known:
    cells = [cell for cell in pictures if cell in game.garden]
    looks = looks_of(faces_of(pictures[cell] for cell in cells))
    garden = Known([game.garden[cell] for cell in cells], looks)
    if box is None or not cells:
        return box or garden
    if not box.recognises(looks):
        return garden
    # The garden's names hold. It may have been read before the box was taught, or corrected.
    names = {ours: theirs for theirs, ours in box.names_for(garden).items()}
    absent = [name for name in box.species if name not in names and name not in garden.species]
    named = not all(map(is_made_up, garden.species))
    return garden + box.renamed(names | {n: n for n in absent if named or is_made_up(n)})


def _tiles(
    cards: Sequence[Card], species: Sequence[str], others: Sequence[Tile]
) -> tuple[Tile, ...]:
    hand: list[Tile] = []
    for index, number in filter(None, cards):
        known = index < len(species)
        hand.append(Tile(species[index], number) if known else other_tile(number, [*others, *hand]))
    return tuple(hand)


def _label(hand: Sequence[Tile], game: Game) -> str:
    return listed(describe(t, {} if is_other(t.species) else game.garden) for t in hand)
