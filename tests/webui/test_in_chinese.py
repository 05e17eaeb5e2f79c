"""A phone set to Traditional Chinese meets no English, on any page."""

import re

import pytest
from playwright.sync_api import expect

from tests.webui.pages import Person
from tests.webui.tables import FINISHED, LEVEL, PHOTO, PHOTOS, imported, named, seen_cells, truth
from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.words import say

pytestmark = pytest.mark.slow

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

    def looks_in(self, *keys):
        for key in keys:
            self.tap_key(key)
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
    person.is_at("questions")
    person.reads()
    person.answer(1)
    person.reads()
    person.give_hands(truth())
    person.reads()
    person.tap_key("count")
    expect(page.get_by_role("heading", level=1)).to_contain_text("獲勝")
    person.sees_totals(truth())
    person.reads()
    person.looks_in("menu", "picture", "reviews")
    person.tap_key("garden")
    person.reads()
    person.tap_key("A1")
    person.reads()
    for path in ("/history", "/box"):
        page.goto(path)
        person.reads()


def test_a_photo_of_no_garden_is_refused_in_chinese(person):
    person.page.goto("/")
    person.choose("拍照", PHOTOS / "no-garden.jpg")
    person.is_at("photo")
    expect(person.page.locator("main")).to_contain_text("花園")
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
