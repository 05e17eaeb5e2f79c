"""The public API. A later release may add to what is pinned here, and must not change it."""

import pickle
from inspect import signature

import pytest

import topiary
from tests.games import EXAMPLE, EXAMPLE_SCORES, write_example
from tests.tables import PHOTOS, SAMPLE_PHOTO, true_totals


def test_the_public_names_and_parameters():
    parameters = {
        "load_game": ["path"],
        "save_game": ["game", "path"],
        "score": ["game", "hands", "order"],
        "read_photo": ["photo", "hands", "order", "taught_set", "corners"],
    }
    errors = {"BadGame", "BadSet", "Unreadable"}
    assert set(topiary.__all__) >= {*parameters, *errors, "Game", "Report"}
    for function, names in parameters.items():
        assert list(signature(getattr(topiary, function)).parameters)[: len(names)] == names
    assert all(issubclass(getattr(topiary, name), ValueError) for name in errors)


def test_a_game_is_loaded_scored_and_saved(game_file, tmp_path):
    game = topiary.load_game(str(game_file))
    report = topiary.score(game)
    assert (type(game), type(report)) == (topiary.Game, topiary.Report)
    assert {
        colour: {"sight": s.sight, "bonus": s.bonus, "hand": s.hand, "total": s.total}
        for colour, s in report.scores.items()
    } == EXAMPLE_SCORES
    assert (report.winners, report.provisional, report.doubts) == (("red",), True, ())
    assert (report.source, report.corners, report.taken) == ("", None, None)
    assert (report.verdict, report.to_dict()["game"]) == ("red leads with 21.", EXAMPLE)
    assert "blue's hand is not counted yet" in report.warnings
    assert (game.players, game.turn_order) == (("red", "blue"), ("red", "blue"))
    topiary.save_game(report.game, tmp_path / "copy.json")
    assert topiary.load_game(tmp_path / "copy.json") == game


def test_hands_and_order_take_the_place_of_the_games_own(game_file):
    game = topiary.load_game(game_file)
    report = topiary.score(game, hands={"Blue": "C3 1, C3 3, other 5"}, order=["blue", "red"])
    assert (report.scores["blue"].hand, report.game.turn_order) == (4, ("blue", "red"))
    assert topiary.score(game).scores["blue"].hand == 0


def test_a_photo_and_a_hand_photo_may_be_bytes():
    hand = (PHOTOS / "hand.jpg").read_bytes()
    report = topiary.read_photo(SAMPLE_PHOTO.read_bytes(), hands={"blue": hand})
    assert {colour: s.total for colour, s in report.scores.items()} == true_totals("hand")


def test_each_failure_has_its_own_error(tmp_path):
    with pytest.raises(topiary.BadGame) as caught:
        topiary.load_game(write_example(tmp_path / "g.json", hands={"red": ["whale 1", "swan 2"]}))
    assert len(caught.value.problems) == 2
    with pytest.raises(topiary.Unreadable, match="not an image"):
        topiary.read_photo(b"Dear diary")
    with pytest.raises(topiary.BadSet, match="no taught box"):
        topiary.read_photo(SAMPLE_PHOTO, taught_set="club")
    with pytest.raises(topiary.Unreadable, match="do not frame a garden"):
        topiary.read_photo(SAMPLE_PHOTO, corners=[(0, 0), (9, 0), (9,)])


@pytest.mark.parametrize(
    "call", [lambda: topiary.read_photo(b"Dear diary"), lambda: topiary.load_game("missing.json")]
)
def test_an_error_holds_plain_text_and_can_leave_its_process(call):
    with pytest.raises(ValueError) as caught:
        call()
    copy = pickle.loads(pickle.dumps(caught.value))
    assert copy.args == caught.value.args == (str(caught.value),)
    assert (type(copy), str(copy)) == (type(caught.value), str(caught.value))


def test_a_game_is_never_saved_over_a_photo(game_file, tmp_path):
    photo = tmp_path / "table.jpg"
    photo.write_bytes(SAMPLE_PHOTO.read_bytes())
    with pytest.raises(FileExistsError, match="is a photo"):
        topiary.save_game(topiary.load_game(game_file), photo)
    assert photo.read_bytes() == SAMPLE_PHOTO.read_bytes()
