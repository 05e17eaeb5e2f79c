"""Frames from a camera or a video file, through OpenCV."""

from __future__ import annotations

import math
import os
import threading
import time
from collections.abc import Generator
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from topiary_vision.live.tracker import LOOK_EVERY_S
from topiary_vision.photo.loading import WORKING_SIDE_PX, shrink
from topiary_vision.reading import Photo, Unreadable

_ASKED_WH = (1920, 1080)
"""A camera gives the size nearest to this; left alone, most give 640×480."""
_SILENCE_S = 5.0
"""A camera that sends nothing for this long is taken to be unplugged."""
_USUAL_FPS = 30.0


class Frame(NamedTuple):
    number: int
    """From 0, counting the frames that were dropped."""
    time_s: float
    photo: Photo


def video_frames(path: Path) -> Generator[Frame]:
    """The frames that the tracker would look at, timed by the video's own clock."""
    if not path.is_file():
        raise Unreadable("There is no such video file.")
    capture = _open(str(path.resolve()))
    try:
        fps = capture.get(cv2.CAP_PROP_FPS)
        interval_s = 1 / (fps if 0 < fps < 1000 else _USUAL_FPS)
        number, time_s, given_s = -1, -interval_s, -math.inf
        while capture.grab():
            stamp_s = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            number, time_s = number + 1, stamp_s if stamp_s > time_s else time_s + interval_s
            if time_s - given_s >= LOOK_EVERY_S and (bgr := capture.retrieve()[1]) is not None:
                given_s = time_s
                yield Frame(number, time_s, _photo(bgr))
        if number < 0:
            raise Unreadable("The file is damaged, or is not a video. Use MP4, MOV, AVI or WebM.")
    finally:
        capture.release()


def camera_frames(index: int) -> Generator[Frame]:
    """The newest frame each time one is asked for. Raise `Unreadable` when none comes."""
    capture = _open(index)
    if not capture.isOpened():
        raise Unreadable(
            "The camera cannot be opened. Plug it in, close other programs that use it, allow "
            "this terminal to use it, or try another number with --camera."
        )
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, _ASKED_WH[0])
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, _ASKED_WH[1])
    feed = _Feed(capture)
    feed.start()
    try:
        while newest := feed.take():
            number, time_s, bgr = newest
            yield Frame(number, time_s, _photo(bgr))
        raise Unreadable("The camera sends no pictures. Check that it is still plugged in.")
    finally:
        feed.unwanted.set()
        feed.join(timeout=1)


class _Feed(threading.Thread):
    """Drains a camera, so that frames never queue in its driver while one is being read."""

    def __init__(self, capture: cv2.VideoCapture) -> None:
        super().__init__(daemon=True)
        self._capture = capture
        self._newest: tuple[int, float, Any] | None = None
        self._arrival = threading.Condition()
        self.unwanted = threading.Event()

    def run(self) -> None:
        number = 0
        while not self.unwanted.is_set():
            got, bgr = self._capture.read()
            if not got:  # cameras miss frames while they warm up
                self.unwanted.wait(LOOK_EVERY_S)
                continue
            with self._arrival:
                self._newest = number, time.monotonic(), bgr
                self._arrival.notify()
            number += 1
        self._capture.release()

    def take(self) -> tuple[int, float, Any] | None:
        with self._arrival:
            self._arrival.wait_for(lambda: self._newest, _SILENCE_S)
            newest, self._newest = self._newest, None
        return newest


def _open(source: str | int) -> cv2.VideoCapture:
    # Our own message says what is wrong; the libraries' would bury it.
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    return cv2.VideoCapture(source)


def _photo(bgr: Any) -> Photo:
    small = shrink(bgr, WORKING_SIDE_PX[1])
    pixels = np.asarray(cv2.cvtColor(small, cv2.COLOR_BGR2RGB), np.uint8)
    return Photo(pixels, bgr.shape[1] / small.shape[1])
