"""The `topiary` process."""

import gc

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""At Python's own pace, the collector goes through NumPy's and OpenCV's objects again and again."""


def run() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from topiary_cli.main import main

    try:
        main(prog_name="topiary")
    finally:
        gc.freeze()  # and once more on leaving


if __name__ == "__main__":
    run()
