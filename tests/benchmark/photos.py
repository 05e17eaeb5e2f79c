"""A 12-megapixel photo, alone and in folders, against the time that OpenCV takes to decode it."""

import os
from statistics import median
from timeit import repeat

import cv2
import numpy as np

from tests.benchmark.calls import call
from tests.benchmark.stages import time_stages
from tests.tables import SAMPLE_PHOTO

SIZE_WH = 4000, 3000
QUALITY = 92
GRAIN_LEVELS = 4
"""The standard deviation of the noise, of 255."""


def write_photo(path):
    large = cv2.resize(cv2.imread(str(SAMPLE_PHOTO)), SIZE_WH, interpolation=cv2.INTER_CUBIC)
    grain = np.random.default_rng(0).standard_normal(large.shape, np.float32)
    grainy = cv2.addWeighted(large, 1, grain, GRAIN_LEVELS, 0, dtype=cv2.CV_8U)
    cv2.imwrite(str(path), grainy, [cv2.IMWRITE_JPEG_QUALITY, QUALITY])
    return path


def floor_s(path, runs):
    """What OpenCV takes merely to decode the photo."""
    return median(repeat(lambda: cv2.imread(str(path)), number=1, repeat=runs))


def write_folder(photo, count):
    folder = photo.with_name(f"{count} photos")
    folder.mkdir()
    for number in range(count):
        os.link(photo, folder / f"{number:04}.jpg")
    return folder


def stages(scratch, runs):
    path = write_photo(scratch / "table.jpg")
    time_stages(path)  # loads the models
    floor = floor_s(path, runs)
    wholes, steps, networks = zip(*(time_stages(path) for _ in range(runs)), strict=True)

    def row(label, times):
        return label, f"{median(times):.3f} s", f"{median(times) / floor:.1f}"

    yield "Where a photo's time goes", "Median", "× floor"
    yield row("Models loaded", wholes)
    for label, clocks in ("  {}", steps), ("  of all that, in {}.onnx", networks):
        yield from (row(label.format(name), [c[name] for c in clocks]) for name in clocks[0])


def folders(scratch, counts):
    """Memory stays flat however many photos there are."""
    path = write_photo(scratch / "table.jpg")
    yield "A folder, with a CSV", "In all", "Each", "Peak memory"
    for count in counts:
        done = call("score", write_folder(path, count), "--csv", scratch / "scores.csv")
        times = f"{done.seconds:.1f} s", f"{done.seconds / count:.3f} s"
        yield f"{count} photos", *times, f"{done.peak_mb:.0f} MB"
