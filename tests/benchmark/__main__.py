"""Time and memory of the installed `topiary`. Run it from the checkout, on a quiet machine."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from tests.benchmark import club, live, photos, targets
from topiary_cli.text import columns


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmark", description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help="targets, stages, folder, live or club"
    )
    parser.add_argument("--runs", type=int, default=11, help="runs for each median (11)")
    parser.add_argument(
        "--counts", type=int, nargs="+", default=[50, 500], help="photos in each folder (50 500)"
    )
    parser.add_argument("--minutes", type=float, default=10, help="length of the long clip (10)")
    parser.add_argument(
        "--games",
        type=int,
        nargs=2,
        default=[100, 10_000],
        help="games in two histories (100 10000)",
    )
    asked = parser.parse_args()
    parts = {
        "targets": lambda scratch: targets.table(scratch, asked.runs),
        "stages": lambda scratch: photos.stages(scratch, asked.runs),
        "folder": lambda scratch: photos.folders(scratch, asked.counts),
        "live": lambda scratch: live.clips(scratch, asked.minutes),
        "club": lambda scratch: club.sizes(scratch, asked.runs, asked.games),
    }
    if not set(asked.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}; name none for all")
    if min(asked.runs, *asked.counts) < 1:
        parser.error("--runs and --counts must be at least 1")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for part in asked.parts or parts:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["TOPIARY_HOME"] = str(Path(scratch, "home"))
            print("", *columns(list(parts[part](Path(scratch)))), sep="\n", flush=True)


if __name__ == "__main__":
    main()
