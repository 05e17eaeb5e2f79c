"""The sample that ships shows the whole path: hands on the table, and a winner that they decide."""

import topiary
from tests.tables import true_totals
from topiary.storage.files import SAMPLE_PHOTO


def test_the_samples_hands_decide_its_winner_with_no_question():
    hands = {"blue": "@1", "green": "@2", "yellow": "@3", "red": "@4"}
    report = topiary.read_photo(SAMPLE_PHOTO, hands=hands)
    totals = {colour: score.total for colour, score in report.scores.items()}
    assert totals == true_totals("shipped-sample")
    assert (list(report.winners), report.provisional) == (["yellow"], False)
    assert not report.doubts
