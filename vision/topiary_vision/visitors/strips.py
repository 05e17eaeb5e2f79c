"""The four strips of table where visitors stand, each seen from above with the garden below it.

Places are on the garden's plan, in tile pitches, with A1's centre at (0, 0). Side 0 is the north
one, and the others follow clockwise. A strip has its own plan, on which it is the north side.
"""

from __future__ import annotations

import numpy as np

from topiary_scorer.garden import SIZE, SPOTS, Spot
from topiary_vision.arrays import Floats, Pixels
from topiary_vision.maths.geometry import Homography, inverse, project, rectify, scaling

PITCH_PX = 64
STRIP_WH = 480, 112
STRIP_STRIDE = 4
SLANTS = (0, -1, 1)
"""The visitor finder's classes: a figure looks straight down the strip's picture, left or right."""

STRIP_TO_PLAN = scaling(
    1 / PITCH_PX, (SIZE - 1 - STRIP_WH[0] / PITCH_PX) / 2, -STRIP_WH[1] / PITCH_PX
)
_QUARTER_TURN = np.array([[0, -1, SIZE - 1], [1, 0, 0], [0, 0, 1]], np.float64)
SIDE_TO_PLAN = [np.linalg.matrix_power(_QUARTER_TURN, side) for side in range(4)]
_FOCAL_LENGTH = 0.85
"""Of a usual phone or webcam, in long sides of its picture."""


def _spots_on(side: int) -> dict[Spot, tuple[float, int]]:
    ends = np.array([(spot.threshold_xy, (spot.at.column, spot.at.row)) for spot in SPOTS])
    turned = project(inverse(SIDE_TO_PLAN[side]), ends).tolist()
    return {
        spot: (x, int(np.sign(first_x - x)))
        for spot, ((x, y), (first_x, _)) in zip(SPOTS, turned, strict=True)
        if y < 0
    }


SIDE_SPOTS = [_spots_on(side) for side in range(4)]
"""Each side's spots, with how far along the side each is, and its slant. Corners are on two."""


def strip_to_photo(plan_to_photo: Homography, side: int) -> Homography:
    return np.asarray(plan_to_photo @ SIDE_TO_PLAN[side] @ STRIP_TO_PLAN, np.float64)


def cut_strip(pixels: Pixels, to_photo: Homography) -> Pixels:
    return rectify(pixels, to_photo, STRIP_WH)


def camera_over(to_photo: Homography, photo_wh: tuple[int, int]) -> Floats:
    """Roughly where the camera is: x, y and height, in the pixels of a strip."""
    focal = _FOCAL_LENGTH * max(photo_wh)
    rays = inverse(scaling(focal, photo_wh[0] / 2, photo_wh[1] / 2)) @ to_photo
    rays /= np.linalg.norm(rays[:, :2], axis=0).mean()
    to_strip = inverse(rays)
    # Its last row is at right angles to the table, so that ray meets it under the camera.
    x, y, scale = (to_strip @ to_strip[2]).tolist()
    return np.array([x / scale, y / scale, 1 / abs(scale * np.linalg.det(rays))], np.float32)


def guides(camera: Floats) -> Floats:
    """(6, height, width) at the finder's stride: where each place is, and how figures lean."""
    width, height = STRIP_WH
    ys, xs = (np.indices((height // STRIP_STRIDE, width // STRIP_STRIDE)) + 0.5) * STRIP_STRIDE
    along = (xs - width / 2) / PITCH_PX
    lean = np.clip((np.stack([xs, ys]) - camera[:2, None, None]) / camera[2], -2.5, 2.5)
    past_end = np.sign(along) * np.clip(np.abs(along) * 2 - (SIZE - 1), 0, 2)
    phase = 2 * np.pi * along
    return np.array(
        [np.cos(phase), np.sin(phase), past_end, ys / height * 4 - 2, *lean * 1.5], np.float32
    )
