"""`topiary check` on rendered photos, with the real reader."""

import json
import shutil
import zipfile

import pytest

from tests.tables import PHOTOS, SAMPLE_PHOTO, true_game
from topiary_webui.app import create_app


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLE_PHOTO, "friday.jpg")
    shutil.copy(PHOTOS / "sample.json", "friday.json")
    return tmp_path


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_folder_is_marked_photo_by_photo_and_summed_up(run, folder):
    other = true_game("sample")
    gone = other["visitors"].pop()
    other.pop("hands", None)
    for name, photo in ("moved", SAMPLE_PHOTO), ("refused", PHOTOS / "no-garden.jpg"):
        shutil.copy(photo, f"{name}.jpg")
        (folder / f"{name}.json").write_text(json.dumps(other))
    shutil.copy(SAMPLE_PHOTO, "alone.jpg")
    zipfile.ZipFile("backup.zip", "w").close()
    done = run("check", ".")
    spot = f"{gone['at']} {gone['facing']}"
    assert [" ".join(line.split()) for line in done.stdout.splitlines()[:-1]] == [
        "friday.jpg: All right.",
        f"moved.jpg: A total is wrong, with no question about it: it misread {spot}.",
        "refused.jpg: No garden was read.",
        "",
        "Exact totals 33.3% 1 of 3",
        "Tiles right 66.7%",
        "Visitors right 65.0%",
        "Silent errors 33.3% 1 of 3",
    ]
    assert done.exit_code == 0


@pytest.mark.parametrize("turns", [0, 1])
def test_the_companions_bug_report_is_checked_whichever_corner_was_a1(run, folder, home, turns):
    client = create_app(folder=home).test_client()
    view = client.post("/api/games", data={"file": (folder / "friday.jpg").open("rb")}).json
    url, corners = f"/api/games/{view['id']}", view["photo"]["corners"]
    if turns:
        client.post(f"{url}/corners", json={"revision": 1, "corners": corners[1:] + corners[:1]})
    (folder / "report.zip").write_bytes(client.get(f"{url}/files/report.zip").data)
    photo, summary = lines(run("check", "report.zip", "--json"))
    assert (photo["source"], photo["exact"], photo["misread"]) == ("report.zip", True, [])
    assert (summary["photos"], summary["tiles"], summary["silent"]) == (1, 1, 0)


def test_a_photo_and_its_game_named_together_count_once(run, folder):
    assert lines(run("check", "friday.jpg", "friday.json", "--json"))[-1]["photos"] == 1


def test_what_cannot_be_checked_is_named_and_costs_only_itself(run, folder):
    shutil.copy(SAMPLE_PHOTO, "alone.jpg")
    shutil.copy("friday.json", "typed.json")
    shutil.copy("friday.json", "cut.json")
    (folder / "cut.jpg").write_bytes(SAMPLE_PHOTO.read_bytes()[:300])
    (folder / "cut.zip").write_bytes(b"PK")
    (folder / "empty").mkdir()
    causes = {
        "alone.jpg": "as alone.json",
        "typed.json": "no photo of the same name",
        "cut.jpg": "damaged",
        "cut.zip": "not a bug report",
        "empty": "holds no bug report",
        "gone.jpg": "no file of that name",
    }
    done = run("check", *causes, "friday.jpg", "--json")
    *failures, _, summary = lines(done)
    assert [causes[each["source"]] in each["error"] for each in failures] == [True] * len(causes)
    assert (done.exit_code, summary["photos"]) == (1, 1)
