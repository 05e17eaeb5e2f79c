"""The product asks nothing of `cv2` or of a door that the phone's stand-ins lack. No browser."""

import ast
import inspect
import re
import sys
from importlib import import_module
from unittest.mock import Mock, patch

import pytest

from builder.places import PHONE, PRODUCT
from tests.phone.sources import DOORS, cv2_uses, imports_of, web_modules

IN_THE_BROWSER = {
    *("cv2", "jinja2", "markupsafe", "numpy", "werkzeug"),
    *re.findall(r"^\w+", (PHONE / "requirements.txt").read_text(), re.MULTILINE),
}
ONLY_IN_A_CHECKOUT = {"babel"}
NOT_IN_THE_BROWSER = {
    "concurrent",
    "ctypes",
    "multiprocessing",
    "ssl",
    "subprocess",
    "unittest",
    "xml",
}


@pytest.fixture(scope="module")
def stand_in():
    """Import a part of `topiary_phone`, with nothing behind it."""

    def load(name):
        with patch.dict(sys.modules, {"_browser": Mock(), "pyodide.ffi": Mock()}):
            return import_module(f"topiary_phone.{name}")

    import_module("numpy")  # or `patch.dict` would unload it
    return load


def test_every_cv2_call_fits_the_adapter(stand_in):
    adapter, lacking = vars(stand_in("opencv")), []
    uses = [use for use in cv2_uses() if not use.is_constant]
    for use in uses:
        try:
            found = adapter[use.name]
            if use.call and not any(isinstance(each, ast.Starred) for each in use.call.args):
                keywords = {each.arg: None for each in use.call.keywords if each.arg}
                inspect.signature(found).bind(*use.call.args, **keywords)
        except (KeyError, TypeError) as error:
            lacking.append(f"{use.where}: cv2.{use.name}: {error}")
    assert len(uses) > 20
    assert not lacking, "Add these to webui/phone/topiary_phone/opencv"


def test_all_that_is_taken_from_a_door_is_in_its_stand_in(stand_in):
    taken = {
        (name.removeprefix(f"{DOORS}."), where)
        for where, tree in web_modules().items()
        for name in imports_of(where, tree, used=True)
        if name.startswith(f"{DOORS}.") and name.count(".") == DOORS.count(".") + 2
    }
    assert taken
    for name, where in sorted(taken):
        door, function = name.split(".")
        assert hasattr(stand_in(f"doors.{door}"), function), f"{where} uses {name}"


@pytest.mark.parametrize("name", ["decode", "to_jpeg", "to_png", "from_png"])
def test_the_image_doors_take_the_same_arguments(stand_in, name):
    laptop, phone = import_module(f"{DOORS}.images"), stand_in("doors.images")
    assert inspect.signature(getattr(phone, name)) == inspect.signature(getattr(laptop, name))


def test_the_companion_imports_only_what_a_browser_has():
    allowed = (sys.stdlib_module_names - NOT_IN_THE_BROWSER) | IN_THE_BROWSER
    allowed |= ONLY_IN_A_CHECKOUT | {package.name for package in PRODUCT}
    lacking = [
        f"{where} imports {name}"
        for where, tree in web_modules().items()
        for name in imports_of(where, tree)
        if name.partition(".")[0] not in allowed
    ]
    assert not lacking, "Put these behind a door, or in webui/phone/requirements.txt"
