"""The browser for the page tests. `python -m tests.browsers` gets one if it can."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = "chromium", "chromium-browser", "google-chrome", "chrome", "msedge"
PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
HOW = (
    "There is no Chromium, so the browser tests cannot run. Install Google Chrome, or Chromium "
    "(on Debian: sudo apt install chromium), or run: python -m playwright install chromium"
)


def find_chromium(playwright):
    """The path of Chromium or a browser built on it: the system's, else Playwright's, else None."""
    paths = *map(shutil.which, NAMES), *PLACES, playwright.chromium.executable_path
    return next((path for path in paths if path and Path(path).is_file()), None)


def installers():
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield ["apt-get", "update", "-qq"]
        yield ["apt-get", "install", "-qq", "-y", "chromium", "fonts-noto-cjk"]
    yield [sys.executable, "-m", "playwright", "install", "chromium"]


def get_chromium():
    with sync_playwright() as playwright:
        for command in installers():
            if find_chromium(playwright):
                break
            print("Getting a browser:", *command, file=sys.stderr)
            unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            subprocess.call(command, stdout=subprocess.DEVNULL, env=unattended)
        return find_chromium(playwright)


if __name__ == "__main__":
    sys.exit(0 if get_chromium() else HOW)
