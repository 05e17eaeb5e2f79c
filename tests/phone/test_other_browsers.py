"""The same evening in Safari's engine, and in Firefox."""

import base64

import numpy as np
import pytest
from PIL import Image

from tests.benchmark.photos import write_photo
from tests.phone.hosting import SAMPLE
from tests.phone.journey import COUNTED, ON_TO_THE_RESULT, TOTALS, totals_on_a_laptop
from tests.phone.webdriver import firefox, patiently, webkit
from tests.photo_kinds import turned
from topiary_vision.photo.loading import load_photo

PICTURES_SHOW = "[...document.images].every((image) => image.naturalWidth)"
EDGES = """async (content, width, height) => {
  const { photos, withPhotos } = await import(new URL("worker/photos.js", location).href);
  const file = await (await fetch(`data:;base64,${content}`)).blob();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  const name = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const bytes = new Uint8Array(3 * width * height);
  await withPhotos([file], () => photos.reduce({ bytes, width, height }, photos.find(name), 0, 0, 2));
  window.edges = [...bytes.subarray(0, 3 * width), ...bytes.subarray(-3 * width)];
}"""  # noqa: E501
NOTICE = "document.body.innerText.match(/.*(truncated|scrambles).*/)?.[0]"
STARTED = "document.querySelector('#companion:not([hidden]), .failed') && 1"
FAULT = "document.querySelector('.failed #notices')?.innerText"


def wait_for_start(browser):
    patiently(lambda: browser.evaluate(STARTED, in_frame=False))
    assert not browser.evaluate(FAULT, in_frame=False)


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_photo_becomes_a_confirmed_winner_that_is_there_after_a_reload(host, tmp_path, engine):
    photo = write_photo(tmp_path / "table.jpg")
    totals = totals_on_a_laptop(photo)
    with engine() as browser:
        browser.visit(host.url)
        wait_for_start(browser)
        host.stop()
        browser.choose("#capture input[capture]", photo)
        patiently(lambda: browser.evaluate(ON_TO_THE_RESULT))
        assert browser.evaluate(TOTALS) == totals

        browser.reopen()
        wait_for_start(browser)
        browser.wait_for(COUNTED)
        assert browser.evaluate(TOTALS) == totals
        patiently(lambda: browser.evaluate(PICTURES_SHOW))


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_photo_is_turned_and_shrunk_as_on_a_laptop_to_its_last_row(host, engine):
    large = Image.open(SAMPLE).resize((4000, 3000))
    with engine() as browser:
        for orientation in 1, 3, 6, 7:
            browser.visit(f"{host.url}licences.html")
            wanted = load_photo(photo := turned(large, orientation)).pixels
            size, content = [*wanted.shape[1::-1]], base64.b64encode(photo).decode()
            browser.run(f"({EDGES})('{content}', ...{size})")
            edges = patiently(lambda: browser.evaluate("window.edges", in_frame=False))
            assert np.abs(np.reshape(edges, (2, -1, 3)) - wanted[[0, -1]]).mean() < 3, orientation


@pytest.mark.parametrize(
    ("preferences", "length", "cause"),
    [({}, 150_000, "truncated"), ({"privacy.resistFingerprinting": True}, None, "scrambles")],
    ids=["half copied", "canvas scrambled"],
)
def test_firefox_names_the_cause(host, tmp_path, preferences, length, cause):
    (photo := tmp_path / "table.jpg").write_bytes(SAMPLE.read_bytes()[:length])
    with firefox(preferences) as browser:
        browser.visit(host.url)
        wait_for_start(browser)
        browser.choose("#capture input[capture]", photo)
        assert cause in patiently(lambda: browser.evaluate(NOTICE))
