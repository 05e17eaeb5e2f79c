"""Whole photos of boxes that the models never saw."""

import cv2
import numpy as np
import pytest

from tests.clips import film
from tests.vision.rendered import can_be_answered_to, grown, painted, pasted, photo, reads_as, truth
from tests.webui.tables import totals
from topiary_scorer.garden import CENTRE, Spot
from topiary_vision.maths.plan import square_xy, to_photo
from topiary_vision.photo.upright import Photo
from topiary_vision.table import read_table
from topiary_vision.unreadable import NoGarden


@pytest.fixture(scope="module")
def sample():
    return read_table(photo("sample"))


def advice(pixels):
    """What is said about the photo, whether or not it could be read."""
    try:
        return " ".join(d.message for d in read_table(Photo(pixels)).doubts if d.about == "photo")
    except NoGarden as error:
        return str(error)


@pytest.mark.parametrize("name", ["sample", "table-1", "painted/evening", "play/00", "play/04"])
def test_a_table_is_read_as_it_stands(name):
    reading = read_table(photo(name))
    assert reads_as(reading, name)
    assert len(reading.doubts) <= 1
    assert "photo" not in [doubt.about for doubt in reading.doubts]


@pytest.mark.parametrize(("name", "most"), [("table-2", 2), ("table-3", 1)])
def test_figures_between_two_spots_are_the_only_questions(name, most):
    reading = read_table(photo(name))
    assert can_be_answered_to(reading, name)
    assert len(reading.doubts) <= most
    assert all(isinstance(doubt.place, Spot) for doubt in reading.doubts)


def test_a_tile_keeps_a_dark_band_that_touches_a_dark_neighbour():
    cells = read_table(photo("table-1")).cells
    assert min(cell.numbers.max() for cell in cells.values()) > 0.9


def test_a_turned_photo_turns_the_garden(sample):
    turned = read_table(Photo(np.ascontiguousarray(np.rot90(photo("sample").pixels))))
    numbers = {(4 - cell.column, cell.row): t.number for cell, t in sample.game.garden.items()}
    assert {(cell.row, cell.column): t.number for cell, t in turned.game.garden.items()} == numbers


@pytest.mark.parametrize("size_wh", [(1200, 1200), (1600, 900)])
def test_a_picture_that_is_squashed_to_three_quarters_reads_like_its_twin(size_wh):
    squashed = cv2.resize(photo("sample").pixels, size_wh, interpolation=cv2.INTER_AREA)
    assert reads_as(read_table(Photo(squashed)), "sample")


def test_a_picture_that_is_upside_down_has_its_twins_totals(sample):
    turned = read_table(Photo(np.ascontiguousarray(photo("sample").pixels[::-1, ::-1])))
    assert totals(turned.game) == totals(sample.game)


@pytest.mark.parametrize("seed", range(6))
def test_a_part_of_a_score_board_is_neither_a_garden_nor_a_grid(seed):
    (shot,) = film([photo("no-garden").pixels], fps=1, hold_s=1, seed=seed)
    with pytest.raises(NoGarden) as refusal:
        read_table(Photo(shot.pixels))
    assert refusal.value.corners_xy is None


def test_rough_corners_give_the_same_reading(sample):
    rough = sample.corners_xy + np.array([[22, -15], [-20, 18], [15, 20], [18, 14]], np.float32)
    reading = read_table(photo("sample"), corners_xy=rough)
    assert reads_as(reading, "sample")
    assert "photo" not in [doubt.about for doubt in reading.doubts]


def test_another_games_grid_beside_the_garden_is_passed_over():
    other = cv2.resize(photo("other-game").pixels, (1600, 1200))
    reading = read_table(Photo(np.vstack([photo("table-2").pixels, other])))
    assert reading.game.garden == read_table(photo("table-2")).game.garden


def test_a_sheet_is_no_garden():
    with pytest.raises(NoGarden) as refusal:
        read_table(photo("sheet"))
    assert refusal.value.corners_xy is None


def test_a_game_with_other_numbers_is_refused_unless_a_person_insists():
    with pytest.raises(NoGarden, match="not Topiary's tiles") as refusal:
        read_table(photo("painted/other-numbers"))
    insisted = read_table(photo("painted/other-numbers"), insist=True)
    assert np.allclose(insisted.corners_xy, refusal.value.corners_xy, atol=12)


def test_oblong_cards_are_another_game_whatever_their_numbers():
    with pytest.raises(NoGarden, match="not Topiary's tiles"):
        read_table(Photo(cv2.resize(photo("table-2").pixels, (1600, 800))))


def test_corners_round_no_grid_do_not_claim_to_have_found_one():
    corners = np.array([[40, 30], [300, 30], [300, 290], [40, 290]], np.float32)
    with pytest.raises(NoGarden, match="No 5×5 garden") as refusal:
        read_table(photo("no-garden"), corners_xy=corners)
    assert refusal.value.corners_xy is None


def test_corners_a_column_off_raise_a_doubt_about_the_grid(sample):
    off = to_photo(np.add(square_xy(), (1, 0)), sample.corners_xy)
    reading = read_table(photo("sample"), corners_xy=off, insist=True)
    assert any("a row or a column off" in doubt.message for doubt in reading.doubts)


def test_a_tile_that_shows_twice_is_asked_about(sample):
    other = next(cell for cell in sample.game.garden if cell != CENTRE)
    outlines = (grown(sample.cells[cell].outline_xy, 1.2) for cell in (other, CENTRE))
    reading = read_table(pasted(photo("sample"), *outlines))
    assert reading.game.garden[other].number == truth("sample").garden[CENTRE].number
    assert {str(other), str(CENTRE)} & {doubt.about for doubt in reading.doubts}


def test_a_tile_lost_in_glare_is_a_doubt_and_not_a_back(sample):
    glare = grown(sample.cells[CENTRE].outline_xy, 1.05)
    reading = read_table(painted(photo("sample"), glare, (250, 250, 245)))
    assert str(CENTRE) in [doubt.about for doubt in reading.doubts]


def test_a_poor_photo_is_told_what_to_change(sample):
    pixels = photo("sample").pixels
    assert "Add light" in advice(pixels // 7)
    assert "Hold still" in advice(cv2.GaussianBlur(pixels, (0, 0), 4))
    assert "Hold still" in advice(cv2.GaussianBlur(pixels, (0, 0), 14))
    assert "Move closer" in advice(cv2.resize(pixels, (400, 300), interpolation=cv2.INTER_AREA))
    assert "cuts off the left" in advice(pixels[:, int(sample.corners_xy[:, 0].min()) :])
