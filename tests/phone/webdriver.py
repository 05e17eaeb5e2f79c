"""Safari's engine and Firefox, by WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

PATIENCE_S = 300
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


class Refused(Exception):
    """The driver's own error, as for an element that is not there yet."""


def patiently(attempt):
    """The first true result."""
    deadline, last = time.monotonic() + PATIENCE_S, None
    while time.monotonic() < deadline:
        try:
            if last := attempt():
                return last
        except (Refused, OSError) as error:
            last = error
        time.sleep(0.5)
    raise TimeoutError(last)


class Browser:
    def __init__(self, url, wanted):
        self._url = url
        patiently(lambda: self._send("GET", "/status"))
        session = self._send("POST", "/session", capabilities={"alwaysMatch": wanted})
        self._url += f"/session/{session['sessionId']}"
        self._window = self._send("GET", "/window")

    def visit(self, address):
        self._send("POST", "/url", url=address)

    def reopen(self):
        """Not the driver's refresh, which in Firefox goes past the service worker."""
        address = self.evaluate("location.href", in_frame=False)
        self.visit("about:blank")
        self.visit(address)

    def wait_for(self, selector):
        patiently(lambda: self._find(selector))

    def choose(self, selector, path):
        self._send("POST", f"/element/{self._find(selector)}/value", text=str(path))

    def evaluate(self, expression, in_frame=True):
        self._enter(in_frame)
        return self._send("POST", "/execute/sync", script=f"return {expression}", args=[])

    def run(self, script):
        """As the page's own: the driver's scripts have buffers of their own kind in Firefox."""
        self.evaluate(f"void window.eval({json.dumps(script)})", in_frame=False)

    def _find(self, selector):
        self._enter()
        return self._send("POST", "/element", using="css selector", value=selector)[_ELEMENT]

    def _enter(self, in_frame=True):
        """Each time, as the driver loses the frame whenever that goes to another page."""
        self._send("POST", "/window", handle=self._window)
        if in_frame:
            self._send("POST", "/frame", id=0)

    def _send(self, method, path, **fields):
        body = json.dumps(fields).encode() if method == "POST" else None
        request = Request(
            self._url + path, body, {"Content-Type": "application/json"}, method=method
        )
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_S) as answer:
                return json.load(answer)["value"]
        except HTTPError as error:
            raise Refused(error.read().decode()) from None


def webkit():
    how = "The WebKit tests need: apt install webkit2gtk-driver xvfb xauth"
    assert shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"), how
    return _driven(["xvfb-run", "--auto-servernum", "WebKitWebDriver"], {})


def firefox(preferences=None):
    if not shutil.which("geckodriver"):
        pytest.skip("needs Firefox, and geckodriver on the PATH")
    options = {"args": ["-headless"], "prefs": preferences or {}}
    return _driven(["geckodriver", "--log=fatal"], {"moz:firefoxOptions": options})


@contextmanager
def _driven(driver, wanted):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with TemporaryDirectory(ignore_cleanup_errors=True) as profiles:
        ours = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LANGUAGE": "en", "TMPDIR": profiles}
        command = [*driver, f"--port={port}"]
        with subprocess.Popen(command, env=os.environ | ours, start_new_session=True) as process:
            try:
                yield Browser(f"http://127.0.0.1:{port}", wanted)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)
