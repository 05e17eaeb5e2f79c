"""Topiary in another program's Python. Each test starts an interpreter of its own."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from tests.photo_kinds import saved
from tests.tables import SAMPLE_PHOTO, true_totals

SCRIPT = """
import json, os, sys, warnings
from PIL import Image, ImageFile
import topiary

def settings():
    return Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES, "HEIF" in Image.OPEN

before = settings()
report = topiary.read_photo(sys.argv[1])
print(json.dumps({
    "totals": {colour: score.total for colour, score in report.scores.items()},
    "settings kept": settings() == before and "PIL" not in repr(warnings.filters),
    "telemetry off": os.environ["ORT_DISABLE_TELEMETRY"],
}))
"""


def python(*words, cwd, **variables):
    environment = {k: v for k, v in os.environ.items() if k != "ORT_DISABLE_TELEMETRY"} | variables
    command = [sys.executable, *map(str, words)]
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


def test_a_script_beside_modules_of_common_names_reads_a_photo_and_disturbs_nothing(tmp_path):
    for name in "models", "vision", "scorer", "webui", "cli":
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    (tmp_path / "script.py").write_text(SCRIPT)
    (tmp_path / "table.heic").write_bytes(saved(Image.open(SAMPLE_PHOTO), "HEIF"))
    done = python("script.py", "table.heic", cwd=tmp_path)
    told = {"totals": true_totals("sample"), "settings kept": True, "telemetry off": "1"}
    assert (json.loads(done.stdout or "null"), done.stderr) == (told, "")


def test_a_persons_own_choice_of_telemetry_stands(tmp_path):
    ask = "import os, topiary_vision.doors; print(os.environ['ORT_DISABLE_TELEMETRY'])"
    assert python("-c", ask, cwd=tmp_path, ORT_DISABLE_TELEMETRY="0").stdout.strip() == "0"


@pytest.mark.parametrize("remains", ["", "raise ImportError('libGL.so.1')"])
def test_a_broken_install_is_not_blamed_on_the_photo(tmp_path, remains):
    (tmp_path / "cv2.py").write_text(remains)
    done = python("-m", "topiary_cli", "score", SAMPLE_PHOTO, SAMPLE_PHOTO, cwd=tmp_path)
    assert done.returncode == 1
    assert done.stderr.count("pip install --force-reinstall opencv-python-headless") == 1
    assert SAMPLE_PHOTO.name not in done.stderr and "Traceback" not in done.stderr
