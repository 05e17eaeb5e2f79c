"""Render the scenes and train a network: `python -m models.training.pyramids finder WORK`.

Train the finder first: the reader learns to reject its false finds.
"""

from __future__ import annotations

import argparse
from pathlib import Path

import numpy as np
import torch

from models.training.loop import Losses, Schedule, images, train
from models.training.pyramids import samples
from models.training.pyramids.album import leaf_through, render_album
from models.training.pyramids.networks import Finder, Reader
from models.training.shipping import ship
from models.training.weights import warm_start
from topiary_vision.doors.workers import use_cores
from topiary_vision.pyramids.channels import FINDER, READER

SCENES = 14_500
RECIPES: dict[str, tuple[str, type[Finder | Reader], samples.Cutter, int, int]] = {
    "finder": (FINDER, Finder, samples.windows, 32, 4800),
    "reader": (READER, Reader, samples.strips, 48, 4000),
}
"""The model's name, its network, its samples, the size of a batch and the number of steps."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=RECIPES)
    parser.add_argument("work", type=Path, help="a folder for scenes and checkpoints")
    parser.add_argument("--scenes", type=int, default=SCENES, help="how many to render")
    parser.add_argument("--steps", type=int, help="train up to this step, from the last checkpoint")
    parser.add_argument("--warm", action="store_true", help="start from the shipped weights")
    arguments = parser.parse_args()
    name, build, cut, batch_size, steps = RECIPES[arguments.network]
    use_cores(1)
    torch.set_num_threads(1)
    torch.manual_seed(0)
    render_album(arguments.work / "album", arguments.scenes)

    steps = arguments.steps or steps
    rng = np.random.default_rng(steps)  # so that training on does not repeat the same batches
    scenes = leaf_through(rng, arguments.work / "album", with_finds=name == READER)
    batches = samples.batches(rng, scenes, cut, batch_size)
    network = build()

    def losses(_: np.random.Generator) -> Losses:
        pictures, targets = next(batches)
        return network.losses(network(images(list(pictures))).float(), torch.from_numpy(targets))

    shipped = Path(__file__).parents[2] / "topiary_models" / f"{name}.onnx"
    if arguments.warm:
        warm_start(network, shipped, lambda: losses(rng))
    train(network, losses, Schedule(steps), arguments.work / f"{name}.pt")
    ship(network, lambda _: [images(list(next(batches)[0]))], shipped, any_size=True)


if __name__ == "__main__":
    main()
