import pytest

from topiary.storage.names import file_name


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("我的 盒子", "我的 盒子.zip"),
        ('a<b>:"c"/d\\e|f?*\n', "a_b___c__d_e_f___.zip"),
        ("CON", "_CON.zip"),
        ("lpt1.old", "_lpt1.old.zip"),
        ("console", "console.zip"),
        ("..hidden. ", "hidden.zip"),
        ("", "_.zip"),
        ("bad\udcff", "bad_.zip"),
        ("鯨" * 100, "鯨" * 66 + ".zip"),
    ],
)
def test_any_text_becomes_a_name_that_windows_accepts(stem, name):
    assert file_name(stem, ".zip") == name
