"""The app in Chromium, at a phone's size, with a profile of its own on disk."""

import base64
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browsers import HOW, find_chromium

PATIENCE_MS = 240_000
QUIET = "--disable-gpu", "--disable-background-networking", "--disable-component-update"
SCREEN = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
_HOLD = """([json, fields]) => {
  const bytes = (text) => Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (c) => c.charCodeAt());
  const form = new FormData();
  for (const [field, value] of fields) form.append(field, value.name ? new File([bytes(value.content)], value.name) : value);
  window.sent = fields.length ? { body: form } : json && { body: JSON.stringify(json), headers: { "Content-Type": "application/json" } };
}"""  # noqa: E501
_SEND = """async (path) => {
  const began = performance.now();
  const answer = await fetch(document.documentElement.dataset.root + path, sent ? { method: "POST", ...sent } : {});
  return { ...(await answer.json()), http: answer.status, seconds: (performance.now() - began) / 1000 };
}"""  # noqa: E501


@contextmanager
def chromium(playwright, *flags, **options):
    path = find_chromium(playwright)
    assert path, HOW
    options = {**SCREEN, "reduced_motion": "reduce", "args": [*QUIET, *flags], **options}
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=path, **options
        ) as context,
    ):
        context.set_default_timeout(PATIENCE_MS)
        yield context


def hold(frame, json=None, **form):
    """Give one of the companion's pages a body to send. A `Path` in the form is a file."""
    frame.evaluate(_HOLD, [json, [[field, _field(value)] for field, value in form.items()]])


def send(frame, path):
    """The JSON that a route answers to what is held, with `http` and `seconds`."""
    return frame.evaluate(_SEND, path)


def _field(value):
    if isinstance(value, Path):
        return {"name": value.name, "content": base64.b64encode(value.read_bytes()).decode()}
    return value


class Tab:
    """One tab of the app. `page` is the shell, and `frame` the companion inside it."""

    def __init__(self, context):
        self.page = context.new_page()

    @property
    def frame(self):
        return self.page.frame("companion")

    def visit(self, url):
        self.page.goto(url)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        self.page.wait_for_selector("#companion:visible, body.failed")
        assert not self.page.locator("body.failed").count(), self.page.inner_text("#notices")
        return self

    def notice(self, name):
        return self.page.locator(f"[data-notice={name}]")

    def at(self, pattern):
        """Wait for the window's address, which follows the companion's."""
        self.page.wait_for_url(f"**/#{pattern}")

    def photograph(self, photo):
        with self.page.expect_file_chooser() as chooser:
            self.frame.get_by_text("Take photo").tap()
        chooser.value.set_files(photo)
        self.at("/games/*")

    def download(self, link):
        with self.page.expect_download() as download:
            link.tap()
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()

    def call(self, path, json=None, **form):
        hold(self.frame, json, **form)
        return send(self.frame, path)

    def games(self):
        return self.call("/api/games")["games"]
