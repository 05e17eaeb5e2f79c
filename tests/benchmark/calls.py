"""Run `topiary` in a process of its own, and take its time and peak memory."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass

# A child's peak starts at its parent's, so a small process stands between it and the benchmark.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call([sys.executable, "-m", "topiary_cli", *sys.argv[1:]])
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_maxrss, used.ru_utime + used.ru_stime)
sys.exit(status)
"""
_PEAK_UNIT_BYTES = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Call:
    seconds: float
    peak_mb: float
    lines: list[dict]
    cpu_seconds: float


def call(*words, as_json=True):
    command = [sys.executable, "-c", _LAUNCHER, *map(str, words), *["--json"] * as_json]
    # An install has its modules compiled. A checkout's are, once a call may keep them.
    compiling = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(command, capture_output=True, text=True, env=compiling)
    if done.returncode:
        raise SystemExit(f"topiary {words[0]} failed:\n{done.stdout[-500:]}{done.stderr}")
    *lines, figures = done.stdout.splitlines()
    seconds, peak, cpu_seconds = map(float, figures.split())
    results = list(map(json.loads, lines)) if as_json else []
    return Call(seconds, peak * _PEAK_UNIT_BYTES / 1e6, results, cpu_seconds)
