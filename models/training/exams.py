"""Photos of editions that training never saw, with the truth about each."""

from __future__ import annotations

import pickle
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from models.training.scenes.assets import Assets, load_assets
from models.training.scenes.exposure import pack, unpack
from models.training.scenes.figures import any_colours
from models.training.scenes.paint import Array, Rng, pick
from models.training.studio import Studio
from topiary_scorer.garden import CELLS, HAND_SIZE, SIZE, Game
from topiary_vision.box.known import Box
from topiary_vision.maths.geometry import UNIT_SQUARE, between, project
from topiary_vision.photo.upright import Photo
from topiary_vision.teaching import learn_sheet
from topiary_vision.unreadable import Unreadable

KINDS = "usual", "odd", "homemade"
"""Of editions. An odd one has large or slanted numerals, or badges; a homemade one is plain."""
_PLAIN_GAMES = 2
"""An edition has one more: in harsh light if it is of the usual kind, and else from a seat."""


@dataclass(frozen=True)
class Sitting:
    """One finished game. Photos are JPEG."""

    photo: bytes
    game: Game
    corners_xy: Array
    harsh: bool
    hands_xy: Mapping[str, Array]
    """The middle of each hand that lies on the table, in view."""
    close_ups: Mapping[str, bytes]
    seated: bool = False


@dataclass(frozen=True)
class Exam:
    """One edition."""

    sheet: bytes
    species: tuple[str, ...]
    sittings: list[Sitting]


def exams(work: Path, seed: int, count: int, kind: str = "usual") -> Iterator[Exam]:
    """Each is rendered once, and then kept under `work`."""
    assets = load_assets(work, held_out=True)
    for index in range(count):
        path = work / "exams" / f"{kind}-{seed}-{index:03}.pickle"
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            rng = np.random.default_rng([seed, index, KINDS.index(kind)])
            path.write_bytes(pickle.dumps(_exam(rng, assets, kind)))
        yield pickle.loads(path.read_bytes())


def taught_boxes(exam: Exam) -> list[Box]:
    """An edition whose sheet is refused still sits its exams, untaught."""
    try:
        return [Box.of([learn_sheet(Photo(unpack(exam.sheet)), exam.species)])]
    except Unreadable:
        return []


def _exam(rng: Rng, assets: Assets, kind: str) -> Exam:
    studio, sittings = Studio(rng, assets, kind), []
    for harsh, seated in *[(False, False)] * _PLAIN_GAMES, (kind == "usual", kind != "usual"):
        colours = any_colours(rng, pick(rng, (2, 3, 4)))
        game, shot = studio.legible_table(rng, colours, harsh, seated)
        first = game.players[0]
        hands = {first: pack(studio.hand(rng, game.hands[first]).photo(assets))}
        corners = _outer_corners(shot.outlines_xy[: len(CELLS)])
        lying = shot.outlines_xy[len(CELLS) :][: HAND_SIZE * len(game.hands)]
        middles = dict(zip(game.hands, lying.reshape(len(game.hands), -1, 2).mean(1), strict=True))
        photo = pack(shot.photo(assets))
        sittings.append(Sitting(photo, game, corners, harsh, middles, hands, seated))
    return Exam(pack(studio.sheet(rng).photo(assets)), studio.species, sittings)


def _outer_corners(outlines_xy: Array) -> Array:
    """Chosen on the plan, since a tilt can put another corner further out in the photo."""
    ends = outlines_xy[[0, SIZE - 1, -1, -SIZE]]
    on_plan = project(between(ends.mean(1), UNIT_SQUARE - 0.5), ends)
    return np.asarray(ends[range(4), np.linalg.norm(on_plan, axis=2).argmax(1)])
