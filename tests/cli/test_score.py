"""`topiary score` on game files. Photos are in `test_score_photos.py`."""

import csv
import errno
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.games import EXAMPLE, EXAMPLE_SCORES, write_example


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_the_json_line(run, game_file):
    done = run("score", game_file, "--json")
    line = json.loads(done.stdout)
    assert (done.exit_code, done.stderr) == (0, "")
    assert "blue's hand is not counted yet" in line.pop("warnings")
    assert line == {
        "source": str(game_file),
        "game": EXAMPLE,
        "scores": EXAMPLE_SCORES,
        "winners": ["red"],
        "tie_break": None,
        "provisional": True,
        "status": "provisional",
        "doubts": [],
        "corners": None,
        "taken": None,
    }


def test_the_tally_as_text(run, game_file):
    assert run("score", game_file).stdout.splitlines()[1:5] == [
        "  Player  Sight  Bonus  Hand  Total",
        "  red        15      4     2     21",
        "  blue        7      2     -      9",
        "  red leads with 21.",
    ]
    assert "whale 2 in hand scores 2: whale 3 (C1)" in run("score", game_file, "--explain").stdout


def test_missing_hands_are_named_in_one_breath(run, tmp_path):
    assert run("score", write_example(tmp_path / "g.json", hands={})).stdout.splitlines()[-1] == (
        "  Provisional: the game is unfinished: red has 1 of 8 and blue has 1 of 8 visitors out; "
        "the hands of red and blue are not counted yet."
    )


def test_flags_override_the_file(run, game_file):
    flags = "--hand", "RED = swan 3", "--hand", "blue=Whale 2, C3 1, C3 3", "--order", "blue, red"
    line = json.loads(run("score", game_file, "--json", *flags).stdout)
    assert {colour: row["hand"] for colour, row in line["scores"].items()} == {"red": 3, "blue": 4}
    assert line["game"]["turn_order"] == ["blue", "red"]


