"""Plays as they are kept, today and by the first release."""

import json
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given

from tests.games import legal_games
from tests.release.conversations import WRITTEN
from tests.topiary.plays.plays import CONFIRM, asked, choose, claim, edited, lying, tile
from topiary.plays import play_file
from topiary.plays.facts import facts_of, play_of
from topiary.plays.questions import Question
from topiary.plays.stored import dumps, loads
from topiary_scorer import gamefile
from topiary_scorer.doubts import Answer
from topiary_scorer.garden import CENTRE
from topiary_scorer.words import say

QUESTIONED = Path(__file__).with_name("first-release.json")
"""Two plays that commit f74686d stored: a photo with open questions, and the same confirmed."""


@given(legal_games)
def test_a_play_is_stored_without_loss(table):
    said = say("{cell} is face down", cell=CENTRE)
    doubt = Question(CENTRE, said, (Answer("as read"), Answer(said, {CENTRE: None})))
    play = replace(lying(table), names={"red": "Zoë"}, asked=(doubt,))
    play = edited(play, claim(0, table.players[0]), tile("A1", None), CONFIRM)
    assert loads(dumps(play)) == play == play_of(facts_of(play))


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"game": 3}', "[" * 100_000])
def test_any_damage_is_a_value_error(text):
    with pytest.raises(ValueError, match=r"\w"):
        loads(text)


def released_texts(folder):
    with zipfile.ZipFile(WRITTEN / "data-folder.zip") as archive:
        path = archive.extract("history.sqlite3", folder)
    with closing(sqlite3.connect(path)) as db:
        rows = db.execute("SELECT play FROM games UNION ALL SELECT play FROM earlier").fetchall()
    return [*(text for (text,) in rows), *map(json.dumps, json.loads(QUESTIONED.read_text()))]


def test_all_that_the_first_release_stored_is_kept(tmp_path):
    texts = released_texts(tmp_path)
    assert len(texts) > 2
    for text in texts:
        then, play = json.loads(text), loads(text)
        assert gamefile.to_dict(play.game) == then["game"]
        assert (play.names, play.hand_scores) == (then["names"], then["hand_scores"])
        assert (list(play.seating), play.confirmed) == (then["seating"], then["confirmed"])
        assert (play.shot and play.shot.whole) == (then["shot"] and then["shot"]["whole"])
        assert [(q.message, [str(a.said) for a in q.answers]) for q in play.asked] == [
            (q["message"], [a["label"] for a in q["answers"]]) for q in then["questions"]
        ]
        assert loads(dumps(play)) == play


def test_the_first_release_s_questions_can_still_be_answered():
    play = loads(json.dumps(json.loads(QUESTIONED.read_text())[0]))
    assert play.questions and play.result.provisional
    answered = edited(play, choose(1))
    assert answered.game != play.game and asked(play)[0] not in asked(answered)


def test_a_game_that_the_first_release_counted_still_counts():
    play = loads(json.dumps(json.loads(QUESTIONED.read_text())[1]))
    assert play.result.final and play.result.has("passed over")


def test_the_first_release_s_game_file_keeps_its_names_and_hand_scores():
    content = (WRITTEN / "companion-game.json").read_bytes()
    assert json.loads(play_file.dumps(play_file.loads(content))) == json.loads(content)


def test_a_game_file_carries_its_date():
    play, played = play_file.loads((WRITTEN / "game.json").read_bytes()), datetime(2025, 3, 14, 21)
    assert play_file.loads(play_file.dumps(replace(play, played=played)).encode()).played == played
