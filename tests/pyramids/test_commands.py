import json

import pytest

from tests.pyramids.photos import BARE_TABLE, ONE_TRIO, TOWERS, TWO_TRIOS


@pytest.fixture
def line(run):
    def call(*words, status=0):
        result = run(*words, "--json")
        assert result.exit_code == status, result.output
        (printed,) = result.stdout.splitlines()
        return json.loads(printed)

    return call


def test_a_typed_table_gives_the_documented_fields(line):
    result = line("treehouse", "--trio", " Red = l> m> s>", "--trio", "black=L> M S>")
    assert result == {
        "source": "typed",
        "trios": {"red": "L> M> S>", "black": "L> M S>"},
        "house": "L> M S>",
        "matches": [],
        "winners": [],
        "mirror_matches": [],
        "routes": {"red": [{"action": "dig", "to": "L> M S>"}]},
        "notes": [],
        "doubts": [],
    }


def test_without_a_house_nothing_is_compared(line):
    result = line("treehouse", "--trio", "red=LMS", "--trio", "blue=LMS")
    assert (result["house"], result["matches"], result["routes"]) == (None, [], {})


@pytest.mark.parametrize("house", ["lms", "Blue"])
def test_the_house_is_a_pattern_or_a_colour_and_the_roller_has_priority(line, house):
    trios = [word for colour in ("red", "green", "blue") for word in ("--trio", f"{colour}=LMS")]
    result = line("treehouse", *trios, "--house", house, "--roller", "green")
    assert result["matches"][:2] == ["red", "green"]
    assert result["winners"] == ["green"]


def test_a_roll_lists_only_what_is_legal(line):
    moves = line("treehouse", "--trio", "red=LMS", "--house", "<L MS", "--roll", "DIG")["moves"]
    assert moves == {"own": [], "house": ["L MS"], "may_pass": True, "roll_again": False}


def test_wild_goes_on_the_house_unless_the_rules_make_no_exception(line):
    call = "treehouse", "--trio", "red=LMS", "--house", "<L MS", "--roll", "wild"
    assert line(*call)["moves"]["house"]
    assert not line(*call, "--strict-wild")["moves"]["house"]


def test_what_programs_read_is_the_same_in_chinese(line):
    english = line("treehouse", "--trio", "red=LMS", "--house", "<L MS", "--roll", "tip")
    typed = "--trio", "紅\uff1d大中小", "--house", "\uff1c大 中小", "--roll", "傾倒"
    assert line("treehouse", *typed, "--lang", "zh-TW") == english


def test_the_text_marks_a_winning_move_and_offers_a_mirror(run):
    table = ["--trio", "red=LMS", "--trio", "blue=<S <M <L", "--house", "L> M> S>"]
    text = run("treehouse", *table, "--roll", "tip", "--roller", "red").stdout
    assert "L> M> S>  red wins" in text
    assert "--mirror blue" in text
    assert "blue matches the House and wins" in run("treehouse", *table, "--mirror", "blue").stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["treehouse"], "Give a photo"),
        (["treehouse", "--trio", "LMS"], "needs a colour and a pattern"),
        (["treehouse", "--trio", "red=LM"], "S, is missing"),
        (["treehouse", "--trio", "red=LMS", "--trio", "RED=SML"], "typed twice"),
        (["treehouse", "--trio", "red=LMS", "--house", "LMX"], "'X' is not"),
        (["treehouse", "--trio", "red=LMS", "--house", "blue"], "no blue trio"),
        (["treehouse", "--trio", "red=LMS", "--mirror", "blue"], "no blue trio"),
        (["treehouse", "--trio", "red=LMS", "--roller", "blue"], "it has no trio"),
        (["treehouse", "--trio", "white=LMS", "--roller", "white"], "it is the House"),
        (["treehouse", "--trio", "red=LMS", "--trio", "blue=LMS", "--roll", "tip"], "its roller"),
        (["treehouse", "--trio", "red=LMS", "--roll", "six"], "not a face"),
        (["icetowers"], "Give a photo"),
        (["icetowers", "--tower", "red"], "does not end in a size"),
    ],
)
def test_a_wrong_call_names_its_cause(run, words, cause):
    result = run(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_photo_of_trios_is_read_and_its_opaque_trio_is_the_house(line):
    result = line("treehouse", TWO_TRIOS.path)
    assert result["trios"] == TWO_TRIOS.truth
    assert result["house"] == TWO_TRIOS.truth["black"]


def test_the_house_may_have_a_photo_of_its_own(line):
    (pattern,) = ONE_TRIO.truth.values()
    result = line("treehouse", "--trio", f"red={pattern}", "--house", ONE_TRIO.path)
    assert result["winners"] == ["red"]


@pytest.mark.parametrize("game", ["treehouse", "icetowers"])
def test_a_photo_that_cannot_be_read_gets_an_error_line(line, run, tmp_path, game):
    assert "No pyramids found" in line(game, BARE_TABLE.path, status=1)["error"]
    result = run(game, tmp_path / "gone.jpg")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "gone.jpg: The file cannot be opened" in result.stderr


def test_typed_towers_are_scored(line, run):
    towers = ["--tower", "red L, blue M", "--tower", "red S"]
    result = line("icetowers", *towers)
    assert result["towers"] == [["red L", "blue M"], ["red S"]]
    assert (result["scores"], result["winners"]) == ({"blue": 5, "red": 1}, ["blue"])
    assert "unequal sets" in result["warnings"][0]
    assert "blue wins with 5." in run("icetowers", *towers).stdout


def test_photographed_towers_come_before_typed_ones(line):
    result = line("icetowers", TOWERS.path, "--tower", "pink S")
    assert [", ".join(tower) for tower in result["towers"]] == [*TOWERS.truth, "pink S"]


def test_a_photo_with_no_house_says_why_one_may_not_show(run):
    assert "white House on a white table" in run("treehouse", ONE_TRIO.path).stdout
