"""Try an installed Topiary away from the checkout: its names, its files and each kind of work."""

import json
import subprocess
import sys
from importlib.metadata import files
from pathlib import Path

import pillow_heif
from PIL import Image

from topiary.storage.files import SAMPLE_PHOTO
from topiary_webui.app import create_app

installed = [path.parts for path in files("topiary") if path.parts[0] != ".."]
packages = {parts[0] for parts in installed if not parts[0].endswith(".dist-info")}
assert all(name.startswith("topiary") for name in packages), packages
assert all((name, "py.typed") in installed for name in packages), packages

Path("photos").mkdir()
with Image.open(SAMPLE_PHOTO) as sample:
    sample.save("photos/table.jpg", quality=95)
    sample.save("photos/table.avif", quality=90, speed=10)
    sample.save("photos/table.tiff")
    pillow_heif.from_pillow(sample).save("photos/table.heic", enc_params={"preset": "ultrafast"})
command = Path(sys.executable).with_name("topiary")
flags = "--json", "--report", "report.html", "--lang", "zh-TW"
lines = subprocess.check_output([command, "score", "photos", *flags]).splitlines()
first, *others = (json.loads(line)["scores"] for line in lines)
assert first and others == [first] * 3, (first, others)
assert "視線" in Path("report.html").read_text(encoding="utf-8")

client = create_app().test_client()
game = client.post("/api/games", data={"start": "sample"}).json
for address in "/", game["page"], "/history", "/box", "/treehouse", "/static/js/api.js":
    assert client.get(address).status_code == 200, address
print("scored:", {colour: score["total"] for colour, score in first.items()})
