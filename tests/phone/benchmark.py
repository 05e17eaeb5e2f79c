"""The app's size, start, speed and memory in Chromium. Run it on a quiet Linux machine."""

import argparse
import gzip
import re
import threading
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmark.photos import write_photo
from tests.phone.hosting import build, hosted
from tests.phone.phones import Tab, call, chromium
from topiary_cli.text import columns
from topiary_webui.app import create_app
from topiary_webui.server import listen, make_server

WINDOW = 5
"""Photos at the beginning and at the end whose memory is compared."""


def renderers(tab):
    """Each process that runs pages and their workers, as its folder in /proc."""
    session = tab.page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return [Path(f"/proc/{each['id']}") for each in processes if each["type"] == "renderer"]


def memory_mb(tab, field):
    """Of the largest, which is the app's: `VmRSS` is what it holds now, and `VmHWM` its peak."""
    sizes = []
    for process in renderers(tab):
        with suppress(OSError):
            sizes += re.findall(rf"{field}:\s+(\d+)", (process / "status").read_text())
    return max(map(int, sizes)) * 1024 / 1e6


def start_s(browser, url):
    """From opening a new tab to the companion's home page."""
    tab, began = Tab(browser), time.perf_counter()
    tab.visit(url)
    seconds = time.perf_counter() - began
    tab.page.close()
    return seconds


def serve_laptop(folder):
    listener = listen(0, lan=False)
    server = make_server(create_app(folder=folder), listener)
    threading.Thread(target=server.run, daemon=True).start()
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


def read_s(frame, photo):
    answer = call(frame, "/api/games", file=photo)
    assert answer["http"] == 201, answer
    return answer["seconds"]


def table(scratch, browser, count, runs):
    site, photo = build(scratch / "site"), write_photo(scratch / "table.jpg")
    files = [path for path in site.rglob("*") if path.is_file()]
    size_mb = sum(len(gzip.compress(path.read_bytes())) for path in files) / 1e6
    yield "The app", "Measured", "At most"
    yield "The folder, gzipped", f"{size_mb:.1f} MB", "32 MB"
    with hosted(site) as host:
        start_s(browser, host.url)
        ready_s = median(start_s(browser, host.url) for _ in range(runs))
        tab = Tab(browser).visit(host.url)
    yield "Ready, on a later visit", f"{ready_s:.1f} s", "5 s"

    laptop = browser.new_page()
    laptop.goto(serve_laptop(scratch / "home"))
    rounds = [
        (read_s(laptop, photo), read_s(tab.frame, photo), memory_mb(tab, "VmRSS"))
        for _ in range(count)
    ]
    laptop_s, app_s, held_mb = zip(*rounds, strict=True)
    yield "A 12 MP photo on the laptop", f"{median(laptop_s):.2f} s", ""
    yield "The same in the app", f"{median(app_s):.2f} s", ""
    yield "  × the laptop's time", f"{median(app_s) / median(laptop_s):.1f}", "4"
    yield "  the first after a start", f"{app_s[0]:.2f} s", ""
    yield "Peak memory", f"{memory_mb(tab, 'VmHWM'):.0f} MB", "450 MB"
    yield f"Memory over the first {WINDOW} photos", f"{median(held_mb[:WINDOW]):.0f} MB", ""
    yield f"  and the last {WINDOW} of {count}", f"{median(held_mb[-WINDOW:]):.0f} MB", "flat"


def main():
    parser = argparse.ArgumentParser("python -m tests.phone.benchmark", description=__doc__)
    parser.add_argument("--photos", type=int, default=30, help="photos to read (30)")
    parser.add_argument("--runs", type=int, default=5, help="starts for the median (5)")
    asked = parser.parse_args()
    with (
        TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        chromium(playwright) as browser,
    ):
        rows = list(table(Path(scratch), browser, asked.photos, asked.runs))
    print(*columns(rows), sep="\n")


if __name__ == "__main__":
    main()
