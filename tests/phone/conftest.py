"""The built app, a host for it, and a browser. They are slow, so they wait for `--phone`."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.phone.hosting import build, hosted
from tests.phone.phones import PATIENCE_MS, Tab, chromium


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    if not request.config.getoption("--phone"):
        pytest.skip("needs --phone")
    return build(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(site):
    with hosted(site) as host:
        yield host


@pytest.fixture(scope="module")
def playwright(site):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as started:
        yield started


@pytest.fixture
def new_phone(playwright):
    """`new_phone(*flags, locale=...)` gives a browser. A script's error fails the test."""
    errors = []

    def new_phone(*flags, **options):
        context = stack.enter_context(chromium(playwright, *flags, **options))
        context.on("weberror", lambda fault: errors.append(fault.error))
        return context

    with ExitStack() as stack:
        yield new_phone
    assert not errors


@pytest.fixture
def tab(new_phone, host):
    """The app, after its first visit."""
    return Tab(new_phone()).visit(host.url)
