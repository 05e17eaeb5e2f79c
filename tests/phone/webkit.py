"""Safari's engine, by WebDriver: Debian's `webkit2gtk-driver`, on a virtual screen."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

PATIENCE_S = 300
HOW = "The WebKit test needs: apt install webkit2gtk-driver xvfb xauth"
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


class WebKit:
    def __init__(self, url):
        self._url = url
        patiently(lambda: self._send("GET", "/status"))
        self._url += "/session/" + self._send("POST", "/session", capabilities={})["sessionId"]
        self._window = self._send("GET", "/window")

    def visit(self, address):
        self._send("POST", "/url", url=address)

    def reload(self):
        self._enter(in_frame=False)
        self._send("POST", "/refresh")

    def wait_for(self, selector):
        patiently(lambda: self._find(selector))

    def click(self, selector):
        patiently(lambda: not self._send("POST", f"/element/{self._find(selector)}/click"))

    def choose(self, selector, path):
        self._send("POST", f"/element/{self._find(selector)}/value", text=str(path))

    def evaluate(self, expression, in_frame=True):
        self._enter(in_frame)
        return self._send("POST", "/execute/sync", script=f"return {expression}", args=[])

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


@contextmanager
def webkit():
    assert shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"), HOW
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    environment = {**os.environ, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LANGUAGE": "en"}
    with subprocess.Popen(command, env=environment, start_new_session=True) as driver:
        try:
            yield WebKit(f"http://127.0.0.1:{port}")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)
