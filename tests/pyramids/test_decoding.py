"""From what the networks saw to trios and towers. No network runs here."""

import math
from dataclasses import replace

import numpy as np
import pytest

from topiary_scorer.pyramids.icetowers import parse_tower, write_tower
from topiary_scorer.pyramids.pieces import COLOURS, OPAQUE
from topiary_scorer.pyramids.stacking import base_heights_mm, outward_look
from topiary_scorer.pyramids.trio import ARRANGEMENTS, Pose, parse_trio
from topiary_vision.pyramids import channels as ch
from topiary_vision.pyramids.frame import Frame
from topiary_vision.pyramids.groups import SeenGroup
from topiary_vision.pyramids.rims import HEIGHTS, LOG_ZOOM, Count, Rim, count_rims
from topiary_vision.pyramids.sizing import tower_options
from topiary_vision.pyramids.towers import DOUBT_ODDS, SeenTower, settle
from topiary_vision.pyramids.trios import decode_trios
from topiary_vision.pyramids.weighing import rivals
from topiary_vision.unreadable import Unreadable

PX_PER_MM = 2.0
LEANS = {Pose.UPRIGHT: 0, Pose.LEFT: -1.8, Pose.RIGHT: 1.8}
TABLE = np.random.default_rng(0).integers(256, size=(600, 600, 3), dtype=np.uint8)


def sure_of(index, count):
    return np.where(np.arange(count) == index, 1, 1e-5).astype(np.float32)


def seen(colour, pattern, y=300):
    groups = []
    for place, group in enumerate(parse_trio(pattern).groups):
        stack = outward_look(group.sizes) if colour in OPAQUE else group.sizes
        kind = ch.STACKS.index(stack) if len(stack) > 1 else ch.LONE
        kinds = sure_of(kind if group.pose is Pose.UPRIGHT else ch.LYING, ch.TOWER + 1)
        frame = Frame(150 + 130 * place, y, LEANS[group.pose], max(stack).base_mm * PX_PER_MM)
        groups.append(SeenGroup(frame, 9, kinds, sure_of(COLOURS.index(colour), len(COLOURS)), 0.5))
    return groups


def test_every_arrangement_is_decoded_without_a_doubt():
    for trio in ARRANGEMENTS:
        reading = decode_trios(seen("red", str(trio)), TABLE)
        assert (reading.trios, reading.doubts) == ({"red": trio}, ())


@pytest.mark.parametrize("degrees", [-85, -55, 30, 60, 88])
@pytest.mark.parametrize("pattern", ["<L S M>", "M> LS", "S <M <L"])
def test_a_trio_at_its_own_angle_is_read_along_its_line(pattern, degrees):
    angle = math.radians(degrees)

    def turned(group):
        along, lying = (group.frame.x - 280) * 0.7, group.frame.lean != 0
        x, y = 300 + along * math.cos(angle), 300 + along * math.sin(angle)
        lean = math.copysign(math.pi / 2, group.frame.lean) + angle if lying else 0
        frame = Frame(x, y, lean, group.frame.base_px * (1 + (y - 300) / 1000))
        return replace(group, frame=frame, steepness=-0.8 * math.cos(lean) if lying else 0.8)

    reading = decode_trios([turned(group) for group in seen("red", pattern)], TABLE)
    trio = parse_trio(pattern)
    if abs(degrees) < 40:
        assert (reading.trios, reading.doubts) == ({"red": trio}, ())
    else:
        (doubt,) = reading.doubts
        assert set(doubt.choices[:2]) == {trio, trio.mirrored}
        assert "Stand square" in str(doubt.said)


def test_five_trios_are_told_apart_by_colour():
    truth = dict(zip(COLOURS, ["LMS", "<L S M>", "SL M", "M> <S L", "LM S"], strict=False))
    rows = [seen(*each, y=130 + 100 * row) for row, each in enumerate(truth.items())]
    reading = decode_trios([group for row in rows for group in row], TABLE)
    assert {colour: str(trio) for colour, trio in reading.trios.items()} == truth


def test_a_piece_with_one_place_to_hide_is_inferred_and_said_to_be():
    reading = decode_trios(seen("black", "ML S>"), TABLE)
    assert (str(reading.trios["black"]), reading.doubts) == ("ML S>", ())
    assert "the medium inside the large" in str(reading.notes["black"])


def test_a_piece_with_two_places_to_hide_is_a_doubt():
    (doubt,) = decode_trios(seen("white", "SL M"), TABLE).doubts
    assert (str(doubt.place), set(doubt.typed_choices)) == ("trio white", {"SL M", "L SM"})


def test_a_trio_with_a_piece_missing_is_never_read_silently():
    two_of_three = seen("red", "<L M> S")[:2]
    with pytest.raises(Unreadable, match="all three pieces"):
        decode_trios(two_of_three, TABLE)
    reading = decode_trios(two_of_three + seen("blue", "LMS", y=500), TABLE)
    assert list(reading.trios) == ["blue"]
    assert [str(doubt.place) for doubt in reading.doubts] == ["trio red"]


@pytest.mark.parametrize(("lean", "pattern"), [(0.5, "LM S"), (1.3, "LM S>"), (-2, "LM <S")])
def test_a_piece_lies_or_stands_by_its_lean_whatever_it_looks_like(lean, pattern):
    for look in ("LM S", "LM S>"):
        stack, small = seen("red", look)
        small = replace(small, frame=replace(small.frame, lean=lean))
        reading = decode_trios([stack, small], TABLE)
        assert (str(reading.trios["red"]), reading.doubts) == (pattern, ())


