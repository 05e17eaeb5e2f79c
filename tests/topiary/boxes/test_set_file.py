import io
import json
import zipfile

import pytest
from PIL import Image

from tests.lessons import lesson
from tests.photo_kinds import saved
from topiary.boxes.set_file import export_set, import_set
from topiary.boxes.sets import BadSet, SetStore

(WHALE_PNG,) = lesson("whale 1").pngs.values()


def version_1(png=WHALE_PNG, tile="whale 1", **changes):
    """Written out here, not by `export_set`, as every later release must open it."""
    entry = {"source": "sheet.jpg", "taught": "2025-03-14T21:05:00", "tiles": {tile: "1/1.png"}}
    index = {"format": "topiary-set", "version": 1, "name": "club", "lessons": [entry]}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("set.json", json.dumps({**index, **changes}))
        archive.writestr("1/1.png", png)
    return buffer.getvalue()


def test_a_version_1_file_opens():
    store = SetStore.at_home()
    assert import_set(store, version_1()).name == "club"
    assert list(store.lessons("club")) == [lesson("whale 1")]


def test_an_export_carries_everything_to_another_computer(tmp_path):
    here, there = SetStore.at_home(), SetStore(tmp_path)
    lessons = [lesson("whale 1, écureuil 2"), lesson("whale 1", "夜.jpg")]
    here.create("Zoë", lessons)
    import_set(there, export_set(here, "zoë"))
    assert list(there.lessons("Zoë")) == lessons


def test_an_import_never_replaces_a_set():
    store = SetStore.at_home()
    store.create("club")
    with pytest.raises(BadSet, match="already a set"):
        import_set(store, version_1())
    assert import_set(store, version_1(), "club 2").known == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "damaged"),
        (version_1()[:-30], "damaged"),
        (version_1(png=WHALE_PNG[:50]), "damaged"),
        (version_1(tile="whale 9"), "damaged"),
        (version_1(format="other"), "not an exported set"),
        (version_1(version=2), "newer Topiary"),
        (version_1(name="../up"), "cannot name a set"),
        (version_1(png=saved(Image.new("RGB", (32, 64)), "PNG")), "not a small square"),
        (version_1(png=bytes(5_000_000)), "unpacks to more"),
    ],
    ids=range(9),
)
def test_a_bad_file_adds_nothing(content, cause):
    with pytest.raises(BadSet, match=cause):
        import_set(SetStore.at_home(), content)
    assert SetStore.at_home().all() == ()
