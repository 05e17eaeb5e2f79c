"""Training data is rendered ahead, in seeded shards, so that a stopped run can go on."""

from __future__ import annotations

import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from models.training.scenes.paint import Rng

SHARD = 250


def render_shards(folder: Path, count: int, seed: int, make: Callable[[Rng], object]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for shard in range(count // SHARD):
        path = folder / f"{shard:04}.pickle"
        if not path.exists():
            records = [make(np.random.default_rng([seed, shard, k])) for k in range(SHARD)]
            path.with_suffix(".part").write_bytes(pickle.dumps(records))
            path.with_suffix(".part").replace(path)
            print(f"{folder.name}: {(shard + 1) * SHARD} of {count}", file=sys.stderr)


def load_shards(folder: Path, most: int | None = None) -> list[Any]:
    paths = sorted(folder.glob("*.pickle"))[: None if most is None else most // SHARD]
    return [record for path in paths for record in pickle.loads(path.read_bytes())]
