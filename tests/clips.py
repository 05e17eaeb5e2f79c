"""Make a clip of a game in play from stills of its states, with arms, shake and noise.

python -m tests.clips FILE    writes one from tests/photos/play, as .avi, .mp4 or .ts
"""

import json
import sys
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from topiary_vision.photo.loading import load_photo

PLAY = Path(__file__).parent / "photos" / "play"
FPS = 30
SKINS = ((232, 190, 160), (190, 135, 100), (110, 72, 52))


class Shot(NamedTuple):
    pixels: np.ndarray
    time_s: float
    state: int
    """Which still is on the table."""
    arm: np.ndarray | None
    """How opaque the arm is at each pixel of the still, if one is in view."""
    camera: np.ndarray
    """(2, 3), from the still's pixels to the frame's."""


def play_stills():
    """The rendered stills of one game, and the true game file of each."""
    paths = sorted(PLAY.glob("*.jpg"))
    games = [json.loads(path.with_suffix(".json").read_text()) for path in paths]
    return [load_photo(path).pixels for path in paths], games


def film(stills, fps=FPS, hold_s=3.0, seed=0):
    """Each still is held in plain view, and an arm comes in to change it into the next.

    Every second arm rests on the table without a tremor, and every third nudges the camera.
    """
    random = np.random.default_rng(seed)
    camera = _Camera(stills[0].shape, random)
    frame = 0
    for state, still in enumerate(stills):
        scenes = _turn(stills[state - 1], still, state, fps, camera, random) if state else ()
        for part in scenes, [(still, state, None)] * round(hold_s * fps):
            for pixels, shown, arm in part:
                exposed, matrix = camera.expose(pixels, frame / fps, arm is not None)
                yield Shot(exposed, frame / fps, shown, arm, matrix)
                frame += 1


def write_clip(path, shots, fps=FPS):
    """Write a video. Return each state with the first and last frame of it in plain view."""
    codec = cv2.VideoWriter.fourcc(*("MJPG" if Path(path).suffix == ".avi" else "mp4v"))
    writer, views = None, []
    for number, shot in enumerate(shots):
        writer = writer or cv2.VideoWriter(str(path), codec, fps, shot.pixels.shape[1::-1])
        writer.write(cv2.cvtColor(shot.pixels, cv2.COLOR_RGB2BGR))
        if shot.arm is None:
            since = views.pop()[1] if views and views[-1][0] == shot.state else number
            views.append((shot.state, since, number))
    writer.release()
    return views


def _turn(before, after, state, fps, camera, random):
    height, width = after.shape[:2]
    difference = cv2.blur(cv2.absdiff(before, after).max(axis=2), (height // 12,) * 2)
    target = np.array(cv2.minMaxLoc(difference)[3], float)
    angle = random.uniform(0, 2 * np.pi)
    outward = np.array([np.cos(angle), np.sin(angle)])
    room = np.where(outward > 0, (width, height) - target, target) / np.abs(outward)
    start = target + outward * (room.min() + height / 4)
    skin, sleeve = SKINS[state % len(SKINS)], random.integers(20, 235, 3).tolist()
    reach, stay = np.sin(np.linspace(0, np.pi / 2, round(0.6 * fps))), round(1.4 * fps)
    for step, share in enumerate([*reach, *[1.0] * stay, *reach[::-1]]):
        tremor = state % 2 * height / 50 * np.sin(step / fps * np.array([7, 5]))
        done = step >= len(reach) + stay / 2
        if state % 3 == 0 and step == len(reach):
            camera.nudge()
        hand = start + (target - start) * share + tremor
        pixels, arm = _with_arm(after if done else before, hand, outward, skin, sleeve)
        yield pixels, state if done else state - 1, arm


def _with_arm(still, hand, outward, skin, sleeve):
    unit = still.shape[0] / 100
    across = np.array([-outward[1], outward[0]])
    fingers = [((0, 2.4 * n), (-11 + abs(n), 3.6 * n), 2.8, skin) for n in range(-2, 3)]
    limb = [((0, 0), (5, 0), 14, skin), ((5, 0), (30, 0), 11, skin)]
    paint, mask = still.copy(), np.zeros(still.shape[:2], np.uint8)
    for *ends, thickness, colour in (*fingers, *limb, ((32, 0), (250, 0), 16, sleeve)):
        points = [(hand + (a * outward + b * across) * unit).astype(int).tolist() for a, b in ends]
        cv2.line(paint, *points, colour, round(thickness * unit))
        cv2.line(mask, *points, 255, round(thickness * unit))
    shadow = cv2.blur(cv2.dilate(mask, np.ones((round(4 * unit),) * 2)), (round(6 * unit),) * 2)
    light = cv2.cvtColor(255 - shadow // 3, cv2.COLOR_GRAY2RGB)
    return cv2.copyTo(paint, mask, cv2.multiply(still, light, scale=1 / 255)), mask


class _Camera:
    """Shakes, hunts for its exposure, and adds a sensor's noise."""

    def __init__(self, shape, random):
        self._random, self._gain = random, 1.0
        self._size = shape[1], shape[0]
        self._pose = np.zeros(3)  # pixels right and down, and degrees
        self._noise = random.normal(0, 4, (shape[0] + 64, shape[1] + 64, 3)).astype(np.int8)

    def nudge(self):
        reach = np.array([self._size[1] / 50, self._size[1] / 70, 1.5])
        self._pose = np.where(self._pose > 0, -reach, reach) * self._random.uniform(0.5, 1, 3)

    def expose(self, pixels, time_s, darker):
        width, height = self._size
        sway = np.sin(time_s * np.array([5.1, 3.7, 2.3])) + self._random.normal(0, 0.3, 3)
        right, down, degrees = self._pose + sway * (height / 400, height / 400, 0.08)
        matrix = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
        matrix[:, 2] += right, down
        self._gain += 0.15 * ((1.08 if darker else 1.0) - self._gain)
        moved = cv2.warpAffine(pixels, matrix, self._size, borderMode=cv2.BORDER_REFLECT)
        top, left = self._random.integers(0, 64, 2)
        noise = self._noise[top : top + height, left : left + width]
        return cv2.addWeighted(moved, self._gain, noise, 1, 0, dtype=cv2.CV_8U), matrix


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    for state, since, until in write_clip(sys.argv[1], film(play_stills()[0])):
        print(f"state {state} is in plain view from frame {since} to {until}")
