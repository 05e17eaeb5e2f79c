"""What the README and the docs show is what the product does."""

import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest

import start
from tests.games import EXAMPLE
from topiary.plays.spreadsheet import COLUMNS
from topiary_cli import live, score, sets, teach
from topiary_scorer import gamefile

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PACKAGES = (
    "scorer/topiary_scorer",
    "vision/topiary_vision",
    "topiary",
    "cli",
    "models",
    "webui",
    "tools",
    "tests",
)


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


def test_the_readmes_command_prints_what_is_shown(run, checkout):
    _, *words = shlex.split(blocks("README.md", "sh")[1])
    assert run(*words).stdout.startswith(blocks("README.md", "text")[0])


def test_the_readme_and_the_package_name_the_same_pythons():
    project = tomllib.loads(text_of("pyproject.toml"))["project"]
    oldest, *_, newest = re.findall(r"Python :: (3\.\d+)", " ".join(project["classifiers"]))
    assert f"Python {oldest} to {newest}" in text_of("README.md")
    assert project["requires-python"] == f">={oldest}"
    assert (f"3.{start.OLDEST_MINOR}", f"3.{start.NEWEST_MINOR}") == (oldest, newest)


def test_the_readme_lists_every_page():
    assert {page.name for page in PAGES[1:]} == set(
        re.findall(r"docs/(.*?\.md)", text_of(PAGES[0]))
    )


def test_the_map_for_contributors_names_every_folder_and_only_what_exists():
    named = set(re.findall(r"`([\w/]+(?:/|\.py))`", text_of("docs/contributing.md")))
    files = [path.relative_to(ROOT) for top in PACKAGES for path in (ROOT / top).rglob("*.py")]
    paths = {f"/{file.as_posix()}" for file in files} | {"/start.py"}
    packages = [path.parent for top in PACKAGES[:3] for path in (ROOT / top).glob("*/__init__.py")]
    assert {f"{package.name}/" for package in packages} <= named
    assert not {name for name in named if not any(f"/{name}" in path for path in paths)}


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
