"""The same evening in Safari's engine."""

from tests.benchmark.photos import write_photo
from tests.phone.journey import CONFIRM, CROWNED, ON_TO_THE_WINNER, TOTALS, totals_on_a_laptop
from tests.phone.webkit import patiently, webkit

PICTURES_SHOW = "[...document.images].every((image) => image.naturalWidth)"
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
        browser.click(CONFIRM)
        patiently(lambda: browser.evaluate(ON_TO_THE_WINNER))
        assert browser.evaluate(TOTALS) == totals

        browser.reload()
        wait_for_start(browser)
        browser.wait_for(CROWNED)
        assert browser.evaluate(TOTALS) == totals
        patiently(lambda: browser.evaluate(PICTURES_SHOW))
