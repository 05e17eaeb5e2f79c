"""Rendered photos, cut down to what the tile finder and the visitor finder learn from."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np

from models.training.prints import PrintedBox
from models.training.scenes import paint, tables
from models.training.scenes.assets import Assets
from models.training.scenes.exposure import pack, unpack
from models.training.scenes.figures import any_colours
from models.training.scenes.grounds import photograph
from models.training.scenes.other_games import KINDS, other_deck
from models.training.scenes.paint import Array, Rng, chance, pick
from models.training.scenes.shots import Shot, shoot, shoot_garden
from models.training.scenes.stage import TABLE_PX, Stage
from models.training.scenes.surfaces import printed_cloth, spotted_cloth
from topiary_scorer.colours import COLOURS
from topiary_scorer.garden import CELLS, Tile
from topiary_vision.maths.geometry import inverse, project, side_lengths
from topiary_vision.maths.pictures import rescale
from topiary_vision.visitors import strips

_LARGEST_TILE_PX = 60


@dataclass(frozen=True)
class Strip:
    pixels: bytes
    camera: Array
    figures: Array
    """(N, 7): x and y of the foot, index of the slant and of the colour, and the paint's RGB."""

    @property
    def camouflaged(self) -> bool:
        """Whether a figure is much the colour of the table, or lets that show through."""
        table = np.median(unpack(self.pixels)[:64:4, ::4], (0, 1)) / 255
        alike = np.abs(self.figures[:, 4:] * 0.85 - table).max(1) < 0.16
        return bool(alike.any() or COLOURS.index("clear") in self.figures[:, 3])


@dataclass(frozen=True)
class Page:
    """One photo. Pictures are JPEG, lit but not yet blurred or grainy."""

    pixels: bytes
    outlines_xy: Array
    strips: list[Strip]
    harsh: bool


def render_page(rng: Rng, assets: Assets, boxes: list[PrintedBox], spotted: bool = False) -> Page:
    """Most are of a garden. A `spotted` one is, on a cloth whose marks might pass for figures."""
    box, harsh = pick(rng, boxes), chance(rng, 0.45)
    opened = cache(unpack)

    def prints(tile: Tile | None) -> Array:
        return opened(pick(rng, box.faces).pixels if tile else box.back)

    if garden := spotted or chance(rng, 0.8):
        game = tables.deal(rng, any_colours(rng, pick(rng, (2, 3, 4), (1, 2, 4))))
        game = game if chance(rng, 0.45) else replace(game, hands={})
        side, seated = int(rng.uniform(720, 1100) * (1.25 if game.hands else 1)), chance(rng, 0.3)
        size_wh = side, round(side * rng.uniform(0.75, 0.9))
        shot = shoot_garden(rng, assets, game, prints, size_wh, harsh, seated)
        if spotted:
            shot.stage.cloth = spotted_cloth(rng, assets, TABLE_PX)
        elif chance(rng, 0.1):
            shot.stage.cloth = paint.to_bytes(photograph(rng, assets, TABLE_PX))
    else:
        faces = [opened(face.pixels) for face in box.faces]
        spare = faces if chance(rng, 0.4) else []
        shot = shoot(rng, assets, _other_stage(rng, assets, faces), (640, 512), harsh, spare)
    pixels, outlines = shot.lit(assets), shot.outlines_xy
    scale = min(1, _LARGEST_TILE_PX / side_lengths(outlines[:25]).mean()) if garden else 1
    cut = _strips(rng, shot, pixels) if garden else []
    return Page(pack(rescale(pixels, scale), 90), (outlines * scale).astype(np.float32), cut, harsh)


def render_busy_page(rng: Rng, assets: Assets, boxes: list[PrintedBox]) -> Page:
    """Cards on a printed cloth, which is often of their own colour."""
    faces, harsh = [unpack(face.pixels) for face in pick(rng, boxes).faces], chance(rng, 0.5)
    stage, colour = _other_stage(rng, assets, faces), paint.pale(rng)
    if stage.tiles and chance(rng, 0.5):
        colour = stage.tiles[0].pixels.mean((0, 1)) / 255 * rng.uniform(0.72, 1.05)
    stage.cloth = printed_cloth(rng, assets, TABLE_PX, colour.astype(np.float32))
    shot = shoot(rng, assets, stage, (640, 512), harsh)
    return Page(pack(shot.lit(assets), 90), shot.outlines_xy.astype(np.float32), [], harsh)


def _other_stage(rng: Rng, assets: Assets, faces: list[Array]) -> Stage:
    kind = pick(rng, ("sheet", "hand", "other game", "nothing"), (2, 2.5, 7, 1.2))
    if kind == "nothing":
        return Stage()
    if kind == "hand":
        return tables.lay_hand(rng, [pick(rng, faces) for _ in range(pick(rng, (3, 3, 3, 2, 7)))])
    rows, columns = (8, 5) if kind == "sheet" else pick(rng, ((5, 5), tuple(rng.integers(3, 8, 2))))
    width, gapless, deck = 1.0, False, faces
    if kind == "other game":
        game = pick(rng, KINDS[:3], (3, 4, 3))
        deck = other_deck(rng, assets, game, 7)
        gapless = game == "terrain" and chance(rng, 0.85)
        width = (
            1
            if game == "terrain"
            else pick(rng, (1, rng.uniform(1.2, 1.7), rng.uniform(0.62, 0.8)), (1, 3, 1))
        )
        if game == "pictures" and chance(rng, 0.4):
            deck = deck[:1] * 12 + deck
    pictures = [pick(rng, deck) for _ in range(rows * columns)]
    stage = tables.lay_grid(rng, pictures, columns, kind != "sheet", width, gapless)
    if chance(rng, 0.2):
        stage.tiles = [tile for tile in stage.tiles if chance(rng, 0.88)]
    return stage


def _strips(rng: Rng, shot: Shot, pixels: Array) -> list[Strip]:
    lattice = np.array([(cell.column, cell.row) for cell in CELLS], np.float32)
    centres = shot.outlines_xy[: len(CELLS)].mean(1)
    plan_to_photo = cv2.findHomography(lattice + rng.normal(0, 0.03, lattice.shape), centres)[0]
    cut = []
    for side, spots in enumerate(strips.SIDE_SPOTS):
        to_photo = strips.strip_to_photo(np.asarray(plan_to_photo, np.float64), side)
        figures = [
            (
                *project(inverse(to_photo), shot.camera.see(figure.foot_xy)),
                strips.SLANTS.index(spots[figure.visitor.spot][1]),
                COLOURS.index(figure.visitor.colour),
                *figure.solid.colour,
            )
            for figure in shot.stage.figures
            if figure.visitor.spot in spots
        ]
        picture = pack(strips.cut_strip(pixels, to_photo), 95)
        camera = strips.camera_over(to_photo, shot.camera.size_wh)
        cut.append(Strip(picture, camera, np.array(figures, np.float32).reshape(-1, 7)))
    return cut
