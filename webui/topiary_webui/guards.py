"""What keeps the companion safe on a home network: Host, key, origin and response headers."""

from __future__ import annotations

import ipaddress
import secrets
import socket
from datetime import timedelta
from urllib.parse import urlsplit

from flask import Flask, Response, abort, current_app, request

from topiary_scorer.words import say

KEY_COOKIE = "topiary_key"
KEY_COOKIE_LIFE = timedelta(days=400)
SAFE_METHODS = frozenset({"GET", "HEAD", "OPTIONS"})
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def install(app: Flask) -> None:
    for check in (_check_host, _check_key, _check_origin):
        app.before_request(check)
    app.after_request(_remember_key)
    app.after_request(_add_headers)


def _check_host() -> None:
    if not _is_our_host(request.host, lan=current_app.config["KEY"] is not None):
        abort(400, say("Topiary is not served under this name. Use the address that it printed."))


def _is_our_host(host: str, lan: bool) -> bool:
    """Another site can point its own name at this machine, but never a bare address."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return False
    try:
        return ipaddress.ip_address(name).is_loopback or lan
    except ValueError:
        own = socket.gethostname().lower()
        return name == "localhost" or (lan and name in (own, f"{own}.local"))


def _is_key(offered: str | None) -> bool:
    key: str | None = current_app.config["KEY"]
    return bool(key and offered and secrets.compare_digest(offered.encode(), key.encode()))


def _check_key() -> None:
    offered = (request.args.get("key"), request.cookies.get(KEY_COOKIE))
    if current_app.config["KEY"] is None or any(map(_is_key, offered)):
        return
    if any(offered):
        abort(401, say("The key has been changed. Scan the new QR code on the computer."))
    abort(401, say("This companion is locked. Scan the QR code on the computer that runs it."))


def _check_origin() -> None:
    """Browsers name the calling site on every change; scripts such as curl name none."""
    if request.method in SAFE_METHODS:
        return
    site = request.headers.get("Sec-Fetch-Site", "same-origin")
    own = f"{request.scheme}://{request.host}"
    if site not in ("same-origin", "none") or request.headers.get("Origin", own) != own:
        abort(403, say("Another site may not change anything here. Use Topiary's own page."))


def _remember_key(response: Response) -> Response:
    if _is_key(request.args.get("key")):
        key = current_app.config["KEY"]
        response.set_cookie(KEY_COOKIE, key, KEY_COOKIE_LIFE, httponly=True, samesite="Lax")
    return response


def _add_headers(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    return response
