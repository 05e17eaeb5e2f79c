from dataclasses import replace

import pytest

from tests.tables import PHOTOS
from topiary.reading import pipeline
from topiary_scorer.garden import CENTRE
from topiary_vision.live.naming import renamed
from topiary_vision.live.showing import showing


@pytest.fixture(scope="module")
def read():
    return pipeline.read(pipeline.load(PHOTOS / "table-1.jpg"))


def test_where_the_vote_overrules_a_frame_it_is_asked_about_in_the_games_own_names(read):
    aligned = renamed(read, {name: f"my {name}" for name in read.game.species}, {})
    voted = replace(aligned.game, garden={**aligned.game.garden})
    del voted.garden[CENTRE]
    shown = showing(voted, aligned)
    assert shown.game == voted
    assert [doubt.place for doubt in shown.doubts].count(CENTRE) == 1
    offered = [t for d in shown.doubts for a in d.answers for t in a.tiles.values() if t]
    assert not {tile.species for tile in offered} & set(read.game.species)


def test_a_visitor_that_one_frame_misses_stays_where_it_stood(read):
    missing = replace(read, game=replace(read.game, visitors=read.game.visitors[1:]))
    missing = replace(missing, figures=read.figures[1:])
    first, *_ = showing(read.game, missing, read).figures
    assert first.visitor == read.game.visitors[0]
    assert first.foot_xy == pytest.approx(read.figures[0].foot_xy, abs=0.1)
