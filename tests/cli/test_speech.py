"""The terminal in Traditional Chinese."""

import json
import re

import pytest
from rich.cells import cell_len

from topiary_cli.main import SUMMARIES

CHINESE = ("--lang", "zh-TW")
ENGLISH_PROSE = re.compile(r"(?<![\w`-])[A-Za-z][a-z]+ [a-z]{2,} [a-z]{2,}")


@pytest.mark.parametrize(
    "words", ["--lang zh-TW score FILE", "score --lang=zh_tw FILE", "score FILE --lang zh"]
)
def test_the_flag_goes_anywhere(run, game_file, words):
    result = run(*(game_file if word == "FILE" else word for word in words.split()))
    assert "紅色以 21 分領先。" in result.stdout
    assert "red leads with 21" in run("score", game_file).stdout


@pytest.mark.parametrize("variable", ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"])
def test_the_locale_is_followed_unless_the_flag_says_otherwise(
    run, game_file, monkeypatch, variable
):
    for each in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(each, "zh_TW.UTF-8" if each == variable else "")
    assert "領先" in run("score", game_file).stdout
    assert "leads" in run("score", game_file, "--lang", "en").stdout


@pytest.mark.parametrize("words", [(), ("sets", "export"), *((name,) for name in SUMMARIES)])
def test_help_is_translated_and_fits_the_window(run, words):
    shown = run(*words, "--help", *CHINESE).stdout
    assert shown.startswith("用法") and not ENGLISH_PROSE.findall(shown.partition("\n")[2])
    assert max(map(cell_len, shown.splitlines())) <= 80


@pytest.mark.parametrize(
    "words",
    ["scores", "score", "score a --jsno", "serve --port x", "serve --port 99999", "serve a b"],
)
def test_so_are_clicks_complaints(run, words):
    result = run(*CHINESE, *words.split())
    assert result.exit_code == 2
    assert "錯誤" in result.stderr and not ENGLISH_PROSE.findall(result.stderr)


def test_an_unknown_language_names_those_that_there_are(run, game_file):
    result = run("score", game_file, "--lang", "fr")
    assert result.exit_code == 2 and "en, zh-TW" in result.stderr


def test_what_programs_read_is_the_same(run, game_file):
    def line(*flags):
        return json.loads(run("score", game_file, "--json", *flags).stdout)

    english, chinese = line(), line(*CHINESE)
    assert english.pop("warnings") != chinese.pop("warnings")
    assert english == chinese


def test_flags_are_typed_in_chinese(run, game_file):
    def line(hand, order):
        return run("score", game_file, "--json", "--hand", hand, "--order", order).stdout

    chinese = line("藍=暴龍\uff11\uff0c大象\u3000\uff12、其他 3", "藍色\uff0c紅")
    assert chinese and chinese == line("blue=t-rex 1, elephant 2, other 3", "blue,red")


def test_columns_line_up(run, game_file):
    lines = run("score", game_file, "--explain", *CHINESE).stdout.splitlines()
    start = next(index for index, line in enumerate(lines) if "總分" in line)
    assert len({cell_len(line) for line in lines[start : start + 3]}) == 1
    heading, first_row = lines[1:3]
    assert cell_len(heading.partition("E")[0]) == cell_len(first_row.partition("螺旋")[0])
