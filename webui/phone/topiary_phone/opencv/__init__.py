"""`cv2`, as far as Topiary needs it, on OpenCV.js. Names and arguments are those of `cv2`.

An optional argument is here only as a keyword, or in the place that `cv2` gives it.
"""

from __future__ import annotations

from types import SimpleNamespace

import numpy as np

from topiary_phone.browser import lent
from topiary_phone.opencv.calls import error as error
from topiary_phone.opencv.drawing import *  # noqa: F403
from topiary_phone.opencv.filters import *  # noqa: F403
from topiary_phone.opencv.shapes import *  # noqa: F403
from topiary_phone.opencv.warps import *  # noqa: F403

typing = SimpleNamespace(MatLike=np.ndarray)


def __getattr__(name: str) -> int:
    """A constant. `cv2` also spells `Lab` in capitals."""
    value = lent.opencv.constant(name.replace("LAB", "Lab") if "COLOR_" in name else name)
    if not isinstance(value, int):
        raise AttributeError(f"the phone's cv2 has no {name}: add it to {__name__}")
    globals()[name] = value
    return value
