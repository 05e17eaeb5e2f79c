from collections import deque

import pytest

from topiary_scorer.pyramids import edits
from topiary_scorer.pyramids.pieces import BadPyramids, Size
from topiary_scorer.pyramids.stacking import base_heights_mm, outward_look
from topiary_scorer.pyramids.treehouse import Table, describe, differences, usual_house
from topiary_scorer.pyramids.trio import ARRANGEMENTS, FIRST_HOUSE, TREE, Pose, parse_trio


def stack(letters):
    return tuple(Size[letter] for letter in letters)


def table(house="black", views=None, **patterns):
    return Table({name: parse_trio(text) for name, text in patterns.items()}, house, views or {})


def test_there_are_204_arrangements_and_their_notation_round_trips():
    assert len(set(ARRANGEMENTS)) == len(ARRANGEMENTS) == 204
    assert all(parse_trio(str(trio)) == trio for trio in ARRANGEMENTS)


@pytest.mark.parametrize(
    "typed",
    [
        "<l s m>",
        "  <L   S\tM>\r\n",
        "<L, S, M>",
        "'<L S M>'",
        "《大、小、中》",
        "\uff1c\uff2c\u3000S M\uff1e",
    ],
)
def test_typing_is_forgiving(typed):
    assert parse_trio(typed) == FIRST_HOUSE


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("", "it is empty"),
        ("LM", "the small piece, S, is missing"),
        ("LLMS", "the large piece, L, is there 2 times"),
        ("L M X", "'X' is not S, M, L"),
        ("<LM S", "a lying piece is in a stack"),
        ("<L> M S", "points both ways"),
        ("< L M S", "must touch the piece"),
        (">L M S", "put one < before the piece"),
    ],
)
def test_a_bad_pattern_has_its_fault_named(typed, fault):
    with pytest.raises(BadPyramids, match=fault):
        parse_trio(typed)


def test_mirroring_reverses_the_line_and_the_pointing_but_not_a_stack():
    assert str(parse_trio("<L MS").mirrored) == "MS L>"
    assert all(trio.mirrored.mirrored == trio for trio in ARRANGEMENTS)


def test_every_arrangement_is_told_from_every_other_in_words():
    assert len({str(describe(trio)) for trio in ARRANGEMENTS}) == 204
    for trio in ARRANGEMENTS:
        assert [house for house in ARRANGEMENTS if not differences(trio, house)] == [trio]


def test_a_difference_names_the_piece():
    assert list(map(str, differences(parse_trio("<L S M"), FIRST_HOUSE))) == [
        "The medium is upright on the table; the House's is pointing right."
    ]


def test_taps_reach_every_arrangement_and_nothing_else():
    reached, waiting = {TREE}, deque([TREE])
    while waiting:
        trio = waiting.popleft()
        tapped = {edits.turned(trio, size, pose) for size in Size for pose in Pose}
        tapped |= {
            tap(trio, joint) for tap in (edits.exchanged, edits.restacked) for joint in (0, 1)
        }
        waiting += tapped - reached
        reached |= tapped
    assert reached == set(ARRANGEMENTS)


def test_a_larger_piece_covers_a_smaller_one_down_to_the_table():
    assert base_heights_mm(stack("SL")) == (0, 0)
    assert base_heights_mm(stack("LL")) == (0, 9.5)
    assert outward_look(stack("SML")) == stack("L")
    assert outward_look(stack("SLM")) == stack("LM")
    assert outward_look(stack("LSM")) == stack("LSM")


def test_the_roller_wins_among_several_matches_and_otherwise_they_draw():
    both = table(black="LMS", red="LMS", blue="LMS", green="L M S")
    assert both.matches == ("red", "blue")
    assert both.winners("blue") == ("blue",)
    assert both.winners("green") == both.winners() == ("red", "blue")


def test_a_mirror_is_offered_only_for_a_trio_seen_apart_from_the_house():
    patterns = {"black": "<L S M>", "red": "<M S L>"}
    assert table(**patterns).mirror_matches == ("red",)
    assert table(views={"black": 1, "red": 2}, **patterns).mirror_matches == ("red",)
    assert table(views={"black": 1, "red": 1}, **patterns).mirror_matches == ()
    assert table(black="LMS", red="LMS").mirror_matches == ()


def test_only_a_lone_black_or_white_trio_is_the_house_unasked():
    assert usual_house(["red", "white"]) == "white"
    assert usual_house(["black", "white"]) is usual_house(["red"]) is None
