import pytest

import topiary_webui.pyramids.icetowers
import topiary_webui.pyramids.treehouse
from tests.webui.pyramids.pages import JPEG, send
from topiary.pyramids.photos import TowerPhoto, TrioPhoto
from topiary_scorer.pyramids.icetowers import parse_tower
from topiary_scorer.pyramids.overlap import overlap
from topiary_scorer.pyramids.trio import parse_trio


@pytest.fixture
def treehouse(phone):
    phone.goto("/treehouse")
    return phone


@pytest.fixture
def icetowers(phone):
    phone.goto("/icetowers")
    return phone


@pytest.fixture
def photograph_trios(monkeypatch):
    """`photograph_trios(page, *doubts, red="LMS")` sends a photo that reads so."""

    def photograph(page, *doubts, **patterns):
        trios = {colour: parse_trio(pattern) for colour, pattern in patterns.items()}
        read = TrioPhoto(trios, doubts, {}, dict.fromkeys(trios, JPEG))
        monkeypatch.setattr(topiary_webui.pyramids.treehouse, "read_trio_photo", lambda _: read)
        send(page)

    return photograph


@pytest.fixture
def photograph_towers(monkeypatch):
    def photograph(page, *texts, doubts=()):
        towers = tuple(map(parse_tower, texts))
        monkeypatch.setattr(
            topiary_webui.pyramids.icetowers,
            "read_tower_photo",
            lambda _, row: TowerPhoto(towers, doubts, (JPEG,) * len(towers), overlap(row, towers)),
        )
        send(page)

    return photograph