@pytest.mark.parametrize(("log_odds", "trios", "doubts"), [(0, 1, 0), (3, 2, 1), (9, 2, 0)])
def test_a_faint_white_shape_is_not_silently_a_nested_trio(log_odds, trios, doubts):
    (shape,) = seen("white", "SML", y=150)
    reading = decode_trios([*seen("red", "LMS"), replace(shape, real_log_odds=log_odds)], TABLE)
    assert (len(reading.trios), len(reading.doubts)) == (trios, doubts)


@pytest.mark.parametrize("heights", [[0], [0, 0.22, 0.44], [0, 0.25, 1.2, 1.45], [-0.25, 0, 0.7]])
def test_rims_are_counted_even_where_their_heat_runs_together(heights):
    behind = heights[-1] + 2.5
    heat = ch.rim_heat(HEIGHTS - np.array([*heights, behind])[:, None]).max(axis=0)
    heat = np.convolve(heat, [0.3, 0.4, 0.3], "same").clip(1e-4)
    rows = np.zeros((ch.READER_CHANNELS, len(HEIGHTS)), np.float32)
    rows[ch.RIM] = np.log(heat / (1 - heat))
    found = [rim.height * math.exp(LOG_ZOOM) for rim in count_rims(rows)[0].rims]
    assert found == pytest.approx(heights, abs=0.07)


def standing(frame, steepness):
    return SeenGroup(frame, 9, sure_of(ch.TOWER, ch.TOWER + 1), sure_of(0, len(COLOURS)), steepness)


def sized(frames, towers, steepness):
    counts = [[Count(rims_of(tower, steepness), 0)] for tower in towers]
    found = tower_options([standing(frame, steepness) for frame in frames], counts)
    return [write_tower(max(each, key=each.get)) for each in found]


def rims_of(tower, steepness):
    foot = tower[0].size.base_mm
    heights = base_heights_mm(tuple(piece.size for piece in tower))
    return [
        Rim(
            height=height / foot * math.cos(steepness),
            log_base=math.log(piece.size.base_mm / foot),
            sizes=np.full(3, 1 / 3),
            colours=sure_of(COLOURS.index(piece.colour), len(COLOURS)),
        )
        for piece, height in zip(tower, heights, strict=True)
    ]


def test_the_sizes_in_a_row_of_towers_follow_from_their_widths_alone():
    texts = ["red L, blue L, red M, blue S", "blue M", "red S", "blue M, red M", "red L, blue S"]
    towers = [parse_tower(text) for text in texts]
    frames = [Frame(80 * n, 0, 0, t[0].size.base_mm * PX_PER_MM) for n, t in enumerate(towers)]
    assert sized(frames, towers, steepness=0.3) == texts


def test_a_large_piece_far_back_is_not_taken_for_a_medium_one():
    texts = ["red L", "red M", "red S"] * 3
    towers, downs = [parse_tower(text) for text in texts], np.repeat([-150, 0, 150], 3)
    scales = PX_PER_MM * (1 + downs / (300 * PX_PER_MM))
    frames = [
        Frame(80 * (n % 3), downs[n], 0, tower[0].size.base_mm * scales[n])
        for n, tower in enumerate(towers)
    ]
    assert sized(frames, towers, steepness=0.8) == texts


@pytest.mark.parametrize("size", ["S", "M", "L"])
def test_a_piece_with_nothing_to_compare_with_is_sized_by_its_pips(size):
    tower = parse_tower(f"red {size}")
    (rim,) = rims_of(tower, 0.5)
    pips = replace(rim, sizes=sure_of(tower[0].size - 1, 3))
    (options,) = tower_options([standing(Frame(0, 0, 0, 40), 0.5)], [[Count([pips], 0)]])
    assert rivals(options, DOUBT_ODDS) == [tower]


@pytest.mark.parametrize(
    ("pinkness", "read"),
    [
        ((0.1, 0.6, 0.8), "red L, red M, red S"),
        ((0.4, 0.9, 0.9), "pink L, pink M, pink S"),
        ((0.001, 0.001, 0.999), "red L, red M, pink S"),
    ],
)
def test_a_tint_adds_no_colour_to_the_table_but_a_plain_colour_does(pinkness, read):
    red, pink = (np.eye(len(COLOURS))[COLOURS.index(colour)] for colour in ("red", "pink"))
    rims = [
        replace(rim, colours=(1 - share) * red + share * pink)
        for rim, share in zip(rims_of(parse_tower(read), 0.5), pinkness, strict=True)
    ]
    (options,) = tower_options([standing(Frame(0, 0, 0, 40), 0.5)], [[Count(rims, 0)]])
    assert write_tower(max(options, key=options.get)) == read


@pytest.mark.parametrize(
    ("lead", "chosen", "doubts"),
    [(0.2, "blue S", []), (2, "blue S", ["tower 1"]), (5.5, "blue M", [])],
)
def test_equal_sets_settle_a_close_call_but_not_a_clear_one(lead, chosen, doubts):
    known = [parse_tower("red L, blue L, red M, blue M, red S")]
    known += [parse_tower("red L, blue L, red M, blue M, red S, blue S")] * 2
    options = {parse_tower("blue M"): 0, parse_tower("blue S"): -lead}
    (tower,), asked = settle([SeenTower(options, TABLE)], known)
    assert (write_tower(tower), [str(doubt.place) for doubt in asked]) == (chosen, doubts)


@pytest.mark.parametrize(
    ("read", "rival"), [("green M, green M, red S", "green M, red S"), ("red M, red S", "red M")]
)
def test_what_may_be_an_illusion_from_above_is_asked_about(read, rival):
    options = {parse_tower(read): 0}
    _, (asked,) = settle([SeenTower(options, TABLE, from_above=True)])
    assert list(map(write_tower, asked.choices)) == [read, rival]
    assert settle([SeenTower(options, TABLE)])[1] == []
