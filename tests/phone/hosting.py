"""Building the app, and serving it as the plainest host would: in a subfolder, with no headers."""

import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
SUBFOLDER = "/clubs/taipei/"
SAMPLE = CHECKOUT / "tests" / "photos" / "sample.jpg"


def build(folder):
    subprocess.run([sys.executable, CHECKOUT / "webui" / "build-app", folder], check=True)
    return Path(folder)


class Host:
    """Serves `folder`, which may be changed meanwhile, until it is stopped."""

    def __init__(self, folder):
        self.folder = folder
        self.asked = []
        self.open = threading.Event()
        """While this is clear, the large files are held back."""
        self.open.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUBFOLDER}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self.open.set()
        self._server.shutdown()
        self._server.server_close()

    def _handler(host):
        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                name = path.partition("?")[0].removeprefix(SUBFOLDER)
                host.asked.append(name)
                if name.endswith(".wasm"):
                    host.open.wait()
                self.directory = str(host.folder)
                return super().translate_path(name) if path.startswith(SUBFOLDER) else ""

            def log_message(self, *_):
                pass

        return Handler


@contextmanager
def hosted(folder):
    host = Host(folder)
    try:
        yield host
    finally:
        host.stop()
