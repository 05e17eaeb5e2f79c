import io
import re

from markupsafe import Markup

from tests.games import game
from topiary.batches.html_report import html_report
from topiary.plays.play import Play
from topiary.plays.questions import Question
from topiary.plays.report import Failure, Report
from topiary_scorer.notation import parse_spot
from topiary_scorer.places import PHOTO
from topiary_scorer.words import speaking
from topiary_vision.photo import refusals

TABLE = game("A1 whale 1, B1 swan 2", "red A1 E, blue A1 SE")


def page():
    def doubted(*places):
        return tuple(Question(place, "?") for place in places)

    with html_report(stream := io.BytesIO()) as report:
        report.add(Report(Play(TABLE), "1"), None)
        report.add(Failure("2", refusals.damaged().said), None)
        report.add(Report(Play(TABLE, asked=doubted(parse_spot("A1 SE"))), "3"), None)
        report.add(Report(Play(TABLE, asked=doubted(PHOTO, parse_spot("A1 E"))), "4"), None)
    return stream.getvalue().decode().partition("<body>")[2]


def test_it_opens_with_a_summary_that_leads_to_each_input_the_most_doubtful_first():
    summary, _, sections = page().partition("<section ")
    counts = re.findall(r"<summary>\s*(\d+ \w+)", summary)
    assert counts == ["2 doubtful", "1 refused", "1 scored"]
    order = ["input-4", "input-3", "input-2", "input-1"]
    assert re.findall('href="#(.*?)"', summary) == re.findall('id="(.*?)"', sections) == order


def test_in_chinese_it_has_no_english_word():
    with speaking("zh-TW"):
        assert not re.findall("[A-Za-z]{2,}", Markup(page()).striptags())
