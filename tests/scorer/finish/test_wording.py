from tests.games import game
from topiary_scorer.finish.review import review
from topiary_scorer.finish.wording import remarks


def lines(table, colour):
    return [str(remark.line) for remark in remarks(review(table)[colour])]


def test_a_review_names_each_place_and_figure():
    table = game(
        "A1 whale 5, B1 swan 2, C1 swan 3, D1 t-rex 4, A2 spiral 4, C3 sphere 5",
        "red A1 E, blue A2 E",
        red="swan 1, sphere 2, whale 5",
        blue="spiral 3",
    )
    assert lines(table, "red") == [
        "Best visitor (A1 E): Saw whale 5 for 5 points.",
        "Most in the way (A1): whale 5 hid 9 points: swan 2, swan 3 and t-rex 4.",
        "Just missed (B1, C3): swan 1 in hand needed swan 2, which was hidden. "
        "sphere 2 in hand needed a visitor looking at sphere 5.",
        "Best spot left free (C1 S, in place of A1 E): Moving a visitor here would have added "
        "6 points, for 11 in all. Red would have won!",
    ]


def test_nothing_is_claimed_of_a_hand_that_is_not_known_or_a_spot_that_is_no_better():
    assert lines(game("C3 whale 5", "red A3 E"), "red")[1:] == [
        "Most in the way: No one tile hid any points.",
        "Just missed: We don't know all three tiles of this hand.",
        "Best spot left free (A1 SE): No visitor would have done better here.",
    ]
