"""The tracker alone: the frames are drawn here, and the reader is told the truth or a set lie."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from tests.clips import film
from tests.games import game
from tests.vision.live.drawn import CORNERS, centre, drawn, foot, plainly, tables_of
from topiary_scorer.garden import Cell, Game, Tile, Visitor
from topiary_scorer.notation import parse_spot
from topiary_vision.live.tracker import Tracker
from topiary_vision.photo.upright import Photo

pytestmark = pytest.mark.slow

FPS = 10
TILES = ["C3 hedge-a 3", "A1 hedge-b 2", "D2 hedge-a 5", "B5 hedge-c 1", "E4 hedge-b 4"]
VISITORS = ["blue A1 E", "red D1 S", "blue B5 N", "red E4 W"]
STATES = [game(",".join(TILES[: turn + 1]), ",".join(VISITORS[:turn])) for turn in range(5)]
OTHER_TILES = "C3 hedge-a 1, A1 hedge-b 4, D2 hedge-a 2, B5 hedge-c 1, B2 hedge-b 5"
C3 = Cell(2, 2)


class Watch:
    """Plays states to a tracker. `misread(game, count)` spoils the count-th reading."""

    def __init__(self, states, misread=lambda table, count: table, hold_s=3.0, earlier=()):
        self.states, self.misread, self.readings = states, misread, 0
        tracker, self.history = Tracker(self.read, earlier), []
        for self.shot in film([drawn(state) for state in states], FPS, hold_s):
            now = tracker.see(Photo(self.shot.pixels), self.shot.time_s)
            self.history.append((self.shot._replace(pixels=None), now))
        self.lines = [(shot, now) for shot, now in self.history if now.changed]
        self.games = [now.reading.game for _, now in self.lines]
        self.tables = tables_of(*self.games)

    def read(self, frame):
        """Under an arm, tiles pass for backs and visitors are missed, with no warning."""
        self.readings += 1
        table, arm = self.misread(self.states[self.shot.state], self.readings), self.shot.arm

        def visible(point):
            return arm is None or not arm[int(point[1]), int(point[0])]

        def filmed(points):
            return cv2.transform(np.float32(points).reshape(1, -1, 2), self.shot.camera)[0]

        garden = {cell: tile for cell, tile in table.garden.items() if visible(centre(cell))}
        visitors = tuple(visitor for visitor in table.visitors if visible(foot(visitor)))
        return plainly(Game(garden, visitors), filmed)


def test_each_state_is_told_once_within_two_seconds_and_none_under_an_arm():
    watch = Watch(STATES)
    assert watch.tables == tables_of(*STATES)
    for line, now in watch.lines:
        clear = next(s for s, _ in watch.history if s.state == line.state and s.arm is None)
        assert 0 <= line.time_s - clear.time_s <= 2
        assert not now.new_game
    assert watch.readings < len(watch.history) / 10


def test_the_last_good_state_is_held_while_an_arm_rests_on_it():
    held = [now for shot, now in Watch(STATES[2:] + STATES[-1:]).history if shot.arm is not None]
    assert {"moving", "covered"} <= {now.status for now in held}
    assert all(
        tables_of(now.reading.game)[0] in tables_of(*STATES[2:]) and not now.changed for now in held
    )


def test_a_nudged_camera_is_followed_without_a_new_state():
    watch = Watch([STATES[2]] * 4)
    shot, now = watch.history[-1]
    assert watch.tables == tables_of(STATES[2])
    assert np.abs(now.reading.corners_xy - CORNERS).max() > 4
    assert np.abs(now.reading.corners_xy - cv2.transform(CORNERS[None], shot.camera)).max() < 3


def test_a_passing_misreading_does_not_show():
    ghost = Visitor("blue", parse_spot("E2 W"))

    def misread(table, count):
        if count % 5 == 1:
            return replace(table, garden={**table.garden, C3: Tile("hedge-a", 4)})
        return replace(table, visitors=(*table.visitors, ghost)) if count % 5 == 4 else table

    assert Watch(STATES[1:4], misread, hold_s=5).tables == tables_of(*STATES[1:4])


def test_a_lasting_opinion_overrules_a_wrong_first_one():
    wrong = replace(STATES[2], garden={**STATES[2].garden, C3: Tile("hedge-a", 4)})
    watch = Watch([STATES[2]], lambda table, count: wrong if count <= 2 else table, hold_s=7)
    assert watch.tables == tables_of(wrong, STATES[2])


def test_made_up_names_stay_with_their_species():
    def misread(table, count):
        names = dict(zip(table.species, np.roll(table.species, count).tolist(), strict=True))
        garden = {cell: Tile(names[t.species], t.number) for cell, t in table.garden.items()}
        return replace(table, garden=garden)

    games = Watch(STATES, misread).games
    assert [len(table.species) for table in games] == [1, 2, 2, 3, 3]
    assert all(table.garden.items() <= games[-1].garden.items() for table in games)


def test_a_new_game_is_noticed():
    watch = Watch([STATES[-1], game("C3 hedge-a 1")])
    assert watch.tables == tables_of(STATES[-1], game("C3 hedge-a 1"))
    assert [now.new_game for _, now in watch.lines] == [False, True]


def test_another_finished_table_is_noticed_from_its_tiles():
    other = game(OTHER_TILES, ",".join(VISITORS))
    watch = Watch([STATES[-1], other])
    assert watch.tables == tables_of(STATES[-1], other)
    assert [now.new_game for _, now in watch.lines] == [False, True]


def test_a_camera_held_in_the_hand_notices_another_table_too():
    other = game(OTHER_TILES, ",".join(VISITORS))
    tracker, told = Tracker(lambda _: plainly(table)), []
    for tenths in range(300):
        table = STATES[-1] if tenths < 150 else other
        now = tracker.see(Photo(np.roll(drawn(table), tenths % 2 * 12, axis=1)), tenths / 10)
        if now.changed:
            told.append((*tables_of(now.reading.game), now.new_game))
    assert told == list(zip(tables_of(STATES[-1], other), (False, True), strict=True))


def test_the_same_table_from_another_side_is_no_new_game():
    def turned(cell):
        return Cell(4 - cell.row, 4 - cell.column)

    table = game("A1 hedge-a 1, A2 hedge-a 2, B1 hedge-b 3, E5 hedge-b 4, E4 hedge-a 5")
    opposite = Game({turned(cell): tile for cell, tile in table.garden.items()})
    watch = Watch([table, opposite])
    assert watch.tables == tables_of(table, opposite)
    assert not any(now.new_game for _, now in watch.lines)


def test_a_still_table_is_read_ever_more_rarely_and_a_change_still_shows_at_once():
    read_at, time_s = [], 0.0
    tracker = Tracker(lambda _: read_at.append(time_s) or plainly(table))
    pictures = drawn(STATES[1]), drawn(STATES[2])
    looks = 0
    while time_s < 122:
        table = STATES[1 + (time_s > 120)]
        now = tracker.see(Photo(pictures[time_s > 120]), time_s)
        looks, time_s = looks + 1, time_s + tracker.pause_s + 0.001
    assert len([at for at in read_at if 60 < at < 120]) <= 1
    assert looks < 270
    assert tables_of(now.reading.game) == tables_of(STATES[2])


def record_of(game):
    return [(str(turn.visitor.spot), str(turn.turned)) for turn in game.turns]


RECORD = [("A1 E", "A1"), ("D1 S", "D2"), ("B5 N", "B5"), ("E4 W", "E4")]


def test_each_turn_is_recorded_with_the_tile_that_it_turned():
    last = Watch(STATES).games[-1]
    assert (record_of(last), last.turn_order) == (RECORD, ("blue", "red"))


def test_two_turns_with_no_still_moment_between_are_put_in_order():
    assert record_of(Watch([*STATES[:3], STATES[4]]).games[-1]) == RECORD


def test_a_game_that_is_joined_late_has_a_record_from_there():
    assert record_of(Watch(STATES[2:]).games[-1]) == RECORD[2:]


def test_a_record_goes_on_after_a_restart():
    earlier = Watch(STATES[:4]).games[-1:]
    assert record_of(Watch(STATES[3:], earlier=earlier).games[-1]) == RECORD


def test_a_figure_of_the_tables_own_colour_is_believed_though_no_pixel_changed():
    tracker = Tracker(lambda _: plainly(table))
    for tenths in range(100):
        table = STATES[1 + (tenths > 50)]
        picture = drawn(replace(table, visitors=STATES[1].visitors))
        now = tracker.see(Photo(picture), tenths / 10)
    assert record_of(now.reading.game) == RECORD[1:2]
