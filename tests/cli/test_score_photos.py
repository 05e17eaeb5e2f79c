"""`topiary score` on rendered photos, with the real reader."""

import csv
import json
import re
import shutil

import pytest
from PIL import Image, ImageFilter

from tests.photo_kinds import KINDS, dated, saved, turned
from tests.tables import PHOTOS, SAMPLE_PHOTO, is_state, true_game, true_totals
from topiary.reading import pipeline


@pytest.fixture
def score(run):
    """The one line of JSON."""
    return lambda *words: json.loads(run("score", *words, "--json").stdout)


@pytest.fixture(scope="module")
def sample():
    with Image.open(SAMPLE_PHOTO) as image:
        return image.copy()


def totals(line):
    return {colour: row["total"] for colour, row in line["scores"].items()}


def test_the_sample_becomes_its_tally(score):
    line = score(SAMPLE_PHOTO)
    assert is_state(line["game"], true_game("sample"))
    assert (totals(line), line["provisional"]) == (true_totals("sample"), True)


def test_the_game_that_was_read_can_be_saved_and_scored_again(score, tmp_path):
    line = score(SAMPLE_PHOTO)
    (tmp_path / "game.json").write_text(json.dumps(line["game"]))
    assert score(tmp_path / "game.json")["scores"] == line["scores"]


def test_no_garden_is_an_error_and_another_games_grid_has_its_corners(run):
    done = run("score", PHOTOS / "no-garden.jpg", PHOTOS / "other-game.jpg", "--json")
    bare, other = map(json.loads, done.stdout.splitlines())
    assert done.exit_code == 1
    assert (set(bare), "No 5×5 garden" in bare["error"]) == ({"source", "error"}, True)
    assert (set(other), len(other["corners"])) == ({"source", "error", "corners"}, 4)


def test_another_games_grid_is_read_if_a_person_insists(run, score):
    assert "add --insist" in run("score", PHOTOS / "other-game.jpg").stderr
    assert "scores" in score(PHOTOS / "other-game.jpg", "--insist")


def test_a_small_garden_in_a_panorama_is_read_at_the_files_detail(score, tmp_path, sample):
    panorama = Image.new("RGB", (8000, 1600), sample.getpixel((20, 600)))
    panorama.paste(sample.resize((1200, 900)), (5000, 400))
    panorama.save(tmp_path / "panorama.jpg", quality=92)
    line = score(tmp_path / "panorama.jpg")
    assert totals(line) == true_totals("sample")
    assert line["corners"][0] == pytest.approx([5296, 500], abs=20)


def test_every_kind_of_file_gives_the_same_tally(run, tmp_path, sample):
    copies = {f"{kind}.JPG": save(sample) for kind, save in KINDS.items()}
    copies["on its side 庭.png"] = turned(sample, 6)
    copies["messenger.jpg"] = saved(sample.resize((1280, 960)), quality=75)
    for name, content in copies.items():
        (tmp_path / name).write_bytes(content)
    lines = map(json.loads, run("score", tmp_path, "--json").stdout.splitlines())
    assert [(line["source"], totals(line)) for line in lines] == [
        (str(tmp_path / name), true_totals("sample")) for name in sorted(copies)
    ]


def test_corners_are_in_pixels_of_the_full_size_upright_photo(score, tmp_path, sample):
    large = tmp_path / "large.jpg"
    large.write_bytes(turned(sample.resize((4000, 3000)), 8))
    expected = [2.5 * pixels for corner in score(SAMPLE_PHOTO)["corners"] for pixels in corner]
    for flags in (), ("--corners", ",".join(map(str, expected))):
        line = score(large, *flags)
        assert [x for corner in line["corners"] for x in corner] == pytest.approx(expected, abs=40)
        assert totals(line) == true_totals("sample")


def test_corners_that_cross_are_refused(score):
    line = score(SAMPLE_PHOTO, "--corners", "0,0,900,900,900,0,0,900")
    assert "clockwise from the top left" in line["error"]


