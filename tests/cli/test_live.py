"""`topiary live` with the real reader, on a generated 720p clip and on a stand-in camera."""

import json
import signal
import sys
import threading
import time
from random import Random
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from tests.clips import film, play_stills, write_clip
from tests.games import deal, game
from tests.tables import PHOTOS, is_state, true_game
from tests.unplaying import an_evening
from topiary.live import cameras
from topiary.live.table import LiveState, LiveTable
from topiary.plays.play import Play
from topiary.plays.report import Report
from topiary_cli.live import _display
from topiary_scorer import gamefile

FPS = 10


def numbers(told, step=1):
    return np.array([tile[-1] for row in told["garden"] for tile in row[::step]])


def test_one_true_line_for_each_state_within_two_seconds_of_its_settling(run, tmp_path):
    stills, games = (each[-4:] for each in play_stills())
    views = write_clip(tmp_path / "play.mp4", film(stills, FPS, hold_s=2.5), FPS)
    done = run("live", "--video", tmp_path / "play.mp4", "--json")
    lines = list(map(json.loads, done.stdout.splitlines()))
    assert (done.exit_code, len(lines)) == (0, len(games))
    for line, (state, since, _) in zip(lines, views, strict=True):
        assert is_state(line["game"], games[state])
        assert since <= line["frame"] <= since + 2 * FPS


@pytest.mark.slow
def test_a_whole_game_on_film_becomes_its_record(run, tmp_path):
    true, stills = an_evening()
    write_clip(tmp_path / "game.avi", film(stills[:-1], 5, hold_s=1.6), 5)
    done = run("live", "--video", tmp_path / "game.avi", "--json")
    last = gamefile.from_dict(json.loads(done.stdout.splitlines()[-1])["game"])
    assert (last.turns, last.turn_order) == (true.turns, true.turn_order)


def test_a_camera_carried_to_another_finished_table_begins_a_new_game(run, tmp_path):
    stills = [cv2.imread(str(PHOTOS / f"table-{n}.jpg"))[..., ::-1] for n in (1, 2)]
    stills = [cv2.resize(still, (1280, 960), interpolation=cv2.INTER_AREA) for still in stills]
    write_clip(tmp_path / "two.avi", film(stills, FPS, hold_s=2), FPS)
    done = run("live", "--video", tmp_path / "two.avi", "--json")
    first, *_, last = lines = list(map(json.loads, done.stdout.splitlines()))
    for line, name in (first, "table-1"), (last, "table-2"):
        assert (numbers(line["game"]) == numbers(true_game(name))).mean() > 0.8
    assert sum(line["new_game"] for line in lines) == 1


def test_a_mirrored_camera_is_turned_back_and_said_once(run, tmp_path):
    stills, games = (each[-2:] for each in play_stills())
    mirrored = [cv2.flip(still, 1) for still in stills]
    write_clip(tmp_path / "mirror.avi", film(mirrored, FPS, hold_s=2), FPS)
    done = run("live", "--video", tmp_path / "mirror.avi", "--json")
    *_, last = map(json.loads, done.stdout.splitlines())
    assert (numbers(last["game"], step=-1) == numbers(games[-1])).all()
    assert (done.stderr.count("is mirrored"), done.stdout.count("is mirrored")) == (1, 1)


def test_a_video_with_no_garden_says_so(run, tmp_path):
    still = cv2.imread(str(PHOTOS / "no-garden.jpg"))
    write_clip(tmp_path / "bare.avi", film([still], FPS, hold_s=1), FPS)
    done = run("live", "--video", tmp_path / "bare.avi", "--json")
    assert (done.exit_code, done.stdout, "No 5×5 garden" in done.stderr) == (1, "", True)


def test_a_file_that_is_no_video_says_so(run, game_file):
    for path, cause in (game_file, "not a video"), (game_file.with_name("gone.mp4"), "no such"):
        done = run("live", "--video", path)
        assert (done.exit_code, cause in done.stderr) == (1, True)


