"""Backs are near copies of each other, whatever the networks make of one."""

from dataclasses import replace

import numpy as np

from topiary_vision.tiles import other_games
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.numbers import number_odds
from topiary_vision.tiles.numerals import UNREAD

MARK = replace(UNREAD, read=np.array([[0.2, *[0.16] * 5, *[0] * 6]], np.float32))
"""A close-up that says nothing either way."""
BACK, THREE, BARE = np.eye(7, dtype=np.float32)[[0, 3, 6]]


def face(design, classes, copy=0):
    blocks = np.random.default_rng(design).integers(30, 220, (6, 6, 3))
    blocks += np.random.default_rng([design, copy]).integers(0, 6, blocks.shape)
    picture = blocks.repeat(24, 0).repeat(24, 1).astype(np.uint8)
    return Face(
        np.zeros((4, 2)), picture, np.log(classes + 1e-9), np.eye(4)[0], np.full(3, 0.5), MARK
    )


def shows_topiary(faces):
    return other_games.shows_topiary(faces, number_odds(faces))


def backs(count, classes=BACK):
    return [face(0, classes, copy) for copy in range(count)]


def test_copies_with_an_emblem_like_a_numeral_are_backs():
    faces = [face(design, THREE) for design in range(1, 6)]
    assert (number_odds([*backs(4, THREE * 0.9 + BACK * 0.1), *faces])[:4, 0] > 0.9).all()


def test_copies_with_an_emblem_that_is_no_number_in_particular_are_backs():
    faces = [face(design, THREE) for design in range(1, 6)]
    vague = np.array([0, 0.1, 0.2, 0.4, 0.1, 0.2, 0], np.float32)
    odds = number_odds([*backs(4, vague), face(9, vague), *faces])[:, 0]
    assert (odds[:4] > 0.9).all() and (odds[4:] < 0.5).all()


def test_a_bare_tile_unlike_the_backs_may_be_any_number():
    odds = number_odds([face(9, BARE), *backs(4)])[0]
    assert odds[0] < 0.5 and odds[1:].min() > 0.1


def test_unclear_faces_that_are_alike_are_no_backs_where_the_back_is_known():
    vague = np.array([0, 0.1, 0.2, 0.4, 0.1, 0.2, 0], np.float32)
    faces = [face(design, THREE) for design in range(1, 6)]
    odds = number_odds([*(face(9, vague, copy) for copy in range(3)), *backs(4), *faces])[:, 0]
    assert (odds[:3] < 0.01).all() and (odds[3:7] > 0.99).all()


def test_a_garden_just_begun_is_topiary_but_like_cards_with_a_stray_numeral_are_not():
    others = backs(24, BARE)
    assert shows_topiary([*others[:12], face(1, THREE), *others[12:]])
    assert not shows_topiary([*others[:12], face(0, THREE, copy=99), *others[12:]])
    assert not shows_topiary([face(1, THREE), *others])
    assert not shows_topiary(backs(25))