@pytest.mark.parametrize("hand", ["C1 4, C3 3, A3 1", PHOTOS / "hand.jpg"], ids=["typed", "photo"])
def test_a_hand_is_matched_to_species_that_have_no_names(score, hand):
    assert true_totals("hand")["blue"] > true_totals("sample")["blue"]
    assert totals(score(SAMPLE_PHOTO, "--hand", f"blue={hand}")) == true_totals("hand")


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        ("red=yew 4, box 3, laurel 1", "have no names"),
        ("pink=C3 1", "this game's colours are"),
        (f"red={PHOTOS / 'no-garden.jpg'}", "red's hand photo: "),
    ],
    ids=range(3),
)
def test_a_hand_that_does_not_fit_is_an_error_and_never_a_zero(run, hand, cause):
    done = run("score", SAMPLE_PHOTO, "--hand", hand)
    assert (done.exit_code, done.stdout) == (1, "")
    assert cause in done.stderr


def test_a_folder_gives_csv_overlays_and_a_report_with_doubtful_photos_first(run, tmp_path, sample):
    folder, out = tmp_path / "games", tmp_path / "out"
    (folder / "later").mkdir(parents=True)
    (folder / "a.jpg").write_bytes(dated(sample, "2025:03:14 21:05:09"))
    (folder / "b.jpg").write_bytes(saved(sample)[:5000])
    cut_off = sample.crop((230, 0, *sample.size)).filter(ImageFilter.GaussianBlur(1))
    cut_off.save(folder / "later" / "a.jpg")
    files = "--csv", out / "scores.csv", "--report", out / "report.html", "--overlay", out
    done = run("score", folder, *files)
    assert (done.exit_code, "Scored 2 of 3 inputs" in done.stderr) == (1, True)

    with (out / "scores.csv").open(encoding="utf-8-sig") as stream:
        rows = list(csv.DictReader(stream))
    assert {row["colour"]: int(row["total"]) for row in rows[:4]} == true_totals("sample")
    assert (rows[0]["taken"], rows[0]["provisional"]) == ("2025-03-14 21:05:09", "yes")
    assert "truncated" in rows[4]["error"]

    page = (out / "report.html").read_text()
    assert re.findall("<h2>(.*)</h2>", page)[0] == str(folder / "later" / "a.jpg")
    assert page.count("data:image/jpeg") == 2
    for name, photo in ("a.overlay.jpg", sample), ("a-2.overlay.jpg", cut_off):
        with Image.open(out / name) as overlay:
            assert overlay.size == photo.size


def test_an_overlay_beside_its_photo_is_not_scored_next_time(run, tmp_path):
    shutil.copy(SAMPLE_PHOTO, tmp_path / "table.jpg")
    for _ in range(2):
        assert len(run("score", tmp_path, "--overlay", tmp_path, "--json").stdout.splitlines()) == 1
    assert sorted(path.name for path in tmp_path.iterdir()) == ["table.jpg", "table.overlay.jpg"]
    assert (tmp_path / "table.jpg").read_bytes() == SAMPLE_PHOTO.read_bytes()


def test_a_fault_in_the_reader_costs_only_that_photo(run, monkeypatch, game_file):
    monkeypatch.setattr(pipeline, "read", lambda *_: 1 / 0)
    photo, typed = map(
        json.loads, run("score", SAMPLE_PHOTO, game_file, "--json").stdout.splitlines()
    )
    assert ("ZeroDivisionError" in photo["error"], typed["winners"]) == (True, ["red"])


def test_damaged_sets_cost_a_warning_and_not_the_photo(score, home):
    (home / "sets.sqlite3").write_text("Dear diary" * 99)
    line = score(SAMPLE_PHOTO)
    assert totals(line) == true_totals("sample")
    assert "sets.sqlite3 is damaged" in line["warnings"][-1]
