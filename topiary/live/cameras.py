"""Frames from a camera or a video file, through OpenCV."""

from __future__ import annotations

import math
import os
import sys
import threading
import time
from collections.abc import Callable, Generator
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

import cv2
import numpy as np

from topiary_scorer.words import Words, say
from topiary_vision.maths.pictures import shrink
from topiary_vision.photo.loading import WORKING_SIDE_PX
from topiary_vision.photo.upright import Photo
from topiary_vision.unreadable import Unreadable

Pause = Callable[[], float]
"""How many seconds after the last frame the next one is wanted."""

_ASKED_WH = (1920, 1080)
"""A camera gives the size nearest to this; left alone, most give 640×480."""
_ASKED_FPS = 10
_USUAL_FPS = 30.0
_SILENCE_S = 5.0
"""A camera that sends nothing for this long is taken to be unplugged."""
_RETRY_S = 0.5
_TRIES, _TRIES_ON_MACOS = 3, 60
"""macOS refuses a camera while it is still asking the user whether to allow it."""
_WARM_UP_S = 0.1
"""The pause after a missed frame, as cameras miss some while they warm up."""


class Frame(NamedTuple):
    number: int
    """From 0, counting the frames that were dropped."""
    time_s: float
    photo: Photo


def video_frames(path: Path, pause_s: Pause) -> Generator[Frame]:
    """The frames that are wanted, timed by the video's own clock."""
    if not path.is_file():
        raise Unreadable(say("There is no such video file."))
    capture = _open(str(path.resolve()))
    try:
        fps = capture.get(cv2.CAP_PROP_FPS)
        interval_s = 1 / (fps if 0 < fps < 1000 else _USUAL_FPS)
        number, time_s, given_s = -1, -interval_s, -math.inf
        while capture.grab():
            stamp_s = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            number, time_s = number + 1, stamp_s if stamp_s > time_s else time_s + interval_s
            if time_s - given_s >= pause_s() and (bgr := capture.retrieve()[1]) is not None:
                given_s = time_s
                yield Frame(number, time_s, _photo(bgr))
        if number < 0:
            raise Unreadable(
                say("The file is damaged, or is not a video. Use MP4, MOV, AVI or WebM.")
            )
    finally:
        capture.release()


def camera_frames(
    index: int, pause_s: Pause, tell: Callable[[Words], None], stop: threading.Event
) -> Generator[Frame]:
    """A new frame whenever one is wanted, until `stop`. Raise `Unreadable` when none comes."""
    capture = _open_camera(index, tell, stop)
    if capture is None:
        return
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, _ASKED_WH[0])
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, _ASKED_WH[1])
    capture.set(cv2.CAP_PROP_FPS, _ASKED_FPS)
    feed = _Feed(capture)
    feed.start()
    try:
        given_s = -math.inf
        while not stop.wait(max(0, given_s + pause_s() - time.monotonic())):
            number, given_s, bgr = feed.take()
            yield Frame(number, given_s, _photo(bgr))
    finally:
        feed.unwanted.set()
        feed.join(timeout=1)


def _open_camera(
    index: int, tell: Callable[[Words], None], stop: threading.Event
) -> cv2.VideoCapture | None:
    """None if `stop` is set meanwhile."""
    on_macos = sys.platform == "darwin"
    for attempt in range(_TRIES_ON_MACOS if on_macos else _TRIES):
        if (capture := _open(index)).isOpened():
            return capture
        capture.release()
        if on_macos and attempt == 0:
            tell(say("Waiting for the camera. If macOS asks, allow this terminal to use it."))
        if stop.wait(_RETRY_S):
            return None
    if on_macos:
        raise Unreadable(
            say(
                "The camera cannot be opened. Allow this terminal to use it in System Settings > "
                "Privacy & Security > Camera, and open the terminal again. If it is allowed, "
                "try another number with --camera."
            )
        )
    raise Unreadable(
        say(
            "The camera cannot be opened. Plug it in, close other programs that use it, allow "
            "this terminal to use it, or try another number with --camera."
        )
    )


class _Feed(threading.Thread):
    """Drains a camera, so that frames never queue in its driver. It decodes only those taken."""

    def __init__(self, capture: cv2.VideoCapture) -> None:
        super().__init__(daemon=True)
        self._capture = capture
        self._frames: SimpleQueue[tuple[int, float, Any]] = SimpleQueue()
        self._asked = threading.Event()
        self.unwanted = threading.Event()

    def run(self) -> None:
        number = 0
        while not self.unwanted.is_set():
            asked = self._asked.is_set()
            got, bgr = self._capture.read() if asked else (self._capture.grab(), None)
            if not got:
                self.unwanted.wait(_WARM_UP_S)
                continue
            if asked:
                self._asked.clear()
                self._frames.put((number, time.monotonic(), bgr))
            number += 1
        self._capture.release()

    def take(self) -> tuple[int, float, Any]:
        self._asked.set()
        try:
            return self._frames.get(timeout=_SILENCE_S)
        except Empty:
            raise Unreadable(
                say("The camera sends no pictures. Check that it is still plugged in.")
            ) from None


def _open(source: str | int) -> cv2.VideoCapture:
    # Our own message says what is wrong; the libraries' would bury it.
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    return cv2.VideoCapture(source)


def _photo(bgr: Any) -> Photo:
    small = shrink(bgr, WORKING_SIDE_PX[1])
    pixels = np.asarray(cv2.cvtColor(small, cv2.COLOR_BGR2RGB), np.uint8)
    return Photo(pixels, bgr.shape[1] / small.shape[1])
