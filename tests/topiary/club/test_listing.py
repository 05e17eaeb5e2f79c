from datetime import date, datetime, timedelta

import pytest

from tests.topiary.club.seasons import EVENING, doubtful, games, keep
from topiary.club import listing
from topiary.club.nights import Cut, night_of
from topiary.plays.dates import parse_played
from topiary_scorer.notation import BadGame


@pytest.mark.parametrize("player", [None, "Ana"])
def test_parts_give_each_game_once_though_games_come_and_go(club, history, player):
    kept = [keep(history, n, "Ana", played=EVENING + timedelta(n // 3)).id for n in range(7)]
    cut = Cut(player=player and club.roster.find(player).id)
    first = listing.part(history, cut, 3)
    history.delete(first.games[-1].id)
    keep(history, 9, "Ana", played=EVENING + timedelta(9))
    rest = listing.part(history, cut, 4, first.more)
    assert [game.id for game in first.games + rest.games] == kept[::-1] and rest.more is None


def test_a_game_after_midnight_belongs_to_its_evening(history):
    moments = [datetime(2025, 3, 14, 5, 59), datetime(2025, 3, 14, 6), datetime(2025, 3, 15, 5, 59)]
    for seed, moment in enumerate([*moments, datetime(2025, 3, 15, 6)]):
        keep(history, seed, played=moment)
    friday = date(2025, 3, 14)
    found = games(history, first_night=friday, last_night=friday)
    assert [game.played for game in found] == moments[:0:-1]
    assert {night_of(game.played) for game in found} == {friday}


@pytest.mark.parametrize(
    "typed",
    ["2025-03-14T21:05", "2025/3/14 21:05:00", "2025年3月14日 21:05", "2025-03-14T21:05:00+08:00"],
)
def test_a_date_is_read_as_people_write_it(typed):
    assert parse_played(typed) == EVENING


def test_a_day_alone_is_that_day_s_night():
    assert night_of(parse_played("2025-03-14")) == date(2025, 3, 14)


@pytest.mark.parametrize("typed", ["", "last week", "2025-02-30", "0001-01-01", None, 20250314])
def test_what_is_no_date_is_refused(typed):
    with pytest.raises(BadGame, match="not a date"):
        parse_played(typed)


def test_games_with_open_questions_come_one_after_another(history):
    later, earlier, _second_photo = (
        history.add(doubtful(seed), "old.jpg", played=EVENING + timedelta(days)).id
        for seed, days in ((1, 2), (2, 1), (2, 3))
    )
    keep(history, 3)
    assert listing.count_to_check(history) == 2
    walked = [listing.next_to_check(history, after) for after in (None, earlier, later)]
    assert walked == [earlier, later, None]