class Camera:
    """As `cv2.VideoCapture`: it shows one table for as long as it is plugged in."""

    def __init__(self):
        self.plugged_in, self.released = True, False
        self.refusals = self.sent = self.decoded = 0
        self.picture = cv2.imread(str(PHOTOS / "play" / "05.jpg"))

    def isOpened(self):
        self.refusals -= 1
        return self.plugged_in and self.refusals < 0

    def set(self, *_):
        return True

    def grab(self):
        time.sleep(0.01)
        self.sent += 1
        return self.plugged_in

    def read(self):
        self.decoded += 1
        return self.grab(), self.picture

    def release(self):
        self.released = True


@pytest.fixture
def camera(monkeypatch):
    camera = Camera()
    monkeypatch.setattr(cv2, "VideoCapture", lambda _: camera)
    monkeypatch.setattr(cameras, "_RETRY_S", 0.001)
    return camera


@pytest.fixture
def after_the_first_tally(monkeypatch):
    """`after_the_first_tally(act)` has `act` called once the table has been read."""
    see = LiveTable.see

    def arrange(act):
        def see_and_act(table, *frame):
            if (state := see(table, *frame)).changed:
                act()
            return state

        monkeypatch.setattr(LiveTable, "see", see_and_act)

    return arrange


def test_a_missing_camera_says_what_to_try(run, camera):
    camera.plugged_in = False
    done = run("live", "--camera", 3)
    assert (done.exit_code, "camera 3: The camera cannot be opened" in done.stderr) == (1, True)


def test_an_unplugged_camera_says_so_after_the_last_tally(
    run, camera, after_the_first_tally, monkeypatch
):
    def unplug():
        camera.plugged_in = False
        monkeypatch.setattr(cameras, "_SILENCE_S", 0.1)

    after_the_first_tally(unplug)
    done = run("live")
    assert (done.exit_code, "Total" in done.stdout) == (1, True)
    assert "still plugged in" in done.stderr


def test_ctrl_c_leaves_the_last_tally_and_frees_the_camera(run, camera, after_the_first_tally):
    after_the_first_tally(lambda: signal.raise_signal(signal.SIGINT))
    done = run("live")
    assert (done.exit_code, done.stdout.count("Total"), camera.released) == (0, 1, True)


def test_macos_is_given_time_to_ask_for_permission(run, camera, after_the_first_tally, monkeypatch):
    monkeypatch.setattr(cameras, "sys", SimpleNamespace(platform="darwin"))
    camera.refusals = 20
    after_the_first_tally(lambda: signal.raise_signal(signal.SIGINT))
    done = run("live")
    assert (done.exit_code, "Total" in done.stdout) == (0, True)
    assert done.stderr.count("If macOS asks, allow this terminal") == 1


def test_a_camera_that_macos_forbids_names_the_setting(run, camera, monkeypatch):
    monkeypatch.setattr(cameras, "sys", SimpleNamespace(platform="darwin"))
    camera.plugged_in = False
    done = run("live")
    assert (done.exit_code, "Privacy & Security > Camera" in done.stderr) == (1, True)


def test_frames_that_come_while_one_is_read_are_dropped_undecoded(camera):
    frames = cameras.camera_frames(0, lambda: 0, print, threading.Event())
    first = next(frames)
    while camera.sent < first.number + 7:
        time.sleep(0.01)
    assert next(frames).number >= first.number + 5
    frames.close()
    assert camera.decoded == 2


def test_a_terminal_keeps_a_finished_table_above_the_scoreboard(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    finished = LiveState("settled", Report(Play(deal(Random(1)))), ending=1)
    cleared = LiveState("settled", Report(Play(game("C3 whale 1"))))
    with _display("camera 0", as_json=False) as show:
        for state in finished, finished, cleared, cleared:
            show(state, 0)
    _, kept = capsys.readouterr().out.split("The table as it finished")
    assert kept.index(finished.report.verdict) < kept.index(cleared.report.verdict)
