from dataclasses import astuple, replace
from datetime import date, datetime, timedelta
from statistics import mean

import pytest
from hypothesis import given, settings, strategies

from tests.topiary.club.seasons import EVENING, games, keep, play, table, wins
from topiary.club.companion import Companion
from topiary.club.nights import Cut
from topiary.club.scoresheets import Seat, from_totals
from topiary.club.standings import career, standings
from topiary_scorer.scoring import score
from topiary_scorer.words import Refusal

NAMES = ("Ana", "Anna", "Bo", "Chen")


def finished(seed, place):
    return list(score(table(seed)).scores.values())[place]


def test_a_career_adds_up(club, history):
    keep(history, 1, "Ana", "Bo", "Chen")
    keep(history, 2, "Bo", "Ana", played=EVENING + timedelta(7))
    keep(history, 3, "Bo", "Chen", "Ana", played=EVENING - timedelta(7))
    keep(history, 3, "Bo", "Chen", "Ana")
    keep(history, 4, "Bo", "Chen")
    own = [finished(3, 2), finished(1, 0), finished(2, 1)]
    ana = career(history, Cut(), club.roster.find("Ana").id)
    total = ana.standing
    assert (total.games, total.wins, total.best) == (3, 1, max(each.total for each in own))
    parts = ("total", "sight", "bonus", "hand")
    means = [mean(getattr(each, part) for each in own) for part in parts]
    assert [total.mean, *astuple(ana.means)] == pytest.approx(means)
    assert [astuple(rival)[1:] for rival in ana.rivals] == [("Bo", 1, 2, 0), ("Chen", 1, 1, 0)]
    assert [outing.total for outing in ana.outings] == [each.total for each in own]


def test_standings_follow_the_cut(club, history):
    keep(history, 1, "Ana", "Bo", played=datetime(2025, 4, 1, 1, 30))
    keep(history, 2, "Bo", "Chen", played=datetime(2025, 4, 1, 19))
    assert wins(history, last_night=date(2025, 3, 31)) == {"Ana": (1, 1), "Bo": (1, 0)}
    assert wins(history, first_night=date(2025, 4, 1)) == {"Bo": (1, 1), "Chen": (1, 0)}
    assert wins(history, player=club.roster.find("Chen").id) == {"Bo": (1, 1), "Chen": (1, 0)}


def test_a_nameless_colour_stands_under_its_colour_but_is_no_player(history):
    keep(history, 1)
    first = standings(history, Cut())[0]
    assert (first.player, first.name) == (None, score(table(1)).winners[0].capitalize())


@settings(max_examples=12)
@given(strategies.randoms(use_true_random=True))
def test_the_kept_totals_always_agree_with_the_games(tmp_path_factory, random):
    club = Companion.at(tmp_path_factory.mktemp("club"))
    history, ids = club.history, []

    def changed(game_id, change):
        record = history.get(game_id)
        history.save(game_id, record.revision, change(record.play))

    def renamed(old):
        return replace(
            old, names=dict(zip(old.game.players, random.sample(NAMES, 2), strict=False))
        )

    steps = [
        lambda _: ids.append(history.add(renamed(play(random.randrange(4))), "typed").id),
        lambda each: changed(each, renamed),
        lambda each: changed(each, lambda old: replace(old, game=replace(old.game, hands={}))),
        lambda each: history.undo(each, history.get(each).revision),
        lambda each: history.set_separate(each, random.random() < 0.5),
        history.delete,
        club.bin.bring_back,
        lambda _: club.roster.merge(*random.sample(NAMES, 2)),
        lambda _: club.roster.unmerge(random.choice(NAMES)),
        lambda _: club.roster.rename(*random.sample(NAMES, 2)),
    ]
    for step in [steps[0]] * 3 + random.choices(steps, k=25):
        try:
            step(random.choice(ids or [None]))
        except Refusal:
            continue
    expected = {}
    for counted in (game.play for game in games(history) if game.counts):
        assert counted.result.final
        for colour, name in counted.names.items():
            played, won = expected.get(name, (0, 0))
            expected[name] = (played + 1, won + (counted.result.winners == (colour,)))
    assert wins(history) == expected
    assert standings(history, Cut()) == standings(history, Cut(first_night=date(2000, 1, 1)))


def test_best_and_mean_scores_are_kept_apart_by_the_number_of_players(history):
    history.log(from_totals([Seat("red", "Ana", 72), Seat("blue", "Bo", 60)]))
    keep(history, 1, "Ana")
    (ana, _) = (each for each in standings(history, Cut()) if each.player)
    assert [(s.players, s.best) for s in ana.by_size] == [(2, 72), (4, finished(1, 0).total)]
