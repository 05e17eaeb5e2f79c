"""Lessons of the rendered photos, joined by the real networks."""

import pytest

from tests.lessons import ROWS, relit, sheet, table, untaught
from topiary.boxes.looks import Looks
from topiary.boxes.refusals import OtherBox
from topiary.boxes.teaching import teach


def test_a_sheet_after_games_names_their_species_and_adds_none(store):
    games = [table("sample"), table("table-1")]
    for game in games:
        teach(store, untaught(game))
    box = teach(store, sheet())
    assert (box.species, box.known) == (ROWS, 40)
    assert [x.pictures for x in box.named_lessons] == [x.lesson.pictures for x in (*games, sheet())]


def test_one_game_is_enough_to_notice_another_box(store):
    before = teach(store, table("sample"))
    with pytest.raises(OtherBox, match="unlike those of “My box”"):
        teach(store, table("table-3"))
    assert store.all() == (before,)


def test_one_photo_in_nearly_the_same_light_is_more_alike_than_two_photos(store):
    lessons = [sheet(), table("sample"), relit(table("sample"), 0.99)]
    tile = lessons[1].lesson.pictures[0].tile
    pictures = [p for each in lessons for p in each.lesson.pictures if p.tile == tile]
    with store.reading() as tables:
        for each in lessons:
            tables.offer(each.pngs)
        assert Looks(tables).most_alike(pictures) == tuple(pictures[1:])
