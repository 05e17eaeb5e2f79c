from dataclasses import replace

import pytest

from tests.turns import played
from topiary_scorer import gamefile
from topiary_scorer.notation import BadGame

GAME = played(2)


def test_the_record_is_written_and_read_whole():
    assert gamefile.loads(gamefile.dumps(GAME)) == GAME
    turn = gamefile.to_dict(GAME)["turns"][0]
    assert list(turn) == ["colour", "at", "facing", "turned"]
    assert "turns" not in gamefile.to_dict(replace(GAME, turns=()))


def test_a_visitor_that_is_corrected_in_the_file_mends_the_record():
    data = gamefile.to_dict(GAME)
    data["visitors"][3]["colour"] = "pink"
    assert gamefile.from_dict(data).turns[3].visitor.colour == "pink"


def test_each_bad_turn_is_named():
    data = gamefile.to_dict(GAME)
    data["turns"][1]["turned"], data["turns"][4] = "Z9", {"colour": "red"}
    with pytest.raises(BadGame, match=r'(?s)turn 2.*Z9.*turn 5.*"at"'):
        gamefile.from_dict(data)
