"""What the shell says when the browser cannot run the app, or may not keep its games."""

import pytest
from playwright.sync_api import expect

from tests.phone.phones import Tab

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
REFUSAL = "Promise.reject(new DOMException('No.', 'SecurityError'))"


@pytest.mark.parametrize(
    ("lack", "notice"),
    [
        ("delete window.WebAssembly", "old"),
        ("delete Navigator.prototype.serviceWorker", "old"),
        (f"navigator.serviceWorker.register = () => {REFUSAL}", "refused"),
    ],
)
def test_a_browser_that_lacks_something_gets_a_plain_message(new_phone, host, lack, notice):
    tab = Tab(new_phone())
    tab.page.add_init_script(lack)
    tab.page.goto(host.url)
    expect(tab.notice(notice)).to_be_visible()
    expect(tab.page.get_by_text("Take photo")).to_be_hidden()


def test_an_iphone_is_told_once_why_to_add_the_app_to_its_home_screen(new_phone, host):
    tab = Tab(new_phone(user_agent=IPHONE)).visit(host.url)
    expect(tab.notice("home-screen")).to_contain_text("seven days")
    expect(tab.notice("home-screen")).to_be_visible()
    expect(tab.notice("offline")).to_be_hidden()
    cdp = tab.page.context.new_cdp_session(tab.page)
    assert cdp.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    expect(tab.reload().notice("home-screen")).to_be_hidden()


def test_line_is_asked_to_open_the_real_browser(new_phone, host):
    tab = Tab(new_phone(user_agent=f"{IPHONE} Line/14.21.0"))
    tab.page.goto(host.url, wait_until="commit")
    tab.page.wait_for_url("**/?openExternalBrowser=1")
    expect(tab.notice("in-app")).to_be_visible()
    assert "service-worker.js" not in host.asked


def test_another_apps_browser_shows_the_way_out(new_phone, host):
    tab = Tab(new_phone(user_agent="Mozilla/5.0 (Linux; Android 14; wv) [FB_IAB/FB4A;FBAV/490]"))
    tab.page.goto(host.url)
    expect(tab.notice("in-app")).to_contain_text(host.url)
    link = tab.page.get_by_role("link", name="Open in my browser").get_attribute("href")
    assert link == host.url.replace("http:", "intent:") + "#Intent;scheme=http;end"
