"""Run `topiary` in a process of its own, and take its time and peak memory."""

import json
import subprocess
import sys
from typing import NamedTuple

# A child's peak starts at its parent's, so a small process stands between it and the benchmark.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call([sys.executable, "-m", "topiary_cli", *sys.argv[1:]])
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""
_PEAK_UNIT_BYTES = 1 if sys.platform == "darwin" else 1024


class Call(NamedTuple):
    seconds: float
    peak_mb: float
    lines: list[dict]


def call(*words):
    command = [sys.executable, "-c", _LAUNCHER, *map(str, words), "--json"]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"topiary {words[0]} failed:\n{done.stdout[-500:]}{done.stderr}")
    *lines, figures = done.stdout.splitlines()
    seconds, peak = map(float, figures.split())
    return Call(seconds, peak * _PEAK_UNIT_BYTES / 1e6, list(map(json.loads, lines)))
