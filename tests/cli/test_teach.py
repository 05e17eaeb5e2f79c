"""`topiary teach` on rendered photos, with the real reader."""

import json

import pytest

from tests.games import write_example
from tests.tables import PHOTOS, SAMPLE_PHOTO, SHEET_SPECIES, true_game
from topiary.boxes.store import BoxStore

SHEET = PHOTOS / "sheet.jpg"


@pytest.fixture
def garden(run):
    """The sample's garden, as read with these flags."""

    def read(*flags):
        return json.loads(run("score", SAMPLE_PHOTO, "--json", *flags).stdout)["game"]["garden"]

    return read


def test_a_sheet_names_the_species_and_the_set_can_be_passed_on(run, garden, tmp_path):
    done = run("teach", SHEET, "--set", "Ours", "--species", SHEET_SPECIES.upper())
    assert done.stdout == "Ours: lesson 1 taught 40 tiles; 40 of 40 known.\n"
    run("sets", "export", "ours", tmp_path / "box")
    run("sets", "import", tmp_path / "box", "--name", "theirs")
    assert garden("--set", "theirs") == true_game("sample")["garden"]


def test_a_table_teaches_the_default_set_until_its_lesson_is_removed(run, garden):
    untaught = garden()
    run("teach", SAMPLE_PHOTO, "--set", "ours", "--game", PHOTOS / "sample.json", "--default")
    assert BoxStore.at_home().choose().known == 20
    assert garden() == true_game("sample")["garden"] != untaught
    assert garden("--no-set") == untaught
    run("sets", "remove-lesson", "ours", 1)
    assert garden() == untaught


def test_a_taught_set_lets_a_typed_game_take_a_hand_photo(run):
    call = "score", PHOTOS / "sample.json", "--hand", f"blue={PHOTOS / 'hand.jpg'}", "--json"
    assert "name a taught set" in json.loads(run(*call).stdout)["error"]
    run("teach", SHEET, "--set", "ours", "--species", SHEET_SPECIES)
    (hand,) = json.loads(run(*call, "--set", "ours").stdout)["game"]["hands"].values()
    assert sorted(hand) == sorted(true_game("hand")["hands"]["blue"])


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ([SHEET, "--species", "ash,beech"], 1, "8 rows of tiles found, but 2 species"),
        ([SHEET, "--species", "ash,Ash"], 2, "a name of its own"),
        ([SHEET, "--species", "ash", "--game", "game.json"], 2, "goes with a sheet"),
        ([SHEET, "--corners", "0,0,9,0,9,9,0,9"], 2, "goes with a table photo"),
        ([PHOTOS / "no-garden.jpg"], 1, "No rows of tiles"),
        (["gone.jpg"], 1, "gone.jpg: The file cannot be opened"),
        ([SAMPLE_PHOTO, "--game", "gone.json"], 1, "gone.json: the file cannot be opened"),
        ([SAMPLE_PHOTO, "--game", "game.json"], 1, "The photo and the game differ"),
    ],
    ids=range(8),
)
def test_a_bad_lesson_is_refused_and_no_set_is_made(
    run, tmp_path, monkeypatch, words, status, cause
):
    monkeypatch.chdir(tmp_path)
    write_example(tmp_path / "game.json")
    done = run("teach", *words, "--set", "ours")
    assert (done.exit_code, BoxStore.at_home().all()) == (status, ())
    assert cause in done.stderr
