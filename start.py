"""Set Topiary up in `.venv` beside this file, and open the companion or run the tests.

    python3 start.py [FLAG...]         the flags are those of `topiary serve`, such as --lan
    python3 start.py test [FLAG...]    the flags are pytest's

It needs only Python, and is written so that an old one can still say that it is too old.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
CHECKOUT = Path(__file__).resolve().parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# The catalogues are not installed yet, so these few messages carry both languages.
TOO_OLD = (
    "Topiary needs Python 3.11 or later. Get it from https://www.python.org/downloads/\n"
    "Topiary 需要 Python 3.11 以上的版本。請從上面的網址下載。"
)
SETTING_UP = (
    "Setting Topiary up. This needs the internet and a few minutes, the first time only.\n"
    "正在安裝 Topiary。只有第一次需要網路和幾分鐘的時間。"
)
NO_ENVIRONMENT = (
    "Python could not make the folder .venv. Move Topiary to a folder that you may write to.\n"
    "On Debian or Ubuntu, first run: sudo apt install python3-venv\n"
    "Python 無法建立 .venv 資料夾。請把 Topiary 移到可以寫入的資料夾。"
)
NOT_INSTALLED = (
    "The set-up did not finish. Check the connection and the free disk space, and start again.\n"
    "安裝沒有完成。請檢查網路連線和磁碟空間，然後再啟動一次。"
)


def main(words: list[str]) -> int:
    sys.stderr.reconfigure(errors="replace")  # type: ignore[union-attr]
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(TOO_OLD)
    os.chdir(CHECKOUT)
    if words[:1] != ["test"]:
        set_up("serve", "--editable", ".")
        return hand_over("-m", "topiary_cli", "serve", *words)
    set_up("test", "--constraint", "constraints.txt", "--editable", ".[dev]")
    call("-m", "tests.browsers")
    return hand_over("-m", "pytest", "--numprocesses", "auto", *words[1:])


def set_up(purpose: str, *requirements: str) -> None:
    """Install, unless that was done for this very folder and these dependencies."""
    wanted = hashlib.sha256(os.fsencode(CHECKOUT))
    for name in "pyproject.toml", "constraints.txt":
        wanted.update((CHECKOUT / name).read_bytes())
    receipt = ENVIRONMENT / f"ready-to-{purpose}"
    whole = PYTHON.exists() and call("-c", "import pip", stderr=subprocess.DEVNULL) == 0
    if whole and receipt.exists() and receipt.read_text() == wanted.hexdigest():
        return
    print(SETTING_UP, file=sys.stderr)
    if not whole and subprocess.call([sys.executable, "-m", "venv", "--clear", ENVIRONMENT]):
        sys.exit(NO_ENVIRONMENT)
    # An older Mac then gets the last release that has a wheel for it, rather than a long build.
    quietly = "--quiet", "--disable-pip-version-check"
    if call("-m", "pip", "install", "--prefer-binary", *quietly, *requirements):
        sys.exit(NOT_INSTALLED)
    receipt.write_text(wanted.hexdigest())


def call(*words: str, stderr: int | None = None) -> int:
    return subprocess.call([PYTHON, *words], stderr=stderr)


def hand_over(*words: str) -> int:
    """Become that program, so that Ctrl-C reaches it alone. Windows can only wait for it."""
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *words])
    signal.signal(signal.SIGINT, lambda *_: None)
    return call(*words)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
