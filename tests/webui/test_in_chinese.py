"""A phone set to Traditional Chinese meets no English, on any page."""

import re

import pytest
from playwright.sync_api import expect

from tests.webui.pages import Person
from tests.webui.tables import FINISHED, LEVEL, PHOTO, PHOTOS, imported, named, seen_cells, truth
from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.words import say

NAMES = re.compile(r"Topiary|CSV|BG Stats|JPEG|QR|English")
"""The last is the switch, for someone who can read nothing else."""
SHOWN_OR_SPOKEN = """() => [
    document.title,
    document.body.innerText,
    ...[...document.querySelectorAll("option, svg text")].map(each => each.textContent),
    ...["alt", "aria-label", "placeholder", "title"].flatMap(name =>
        [...document.querySelectorAll(`[${name}]`)].map(each => each.getAttribute(name))),
].join("\\n")"""


class ChineseReader(Person):
    def reads(self):
        """All that is on the page now is Chinese, and none of it runs off the side."""
        self.page.wait_for_load_state("networkidle")
        text = NAMES.sub("", self.page.evaluate(SHOWN_OR_SPOKEN))
        assert not re.findall(r".*[A-Za-z]{2}.*", text), self.page.url
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 320, self.page.url

    def looks_in(self, *names):
        for name in names:
            self.tap(name)
            expect(self.page.get_by_role("dialog")).to_be_visible()
            self.reads()
            self.page.keyboard.press("Escape")


@pytest.fixture
def person(open_page):
    return ChineseReader(open_page("phone", locale="zh-TW", viewport={"width": 320, "height": 640}))


def test_from_a_photo_through_a_question_to_the_winner(person, reader):
    page, cell = person.page, seen_cells(reader.game)[0]
    tile = reader.game.garden[cell]
    reader.misread(cell)
    as_read, right = Answer(say("face down")), Answer(say("{tile}", tile=tile), {cell: tile})
    question = say("Is {cell} {this} or {that}?", cell=cell, this=as_read.said, that=tile)
    reader.doubts = (Doubt(cell, question, (as_read, right)),)
    page.goto("/")
    person.choose("拍照", PHOTO)
    expect(page.get_by_text("有 1 個地方要確認")).to_be_visible()
    person.reads()
    page.locator("#doubts [data-answer='1']").tap()
    person.give_hands(truth())
    for key in ("A1", "players", "turns", "species", "more red", "date", "corners"):
        person.tap_key(key)
        person.reads()
        page.keyboard.press("Escape")
    person.tap("確認並揭曉贏家")
    expect(page.get_by_role("heading", level=1)).to_contain_text("獲勝")
    person.sees_totals(truth())
    person.reads()
    expect(page.locator("#reviews .together").first).to_be_visible()
    person.looks_in("如果…", "成績圖片")
    for path in ("/history", "/box"):
        page.goto(path)
        person.reads()


def test_a_photo_of_no_garden_is_refused_in_chinese(person):
    person.page.goto("/")
    person.choose("拍照", PHOTOS / "no-garden.jpg")
    expect(person.page.get_by_text("無法計分")).to_be_visible()
    expect(person.page.locator("#doubts")).to_contain_text("花園。請")
    person.reads()


def test_every_page(person, app, client):
    names = dict(zip(FINISHED.players, ("阿美", "小明", "阿公", "志豪"), strict=True))
    game = named(client, imported(client, FINISHED), **names)
    client.delete(f"/api/games/{imported(client, LEVEL)['id']}")
    player = client.get("/api/roster").json["players"][0]
    ids = {"<game_id>": game["id"], "<player_id>": player["id"]}
    rules = (rule for rule in app.url_map.iter_rules() if "GET" in rule.methods)
    paths = [r.rule for r in rules if not r.rule.startswith(("/api/", "/static/", "/words/"))]
    assert {"/", "/live", "/history", "/box", "/scoring", "/treehouse"} < set(paths)
    for path in (*paths, "/games/gone", "/nowhere"):
        person.page.goto(re.sub(r"<\w+>", lambda part: ids[part[0]], path))
        person.reads()
