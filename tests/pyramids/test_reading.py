"""The shipped networks on rendered photos."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

import topiary_vision.pyramids.towers
from tests.pyramids.photos import HIDDEN, ONE_TRIO, TOWERS, TWO_TRIOS
from tests.tables import SAMPLE_PHOTO
from topiary_scorer.pyramids.icetowers import write_tower
from topiary_vision.photo.loading import load_photo
from topiary_vision.pyramids.frame import Frame
from topiary_vision.pyramids.groups import see_groups
from topiary_vision.pyramids.quality import photo_doubts
from topiary_vision.pyramids.towers import see_towers, settle
from topiary_vision.pyramids.trios import read_trios
from topiary_vision.unreadable import Unreadable

NESTED_FRAME = Frame(143, 208, 0, 74)
"""Where the stack of `ONE_TRIO` is."""


def pixels_of(photo):
    return load_photo(photo.path).pixels


def patterns(pixels):
    return {colour: str(trio) for colour, trio in read_trios(pixels).trios.items()}


def test_a_piece_is_seen_inside_a_translucent_one():
    assert patterns(pixels_of(ONE_TRIO)) == ONE_TRIO.truth


def test_a_mirrored_photo_gives_the_mirrored_trios():
    mirrored = np.ascontiguousarray(pixels_of(TWO_TRIOS)[:, ::-1])
    assert patterns(mirrored) == {"red": "MS L>", "black": "<M S L>"}


def test_a_trio_that_fills_a_large_photo_reads_the_same():
    assert patterns(cv2.resize(pixels_of(ONE_TRIO), None, fx=5, fy=5)) == ONE_TRIO.truth


def test_an_opaque_trio_that_hides_a_piece_is_asked_about():
    reading = read_trios(pixels_of(HIDDEN))
    (doubt,) = reading.doubts
    assert (str(doubt.place), set(doubt.typed_choices)) == ("trio black", {"SL M", "L SM"})
    assert "inferred" in str(reading.notes["black"])


def test_glossy_towers_are_read_from_left_to_right():
    seen, about_photo = see_towers(pixels_of(TOWERS))
    assert [write_tower(tower) for tower in settle(seen)[0]] == TOWERS.truth
    assert not about_photo


def test_the_top_of_a_tower_is_not_a_second_tower(monkeypatch):
    groups = see_groups(pixels_of(TOWERS))
    top = replace(groups[0], frame=groups[0].frame.moved(0, 1.1, 0, -0.25))
    monkeypatch.setattr(topiary_vision.pyramids.towers, "see_groups", lambda _: [top, *groups])
    assert len(see_towers(pixels_of(TOWERS))[0]) == len(TOWERS.truth)


def test_a_garden_is_no_table_of_pyramids():
    with pytest.raises(Unreadable, match="No pyramids found"):
        see_groups(load_photo(SAMPLE_PHOTO).pixels)


@pytest.mark.parametrize(("shade", "advice"), [(8, "Add light"), (200, "from the side")])
@pytest.mark.parametrize("shape", [(32, 900), (300, 400)])
def test_a_blank_photo_is_refused_with_advice(shape, shade, advice):
    with pytest.raises(Unreadable, match=advice):
        read_trios(np.full((*shape, 3), shade, np.uint8))


@pytest.mark.parametrize(
    ("spoil", "scale", "complaint"),
    [
        (lambda pixels: pixels // 6, 1, "dark"),
        (lambda pixels: cv2.GaussianBlur(pixels, (0, 0), 7), 1, "blurred"),
        (lambda pixels: cv2.resize(pixels, None, fx=0.25, fy=0.25), 0.25, "very small"),
        (lambda pixels: pixels[:, :150], 1, "cuts off"),
    ],
)
def test_a_poor_photo_is_told_what_to_change(spoil, scale, complaint):
    pixels = pixels_of(ONE_TRIO)
    assert not photo_doubts(pixels, {NESTED_FRAME: 1.7}, 0.5)
    (doubt,) = photo_doubts(spoil(pixels), {NESTED_FRAME.scaled(scale): 1.7}, 0.5)
    assert str(doubt.place) == "photo"
    assert complaint in str(doubt.said)


def test_a_photo_from_high_up_is_told_where_to_stand():
    (doubt,) = photo_doubts(pixels_of(ONE_TRIO), {NESTED_FRAME: 1}, 1.2)
    assert "hold the camera lower" in str(doubt.said)
