"""Set Topiary up in `.venv` beside this file, and open the companion or run the tests.

    python3 start.py [FLAG...]         the flags are those of `topiary serve`, such as --lan
    python3 start.py test [FLAG...]    the flags are pytest's

It needs only Python, and is written so that an old one can still look for a newer.
"""

from __future__ import annotations

import hashlib
import os
import platform
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SOURCE_FOLDERS = (".", "cli", "models", "scorer", "vision", "webui")

OLDEST_MINOR = 11
NEWEST_MINOR = 14
"""Of Python 3: the last that ONNX Runtime has wheels for."""
OFF_THE_PATH = ("/usr/local/bin", "/opt/homebrew/bin", "~/.local/bin")
"""Where python.org, Homebrew and uv put Pythons."""
DESCRIBE = "import sys; print(sys.version_info[1], sys.maxsize > 2**32, repr(sys.version))"
DOWNLOADS = {"darwin": "macos/", "win32": "windows/"}

# The catalogues are not installed yet, so these few messages carry both languages.
NO_PYTHON = (
    "Topiary needs a 64-bit Python from 3.{oldest} to 3.{newest} on this computer, "
    "and found none.\n"
    "Install Python 3.{newest} and start again. Your other Pythons can stay.\n"
    "Topiary 在這台電腦上需要 64 位元的 Python 3.{oldest} 到 3.{newest}，但是沒有找到。\n"
    "請安裝 Python 3.{newest}，然後再啟動一次；原有的 Python 不必移除。\n"
    "https://www.python.org/downloads/{page}"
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
    if not (receipt.exists() and receipt.read_text() == wanted.hexdigest() and fit(str(PYTHON))):
        make_environment()
        print(SETTING_UP, file=sys.stderr)
        # An older Mac then gets the last release that has a wheel for it, not a long build.
        options = "--prefer-binary", "--quiet", "--disable-pip-version-check"
        if call("-m", "pip", "install", *options, *requirements):
            sys.exit(NOT_INSTALLED)
        make_paths_relative()
        receipt.write_text(wanted.hexdigest())
    # Python skips the install's .pth file where iCloud has marked it hidden.
    os.environ["PYTHONPATH"] = os.pathsep.join(str(CHECKOUT / name) for name in SOURCE_FOLDERS)


def make_environment() -> None:
    """One that is there stays if it is whole, and has worked or is of the Python we would use."""
    present = fit(str(PYTHON))
    whole = present and call("-c", "import pip", stderr=subprocess.DEVNULL) == 0
    if whole and any(ENVIRONMENT.glob("ready-to-*")):
        return
    python = next((command for command in pythons() if fit(*command)), None)
    if whole and (python is None or fit(*python) == present):
        return
    if python is None:
        page = DOWNLOADS.get(sys.platform, "")
        sys.exit(NO_PYTHON.format(oldest=OLDEST_MINOR, newest=newest_minor(), page=page))
    if subprocess.call([*python, "-m", "venv", "--clear", str(ENVIRONMENT)]):
        sys.exit(NO_ENVIRONMENT)


def pythons() -> Iterator[list[str]]:
    """Commands that may start a Python, beginning with this one."""
    yield [getattr(sys, "_base_executable", sys.executable)]
    for minor in range(newest_minor(), OLDEST_MINOR - 1, -1):
        yield ["py", f"-3.{minor}"] if os.name == "nt" else [f"python3.{minor}"]
        yield from ([str(Path(each, f"python3.{minor}").expanduser())] for each in OFF_THE_PATH)
    yield from (["python3"], ["python"])


def fit(*command: str) -> str | None:
    """That Python's description, if it runs and the libraries have wheels for it."""
    try:
        said = subprocess.run([*command, "-c", DESCRIBE], capture_output=True).stdout
        minor, is_64_bit, version = said.decode().split(maxsplit=2)
        in_range = OLDEST_MINOR <= int(minor) <= newest_minor()
    except (OSError, ValueError):
        return None
    return version if in_range and is_64_bit == "True" and "free-thread" not in version else None


def newest_minor() -> int:
    """ONNX Runtime has left older Macs behind, and their last wheels are for older Pythons."""
    release, _, processor = platform.mac_ver()
    if not release:
        return NEWEST_MINOR
    macos = int(release.partition(".")[0])
    if macos < 13:
        return 12
    return 13 if macos == 13 or processor == "x86_64" else NEWEST_MINOR


def make_paths_relative() -> None:
    """Python 3.11 reads a .pth file in the system's code page, and dies of a name such as 桌面."""
    for pattern in "lib/*/site-packages/*topiary.pth", "Lib/site-packages/*topiary.pth":
        for file in ENVIRONMENT.glob(pattern):
            folders = (os.path.relpath(CHECKOUT / name, file.parent) for name in SOURCE_FOLDERS)
            file.write_text("\n".join(folders), encoding="ascii")


def call(*words: str, stderr: int | None = None) -> int:
    return subprocess.call([str(PYTHON), *words], stderr=stderr)


def hand_over(*words: str) -> int:
    """Become that program, so that Ctrl-C reaches it alone. Windows can only wait for it."""
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *words])
    signal.signal(signal.SIGINT, lambda *_: None)
    return call(*words)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