def test_a_flag_can_mend_the_files_hand(run, tmp_path):
    path = write_example(tmp_path / "game.json", hands={"red": ["whale 1"]})
    assert run("score", path).exit_code == 1
    assert run("score", path, "--hand", "red=whale 2").exit_code == 0


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--hand", "green=whale 2"], "colours are red and blue"),
        (["--hand", "whale 2"], "has no colour"),
        (["--hand", "red=whale 7"], "from 1 to 5"),
        (["--hand", "red=gone.jpg"], "no photo at gone.jpg"),
        (["--hand", "red=whale 2", "--hand", "Red=swan 1"], "given twice"),
        (["--hand", "red=@0"], "write @1 for the first"),
        (["--hand", "red=@1", "--hand", "blue=@1"], "claim one hand"),
        (["--hand", "red=@1"], "goes with a photo"),
        (["--order", "red,green"], "colours are red and blue"),
        (["--corners", "1,2,3"], "eight numbers"),
        (["--corners", "0,0,9,0,9,9,0,9"], "goes with a photo"),
        (["--set", "club"], "no taught box"),
        (["second.json", "--order", "red,blue"], "one input only"),
    ],
)
def test_a_wrong_call_exits_with_2(run, game_file, flags, cause):
    done = run("score", game_file, "--json", *flags)
    assert (done.exit_code, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_bad_input_costs_only_its_own_line(run, tmp_path, game_file):
    write_example(tmp_path / "bad.json", hands={"red": ["whale 1"]})
    done = run("score", tmp_path, tmp_path / "gone.json", "--json")
    bad, good, gone = map(json.loads, done.stdout.splitlines())
    assert (done.exit_code, good["scores"]) == (1, EXAMPLE_SCORES)
    assert "whale 1 is at A1 and in red's hand" in bad["error"]
    assert "cannot be opened" in gone["error"]


def test_the_csv_opens_in_excel(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_example(tmp_path / "=1+1, Zoë.json")
    run("score", "=1+1, Zoë.json", "gone.json", "--csv", "out/scores.csv")
    path = tmp_path / "out" / "scores.csv"
    assert path.read_bytes().decode().split("\r\n")[:3] == [
        "\ufeffsource,taken,colour,sight,bonus,hand,total,place,winner,provisional,doubts,error",
        '"\'=1+1, Zoë.json",,red,15,4,2,21,1,yes,yes,0,',
        '"\'=1+1, Zoë.json",,blue,7,2,0,9,2,no,yes,0,',
    ]
    assert "cannot be opened" in rows_of(path)[2]["error"]


def test_names_stay_text_in_the_report(run, tmp_path):
    visitors = [{"colour": "<script>", "at": "A1", "facing": "E"}]
    run("score", write_example(tmp_path / "g.json", visitors=visitors), "--report", tmp_path / "r")
    page = (tmp_path / "r").read_text()
    assert "&lt;script&gt; leads" in page and "<script>" not in page


@pytest.mark.parametrize("flag", ["--csv", "--report"])
def test_output_never_overwrites_an_input(run, tmp_path, game_file, flag):
    before = game_file.read_bytes()
    (tmp_path / "link").symlink_to(game_file)
    other = write_example(tmp_path / "other.json")
    for typed, target in (game_file, game_file), (tmp_path, tmp_path / "link"), (other, game_file):
        done = run("score", typed, flag, target)
        assert (done.exit_code, game_file.read_bytes()) == (2, before)


def test_a_place_that_cannot_be_written_is_refused_before_any_work(run, game_file):
    done = run("score", game_file, "--csv", game_file / "scores.csv")
    assert (done.exit_code, done.stdout) == (2, "")
    assert "cannot be written" in done.stderr


@pytest.mark.parametrize("flag", ["--csv", "--report"])
def test_a_file_that_excel_holds_does_not_cost_the_batch(run, game_file, monkeypatch, flag):
    held, replace = game_file.with_name("scores.out"), Path.replace

    def as_on_windows(self, target):
        if Path(target) == held:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(self, target)

    run("score", game_file, flag, held)
    last_week = held.read_text().replace("21", "12")
    held.write_text(last_week)
    monkeypatch.setattr(Path, "replace", as_on_windows)
    done = run("score", game_file, flag, held)
    assert (done.exit_code, held.read_text()) == (0, last_week)
    assert "open in another program, so the new one is scores-2.out" in done.stderr
    assert "21" in held.with_name("scores-2.out").read_text()


@pytest.mark.parametrize("flag", ["--csv", "--report"])
def test_a_full_disk_is_called_that_and_the_older_file_stays(run, game_file, monkeypatch, flag):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    run("score", game_file, flag, older := game_file.with_name("scores.out"))
    older.write_text(last_week := older.read_text().replace("21", "12"))
    monkeypatch.setattr(os, "fsync", full)
    done = run("score", game_file, flag, older)
    assert (done.exit_code, older.read_text()) == (1, last_week)
    assert "disk is full" in done.stderr
    assert set(older.parent.iterdir()) == {game_file, older}


def test_a_folder_of_files_that_cannot_be_read_has_a_line_for_each(run, tmp_path):
    files = {"a.dng": b"II*\0" + bytes(9), "b.jxl": b"\xff\x0a" + bytes(9), ".c.jpg.icloud": b"b"}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    lines = run("score", tmp_path, "--json").stdout.splitlines()
    for line, cause in zip(lines, ("raw file", "JPEG XL", "iCloud"), strict=True):
        assert cause in json.loads(line)["error"]


def test_the_review_is_printed_only_when_asked_for(run, game_file):
    assert "Best visitor" not in run("score", game_file).stdout
    text = run("score", game_file, "--review").stdout
    assert (text.count("final garden"), text.count("Best visitor")) == (1, 2)
    line = json.loads(run("score", game_file, "--review", "--json").stdout)
    assert list(line["review"]) == ["red", "blue"]


def test_flags_may_be_typed_in_chinese(run, game_file):
    flags = "--hand", "藍＝鯨魚　４，Ｃ３　１", "--order", "藍色、紅色"
    line = json.loads(run("score", game_file, "--json", *flags).stdout)
    assert line["game"]["hands"]["blue"] == ["whale 4", "t-rex 1"]
    assert line["game"]["turn_order"] == ["blue", "red"]


@pytest.fixture
def long_run(tmp_path, game_file):
    """A run with more to print than a pipe holds, so that it waits, part done, for the test."""
    files = "--csv", "scores.csv", "--report", "report.html"
    command = [
        sys.executable,
        "-m",
        "topiary_cli",
        "score",
        "--json",
        *files,
        *["game.json"] * 2000,
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        process.stdout.readline()
        yield process


def test_ctrl_c_keeps_what_is_done(tmp_path, long_run):
    long_run.send_signal(signal.SIGINT)
    done = 1 + len(long_run.communicate()[0].splitlines())
    assert (long_run.returncode, done < 2000) == (130, True)
    assert len(rows_of(tmp_path / "scores.csv")) == 2 * done
    assert (tmp_path / "report.html").read_text().count("<section") == done


def test_so_does_a_reader_that_stops_listening(tmp_path, long_run):
    long_run.stdout.close()
    assert b"Traceback" not in long_run.stderr.read()
    assert rows_of(tmp_path / "scores.csv")[0]["total"] == "21"
