"""The advice fits the picture that the camera shows now."""

from dataclasses import replace

import numpy as np
import pytest

from tests.games import game
from tests.vision.live.drawn import CORNERS, drawn, plainly, tables_of, watch_still
from topiary_scorer.notation import parse_cell
from topiary_vision.live.tracker import Tracker
from topiary_vision.photo.upright import Photo
from topiary_vision.unreadable import NoGarden

TABLE = game("C3 hedge-a 3, A1 hedge-b 2", "blue A1 E")


def advice(now):
    return " ".join(map(str, now.advice))


def refuse(corners_xy=None):
    raise NoGarden("Take the photo again, or give its four corners.", corners_xy)


def covering(*cells):
    covered = frozenset(map(parse_cell, cells))
    garden = {cell: tile for cell, tile in TABLE.garden.items() if cell not in covered}
    reading = plainly(replace(TABLE, garden=garden))
    return replace(reading, covered=covered, clues=replace(reading.clues, covered=covered))


@pytest.mark.parametrize(
    ("light", "corners_xy", "told"),
    [(1, None, "Point the camera"), (1, CORNERS, "move the camera closer"), (0.1, None, "dark")],
)
def test_with_no_garden_it_keeps_looking_and_speaks_of_the_camera(light, corners_xy, told):
    now = watch_still(
        lambda _, insist=False: plainly(TABLE) if insist else refuse(corners_xy),
        (drawn(TABLE) * light).astype(np.uint8),
    )
    assert (now.status, now.reading) == ("searching", None)
    assert told in advice(now)
    assert "corners" not in advice(now)


def test_a_cell_in_glare_keeps_its_tile_and_is_named():
    readings = [plainly(TABLE)] * 2
    now = watch_still(lambda _: readings.pop() if readings else covering("C3"))
    assert tables_of(now.reading.game) == tables_of(TABLE)
    assert advice(now) == "Glare on C3, or something in the way."


def test_a_cell_outside_the_frame_is_not_blamed_on_glare():
    now = watch_still(lambda _: covering("E5"), drawn(TABLE)[:210])
    assert (now.status, advice(now)) == ("settled", "")


def test_advice_is_withdrawn_as_soon_as_the_picture_changes():
    readings = [plainly(TABLE)] * 2
    tracker, picture = Tracker(lambda _: readings.pop() if readings else refuse()), drawn(TABLE)
    for tenths in range(60):
        now = tracker.see(Photo(picture), tenths / 10)
    assert advice(now) == "The garden is covered, or has left the picture."
    now = tracker.see(Photo(np.roll(picture, 40, axis=1)), 6)
    assert (now.status, now.advice) == ("moving", ())
    assert tables_of(now.reading.game) == tables_of(TABLE)


def test_a_lamp_that_is_switched_on_is_noticed_at_once():
    tracker = Tracker(lambda frame: plainly(TABLE) if frame.pixels.max() > 50 else refuse())
    dark, lit = Photo(drawn(TABLE) // 5), Photo(drawn(TABLE))
    told = [tracker.see(dark if tenths < 150 else lit, tenths / 10) for tenths in range(165)]
    assert ("dark" in advice(told[149]), told[-1].status, told[-1].advice) == (True, "settled", ())
