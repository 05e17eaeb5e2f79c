from pathlib import Path

import numpy as np
import pytest

import topiary.pyramids.photos
from topiary.pyramids.photos import read_tower_photos
from topiary_scorer.pyramids.icetowers import parse_tower
from topiary_scorer.pyramids.overlap import overlap
from topiary_vision.pyramids.towers import SeenTower

TEXTS = "red L, blue M", "blue L", "red M, red S", "blue S", "red L, blue L, red M", "blue M, red S"
A, B, C, D, E, F = map(parse_tower, TEXTS)
MISREAD_C = parse_tower("red M, blue S")


@pytest.mark.parametrize(
    ("row", "more", "places"),
    [
        ([A, B, C], [B, C, D], [0, 1]),
        ([C, D, E], [A, B, C], [2]),
        ([A, B, C, D], [B, C], [0, 1]),
        ([B, C], [A, B, C, D], [1, 2]),
        ([A, B, C], [E, D, C, B], [2, 3]),
        ([A, B, C, D], [B, MISREAD_C, D, E], [0, 1, 2]),
        ([A, B, C], [D, B, E], []),
        ([], [A], []),
    ],
)
def test_the_towers_that_two_photos_share_are_found(row, more, places):
    assert list(overlap(row, more)) == places


@pytest.fixture
def read(monkeypatch):
    def read(*rows):
        seen = iter([SeenTower({tower: 0}, np.zeros((1, 1, 3))) for tower in row] for row in rows)
        monkeypatch.setattr(topiary.pyramids.photos, "_see_towers", lambda _: (next(seen), ()))
        towers, doubts = read_tower_photos([Path(f"{n}.jpg") for n in range(len(rows))], [])
        return towers, [str(doubt.said) for doubt in doubts]

    return read


def test_overlapping_photos_give_one_row_from_left_to_right(read):
    towers, doubts = read([C, D, E], [A, B, C, D], [E, F])
    assert towers == [A, B, C, D, E, F]
    assert (
        doubts[0]
        == "1.jpg: These seem to be in an earlier photo too, and count once: red M, red S; blue S."
    )


def test_a_lone_piece_at_both_ends_counts_as_the_sets_need(read):
    assert read([A, B, C, D], [D, E, F, D])[0] == [A, B, C, D, E, F, D]
    towers, (doubt,) = read([A, B, C, D], [D, E, F])
    assert towers == [A, B, C, D, D, E, F]
    assert "count again" in doubt
