"""The production server round the app."""

from __future__ import annotations

import logging
import socket
from typing import Protocol

from flask import Flask
from waitress import create_server

THREADS = 16
"""Far more than read photos at once, so that a tap is answered while uploads wait their turn."""
_MOST_SPOOLED_BYTES = 2_000_000_000
"""More than any route takes, a backup's included, so that it is the app that refuses, in words."""


class Server(Protocol):
    def run(self) -> None:
        """Serve until Ctrl-C."""


def listen(port: int, lan: bool) -> socket.socket:
    """Raise `OSError` if the port is taken. Port 0 is any free one."""
    return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))


def make_server(app: Flask, listener: socket.socket) -> Server:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server: Server = create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        ident="Topiary",
        max_request_body_size=_MOST_SPOOLED_BYTES,
    )
    return server
