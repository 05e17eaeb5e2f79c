"""The same evening in Safari's engine."""

from tests.phone.hosting import SAMPLE
from tests.phone.journey import CONFIRM, CROWNED, TOTALS, totals_on_a_laptop
from tests.phone.webkit import patiently, webkit

PICTURES_SHOW = "[...document.images].every((image) => image.naturalWidth)"
STARTED = "document.querySelector('#companion:not([hidden]), .failed') && 1"
FAULT = "document.querySelector('.failed #notices')?.innerText"


def wait_for_start(browser):
    patiently(lambda: browser.evaluate(STARTED, in_frame=False))
    assert not browser.evaluate(FAULT, in_frame=False)


def test_a_photo_becomes_a_confirmed_winner_that_is_there_after_a_reload(host):
    with webkit() as browser:
        browser.visit(host.url)
        wait_for_start(browser)
        host.stop()
        browser.choose("#capture input[capture]", SAMPLE)
        browser.click(CONFIRM)
        browser.wait_for(CROWNED)
        assert browser.evaluate(TOTALS) == totals_on_a_laptop()

        browser.reload()
        wait_for_start(browser)
        browser.wait_for(CROWNED)
        assert browser.evaluate(TOTALS) == totals_on_a_laptop()
        patiently(lambda: browser.evaluate(PICTURES_SHOW))
