"""Small corrections to a trio, from which any arrangement can be tapped in.

Pieces are counted from 0 in the order in which the trio is written.
"""

from __future__ import annotations

from topiary_scorer.pyramids.pieces import Size
from topiary_scorer.pyramids.trio import Group, Pose, Trio


def pieces_in_order(trio: Trio) -> tuple[Size, ...]:
    return tuple(size for group in trio.groups for size in group.sizes)


def turned(trio: Trio, size: Size, pose: Pose) -> Trio:
    """With one piece in `pose`. To lie down it leaves its stack."""
    poses = {**_poses(trio), size: pose}
    order, joints = pieces_in_order(trio), _joints(trio)
    if pose is not Pose.UPRIGHT:
        joints -= {order.index(size) - 1, order.index(size)}
    return _assemble(order, joints, poses)


def exchanged(trio: Trio, index: int) -> Trio:
    """With a piece and the next one in each other's places."""
    order = list(pieces_in_order(trio))
    order[index], order[index + 1] = order[index + 1], order[index]
    return _assemble(tuple(order), _joints(trio), _poses(trio))


def restacked(trio: Trio, index: int) -> Trio:
    """With the next piece put on this one, or taken off it if it is there."""
    return _assemble(pieces_in_order(trio), _joints(trio) ^ {index}, _poses(trio))


def carries_next(trio: Trio, index: int) -> bool:
    return index in _joints(trio)


def _joints(trio: Trio) -> set[int]:
    places = [trio.place_of(size) for size in pieces_in_order(trio)]
    return {index for index in range(len(places) - 1) if places[index] == places[index + 1]}


def _poses(trio: Trio) -> dict[Size, Pose]:
    return {size: group.pose for group in trio.groups for size in group.sizes}


def _assemble(order: tuple[Size, ...], joints: set[int], poses: dict[Size, Pose]) -> Trio:
    groups: list[Group] = []
    for index, size in enumerate(order):
        if index - 1 in joints:
            groups[-1] = Group((*groups[-1].sizes, size))
        else:
            groups.append(Group((size,), poses[size]))
    return Trio(tuple(groups))
