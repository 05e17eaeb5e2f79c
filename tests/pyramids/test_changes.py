import pytest

from topiary_scorer.pyramids.changes import Turn, meanings
from topiary_scorer.pyramids.moves import Face
from topiary_scorer.pyramids.treehouse import HOUSE, Table
from topiary_scorer.pyramids.trio import FIRST_HOUSE, TREE, parse_trio

TABLE = Table({"black": FIRST_HOUSE, "red": TREE, "blue": parse_trio("LM S")}, "black")
SEATED = Table({HOUSE: FIRST_HOUSE, "red": TREE}, HOUSE)


def seen(**patterns):
    return {colour: list(map(parse_trio, text.split("|"))) for colour, text in patterns.items()}


@pytest.mark.parametrize(
    ("photo", "turn", "mover", "reason"),
    [
        (seen(red="LSM"), Turn(True, "red", Face.SWAP), "red", "Swap exchanges"),
        (seen(red="LSM"), Turn(True, "red", Face.TIP), None, "takes Swap, not Tip"),
        (seen(red="LSM"), Turn(True, "red"), "red", "if red rolled Swap or Wild"),
        (seen(red="LSM"), Turn(True, "blue"), None, "nobody touches"),
        (seen(red="S> M> L>"), Turn(True, "red"), None, "takes 2 moves"),
        (seen(red="LSM", blue="L M S"), Turn(True, "red"), None, "More than one trio"),
        (seen(black="<L S M"), Turn(True, "red"), "red", "rolled Dig, Aim or Wild"),
        (seen(black="<L S M"), Turn(True, "blue", Face.AIM), None, "so had to"),
        (seen(black="<L SM"), Turn(True, "red", Face.WILD, strict_wild=True), None, "so had to"),
    ],
)
def test_a_change_is_ruled_on(photo, turn, mover, reason):
    meaning = next(each for each in meanings(TABLE, turn, photo) if not each.mirrored)
    assert (meaning.mover, meaning.ruling.legal) == (mover, mover is not None)
    assert reason in str(meaning.ruling.reason)


def test_a_photo_from_the_other_side_is_turned_to_find_the_one_move():
    photo = seen(black="<M S L>", red="<S <M <L", blue="S LM")
    best = meanings(TABLE, Turn(True, "red", Face.TIP), photo)[0]
    assert (best.mirrored, best.mover) == (True, "red")
    assert best.changed == {"red": (TREE, parse_trio("L> M> S>"))}


def test_a_doubtful_trio_that_may_be_as_it_was_has_not_changed():
    (meaning,) = meanings(TABLE, Turn(True), seen(blue="L SM|LM S"))
    assert (meaning.changed, meaning.same_side) == ({}, ("blue",))


def test_a_placeholder_house_gives_way_unasked_but_not_once_the_game_has_begun():
    (meaning,) = meanings(SEATED, Turn(), seen(white="L S M"))
    assert (meaning.house_colour, meaning.changed) == ("white", {})
    assert HOUSE in meanings(SEATED, Turn(begun=True), seen(white="L S M"))[0].changed


def test_a_lone_new_colour_may_be_a_player_or_the_house():
    found = meanings(SEATED, Turn(), seen(green="L S M"))
    assert [meaning.house_colour for meaning in found] == [None, "green"]
