"""The worker's requests as WSGI calls on the same Flask app that a laptop serves."""

from __future__ import annotations

import gc
import json
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from flask import Flask, Request
from werkzeug.test import create_environ, run_wsgi_app
from werkzeug.wsgi import ClosingIterator

import topiary_vision.doors
from topiary_phone import doors, opencv, sharing
from topiary_phone.browser import to_js

Write = Callable[[Any], None]

# The service worker passes on only the app's own requests, so to the guards they are local ones.
_OWN_ADDRESS = "http://localhost"
_NOT_PASSED_ON = ("origin", "referer", "content-length")
_PHOTO_BYTES = 8_000_000


class _Request(Request):
    def _get_file_stream(self, *_: Any, **__: Any) -> IO[bytes]:
        """A photo stays in memory. A file here is copied whenever it grows, and leaves garbage."""
        return SpooledTemporaryFile(_PHOTO_BYTES)


def put_stand_ins() -> None:
    sys.modules["cv2"] = opencv
    topiary_vision.doors.__path__ = list(doors.__path__)


def open_companion(folder: str, link: str) -> Callable[[str, str, Write], str]:
    put_stand_ins()
    gc.disable()  # importing makes many objects, and little garbage
    from topiary_webui.app import create_app

    app = create_app(folder=Path(folder))
    app.request_class = _Request
    app.config.update(ON_PHONE=True, APP_LINK=link)
    app.register_blueprint(sharing.blueprint)
    _drop_loaded_files()
    gc.freeze()
    gc.enable()
    return partial(_answer, app)


def _drop_loaded_files() -> None:
    """The installed files are in memory too, and a module's is not read twice."""
    for module in list(sys.modules.values()):
        if (path := Path(getattr(module, "__file__", None) or "")).is_file():
            path.unlink()


def _answer(app: Flask, head: str, body_path: str, write: Write) -> str:
    """`write` is given the answer's body in parts; its status and headers are returned as JSON."""
    request = json.loads(head)
    headers = {
        name: text for name, text in request["headers"].items() if name not in _NOT_PASSED_ON
    }
    environ = create_environ(
        request["path"],
        _OWN_ADDRESS + request["prefix"],
        request["query"],
        request["method"],
        headers=headers,
    )
    with Path(body_path).open("rb") as body:
        environ |= {
            "wsgi.input": body,
            "CONTENT_LENGTH": str(Path(body_path).stat().st_size),
            "CONTENT_TYPE": headers.get("content-type", ""),
        }
        parts, status, answer = run_wsgi_app(app, environ)
        with closing(ClosingIterator(parts)):
            for part in parts:
                write(to_js(part))
    if policy := answer.get("Content-Security-Policy"):
        framed = policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
        answer["Content-Security-Policy"] = framed
    return json.dumps({"status": int(status.split()[0]), "headers": list(answer)})
