"""Each request's language, the words of scripts, and addresses under a prefix."""

import errno
import mimetypes
import re

import pytest
from playwright.sync_api import expect

from tests.webui.tables import FINISHED, imported
from topiary_webui.app import create_app


@pytest.mark.parametrize(
    ("accepted", "cookie", "query", "language"),
    [
        ("", "", "", "en"),
        ("zh-TW,zh;q=0.9,en;q=0.8", "", "", "zh-TW"),
        ("ja,en;q=0.3,zh-Hant;q=0.5", "", "", "zh-TW"),
        ("zh-TW;q=0,fr", "", "", "en"),
        ("zh-TW", "en", "", "en"),
        ("zh-TW", "nonsense", "", "zh-TW"),
        ("en", "en", "?lang=zh-TW", "zh-TW"),
    ],
)
def test_the_language_of_a_request(client, accepted, cookie, query, language):
    client.set_cookie("topiary_language", cookie)
    page = client.get(f"/{query}", headers={"Accept-Language": accepted})
    assert f'<html lang="{language}"' in page.text


def test_the_switch_is_remembered_and_two_phones_differ(open_page, client):
    game = imported(client, FINISHED)["page"]
    one, other = (open_page("phone", locale="zh-TW") for _ in range(2))
    one.goto(game)
    one.get_by_role("button", name="English").click()
    expect(one.get_by_role("link", name="History").first).to_be_visible()
    assert one.url.endswith(f"{game}#result")
    for page, heading in ((one, "Who grew"), (other, "誰的視野")):
        page.goto("/")
        expect(page.get_by_role("heading", level=1)).to_contain_text(heading)


def test_scripts_say_things_as_python_does(open_page):
    page = open_page("phone", locale="zh-TW")
    page.goto("/")
    said = page.evaluate(
        """async () => {
          const words = await import("/static/js/words.js");
          return [
            words.sayN("{count} question", "{count} questions", 1),
            words.allOf(["red", "constructor"].map(words.colourName)),
            words.joined(["whale", "hedge-g", "other-2"].map(words.speciesName)),
            words.spotName("E1 SW"),
            words.say("{A} and {b}", { a: "x", b: document.body }).length > 1,
          ];
        }"""
    )
    assert said == ["1 個問題", "紅色、constructor", "鯨魚、綠雕G、其他-2", "E1 朝左下", True]


@pytest.mark.parametrize("path", ["/games/gone", "/nowhere", "/api/games/gone/edits"])
def test_a_refusal_is_in_the_readers_language(client, path):
    answer = client.get(path, headers={"Accept-Language": "zh-TW"})
    said = answer.json["error"] if answer.is_json else re.search("<p>(.*)</p>", answer.text)[1]
    assert answer.status_code >= 400 and not re.search("[a-z]{2}", said.replace("Topiary", ""))


def test_a_full_disk_is_named(app):
    @app.post("/api/save")
    def save():
        raise OSError(errno.ENOSPC, "No space left on device")

    answer = app.test_client().post("/api/save")
    assert answer.status_code == 507 and answer.json["error"].startswith("The disk is full.")


@pytest.mark.parametrize(
    "path", ["/", "/live", "/history", "/box", "/treehouse", "/icetowers", "/scoring", "/nowhere"]
)
def test_every_address_on_a_page_honours_a_prefix(client, path):
    page = client.get(path, base_url="http://localhost/club/app").text
    addresses = re.findall(r'(?:href|src|action)="(/[^"]*)', page)
    assert addresses and all(each.startswith("/club/app/") for each in addresses)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("js/page.js", "text/javascript"),
        ("css/base.css", "text/css"),
        ("images/logo.svg", "image/svg+xml"),
    ],
)
def test_a_files_type_does_not_depend_on_windows_registry(home, name, kind):
    mimetypes.add_type("text/plain", name[name.index(".") :])
    assert create_app(folder=home).test_client().get(f"/static/{name}").mimetype == kind
