"""A 12-megapixel photo, alone and in folders, against the time that OpenCV takes to decode it."""

import os
from importlib.resources import files
from statistics import median
from timeit import repeat

import cv2
import numpy as np

from tests.benchmark.calls import call
from tests.benchmark.stages import time_stages
from topiary.storage.files import SAMPLE_PHOTO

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
    return median(repeat(lambda: cv2.imread(str(path)), number=1, repeat=runs))


def one_photo(scratch, runs):
    path = write_photo(scratch / "table.jpg")
    time_stages(path)  # loads the models
    floor = floor_s(path, runs)
    wholes, stages, networks = zip(*(time_stages(path) for _ in range(runs)), strict=True)
    cold = [call("score", path) for _ in range(runs)]

    def row(label, times, target=""):
        return label, f"{median(times):.3f} s", f"{median(times) / floor:.1f}", target

    yield f"One 12 MP photo of {path.stat().st_size / 1e6:.1f} MB", "Median", "× floor", "Target"
    yield row("Floor: cv2.imread", [floor])
    yield row("Models loaded", wholes, "4 ×")
    for label, clocks in ("  {}", stages), ("  of all that, in {}.onnx", networks):
        yield from (row(label.format(name), [c[name] for c in clocks]) for name in clocks[0])
    yield row("topiary score, from a cold start", [each.seconds for each in cold], "15 ×")
    yield "Its peak memory", f"{max(each.peak_mb for each in cold):.0f} MB", "", "400 MB"
    models = [file for file in files("topiary_models").iterdir() if file.name.endswith(".onnx")]
    yield "All models", f"{sum(len(m.read_bytes()) for m in models) / 1e6:.1f} MB", "", "25 MB"


def folders(scratch, runs, counts):
    path = write_photo(scratch / "table.jpg")
    yield "A folder of them", "In all", "Each", "Floor", "× floor", "Target", "Peak memory"
    for count in counts:
        folder = scratch / str(count)
        folder.mkdir()
        for number in range(count):
            os.link(path, folder / f"{number:04}.jpg")
        floor = floor_s(path, runs)
        seconds, peak_mb, _ = call("score", folder, "--csv", scratch / "scores.csv")
        each = seconds / count
        times = f"{seconds:.1f} s", f"{each:.3f} s", f"{floor:.3f} s", f"{each / floor:.1f}"
        yield f"{count} photos", *times, "3 ×", f"{peak_mb:.0f} MB"
