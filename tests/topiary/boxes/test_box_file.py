import io
import json
import zipfile
from dataclasses import replace

import numpy as np
import pytest

from tests.lessons import contents, keep, plain, relit
from topiary.boxes import box_file
from topiary.boxes.box_file import export_box
from topiary.boxes.refusals import BadSet
from topiary.boxes.store import BoxStore
from topiary_vision.doors.images import to_png

(WHALE_PNG,) = plain("whale 1").pngs.values()


def import_box(store, content, name=None):
    return box_file.import_box(store, io.BytesIO(content), name)


def written(png=WHALE_PNG, tile="whale 1", times=1, **changes):
    """As docs/teaching.md gives the format, with no field that may be left out."""
    entry = {"source": "sheet.jpg", "taught": "2025-03-14T21:05:00", "tiles": {tile: "1/1.png"}}
    index = {"format": "topiary-set", "version": 1, "name": "club", "lessons": [entry] * times}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("set.json", json.dumps({**index, **changes}))
        archive.writestr("1/1.png", png)
    return buffer.getvalue()


def test_an_export_carries_everything_to_another_computer(store, tmp_path):
    first, second = plain("whale 1, écureuil 2"), plain("whale 1", "夜.jpg")
    (back,) = (grass := plain("grass 5").pngs)
    more = replace(second.lesson, game="friday", back=back, colours={"red": (40.0, 55.5, 30.0)})
    here = keep(store, "Zoë", first, replace(second, lesson=more, pngs=second.pngs | grass))
    there = import_box(BoxStore(tmp_path), export_box(store, "zoë"))
    assert [replace(x, stamp="") for x in there.named_lessons] == [
        replace(x, stamp="") for x in here.named_lessons
    ]
    assert contents(BoxStore(tmp_path), "Zoë") == contents(store, "Zoë")


@pytest.mark.parametrize("folder", ["club/", "club\\", "Downloads/club.topiary-set/"])
def test_an_export_that_was_zipped_again_imports(store, folder):
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(written())) as export, zipfile.ZipFile(buffer, "w") as again:
        for name in export.namelist():
            again.writestr(folder + name.replace("/", folder[-1]), export.read(name))
            again.writestr(f"__MACOSX/{folder}._{name}", b"Finder")
    assert import_box(store, buffer.getvalue()).known == 1
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as outer:
        outer.writestr("club.topiary-set", written())
    assert import_box(store, buffer.getvalue(), "again").known == 1


def test_an_empty_box_can_be_passed_on(store):
    store.create("club")
    assert import_box(store, export_box(store, "club"), "copy").known == 0


def test_an_import_never_replaces_a_set(store):
    store.create("club")
    with pytest.raises(BadSet, match="already a box"):
        import_box(store, written())
    assert import_box(store, written(), "club 2").known == 1


def test_more_lessons_than_the_first_release_would_import_are_taken(store):
    assert len(import_box(store, written(times=1200)).lessons) == 1200


def test_a_box_that_is_too_large_to_carry_gives_every_tile_its_first_and_latest(store, monkeypatch):
    lessons = [relit(plain("whale 3, swan 4"), 1 - step / 20) for step in range(10)]
    keep(store, "ours", *lessons)
    whole = export_box(store, "ours")
    monkeypatch.setattr(box_file, "CARRIED_BYTES", int(len(WHALE_PNG) * 4.5))
    for name, file in ("cut on import", whole), ("cut on export", export_box(store, "ours")):
        kept = [lesson.hashes for lesson in import_box(store, file, name).lessons]
        assert kept == [lessons[0].lesson.hashes, lessons[-1].lesson.hashes]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "damaged"),
        (written()[:-30], "damaged"),
        (written(png=WHALE_PNG[:50]), "damaged"),
        (written(tile="whale 9"), "damaged"),
        (written(format="other"), "not an exported box"),
        (written(version=2), "newer Topiary"),
        (written(name="../up"), "cannot name a box"),
        (written(png=to_png(np.zeros((64, 32, 3), np.uint8))), "damaged"),
        (written(png=bytes(5_000_000)), "damaged"),
        (written(png=b""), "damaged"),
    ],
    ids=range(10),
)
def test_a_bad_file_adds_nothing(store, content, cause):
    with pytest.raises(BadSet, match=cause):
        import_box(store, content)
    assert store.all() == ()
