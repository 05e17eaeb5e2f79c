import io
import json
import tarfile
import zipfile
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings, strategies

from tests import lessons
from tests.topiary.club.seasons import backed_up, games, photographed, play, restored
from topiary.club.backup.layout import BadBackup
from topiary.club.backup.reading import open_backup


@pytest.fixture
def backup(club, history):
    shot, pictures = photographed(play(1, "Ana"))
    history.add(shot, "table.jpg", pictures)
    lessons.keep(club.boxes, "club", lessons.plain("whale 1"))
    return backed_up(club)


def members(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def with_tar(content, change):
    """`change` takes each file's name and content, and gives them anew."""
    files, stream = members(content), io.BytesIO()
    with (
        tarfile.open(fileobj=io.BytesIO(files["games.tar"])) as old,
        tarfile.open(fileobj=stream, mode="w", format=tarfile.USTAR_FORMAT) as new,
    ):
        for header in old:
            header.name, data = change(header.name, old.extractfile(header).read())
            header.size = len(data)
            new.addfile(header, io.BytesIO(data))
    return zipped({**files, "games.tar": stream.getvalue()})


def with_game(content, **fields):
    def change(name, data):
        is_game = name.endswith(".json")
        game = json.loads(data) if is_game else {}
        return name, json.dumps(game | {"row": game["row"] | fields}).encode() if game else data

    return with_tar(content, change)


def test_a_backup_that_was_unzipped_and_zipped_again_still_restores(backup, history, other):
    files = members(with_game(backup))
    again = {f"backup/{name}": data for name, data in files.items()}
    restored(other, zipped({**again, "__MACOSX/backup/._backup.json": b"\0\5"}))
    assert games(other.history) == games(history)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda _: b"", "not a Topiary backup"),
        (lambda _: b"\xff\xd8 a photo", "not a Topiary backup"),
        (lambda _: zipped({"set.json": "{}"}), "not a Topiary backup"),
        (lambda _: zipped({"backup.json": '{"format": "diary"}'}), "not a Topiary backup"),
        (lambda _: zipped({"backup.json": '{"format": "topiary-backup", "version": 3}'}), "newer"),
        (lambda whole: whole[: len(whole) // 2], "damaged"),
        (lambda whole: whole.replace(b"pixels", b"pixeIs"), "damaged"),
        (lambda whole: zipped({**members(whole), "games.tar": bytes(1024)}), "damaged"),
        (lambda whole: zipped({**members(whole), "boxes/1.zip": b"no box"}), "damaged"),
        (lambda whole: zipped({**members(whole), "players.json": "[" * 99_999}), "damaged"),
        (lambda whole: with_game(whole, text="{}"), "damaged"),
        (lambda whole: with_game(whole, id="../../escaped"), "damaged"),
        (lambda whole: with_game(whole, source="\ud800"), "damaged"),
        (lambda whole: with_tar(whole, lambda n, d: (n.replace(".jpg", "/../x"), d)), "damaged"),
        (lambda whole: zipped({**members(whole), "zeros": bytes(30_000_000)}), "holds more"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_written(backup, other, spoil, reason):
    with pytest.raises(BadBackup, match=reason):
        restored(other, spoil(backup))
    assert (games(other.history), other.roster.members(), other.boxes.all()) == ([], [], ())


def test_no_name_in_a_backup_becomes_a_path(backup, other, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path / "other")
    strays = {"../escaped": b"", "lan.key": b"", str(tmp_path / "absolute"): b""}
    assert restored(other, zipped({**members(backup), **strays})).counts == {"added": 1}
    assert {path.name for path in tmp_path.rglob("*")} == {
        "other",
        "history.sqlite3",
        "sets.sqlite3",
    }


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(strategies.randoms(use_true_random=True))
def test_a_changed_byte_is_refused_or_does_no_harm(backup, random):
    spoilt = bytearray(backup)
    # The zip's own records are at its end, and are where a change is least sure to be noticed.
    spoilt[random.randrange(-random.choice([400, len(backup)]), 0)] ^= random.randrange(1, 256)
    with (
        suppress(BadBackup),
        open_backup(io.BytesIO(spoilt)) as opened,
        open_backup(io.BytesIO(backup)) as sound,
    ):
        assert list(opened.games()) == list(sound.games())
