import pytest

from topiary_scorer.pyramids.moves import Face, moves, parse_face, route
from topiary_scorer.pyramids.pieces import BadPyramids
from topiary_scorer.pyramids.trio import ARRANGEMENTS, FIRST_HOUSE, TREE, parse_trio
from topiary_scorer.pyramids.turns import judge, judge_on_house, options


def reached(pattern, face):
    return {str(move.to) for move in moves(parse_trio(pattern), parse_face(face))}


@pytest.mark.parametrize(
    ("face", "count"),
    [("tip", 432), ("swap", 612), ("hop", 864), ("dig", 1020), ("aim", 1044), ("wild", 3012)],
)
def test_the_number_of_moves_over_all_arrangements(face, count):
    assert sum(len(moves(trio, Face(face))) for trio in ARRANGEMENTS) == count


@pytest.mark.parametrize(
    ("pattern", "face", "expected"),
    [
        ("LMS", "tip", {"L> M> S>", "<S <M <L"}),
        ("LMS", " Swap ", {"LSM", "MLS", "SML"}),
        ("LMS", "hop", {"L MS", "MS L", "LM S", "S LM"}),
        ("LMS", "傾倒", {"L> M> S>", "<S <M <L"}),
        ("LMS", "dig", set()),
        ("LMS", "aim", set()),
        ("<L MS", "swap", {"M LS", "S ML", "<L SM"}),
        ("L> MS", "dig", {"L MS", "LMS", "MS L"}),
        ("<L MS", "dig", {"L MS"}),
        ("<L MS", "aim", {"L MS", "L> MS"}),
    ],
)
def test_what_a_face_does(pattern, face, expected):
    assert reached(pattern, face) == expected


def test_the_rules_are_the_same_from_either_side():
    for face in Face:
        for trio in ARRANGEMENTS:
            mirrored = {move.to.mirrored for move in moves(trio, face)}
            assert mirrored == {move.to for move in moves(trio.mirrored, face)}


def test_every_arrangement_is_within_five_moves_and_routes_are_shortest():
    index = {trio: number for number, trio in enumerate(ARRANGEMENTS)}
    neighbours = [{index[move.to] for move in moves(trio, Face.WILD)} for trio in ARRANGEMENTS]
    for start, trio in enumerate(ARRANGEMENTS):
        within = [{start}]
        for _ in range(5):
            within.append(within[-1].union(*(neighbours[each] for each in within[-1])))
        assert len(within[5]) == 204
        steps = route(trio, FIRST_HOUSE)
        assert len(steps) == sum(index[FIRST_HOUSE] not in each for each in within)
        for step in steps:
            assert step in moves(trio, step.action)
            trio = step.to
        assert trio == FIRST_HOUSE


@pytest.mark.parametrize(
    ("house", "face", "own", "on_house", "may_pass", "roll_again"),
    [
        (FIRST_HOUSE, Face.TIP, True, False, False, False),
        (FIRST_HOUSE, Face.AIM, False, True, True, False),
        (TREE, Face.DIG, False, False, False, True),
        (FIRST_HOUSE, Face.WILD, True, True, False, False),
        (None, Face.DIG, False, False, False, False),
    ],
)
def test_own_trio_first_then_the_house(house, face, own, on_house, may_pass, roll_again):
    found = options(TREE, house, face)
    assert (bool(found.own), bool(found.house)) == (own, on_house)
    assert (found.may_pass, found.roll_again) == (may_pass, roll_again)


@pytest.mark.parametrize(
    ("face", "after", "legal", "reason"),
    [
        (Face.TIP, "L> M> S>", True, "Tip knocks over"),
        (Face.WILD, "LSM", True, "played as Swap"),
        (Face.DIG, "LMS", True, "stays as it is"),
        (Face.TIP, "LMS", False, "must"),
        (Face.TIP, "LSM", False, "takes Swap, not Tip"),
        (Face.AIM, "LSM", False, "can't be done"),
        (Face.TIP, "S> M> L>", False, "takes 2 moves"),
    ],
)
def test_a_ruling_on_a_players_own_trio(face, after, legal, reason):
    ruling = judge(TREE, face, parse_trio(after))
    assert ruling.legal is legal
    assert reason in str(ruling.reason)


@pytest.mark.parametrize(
    ("before", "face", "after", "legal", "reason"),
    [
        ("<L S M>", Face.TIP, "<L <S M>", False, "had to"),
        ("<L S M>", Face.WILD, "<L <S M>", True, "Wild was played"),
        ("<L S M>", Face.AIM, "<L <S M>", True, "Aim turns"),
        ("<L S M>", Face.AIM, "<L S M>", True, "may pass"),
        ("<L S M>", Face.WILD, "<L S M>", False, "Nothing changed"),
        ("LMS", Face.AIM, "LMS", True, "rolls again"),
    ],
)
def test_a_ruling_on_the_house(before, face, after, legal, reason):
    ruling = judge_on_house(TREE, parse_trio(before), face, parse_trio(after))
    assert ruling.legal is legal
    assert reason in str(ruling.reason)


def test_wild_is_no_exception_where_the_rules_make_none():
    assert not options(TREE, FIRST_HOUSE, Face.WILD, strict_wild=True).house
    after = parse_trio("<L <S M>")
    assert not judge_on_house(TREE, FIRST_HOUSE, Face.WILD, after, strict_wild=True).legal


def test_an_unknown_face_lists_the_six():
    with pytest.raises(BadPyramids, match="Tip, Swap, Hop, Dig, Aim, Wild"):
        parse_face("flip")
