"""The app's totals against a laptop's, photo by photo. It fails if they differ with no doubt."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.phone.hosting import build, hosted
from tests.phone.phones import Tab, chromium
from topiary_webui.app import create_app


def totals(view):
    return {player["colour"]: player["total"] for player in view.get("players", ())}


def compare(tab, laptop, photos):
    """For each photo, whether the totals are the same, and whether either raised a doubt."""
    for photo in photos:
        with photo.open("rb") as file:
            ours = laptop.post("/api/games", data={"file": file}).json
        theirs = tab.call("/api/games", file=photo)
        same, doubted = totals(ours) == totals(theirs), ours.get("doubts") or theirs.get("doubts")
        if not same:
            note = "with a doubt" if doubted else "WITH NO DOUBT"
            print(f"{photo}: laptop {totals(ours)}, app {totals(theirs)}, {note}", flush=True)
        yield same, bool(doubted)


def main():
    parser = argparse.ArgumentParser("python -m tests.phone.comparison", description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER", help="of JPEG photos")
    photos = [path for each in parser.parse_args().folders for path in sorted(each.glob("*.jpg"))]
    with (
        TemporaryDirectory() as scratch,
        hosted(build(Path(scratch, "site"))) as host,
        sync_playwright() as playwright,
        chromium(playwright) as browser,
    ):
        laptop = create_app(folder=Path(scratch, "home")).test_client()
        results = list(compare(Tab(browser).visit(host.url), laptop, photos))
    differing = [doubted for same, doubted in results if not same]
    silent = differing.count(False)
    print(f"{len(photos)} photos: {len(differing)} differ, {silent} of them with no doubt.")
    return 1 if silent or not photos else 0


if __name__ == "__main__":
    sys.exit(main())
