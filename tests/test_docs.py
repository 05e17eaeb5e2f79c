"""What the README and the docs show is what the product does."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.games import EXAMPLE
from topiary.batches.spreadsheet import COLUMNS
from topiary_cli import live, score, sets, teach
from topiary_scorer import gamefile

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A working folder with the checkout's photos, in which an example may write."""
    for folder in "topiary", "tests":
        (tmp_path / folder).symlink_to(ROOT / folder)
    monkeypatch.chdir(tmp_path)


def test_the_readmes_first_command_prints_what_is_shown(run, checkout):
    _, *words = shlex.split(blocks("README.md", "sh")[0].splitlines()[-1])
    assert run(*words).stdout.startswith(blocks("README.md", "text")[0])


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_example_prints_its_comments(page, checkout, capsys):
    (example,) = blocks(page, "python")
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"^ *# (.*)", example, re.MULTILINE)


def test_the_game_file_and_every_field_and_column_are_documented(run, game_file):
    assert blocks("docs/formats.md", "json")[0] == gamefile.dumps(gamefile.from_dict(EXAMPLE))
    fields = json.loads(run("score", game_file, "--json").stdout)
    assert {*fields, *COLUMNS} <= set(re.findall(r"`(\w+)`", text_of("docs/formats.md")))


@pytest.mark.parametrize(
    ("page", "commands"),
    [
        ("commands", [score.command]),
        ("live", [live.command]),
        ("teaching", [teach.command, *sets.command.commands.values()]),
    ],
)
def test_every_flag_is_documented(page, commands):
    names = {name for command in commands for each in command.params for name in each.opts}
    flags = {name for name in names if name.startswith("--")}
    assert flags <= set(re.findall(r"--[\w-]+", text_of(f"docs/{page}.md")))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target).lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
