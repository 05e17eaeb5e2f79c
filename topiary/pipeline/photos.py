"""Photos of a table and of hands, read with the chosen taught set."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import Game
from topiary_scorer.hands import require_player
from topiary_vision.box.known import Box
from topiary_vision.hands.close_up import read_hand
from topiary_vision.photo.loading import Source, load_photo
from topiary_vision.reading import Points, Reading, Unreadable


def corner_points(corners: Sequence[Sequence[float]] | None) -> Points | None:
    """Four typed (x, y) as the reader takes them; raise `Unreadable` if they frame nothing."""
    if corners is None:
        return None
    pairs = [corner for corner in corners if np.shape(corner) == (2,)]
    points = np.array(pairs, np.float32)
    if len(corners) == len(pairs) == 4 and np.isfinite(points).all():
        sides = np.roll(points, -1, axis=0).astype(float) - points
        following = np.roll(sides, -1, axis=0)
        if (sides[:, 0] * following[:, 1] > sides[:, 1] * following[:, 0]).all():
            return points
    raise Unreadable(
        "These corners do not frame a garden. Give x and y of the outer corners of A1, E1, E5 "
        "and A5: clockwise from the top left."
    )


def with_hand_photos(
    game: Game, photos: Mapping[str, Source], table: Reading | None, box: Box | None
) -> tuple[Game, list[Doubt]]:
    """The game with each colour's hand read from its photo, and the doubts that this raised."""
    cells = table.cells if table else {}
    pictures = {cell: read.picture for cell, read in cells.items() if cell in game.garden}
    doubts: list[Doubt] = []
    for colour, source in photos.items():
        require_player(game, colour)
        if table is None and box is None:
            raise Unreadable(
                f"{colour}'s hand photo has no pictures to be matched with, as the game is typed. "
                "Type the hand, or name a taught set."
            )
        try:
            hand = read_hand(load_photo(source), colour, game, pictures, box)
        except Unreadable as error:
            raise Unreadable(f"{colour}'s hand photo: {error}") from error
        game = replace(game, hands={**game.hands, colour: hand.tiles})
        doubts += hand.doubts
    return game, doubts
