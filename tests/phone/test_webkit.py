"""The same evening in Safari's engine."""

import base64

import numpy as np

from tests.benchmark.photos import write_photo
from tests.phone.journey import COUNTED, ON_TO_THE_RESULT, TOTALS, totals_on_a_laptop
from tests.phone.webkit import patiently, webkit
from topiary_vision.photo.loading import load_photo

PICTURES_SHOW = "[...document.images].every((image) => image.naturalWidth)"
LAST_ROW = """async (content, width, height) => {
  const { photos } = await import(new URL("worker/photos.js", location).href);
  const bitmap = await createImageBitmap(await (await fetch(`data:;base64,${content}`)).blob());
  const bytes = new Uint8Array(3 * width * height);
  photos.reduce({ bytes, width, height }, { bitmap, halved: 1 }, 0, 0, bitmap.width / width);
  window.lastRow = [...bytes.subarray(-3 * width)];
}"""
STARTED = "document.querySelector('#companion:not([hidden]), .failed') && 1"
FAULT = "document.querySelector('.failed #notices')?.innerText"


def wait_for_start(browser):
    patiently(lambda: browser.evaluate(STARTED, in_frame=False))
    assert not browser.evaluate(FAULT, in_frame=False)


def test_a_photo_becomes_a_confirmed_winner_that_is_there_after_a_reload(host, tmp_path):
    photo = write_photo(tmp_path / "table.jpg")
    totals = totals_on_a_laptop(photo)
    with webkit() as browser:
        browser.visit(host.url)
        wait_for_start(browser)
        host.stop()
        browser.choose("#capture input[capture]", photo)
        patiently(lambda: browser.evaluate(ON_TO_THE_RESULT))
        assert browser.evaluate(TOTALS) == totals

        browser.reload()
        wait_for_start(browser)
        browser.wait_for(COUNTED)
        assert browser.evaluate(TOTALS) == totals
        patiently(lambda: browser.evaluate(PICTURES_SHOW))


def test_the_last_rows_of_a_photo_are_those_that_a_laptop_gets(host, tmp_path):
    photo = write_photo(tmp_path / "table.jpg")
    wanted = load_photo(photo).pixels
    with webkit() as browser:
        browser.visit(f"{host.url}licences.html")
        size = [wanted.shape[1], wanted.shape[0]]
        content = base64.b64encode(photo.read_bytes()).decode()
        browser.evaluate(f"void ({LAST_ROW})('{content}', ...{size})", in_frame=False)
        row = patiently(lambda: browser.evaluate("window.lastRow", in_frame=False))
    assert np.abs(np.reshape(row, (-1, 3)) - wanted[-1]).mean() < 3
