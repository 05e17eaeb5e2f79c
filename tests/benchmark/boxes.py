"""What a taught box costs: `python -m tests.benchmark.boxes`, on a quiet machine."""

import argparse
import os
import tempfile
from statistics import median

from tests.benchmark.calls import call
from tests.lessons import relit, sheet
from tests.tables import SAMPLE_PHOTO
from topiary.boxes.box_file import export_box
from topiary.boxes.store import BoxStore
from topiary.boxes.teaching import teach
from topiary_cli.text import columns


def rows(runs):
    """One `topiary score` from a cold start, as the box is taught a sheet again and again."""
    store, taught = BoxStore.at_home(), 0
    yield "Sheets taught", "Seconds", "CPU seconds", "Peak MB", "Export MB"
    for sheets in (0, 1, 4, 12):
        while taught < sheets:
            teach(store, relit(sheet(), 1 - taught / 40), "ours")
            taught += 1
        calls = [call("score", SAMPLE_PHOTO) for _ in range(runs)]
        yield (
            sheets,
            f"{median(each.seconds for each in calls):.2f}",
            f"{median(each.cpu_seconds for each in calls):.2f}",
            f"{median(each.peak_mb for each in calls):.0f}",
            f"{len(export_box(store, 'ours')) / 1e6:.1f}" if sheets else "-",
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11, help="runs for each median (11)")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TOPIARY_HOME"] = scratch
        print(*columns(list(rows(parser.parse_args().runs))), sep="\n")


if __name__ == "__main__":
    main()
