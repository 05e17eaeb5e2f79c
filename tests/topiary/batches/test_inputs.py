from pathlib import Path

from tests.games import write_example
from topiary.batches.inputs import MOST_DEPTH, find_inputs

JPEG = b"\xff\xd8\xff\xe0" + bytes(20)


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def names(folder):
    return [Path(item.source).relative_to(folder).as_posix() for item in find_inputs([str(folder)])]


def test_a_folder_is_walked_in_order_of_name(tmp_path):
    fill(tmp_path, {"c.JPG": JPEG, "b/z/1.heic": JPEG, "a.jpg": b"", "no extension": JPEG})
    write_example(tmp_path / "b" / "game.json")
    assert names(tmp_path) == ["a.jpg", "b/game.json", "b/z/1.heic", "c.JPG", "no extension"]


def test_what_lies_beside_photos_is_passed_over(tmp_path):
    hidden = ["._a.jpg", ".thumbnails/a.jpg", "Thumbs.db", "@eaDir/a.jpg", "a.overlay.jpg", "a.THM"]
    fill(tmp_path, dict.fromkeys(["a.jpg", *hidden], JPEG))
    sidecars = {
        "a.MOV": b"\0\0\0\x14ftypqt  ",
        "a.mp4": b"\0\0\0\x18ftypmp42",
        "a.AAE": b"<?xml",
        "a.xmp": b"<x:xmpmeta",
        "a.dng": b"II*\0",
        "a.jpg.json": b'{"title": "a.jpg"}',
        "scores.csv": b"source,taken",
    }
    fill(tmp_path, sidecars)
    assert names(tmp_path) == ["a.jpg"]


def test_a_raw_or_jpeg_xl_file_with_no_twin_is_an_input(tmp_path):
    fill(tmp_path, dict.fromkeys(["a.CR3", "b.jxl", "c.NEF", "c.JPG", "c.jxl"], b"data"))
    assert names(tmp_path) == ["a.CR3", "b.jxl", "c.JPG"]


def test_a_photo_that_is_still_in_icloud_is_said_to_be(tmp_path):
    placeholders = [".b.HEIC.icloud", ".c.jpg.icloud", ".notes.txt.icloud"]
    fill(tmp_path, dict.fromkeys(placeholders, b"bplist00") | {"a.jpg": JPEG, "c.jpg": JPEG})
    assert names(tmp_path) == ["a.jpg", "b.HEIC", "c.jpg"]
    found = find_inputs(map(str, (tmp_path, tmp_path / "b.HEIC", tmp_path / placeholders[0])))
    waiting = ["iCloud" in getattr(item, "error", "") for item in found]
    assert waiting == [False, True, False, True, True]


def test_a_link_back_up_is_followed_once(tmp_path):
    fill(tmp_path, {"sub/a.jpg": JPEG})
    (tmp_path / "sub" / "up").symlink_to(tmp_path)
    assert names(tmp_path) == ["sub/a.jpg"]


def test_an_empty_folder_is_said_to_be_empty(tmp_path):
    fill(tmp_path, {".DS_Store": b"x"})
    (failure,) = find_inputs([str(tmp_path)])
    assert "empty" in failure.error


def test_a_folder_nested_past_the_limit_is_refused_and_the_rest_is_read(tmp_path):
    fill(tmp_path, {"a.jpg": JPEG, "d/" * MOST_DEPTH + "b.jpg": JPEG})
    assert len(names(tmp_path)) == 2
    fill(tmp_path, {"d/" * (MOST_DEPTH + 5) + "c.jpg": JPEG})
    *read, refused = find_inputs([str(tmp_path)])
    assert (len(read), f"{MOST_DEPTH} folders deep" in refused.error) == (2, True)
