"""`topiary score --history`"""

import json
from datetime import datetime

import pytest
from PIL import Image

from tests.games import write_example
from tests.photo_kinds import dated
from tests.tables import SAMPLE_PHOTO, true_totals
from topiary.club.companion import Companion


@pytest.fixture
def games(home):
    return lambda: Companion.at(home).history.recent(9)


def test_a_folder_goes_in_once_with_its_dates_and_without_what_was_refused(run, tmp_path, games):
    (tmp_path / "a.jpg").write_bytes(dated(Image.open(SAMPLE_PHOTO), "2025:03:14 21:05:09"))
    (tmp_path / "b.jpg").write_text("Dear diary")
    write_example(tmp_path / "c.json", companion={"names": {"red": "Ana"}})
    assert "Added 2 games" in run("score", tmp_path, "--history").stderr
    assert "2 were there already" in run("score", tmp_path, "--history").stderr
    typed, photographed = games()
    assert (typed.source, typed.play.names) == ("c.json", {"red": "Ana"})
    assert (photographed.source, photographed.played) == ("a.jpg", datetime(2025, 3, 14, 21, 5, 9))
    assert {c: s.total for c, s in photographed.play.result.tally.scores.items()} == true_totals(
        "sample"
    )


def test_what_flags_gave_goes_in_too(run, game_file, games):
    for _ in range(2):
        done = run("score", game_file, "--history", "--json", "--hand", "blue=C3 1")
    (record,) = games()
    assert (
        record.play.result.tally.scores["blue"].total
        == json.loads(done.stdout)["scores"]["blue"]["total"]
    )
    assert record.play.result.tally.scores["blue"].hand == 1


def test_without_the_flag_nothing_is_kept(run, game_file, home):
    run("score", game_file)
    assert not list(home.iterdir())


def test_a_deleted_game_stays_deleted_when_its_folder_is_sent_again(run, home, game_file):
    run("score", game_file.parent, "--history")
    history = Companion.at(home).history
    history.delete(history.recent(1)[0].id)
    assert "stays deleted" in run("score", game_file.parent, "--history").stderr
    assert history.recent(1) == []


def test_a_hand_given_for_a_known_game_is_kept_as_it_is_printed(run, home, game_file):
    run("score", game_file, "--history")
    line = json.loads(
        run("score", game_file, "--history", "--json", "--hand", "blue=t-rex 3").stdout
    )
    (kept,) = Companion.at(home).history.recent(2)
    assert kept.play.result.scores["blue"].total == line["scores"]["blue"]["total"] == 12
