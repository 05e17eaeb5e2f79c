"""Film the sample's way from photo to winner, for the README: `python -m tools.animation`."""

import io
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from topiary_webui.app import create_app
from topiary_webui.server import listen, make_server

TARGET = Path(__file__).parents[1] / "docs" / "photo-to-winner.webp"
OWNERS = "blue", "green", "yellow"
"""Of the sample's hands. The last needs no tap."""
STEP_MS, COUNT_MS, END_MS = 1300, 400, 3500


def frames(page: Page) -> Iterator[tuple[bytes, int]]:
    """Each picture, and how long it is shown."""

    def after(selector: str) -> tuple[bytes, int]:
        page.click(selector)
        page.wait_for_selector("#step[data-step]")
        page.wait_for_timeout(STEP_MS)
        return page.screenshot(), STEP_MS

    page.goto("/")
    yield page.screenshot(), STEP_MS
    yield after("#sample")
    for colour in OWNERS:
        yield after(f"[data-key='claim {colour}']")
    yield after("[data-key=count]")
    while page.locator("dialog[open]").count():
        yield page.screenshot(), COUNT_MS
        page.wait_for_timeout(COUNT_MS)
    yield page.screenshot(), END_MS


def main() -> None:
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        listener = listen(0, lan=False)
        server = make_server(create_app(folder=Path(home)), listener)
        threading.Thread(target=server.run, daemon=True).start()
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(
            base_url=f"http://127.0.0.1:{listener.getsockname()[1]}",
            viewport={"width": 360, "height": 700},
        )
        shots, durations = zip(*frames(page), strict=True)
    first, *rest = (Image.open(io.BytesIO(shot)) for shot in shots)
    first.save(TARGET, save_all=True, append_images=rest, duration=durations, quality=70)


if __name__ == "__main__":
    main()
