"""The same evening in Safari's engine."""

from tests.phone.hosting import SAMPLE
from tests.phone.journey import CONFIRM, CROWNED, TOTALS, totals_on_a_laptop
from tests.phone.webkit import patiently, webkit

PICTURES_SHOW = "[...document.images].every((image) => image.naturalWidth)"


def enter_companion(browser):
    browser.find("#companion:not([hidden]), body.failed")
    assert not browser.evaluate("document.querySelector('.failed #notices')?.innerText")
    browser.enter("#companion")


def test_a_photo_becomes_a_confirmed_winner_that_is_there_after_a_reload(host):
    with webkit() as browser:
        browser.visit(host.url)
        enter_companion(browser)
        host.stop()
        browser.choose("#capture input[capture]", SAMPLE)
        browser.click(CONFIRM)
        browser.find(CROWNED)
        assert browser.evaluate(TOTALS) == totals_on_a_laptop()

        browser.reload()
        enter_companion(browser)
        browser.find(CROWNED)
        assert browser.evaluate(TOTALS) == totals_on_a_laptop()
        patiently(lambda: browser.evaluate(PICTURES_SHOW))
