"""The app's totals against a laptop's, photo by photo. It fails if they differ with no doubt."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.phone.hosting import build, hosted
from tests.phone.laptop import Laptop, totals
from tests.phone.phones import Tab, chromium

SAME, NO_GARDEN = "have the same totals", "show no garden to either"
DOUBTED, SILENT = "differ where there is a doubt", "differ with NO doubt"


def compare(photo, *companions):
    laptop, app = games = [each.call("/api/games", file=photo) for each in companions]
    if totals(laptop) == totals(app) and laptop["http"] == app["http"]:
        return SAME if totals(app) else NO_GARDEN
    verdict = DOUBTED if any(game.get("doubts") for game in games) else SILENT
    print(f"{photo}: laptop {totals(laptop)}, app {totals(app)} {verdict}", flush=True)
    return verdict


def photos_in(paths):
    for path in paths:
        yield from [path] if path.is_file() else sorted(path.rglob("*.jpg"))


def main():
    parser = argparse.ArgumentParser("python -m tests.phone.comparison", description=__doc__)
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a photo, or a folder with .jpg files"
    )
    photos = list(photos_in(parser.parse_args().paths))
    if not photos:
        parser.error("There is no .jpg file there.")
    with (
        TemporaryDirectory() as scratch,
        hosted(build(Path(scratch, "site"))) as host,
        sync_playwright() as playwright,
        chromium(playwright) as browser,
    ):
        companions = Laptop(Path(scratch, "home")), Tab(browser).visit(host.url)
        verdicts = [compare(photo, *companions) for photo in photos]
    counts = (f"{verdicts.count(each)} {each}" for each in (SAME, NO_GARDEN, DOUBTED, SILENT))
    print(f"Of {len(photos)} photos, {', '.join(counts)}.")
    return int(SILENT in verdicts)


if __name__ == "__main__":
    sys.exit(main())
