"""The headline figures beside their targets. Times are in floors: see `photos.floor_s`."""

from pathlib import Path
from statistics import median
from timeit import timeit

import topiary
import topiary_models
from tests.benchmark import live
from tests.benchmark.calls import call
from tests.benchmark.photos import floor_s, write_folder, write_photo

FEW, MANY = 4, 44
"""Photos in two folders. The difference between their times leaves start-up aside."""


def table(scratch, runs):
    path = write_photo(scratch / "table.jpg")
    few, many = write_folder(path, FEW), write_folder(path, MANY)
    topiary.read_photo(path)  # loads the models
    call("score", path)  # compiles the modules
    peaks_mb = []

    def in_a_folder():
        return (call("score", many).seconds - call("score", few).seconds) / (MANY - FEW)

    def loaded():
        return timeit(lambda: topiary.read_photo(path), number=1)

    def cold():
        done = call("score", path)
        peaks_mb.append(done.peak_mb)
        return done.seconds

    def row(label, measure, target, runs=runs):
        """Each run has a floor of its own, in case the machine's speed drifts."""
        times, floors = zip(*((measure(), floor_s(path, 3)) for _ in range(runs)), strict=True)
        ratio = median(times) / median(floors)
        return label, f"{median(times):.3f} s", f"{ratio:.1f} ×", f"{target} ×"

    models = Path(topiary_models.__file__).parent.glob("*.onnx")
    yield f"A 12 MP JPEG of {path.stat().st_size / 1e6:.1f} MB", "Measured", "× floor", "At most"
    yield "Floor: cv2.imread", f"{floor_s(path, runs):.3f} s", "", ""
    yield row("A folder, for each photo, start-up aside", in_a_folder, 2, min(runs, 3))
    yield row("One photo, models loaded", loaded, 2.5)
    yield row("topiary score PHOTO from a cold start", cold, 8.5)
    yield (
        "All models together",
        f"{sum(m.stat().st_size for m in models) / 1e6:.1f} MB",
        "",
        "8 MB",
    )
    yield "Peak memory for one photo", f"{max(peaks_mb):.0f} MB", "", "170 MB"
    yield "Live, a still table, of one core", f"{live.still_share(scratch):.0%}", "", "10%"
