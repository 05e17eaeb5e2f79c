from dataclasses import replace

from tests.tables import PHOTOS
from topiary.reading import pipeline
from topiary_scorer.garden import CENTRE
from topiary_vision.live.showing import as_it_was


def test_a_kept_frame_is_shown_as_the_game_that_many_frames_decided():
    read = pipeline.read(pipeline.load(PHOTOS / "table-1.jpg"))
    garden = {cell: replace(t, species=f"my {t.species}") for cell, t in read.game.garden.items()}
    del garden[CENTRE]
    shown = as_it_was(game := replace(read.game, garden=garden), read)
    assert shown.game == game
    assert [doubt.place for doubt in shown.doubts].count(CENTRE) == 1
    offered = [t for d in shown.doubts for a in d.answers for t in a.tiles.values() if t]
    assert not {tile.species for tile in offered} & set(read.game.species)
