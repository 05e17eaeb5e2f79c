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
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.benchmark.photos import write_photo
from tests.phone.hosting import build, hosted
from tests.phone.phones import Tab, chromium, hold, send
from topiary_cli.text import columns
from topiary_webui.app import create_app
from topiary_webui.server import listen, make_server

WINDOW = 5
"""Photos at the beginning and at the end whose memory is compared."""


class Time(NamedTuple):
    """Seconds on the clock, and of the processor, which a busy machine changes far less."""

    wall_s: float
    cpu_s: float


def processes(browser):
    session = browser.browser.new_browser_cdp_session()
    found = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return found


def cpu_since(before, browser):
    """Chromium's processor time since `before = processes(browser)`."""
    used = {each["id"]: each["cpuTime"] for each in before}
    return sum(each["cpuTime"] - used.get(each["id"], 0) for each in processes(browser))


def memory_mb(browser, field):
    """A field of /proc/PID/status, for the largest renderer, which is the app's."""
    sizes = []
    for each in processes(browser):
        if each["type"] == "renderer":
            with suppress(OSError):
                status = Path(f"/proc/{each['id']}/status").read_text()
                sizes.append(dict(re.findall(r"(\w+):\s+(\d+) kB", status)))
    return int(max(sizes, key=lambda kb: int(kb.get("VmRSS", 0)))[field]) * 1024 / 1e6


def start(browser, url):
    """From opening a new tab to the companion's home page."""
    tab, before, began = Tab(browser), processes(browser), time.perf_counter()
    tab.visit(url)
    taken = Time(time.perf_counter() - began, cpu_since(before, browser))
    tab.page.close()
    return taken


def serve_laptop(folder):
    listener = listen(0, lan=False)
    server = make_server(create_app(folder=folder), listener)
    threading.Thread(target=server.run, daemon=True).start()
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


def read(browser, frame, photo):
    """The laptop's companion runs in this process, so that its processor time counts too."""
    hold(frame, file=photo)
    before, ours_s = processes(browser), time.process_time()
    answer = send(frame, "/api/games")
    assert answer["http"] == 201 and answer["players"], answer
    return Time(answer["seconds"], time.process_time() - ours_s + cpu_since(before, browser))


def medians(times):
    return Time(*map(median, zip(*times, strict=True)))


def in_seconds(taken):
    return (f"{seconds:.2f} s" for seconds in taken)


def table(scratch, browser, count, runs):
    site, photo = build(scratch / "site"), write_photo(scratch / "table.jpg")
    files = [path for path in site.rglob("*") if path.is_file()]
    size_mb = sum(len(gzip.compress(path.read_bytes())) for path in files) / 1e6
    yield "The app", "Measured", "Processor", "At most"
    yield "The folder, gzipped", f"{size_mb:.1f} MB", "", "32 MB"
    with hosted(site) as host:
        start(browser, host.url)
        ready = medians(start(browser, host.url) for _ in range(runs))
        tab = Tab(browser).visit(host.url)
    shared_mb = memory_mb(browser, "RssFile")
    yield "Ready, on a later visit", *in_seconds(ready), "4 s"

    page = browser.new_page()
    page.goto(serve_laptop(scratch / "home"))
    rounds = [
        (read(browser, page, photo), read(browser, tab.frame, photo), memory_mb(browser, "VmRSS"))
        for _ in range(count)
    ]
    on_laptop, in_app, held_mb = zip(*rounds, strict=True)
    laptop, app = medians(on_laptop), medians(in_app)
    yield "A 12 MP photo on the laptop", *in_seconds(laptop), ""
    yield "The same in the app", *in_seconds(app), ""
    yield "  × the laptop's time", *(f"{a / b:.1f}" for a, b in zip(app, laptop, strict=True)), "4"
    yield "  the first after a start", *in_seconds(in_app[0]), ""
    peak_mb = memory_mb(browser, "VmHWM")
    yield "Peak memory", f"{peak_mb:.0f} MB", "", "520 MB"
    yield "  without Chromium's own code", f"{peak_mb - shared_mb:.0f} MB", "", ""
    yield f"Memory over the first {WINDOW} photos", f"{median(held_mb[:WINDOW]):.0f} MB", "", ""
    yield f"  and the last {WINDOW} of {count}", f"{median(held_mb[-WINDOW:]):.0f} MB", "", "flat"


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
