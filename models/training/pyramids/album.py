"""The rendered training scenes, kept on disk as JPEG since rendering costs more than decoding."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from models.training.pyramids import samples
from models.training.pyramids.layout import deal_odds_and_ends, deal_towers, deal_trios
from models.training.pyramids.scene import Label, Scene, Studio
from models.training.pyramids.tables import table_tops
from models.training.scenes.exposure import pack, tone, unpack
from models.training.shards import load_shards, render_shards
from topiary_vision.arrays import Pixels
from topiary_vision.pyramids.finding import find_frames

SEED = 0
SCENES = 8500
TABLE_TOPS = 900
OUT_OF_FOCUS = 0.17
"""The share of scenes. Close up, a camera has only one row of pieces sharp."""
SHRUNKEN = 0.15
"""The share that look as a photo does after a chat app or a web page has had it."""
SEARCHED_EVERY = 15
"""Running the finder on a scene costs more than rendering it."""


def finder_batches(work: Path) -> Iterator[samples.Sample]:
    return _batches(work, samples.windows, 32, with_finds=False)


def reader_batches(work: Path) -> Iterator[samples.Sample]:
    return _batches(work, samples.strips, 48, with_finds=True)


def _batches(
    work: Path, cut: samples.Cutter, size: int, with_finds: bool
) -> Iterator[samples.Sample]:
    render_album(work / "pyramids", SCENES)
    rng = np.random.default_rng(SEED)
    return samples.batches(rng, leaf_through(rng, work / "pyramids", with_finds), cut, size)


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
            searched = with_finds and (not labels or index % SEARCHED_EVERY == 0)
            yield Scene(_retaken(rng, unpack(jpeg)), labels, finds(index) if searched else ())


def _retaken(rng: Generator, pixels: Pixels) -> Pixels:
    """As another camera might have taken it."""
    gains, gamma = rng.normal(1, 0.04, 3) * rng.uniform(0.85, 1.2), rng.uniform(0.85, 1.2)
    curves = np.linspace(0, 1, 256)[None, :, None] ** gamma * gains * 255
    picture = cv2.LUT(pixels, np.minimum(curves, 255).astype(np.uint8))
    if rng.random() < 0.3:
        picture = tone(rng, picture)
    draw = rng.random()
    if draw < OUT_OF_FOCUS:
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.6, 1.4))
    elif draw < OUT_OF_FOCUS + SHRUNKEN:
        factor = rng.uniform(0.55, 0.85)
        small = cv2.resize(picture, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
        picture = cv2.resize(unpack(pack(small, int(rng.integers(65, 92)))), pixels.shape[1::-1])
    return np.asarray(picture, np.uint8)


def random_scene(rng: Generator, studio: Studio) -> Scene:
    draw = rng.random()
    if draw < 0.04:
        return studio.bare_table(rng)
    if draw < 0.16:
        return studio.trios(rng, deal_trios(rng, int(rng.choice([1, 1, 2, 2, 3, 4]))))
    if draw < 0.48:
        return studio.trios_askew(rng, deal_trios(rng, int(rng.integers(1, 4))))
    if draw < 0.82:
        return studio.scattered(rng, deal_odds_and_ends(rng, int(rng.integers(4, 11))), 0.15)
    towers = deal_towers(rng, int(rng.integers(2, 5)), int(rng.choice([3, 3, 5])))
    shoot = studio.towers if draw < 0.94 else studio.scattered
    return shoot(rng, towers[: rng.integers(4, 8)])
