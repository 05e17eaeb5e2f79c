"""Rebuild the models: `python -m models.training [MODEL...]`."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from models.training.album import render_busy_page, render_page
from models.training.facing_reader import FacingReader
from models.training.likeness import Likeness
from models.training.loop import Schedule, train
from models.training.numeral_reader import NumeralReader
from models.training.numerals import print_numerals
from models.training.parades import render_parade
from models.training.prints import print_box
from models.training.pyramids.album import finder_batches, reader_batches
from models.training.pyramids.networks import Finder, Reader
from models.training.scenes.assets import Assets, load_assets
from models.training.scenes.paint import Rng
from models.training.shards import load_shards, render_shards
from models.training.shipping import ship
from models.training.tile_finder import TileFinder
from models.training.tile_reader import TileReader
from models.training.visitor_finder import VisitorFinder
from models.training.weights import blend, warm_start

BOXES, NUMERAL_SETS, PARADES = 2250, 9000, 750
PAGES, BUSY_PAGES, SPOTTED_PAGES = 6000, 500, 1750
_SHIPPED = Path(__file__).parents[1] / "topiary_models"


def _boxes(work: Path) -> list[Any]:
    assets = load_assets(work)
    render_shards(work / "prints", BOXES, 1, lambda rng: print_box(rng, assets))
    return load_shards(work / "prints")


def _from_boxes(
    work: Path, name: str, count: int, seed: int, render: Callable[[Rng, Assets, list[Any]], Any]
) -> list[Any]:
    assets, boxes = load_assets(work), _boxes(work)
    render_shards(work / name, count, seed, lambda rng: render(rng, assets, boxes))
    return load_shards(work / name)


def _numerals(work: Path) -> tuple[list[Any], list[Any]]:
    return _boxes(work), _from_boxes(work, "numerals", NUMERAL_SETS, 5, print_numerals)


def _pages(work: Path) -> list[Any]:
    return _from_boxes(work, "pages", PAGES, 2, render_page)


def _all_pages(work: Path) -> list[Any]:
    return _pages(work) + _from_boxes(work, "busy", BUSY_PAGES, 4, render_busy_page)


def _strips(work: Path) -> list[Any]:
    spotted = _from_boxes(work, "spotted", SPOTTED_PAGES, 6, partial(render_page, spotted=True))
    strips = [strip for page in _pages(work) + spotted for strip in page.strips]
    return strips + [strip for strip in strips if strip.camouflaged] * 2


def _poses(work: Path) -> list[Any]:
    parades = _from_boxes(work, "parades", PARADES, 3, render_parade)
    return [pose for parade in parades for pose in parade]


@dataclass(frozen=True)
class Recipe:
    network: Callable[[], Any]
    data: Callable[[Path], Any]
    schedule: Schedule
    kept: float = 0
    """The share of the shipped weights in the new ones."""
    any_size: bool = False
    """Whether it takes pictures of any height and width."""


RECIPES = {
    "tile_finder": Recipe(TileFinder, _all_pages, Schedule(2400, 2e-3), any_size=True),
    "tile_reader": Recipe(TileReader, _boxes, Schedule(4200, 3e-3)),
    "numeral_reader": Recipe(NumeralReader, _numerals, Schedule(6000, 3e-3)),
    "likeness": Recipe(Likeness, _boxes, Schedule(3000, 1.3e-3), kept=0.35),
    "visitor_finder": Recipe(VisitorFinder, _strips, Schedule(16000, 2e-3)),
    "facing_reader": Recipe(FacingReader, _poses, Schedule(4000, 1.5e-3)),
    # In this order: the reader learns to reject the finder's false finds.
    "pyramid_finder": Recipe(Finder, finder_batches, Schedule(3000, 2e-3), any_size=True),
    "pyramid_reader": Recipe(Reader, reader_batches, Schedule(5000, 2e-3), any_size=True),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.training", description=__doc__)
    parser.add_argument(
        "models", nargs="*", metavar="MODEL", help=f"of {', '.join(RECIPES)}; all if none"
    )
    parser.add_argument(
        "--work", type=Path, default=Path("build/training"), help="for data and checkpoints"
    )
    parser.add_argument("--out", type=Path, default=_SHIPPED, help="for the ONNX files")
    parser.add_argument("--afresh", action="store_true", help="do not start from the shipped files")
    parser.add_argument("--steps", type=int, help="train for this many steps, not the recipe's")
    arguments = parser.parse_args()
    if unknown := set(arguments.models) - set(RECIPES):
        parser.error(f"no such model: {', '.join(sorted(unknown))}")
    cv2.setNumThreads(1)
    for name in arguments.models or RECIPES:
        _build(name, arguments.work, arguments.out, arguments.steps, arguments.afresh)


def _build(name: str, work: Path, out: Path, steps: int | None, afresh: bool) -> None:
    recipe = RECIPES[name]
    schedule = replace(recipe.schedule, steps=steps or recipe.schedule.steps)
    data = recipe.data(work)
    torch.manual_seed(schedule.seed)
    network = recipe.network()

    def examples(batch: int) -> Any:
        return network.examples(np.random.default_rng(batch), data)

    if not afresh:
        warm_start(network, _SHIPPED / f"{name}.onnx", lambda: network(*examples(0)))
    start = deepcopy(network.state_dict())
    train(network, lambda rng: network.losses(rng, data), schedule, work / f"{name}.checkpoint")
    if recipe.kept and not afresh:
        blend(network, start, recipe.kept, lambda batch: network(*examples(batch)))
    ship(network, examples, out / f"{name}.onnx", recipe.any_size)


if __name__ == "__main__":
    main()
