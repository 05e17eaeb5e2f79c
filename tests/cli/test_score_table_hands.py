"""Hands that are turned up beside the garden, from the command line and from Python."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

import topiary
from tests.tables import PHOTOS, SAMPLE_PHOTO, true_totals
from topiary.club.companion import Companion
from topiary.reading import pipeline
from topiary_scorer.garden import HAND_SIZE
from topiary_vision.maths.geometry import UNIT_SQUARE, between, cut_square
from topiary_vision.maths.plan import to_photo

GARDEN_XY = np.array([[395, 133], [1195, 145], [1326, 987], [247, 956]])
HAND_TILES_XY = np.array(
    [
        [[325, 277], [197, 261], [224, 157], [338, 171]],
        [[477, 290], [354, 286], [358, 182], [475, 184]],
        [[632, 301], [507, 296], [507, 192], [622, 197]],
    ]
)


@pytest.fixture(scope="module")
def photo(tmp_path_factory):
    """The sample on a longer table, with blue's hand laid below the garden."""
    sample, hand = (np.array(Image.open(path)) for path in (SAMPLE_PHOTO, PHOTOS / "hand.jpg"))
    pixels = np.vstack([sample, *[sample[-60:][::way] for way in (-1, 1) * 4]])
    for column, tile_xy in enumerate(HAND_TILES_XY, 1):
        outline = to_photo((UNIT_SQUARE - 0.5) * 0.92 + (column, 5.7), GARDEN_XY)
        picture, to_table = cut_square(hand, tile_xy, 128), between(UNIT_SQUARE * 128, outline)
        size = pixels.shape[1::-1]
        cv2.warpPerspective(picture, to_table, size, pixels, borderMode=cv2.BORDER_TRANSPARENT)
    Image.fromarray(pixels).save(
        path := tmp_path_factory.mktemp("photos") / "table.jpg", quality=92
    )
    return path


@pytest.fixture(scope="module")
def table(photo):
    return pipeline.read(pipeline.load(photo))


@pytest.fixture(autouse=True)
def read_once(table, monkeypatch):
    monkeypatch.setattr(pipeline, "read", lambda *_: table)


def totals(line):
    return {colour: row["total"] for colour, row in line["scores"].items()}


def test_a_hand_is_listed_and_scores_for_nobody_until_it_is_claimed(run, photo):
    line = json.loads(run("score", photo, "--json").stdout)
    (hand,) = line["table_hands"]
    assert sorted(tile[-1] for tile in hand["tiles"]) == ["1", "3", "4"]
    assert hand["at"] == pytest.approx(to_photo([(2, 5.7)], GARDEN_XY)[0], abs=30)
    assert (totals(line), line["game"].get("hands", {})) == (true_totals("sample"), {})

    claimed = json.loads(run("score", photo, "--json", "--hand", "blue=@1").stdout)
    assert claimed["table_hands"] == line["table_hands"]
    assert (totals(claimed), claimed["game"]["hands"]) == (
        true_totals("hand"),
        {"blue": hand["tiles"]},
    )


def test_the_text_says_where_each_lies_and_how_to_claim_it(run, photo):
    text = run("score", photo).stdout
    assert "@1, beside C5, is unclaimed" in text and "--hand blue=@1" in text
    text = run("score", photo, "--hand", "red=@1").stdout
    assert "is red's" in text and "--hand" not in text


def test_a_hand_that_is_not_there_is_an_error_and_never_a_zero(run, photo):
    done = run("score", photo, "--hand", "blue=@2")
    assert (done.exit_code, done.stdout) == (1, "")
    assert "there is no @2, as 1 hand was found" in done.stderr


def test_python_claims_it_the_same_way(photo):
    report = topiary.read_photo(photo, hands={"blue": "@1"})
    assert report.scores["blue"].total == true_totals("hand")["blue"]
    (hand,) = report.table_hands
    assert report.to_dict()["table_hands"] == [{"tiles": list(hand.tiles), "at": list(hand.at)}]


def test_a_doubtful_tile_is_asked_about_once_its_hand_is_claimed(photo, table, monkeypatch):
    numbers = table.clues.tiles.numbers.copy()
    numbers[-HAND_SIZE:] = 0.5 * numbers[-HAND_SIZE:] + np.array([0, 0.1, 0.1, 0.1, 0.1, 0.1])
    clues = replace(table.clues, tiles=replace(table.clues.tiles, numbers=numbers))
    monkeypatch.setattr(pipeline, "read", lambda *_: replace(table, clues=clues))

    def asked(**hands):
        return "hand blue" in [d.about for d in topiary.read_photo(photo, hands=hands).doubts]

    assert (asked(), asked(blue="@1"), asked(blue="C1 4, C3 3, A3 1")) == (False, True, False)


def test_a_claim_goes_into_the_history(run, photo, home):
    run("score", photo, "--hand", "blue=@1", "--history")
    (record,) = Companion.at(home).history.recent(9)
    assert record.play.result.tally.scores["blue"].total == true_totals("hand")["blue"]
