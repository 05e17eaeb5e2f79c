"""A companion with an empty data folder, by Flask's test client or in Chromium."""

import threading
from contextlib import ExitStack

import pytest
from axe_playwright_python.sync_playwright import Axe
from flask import Flask
from playwright.sync_api import expect, sync_playwright

import topiary_vision.table
from tests.browsers import HOW, find_chromium
from tests.webui.tables import Reader
from topiary_webui.app import create_app
from topiary_webui.server import listen, make_server

PATIENCE_MS = 45_000
SCREENS = {
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1280, "height": 800}},
}
BROKEN_PICTURES = "[...document.images].filter(i => i.complete && !i.naturalWidth).map(i => i.alt)"
QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


@pytest.fixture
def app(home):
    return create_app(folder=home)


@pytest.fixture
def reader(monkeypatch):
    """The real reader, held to the truth about `PHOTO` but for the slips that a test plants."""
    wrapped = Reader()
    monkeypatch.setattr(topiary_vision.table, "read_table", wrapped)
    return wrapped


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture(scope="session")
def _waitress():
    """One production server for all tests, which each put their own app behind it."""
    front = Flask(__name__)
    listener = listen(0, lan=False)
    threading.Thread(target=make_server(front, listener).run, daemon=True).start()
    return front, f"http://127.0.0.1:{listener.getsockname()[1]}"


@pytest.fixture
def server(_waitress, app):
    """The address of `app`. It is served in this process, so `monkeypatch` reaches it."""
    front, url = _waitress
    front.wsgi_app = app
    return url


@pytest.fixture(scope="session")
def launch():
    """`launch(*flags)` starts Chromium."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            pytest.skip(HOW)
        yield lambda *flags: playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


@pytest.fixture(scope="session")
def browser(launch):
    with launch() as chromium:
        yield chromium


@pytest.fixture
def open_page(request, server):
    """`open_page("phone", color_scheme="dark")` gives a page. A script's error fails the test."""
    errors = []

    def note_refusal(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(screen, browser=None, **options):
        browser = browser or request.getfixturevalue("browser")
        context = browser.new_context(
            **{"base_url": server, "reduced_motion": "reduce", **SCREENS[screen], **options}
        )
        context.set_default_timeout(PATIENCE_MS)
        page = stack.enter_context(context).new_page()
        page.on("pageerror", errors.append)
        page.on("console", note_refusal)
        return page

    with ExitStack() as stack:
        yield open_page
    assert not errors


@pytest.fixture(params=SCREENS)
def page(request, open_page):
    """A page at phone width, and then at laptop width. `page.goto("/history")` finds the server."""
    return open_page(request.param)


@pytest.fixture
def phone(open_page):
    return open_page("phone")


@pytest.fixture(scope="session")
def check_accessible():
    """`check_accessible(page)` fails on a serious axe finding, a broken picture or side scroll."""
    axe = Axe()

    def check(page):
        found = axe.run(page).response["violations"]
        serious = {
            violation["id"]: [(n["html"][:120], n["failureSummary"]) for n in violation["nodes"]]
            for violation in found
            if violation["impact"] in ("serious", "critical")
        }
        assert not serious
        assert not page.evaluate(BROKEN_PICTURES)
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    return check
