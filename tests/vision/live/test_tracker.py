"""The tracker alone: the frames are drawn here, and the reader is told the truth or a set lie."""

from dataclasses import replace

import cv2
import numpy as np

from tests.clips import film
from tests.games import game
from topiary_scorer.garden import CELLS, Cell, Game, Tile, Visitor
from topiary_scorer.notation import parse_spot
from topiary_vision.live.tracker import Tracker
from topiary_vision.maths.plan import to_photo
from topiary_vision.reading import FigureReading, NoGarden, Photo, Reading

FPS = 10
CORNERS = np.array([[140, 35], [340, 35], [340, 235], [140, 235]], np.float32)
TILES = ["C3 hedge-a 3", "A1 hedge-b 2", "D2 hedge-a 5", "B5 hedge-c 1", "E4 hedge-b 4"]
VISITORS = ["blue A1 E", "blue D1 S", "red B5 N", "red E4 W"]
STATES = [game(",".join(TILES[: turn + 1]), ",".join(VISITORS[:turn])) for turn in range(5)]
C3 = Cell(2, 2)


def centre(cell):
    return to_photo([cell.column, cell.row], CORNERS)[0].astype(int)


def foot(visitor):
    behind = np.array(visitor.spot.facing.value[::-1]) * 0.3
    return to_photo(visitor.spot.threshold_xy - behind, CORNERS)[0]


def drawn(table):
    pixels = np.full((270, 480, 3), (120, 95, 70), np.uint8)
    for cell in CELLS:
        tile = table.garden.get(cell)
        colour = (230, 225, 150 + 20 * tile.number) if tile else (60, 130, 50)
        cv2.rectangle(pixels, centre(cell) - 17, centre(cell) + 17, colour, cv2.FILLED)
    for visitor in table.visitors:
        colour = {"red": (220, 20, 20), "blue": (20, 40, 220)}[visitor.colour]
        cv2.circle(pixels, foot(visitor).astype(int), 8, colour, cv2.FILLED)
    return pixels


class Watch:
    """Plays states to a tracker. `misread(game, count)` spoils the count-th reading."""

    def __init__(self, states, misread=lambda table, count: table, hold_s=3.0):
        self.states, self.misread, self.readings = states, misread, 0
        tracker, self.history = Tracker(self.read), []
        for self.shot in film([drawn(state) for state in states], FPS, hold_s):
            now = tracker.see(Photo(self.shot.pixels), self.shot.time_s)
            self.history.append((self.shot._replace(pixels=None), now))
        self.lines = [(shot, now) for shot, now in self.history if now.changed]
        self.games = [now.reading.game for _, now in self.lines]

    def read(self, frame):
        """Under an arm, tiles pass for backs and visitors are missed, with no warning."""
        self.readings += 1
        table, arm = self.misread(self.states[self.shot.state], self.readings), self.shot.arm

        def visible(point):
            return arm is None or not arm[int(point[1]), int(point[0])]

        def filmed(points):
            return cv2.transform(np.reshape(points, (1, -1, 2)), self.shot.camera)[0]

        garden = {cell: tile for cell, tile in table.garden.items() if visible(centre(cell))}
        visitors = tuple(visitor for visitor in table.visitors if visible(foot(visitor)))
        figures = tuple(FigureReading(v, filmed(foot(v))[0], {v.spot: 1.0}) for v in visitors)
        return Reading(Game(garden, visitors), filmed(CORNERS), {}, figures, ())


def test_each_state_is_told_once_within_two_seconds_and_none_under_an_arm():
    watch = Watch(STATES)
    assert watch.games == STATES
    for line, now in watch.lines:
        clear = next(s for s, _ in watch.history if s.state == line.state and s.arm is None)
        assert 0 <= line.time_s - clear.time_s <= 2
        assert not now.new_game
    assert watch.readings < len(watch.history) / 10


def test_the_last_good_state_is_held_while_an_arm_rests_on_it():
    held = [now for shot, now in Watch(STATES[2:] + STATES[-1:]).history if shot.arm is not None]
    assert {"moving", "covered"} <= {now.status for now in held}
    assert all(now.reading.game in STATES[2:] and not now.changed for now in held)


def test_a_nudged_camera_is_followed_without_a_new_state():
    watch = Watch([STATES[2]] * 4)
    shot, now = watch.history[-1]
    assert watch.games == [STATES[2]]
    assert np.abs(now.reading.corners_xy - CORNERS).max() > 4
    assert np.abs(now.reading.corners_xy - cv2.transform(CORNERS[None], shot.camera)).max() < 3


def test_a_passing_misreading_does_not_show():
    ghost = Visitor("blue", parse_spot("E2 W"))

    def misread(table, count):
        if count % 5 == 1:
            return replace(table, garden={**table.garden, C3: Tile("hedge-a", 4)})
        return replace(table, visitors=(*table.visitors, ghost)) if count % 5 == 4 else table

    assert Watch(STATES[1:4], misread, hold_s=5).games == STATES[1:4]


def test_a_lasting_opinion_overrules_a_wrong_first_one():
    wrong = replace(STATES[2], garden={**STATES[2].garden, C3: Tile("hedge-a", 4)})
    watch = Watch([STATES[2]], lambda table, count: wrong if count <= 2 else table, hold_s=7)
    assert watch.games == [wrong, STATES[2]]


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
    assert watch.games == [STATES[-1], game("C3 hedge-a 1")]
    assert [now.new_game for _, now in watch.lines] == [False, True]


def test_with_no_garden_it_keeps_looking_and_says_why():
    def misread(table, count):
        raise NoGarden("Move back.")

    _, now = Watch(STATES[:1], misread).history[-1]
    assert (now.status, now.reading, now.advice) == ("searching", None, ("Move back.",))


def test_a_cell_in_glare_keeps_its_tile_and_is_named():
    figure = FigureReading(STATES[1].visitors[0], foot(STATES[1].visitors[0]), {})
    clear = Reading(STATES[1], CORNERS, {}, (figure,), ())
    garden = {cell: tile for cell, tile in STATES[1].garden.items() if cell != C3}
    glared = replace(clear, game=replace(STATES[1], garden=garden), covered=frozenset({C3}))
    tracker = Tracker(lambda _: clear if tenths < 20 else glared)
    for tenths in range(100):
        now = tracker.see(Photo(drawn(STATES[1])), tenths / 10)
    assert now.reading.game == STATES[1]
    assert now.advice == ("Glare on C3, or something in the way.",)
