"""Write this folder's files. Run it with the `topiary` of commit f74686d on PATH.

`ours` was taught an untaught game, a sheet with names, and a game of another box: 24 species.
`club` has only the first game. The pictures are shrunk, by way of an export, to keep them small.
"""

import io
import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
PHOTOS, SAMPLE = HERE.parents[2] / "photos", HERE.parents[2] / "photos" / "sample.jpg"


def topiary(*words):
    return subprocess.run(["topiary", *words], check=True, stdout=subprocess.PIPE).stdout


def teach_as_read(photo, name):
    game = json.loads(topiary("score", photo, "--json", "--no-set"))["game"]
    Path("game.json").write_text(json.dumps(game))
    topiary("teach", photo, "--set", name, "--game", "game.json")


def shrink(name):
    topiary("sets", "export", name, "large", "--force")
    with zipfile.ZipFile("large") as large, zipfile.ZipFile(name, "w") as small:
        for member in large.namelist():
            content = large.read(member)
            if member.endswith(".png"):
                picture = Image.open(io.BytesIO(content)).resize((80, 80)).quantize(32)
                picture.save(buffer := io.BytesIO(), "PNG", optimize=True)
                content = buffer.getvalue()
            small.writestr(member, content.replace(b"sample.jpg", b"game 0123456789ab"))


if __name__ == "__main__":
    os.chdir(tempfile.mkdtemp())
    os.environ["TOPIARY_HOME"] = "first"
    teach_as_read(SAMPLE, "club")
    teach_as_read(SAMPLE, "ours")
    rows = "ash,beech,box,elm,holly,laurel,privet,yew"
    topiary("teach", PHOTOS / "sheet.jpg", "--set", "ours", "--species", rows)
    teach_as_read(PHOTOS / "table-3.jpg", "ours")
    shrink("club")
    shrink("ours")
    os.environ["TOPIARY_HOME"] = "second"
    topiary("sets", "import", "club")
    topiary("sets", "import", "ours")
    topiary("sets", "default", "ours")
    topiary("sets", "export", "ours", HERE / "ours.topiary-set", "--force")
    shutil.copy("second/sets.sqlite3", HERE)
