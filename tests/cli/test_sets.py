import json
import subprocess
import sys

import pytest

from tests.lessons import contents, keep, plain
from topiary.boxes.store import BoxStore


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store = BoxStore.at_home()
    keep(store, "club", plain("whale 1, whale 3"), plain("hedge-a 2", "friday.jpg"))
    return store


def test_with_no_sets_the_list_says_how_to_make_one(run):
    done = run("sets")
    assert (done.exit_code, done.stdout) == (0, "")
    assert "topiary teach" in done.stderr


def test_show_gives_tiles_and_lessons(run, store):
    assert run("sets", "show", "club").stdout.splitlines() == [
        "club: 3 of 40 known, 2 lessons",
        "  hedge-a  -  2  -  -  -",
        "  whale    1  -  3  -  -",
        "  lesson 1  2025-03-14 21:05  sheet.jpg   2 tiles",
        "  lesson 2  2025-03-14 21:05  friday.jpg   1 tile",
    ]


def test_changes_show_in_the_list(run, store):
    run("sets", "rename", "club", "Home")
    run("sets", "default", "home")
    run("sets", "remove-lesson", "home", 1)
    run("sets", "rename-species", "home", "hedge-a", "swan")
    listed = json.loads(run("sets", "list", "--json").stdout)
    assert listed == {
        "name": "Home",
        "default": True,
        "known": 1,
        "species": ["swan"],
        "lessons": [2],
    }
    assert "no default box" in run("sets", "default", "--none").stdout


def test_a_join_needs_a_yes_and_can_be_undone(run, store):
    rename = "sets", "rename-species", "club", "hedge-a", "whale"
    before = store.get("club")
    for answer in "", "n\n":
        assert (run(*rename, stdin=answer).exit_code, store.get("club")) == (1, before)
    for yes in lambda: run(*rename, stdin="y\n"), lambda: run(*rename, "--yes"):
        assert (yes().exit_code, store.get("club").species) == (0, ("whale",))
        run("sets", "part-species", "club", "whale")
        assert store.get("club").tiles == before.tiles
    run(*rename, "--swap")
    assert store.get("club").identity_of("whale") == before.identity_of("hedge-a")


def test_delete_asks_first(run, store):
    assert run("sets", "delete", "club", stdin="n\n").exit_code == 1
    assert store.get("club")
    assert run("sets", "delete", "club", "--yes").exit_code == 0
    assert store.all() == ()


def test_export_and_import(run, store):
    assert run("sets", "export", "club").stdout == "Wrote club.topiary-set.\n"
    assert run("sets", "import", "club.topiary-set", "--name", "copy").exit_code == 0
    assert contents(store, "copy") == contents(store, "club")


def test_an_export_replaces_only_an_export_and_only_when_told(run, store, game_file):
    run("sets", "export", "club")
    assert "--force" in run("sets", "export", "club").stderr
    assert run("sets", "export", "club", "--force").exit_code == 0
    before = game_file.read_bytes()
    assert run("sets", "export", "club", game_file, "--force").exit_code == 1
    assert game_file.read_bytes() == before


def test_an_unknown_set_is_told_the_known_ones(run, store):
    done = run("sets", "show", "clubb")
    assert (done.exit_code, "There is: club" in done.stderr) == (1, True)


def test_an_export_gets_a_name_that_windows_accepts(run, store):
    store.rename("club", 'Mum: "best"?')
    assert run("sets", "export", 'Mum: "best"?').stdout == "Wrote Mum_ _best__.topiary-set.\n"


def test_a_damaged_file_is_named_with_the_way_out(run, store):
    store.path.write_bytes(b"damaged" * 100)
    done = run("sets")
    assert (done.exit_code, "set it aside" in done.stderr) == (1, True)


def test_a_full_disk_says_so_and_loses_nothing(run, store):
    resource = pytest.importorskip("resource")
    run("sets", "export", "club")
    before = store.all()
    done = subprocess.run(
        [
            sys.executable,
            "-B",
            "-m",
            "topiary_cli",
            "sets",
            "import",
            "club.topiary-set",
            "--name=b",
        ],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
    )
    assert (done.returncode, "The disk is full" in done.stderr, store.all()) == (1, True, before)
