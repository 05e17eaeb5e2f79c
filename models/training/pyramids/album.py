"""The rendered training scenes, kept on disk as JPEG since rendering costs more than decoding."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from models.training.pyramids.layout import deal_odds_and_ends, deal_towers, deal_trios
from models.training.pyramids.scene import Label, Scene, Studio
from models.training.pyramids.tables import table_tops
from models.training.scenes.exposure import pack, unpack
from models.training.shards import load_shards, render_shards
from topiary_vision.pyramids.finding import find_frames

SEED = 0
TABLE_TOPS = 900
OUT_OF_FOCUS = 0.22
"""The share of scenes. Close up, a camera has only one row of pieces sharp."""
SEARCHED_EVERY = 25
"""Running the finder on a scene costs more than rendering it."""


def render_album(folder: Path, count: int) -> None:
    """Render whichever of `count` scenes are missing."""
    studio = cache(lambda: Studio(table_tops(np.random.default_rng(SEED), TABLE_TOPS)))

    def packed_scene(rng: Generator) -> tuple[bytes, tuple[Label, ...]]:
        scene = random_scene(rng, studio())
        return pack(scene.pixels, 95), scene.labels

    render_shards(folder, count, SEED, packed_scene)


def leaf_through(rng: Generator, folder: Path, with_finds: bool) -> Iterator[Scene]:
    """Every scene of the album in random order, over and over, each time lit a little anew.

    `with_finds` runs the shipped finder on the bare tables and on a share of the other scenes.
    """
    scenes = load_shards(folder)
    finds = cache(lambda index: find_frames(unpack(scenes[index][0])))
    while True:
        for index in rng.permutation(len(scenes)):
            jpeg, labels = scenes[index]
            gains, gamma = rng.normal(1, 0.035, 3) * rng.uniform(0.85, 1.2), rng.uniform(0.85, 1.2)
            curves = np.linspace(0, 1, 256)[None, :, None] ** gamma * gains * 255
            relit = cv2.LUT(unpack(jpeg), np.minimum(curves, 255).astype(np.uint8))
            if rng.random() < OUT_OF_FOCUS:
                relit = cv2.GaussianBlur(relit, (0, 0), rng.uniform(0.6, 1.5))
            searched = with_finds and (not labels or index % SEARCHED_EVERY == 0)
            yield Scene(np.asarray(relit, np.uint8), labels, finds(index) if searched else ())


def random_scene(rng: Generator, studio: Studio) -> Scene:
    draw = rng.random()
    if draw < 0.05:
        return studio.bare_table(rng)
    if draw < 0.3:
        return studio.trios(rng, deal_trios(rng, int(rng.choice([1, 1, 2, 2, 3, 4]))))
    if draw < 0.37:
        return studio.trios_round_table(rng, deal_trios(rng, int(rng.integers(1, 4))))
    if draw < 0.78:
        return studio.scattered(rng, deal_odds_and_ends(rng, int(rng.integers(4, 11))), 0.1)
    towers = deal_towers(rng, int(rng.integers(2, 5)), int(rng.choice([3, 3, 5])))
    shoot = studio.towers if draw < 0.95 else studio.scattered
    return shoot(rng, towers[: rng.integers(4, 8)])
