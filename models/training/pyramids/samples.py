"""Cuts of scenes with their targets, in the channel order of `topiary_vision.pyramids.channels`.

A target that is NaN is not trained on.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

from models.training.pyramids.scene import Label, Scene
from topiary_scorer.pyramids.pieces import COLOURS, OPAQUE
from topiary_scorer.pyramids.stacking import outward_look
from topiary_scorer.pyramids.trio import Pose
from topiary_vision.arrays import Floats, Pixels
from topiary_vision.pyramids import channels as ch
from topiary_vision.pyramids.frame import SHORT_STRIP_PX, STRIP_BASE_PX, Frame, Halvings

Sample = tuple[Pixels, Floats]
Cutter = Callable[[Generator, Scene], Iterator[Sample]]

WINDOW_WH = (128, 96)
WINDOWS_A_SCENE = 3
TALL_STRIP_PX = 184
POOLED_BATCHES = 6
FALSE_FINDS_A_SCENE = 6


def batches(rng: Generator, scenes: Iterator[Scene], cut: Cutter, size: int) -> Iterator[Sample]:
    """Shuffled stacks of samples; those of a batch have one shape."""
    pools: dict[tuple[int, ...], list[Sample]] = defaultdict(list)
    for scene in scenes:
        for sample in cut(rng, scene):
            pool = pools[sample[0].shape]
            pool.append(sample)
            if len(pool) >= size * POOLED_BATCHES:
                taken = [pool.pop(rng.integers(len(pool))) for _ in range(size)]
                yield np.stack([s[0] for s in taken]), np.stack([s[1] for s in taken])


def windows(rng: Generator, scene: Scene) -> Iterator[Sample]:
    """For the finder: mostly at a scale at which it should answer."""
    picture = Halvings(scene.pixels)
    for _ in range(WINDOWS_A_SCENE):
        aim = _pick(rng, scene).frame if scene.labels else _anywhere(rng, scene)
        low, high = (10, 30) if rng.random() < 0.85 else (5, 80)
        zoom = math.exp(rng.uniform(math.log(low), math.log(high))) / aim.base_px
        corner = np.array(aim.anchor_xy) - rng.uniform(0.2, 0.8, 2) * WINDOW_WH / zoom
        pixels = picture.cut(np.column_stack([np.eye(2) / zoom, corner]), WINDOW_WH)
        frames = [
            Frame((f.x - corner[0]) * zoom, (f.y - corner[1]) * zoom, f.lean, f.base_px * zoom)
            for f in (label.frame for label in scene.labels)
        ]
        if rng.random() < 0.5:
            pixels = pixels[:, ::-1]
            frames = [Frame(WINDOW_WH[0] - 1 - f.x, f.y, -f.lean, f.base_px) for f in frames]
        yield pixels, _window_target(frames)


def strips(rng: Generator, scene: Scene) -> Iterator[Sample]:
    """For the reader: each group framed about as well as the finder does, and some false finds."""
    picture = Halvings(scene.pixels)
    for label in scene.labels:
        side_on = label.pose is not Pose.UPRIGHT and abs(label.steepness) < 0.4
        if side_on and rng.random() < 0.4:  # common, and the easiest
            continue
        sloppiness = 0.4 if rng.random() < 0.65 else 1.2
        slip = rng.normal(0, (0.1, 0.12, 0.08 * _lean_slack(label), 0.1)) * sloppiness
        frame = label.frame.moved(*slip.tolist())
        tall = len(label.pieces) > 3 and rng.random() < 0.55
        height = TALL_STRIP_PX if tall else SHORT_STRIP_PX
        yield _maybe_mirrored(
            rng, picture.strip(frame, height), _strip_target(label, frame, height)
        )
    for frame in _decoys(rng, scene):
        if not _is_group(frame, scene):
            target = _blank_target(SHORT_STRIP_PX)
            target[ch.REAL, ch.SUMMARY_ROWS] = 0
            yield _maybe_mirrored(rng, picture.strip(frame, SHORT_STRIP_PX), target)


def _decoys(rng: Generator, scene: Scene) -> Iterator[Frame]:
    """What fooled the finder most, and then a frame that slipped off a group or lies anywhere."""
    false_finds = [frame for frame in scene.finds if not _is_group(frame, scene)]
    for frame in false_finds[: FALSE_FINDS_A_SCENE * 2]:
        if len(false_finds) <= FALSE_FINDS_A_SCENE or rng.random() < 0.5:
            yield frame.moved(*rng.normal(0, 0.08, 4).tolist())
    if scene.labels and rng.random() < 0.7:
        slip = rng.normal((0, 0.4, 0, -0.1), (0.5, 0.9, 0.15, 0.35))
        slip[2] += rng.choice([0, 0, 0, 1, -1, 2, -2]) * rng.uniform(1.1, 1.6)
        yield _pick(rng, scene).frame.moved(*slip.tolist())
    elif rng.random() < 0.4:
        yield _anywhere(rng, scene)


def _pick(rng: Generator, scene: Scene) -> Label:
    return scene.labels[rng.integers(len(scene.labels))]


def _anywhere(rng: Generator, scene: Scene) -> Frame:
    height, width = scene.pixels.shape[:2]
    lean = rng.choice([0, 0, -1.7, 1.7]) + rng.normal(0, 0.2)
    return Frame(rng.uniform(0, width), rng.uniform(0, height), lean, rng.uniform(14, 60))


def _lean_slack(label: Label) -> float:
    """A piece that is seen nearly along its axis hardly shows which way it leans."""
    return float(np.clip(0.7 / math.cos(label.steepness), 1, 3)) ** 1.5


def _is_group(frame: Frame, scene: Scene) -> bool:
    moves = ((label.frame.move_to(frame), _lean_slack(label)) for label in scene.labels)
    return any(
        math.hypot(across, along) < 0.5 and abs(turn) < 0.5 * slack and abs(growth) < 0.5
        for (across, along, turn, growth), slack in moves
    )


def _window_target(frames: list[Frame]) -> Floats:
    columns, rows = (side // ch.CELL_PX for side in WINDOW_WH)
    target = np.full((ch.FINDER_CHANNELS, rows, columns), np.nan, np.float32)
    target[ch.FOUND] = 0
    cells_xy = np.indices((rows, columns))[::-1] * ch.CELL_PX
    least, most = ch.FINDER_BASE_PX
    for frame in frames:
        x, y = frame.anchor_xy
        in_view = -8 < x < WINDOW_WH[0] + 8 and -8 < y < WINDOW_WH[1] + 8
        if not (in_view and least / 1.5 < frame.base_px < most * 1.5):
            continue
        offsets = np.array([x, y])[:, None, None] - cells_xy
        reach = np.hypot(*offsets) / max(6.0, frame.base_px * 0.36)
        target[ch.FOUND, (reach < 1.6) & (target[ch.FOUND] != 1)] = np.nan
        if least <= frame.base_px <= most:
            target[ch.FOUND, reach < 1] = 1
        near = reach < 1.3
        target[ch.TO_ANCHOR, near] = offsets[:, near] / ch.FINDER_UNIT_PX
        target[ch.AXIS, near] = [[math.sin(frame.lean)], [math.cos(frame.lean)]]
        target[ch.LOG_BASE, near] = math.log(frame.base_px / ch.FINDER_UNIT_PX)
    return target


def _blank_target(height: int) -> Floats:
    return np.full((ch.READER_CHANNELS, height // ch.ROW_PX), np.nan, np.float32)


def _strip_target(label: Label, frame: Frame, height: int) -> Floats:
    target = _blank_target(height)
    summary = np.zeros(ch.RIM, np.float32)
    summary[ch.REAL] = 1
    summary[ch.MOVE] = np.array(frame.move_to(label.frame)) / ch.MOVE_UNIT
    summary[ch.STEEPNESS] = label.steepness / ch.STEEPNESS_UNIT
    summary[ch.KIND.start + _kind(label)] = 1
    summary[ch.COLOUR.start + COLOURS.index(label.pieces[0].colour)] = 1
    target[: ch.RIM, ch.SUMMARY_ROWS] = summary[:, None]
    sizes = [piece.size for piece in label.pieces]
    if label.pose is not Pose.UPRIGHT or sizes != sorted(sizes, reverse=True):
        return target
    up = np.array([math.sin(frame.lean), -math.cos(frame.lean)]) / frame.base_px
    rims = (label.rims_xy - (frame.x, frame.y)) @ up
    bases_off = np.abs(ch.row_heights(height) - rims[:, None])
    target[ch.RIM] = ch.rim_heat(bases_off.min(axis=0))
    rows_off = bases_off * STRIP_BASE_PX / ch.ROW_PX
    facts = np.zeros((ch.READER_CHANNELS, len(sizes)), np.float32)
    for index, piece in enumerate(label.pieces):
        base_px = label.frame.base_px * piece.size.base_mm / sizes[0].base_mm
        facts[ch.RIM_LOG_BASE, index] = math.log(base_px / frame.base_px) / ch.MOVE_UNIT
        facts[ch.RIM_SIZE.start + piece.size - 1, index] = 1
        facts[ch.RIM_COLOUR.start + COLOURS.index(piece.colour), index] = 1
    near = rows_off.min(axis=0) < 0.9
    target[ch.RIM_LOG_BASE :, near] = facts[ch.RIM_LOG_BASE :, rows_off.argmin(axis=0)[near]]
    return target


def _kind(label: Label) -> int:
    if label.pose is not Pose.UPRIGHT:
        return ch.LYING
    colours = {piece.colour for piece in label.pieces}
    if len(colours) > 1:
        return ch.TOWER
    stack = tuple(piece.size for piece in label.pieces)
    if colours <= OPAQUE:
        stack = outward_look(stack)
    if len(stack) == 1:
        return ch.LONE
    return ch.STACKS.index(stack) if stack in ch.STACKS else ch.TOWER


def _maybe_mirrored(rng: Generator, pixels: Pixels, target: Floats) -> Sample:
    if rng.random() < 0.5:
        return pixels, target
    target[ch.MOVE] *= ch.MIRRORED_MOVE[:, None]
    return pixels[:, ::-1], target
