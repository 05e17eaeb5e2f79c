"""The rendered training scenes, kept on disk as JPEG since rendering costs more than decoding."""

from __future__ import annotations

import pickle
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from models.training.pyramids.layout import deal_towers, deal_trios
from models.training.pyramids.scene import Label, Scene, Studio
from models.training.pyramids.tables import table_tops
from models.training.scenes.exposure import pack, unpack

SCENES_A_PAGE = 1000
TOPS_A_PAGE = 150

Page = list[tuple[bytes, tuple[Label, ...]]]


def render_album(folder: Path, pages: int) -> None:
    """Render whichever pages are missing. Each is seeded with its number."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(pages):
        path = folder / f"page-{number:03}.pickle"
        if not path.exists():
            unfinished = path.with_suffix(".part")
            unfinished.write_bytes(pickle.dumps(_render_page(np.random.default_rng(number))))
            unfinished.rename(path)
            print(f"rendered {path.name}", flush=True)


def leaf_through(rng: Generator, folder: Path) -> Iterator[Scene]:
    """Every scene of the album in random order, over and over, each time lit a little anew."""
    paths = sorted(folder.glob("page-*.pickle"))
    scenes: Page = [scene for path in paths for scene in pickle.loads(path.read_bytes())]
    while True:
        for index in rng.permutation(len(scenes)):
            jpeg, labels = scenes[index]
            gains, gamma = rng.normal(1, 0.035, 3) * rng.uniform(0.85, 1.1), rng.uniform(0.85, 1.2)
            curves = np.linspace(0, 1, 256)[None, :, None] ** gamma * gains * 255
            relit = cv2.LUT(unpack(jpeg), np.minimum(curves, 255).astype(np.uint8))
            yield Scene(np.asarray(relit, np.uint8), labels)


def random_scene(rng: Generator, studio: Studio) -> Scene:
    draw = rng.random()
    if draw < 0.06:
        return studio.bare_table(rng)
    if draw < 0.7:
        return studio.trios(rng, deal_trios(rng, int(rng.choice([1, 1, 2, 2, 2, 3, 3, 4, 5]))))
    towers = deal_towers(rng, int(rng.integers(2, 5)), int(rng.choice([3, 3, 5])))
    return studio.towers(rng, towers[: rng.integers(4, 10)])


def _render_page(rng: Generator) -> Page:
    studio = Studio(table_tops(rng, TOPS_A_PAGE))
    scenes = (random_scene(rng, studio) for _ in range(SCENES_A_PAGE))
    return [(pack(scene.pixels, 95), scene.labels) for scene in scenes]
