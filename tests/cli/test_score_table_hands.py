"""Hands that are turned up beside the garden, from the command line and from Python."""

import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import topiary
from tests.tables import PHOTOS, true_totals
from topiary.club.companion import Companion
from topiary.pipeline import reading
from topiary.storage.files import SAMPLE_PHOTO
from topiary_scorer.garden import HAND_SIZE


@pytest.fixture(scope="module")
def photo(tmp_path_factory):
    """The sample with blue's hand laid below it, at twice the size that is decoded."""
    table = Image.open(SAMPLE_PHOTO).crop((0, 0, 1600, 1520))
    table.paste(
        Image.open(PHOTOS / "hand.jpg").crop((0, 140, 800, 320)).resize((1600, 360)), (0, 1160)
    )
    path = tmp_path_factory.mktemp("photos") / "table.jpg"
    table.resize((3200, 3040)).save(path, quality=92)
    return path


def totals(line):
    return {colour: row["total"] for colour, row in line["scores"].items()}


def test_a_hand_is_listed_and_scores_for_nobody_until_it_is_claimed(run, photo):
    line = json.loads(run("score", photo, "--json").stdout)
    (hand,) = line["table_hands"]
    assert sorted(tile[-1] for tile in hand["tiles"]) == ["1", "3", "4"]
    assert hand["at"] == pytest.approx([1660, 2700], abs=60)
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


def test_a_doubtful_tile_is_asked_about_once_its_hand_is_claimed(photo, monkeypatch):
    table = reading.read(reading.load(photo))
    numbers = table.clues.tiles.numbers.copy()
    numbers[-HAND_SIZE:] = 0.5 * numbers[-HAND_SIZE:] + np.array([0, 0.1, 0.1, 0.1, 0.1, 0.1])
    clues = replace(table.clues, tiles=replace(table.clues.tiles, numbers=numbers))
    monkeypatch.setattr(reading, "read", lambda *_: replace(table, clues=clues))

    def asked(**hands):
        return "hand blue" in [d.about for d in topiary.read_photo(photo, hands=hands).doubts]

    assert (asked(), asked(blue="@1"), asked(blue="C1 4, C3 3, A3 1")) == (False, True, False)


def test_a_claim_goes_into_the_history(run, photo, home):
    run("score", photo, "--hand", "blue=@1", "--history")
    (record,) = Companion.at(home).history.recent(9)
    assert record.play.tally.scores["blue"].total == true_totals("hand")["blue"]
