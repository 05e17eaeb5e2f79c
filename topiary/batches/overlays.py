"""A scored photo with its result drawn on it."""

from dataclasses import replace

from topiary.reading.photo_scoring import Scored
from topiary_vision.doors.images import to_jpeg
from topiary_vision.maths.pictures import shrink
from topiary_vision.overlay import draw_overlay

_THUMBNAIL_PX, _THUMBNAIL_QUALITY = 1000, 75


def overlays_of(scored: Scored, whole: bool, small: bool) -> tuple[bytes | None, bytes | None]:
    """JPEGs of the first photo, in the sizes asked for."""
    report, read = scored.report, scored.table
    lying = zip(read.table_hands, report.play.table_hands, strict=True)
    hands = tuple(replace(hand, tiles=now.tiles) for hand, now in lying)
    table = replace(read, game=report.play.game, doubts=report.doubts, table_hands=hands)
    drawn = draw_overlay(scored.photos[0], table)
    return (
        to_jpeg(drawn) if whole else None,
        to_jpeg(shrink(drawn, _THUMBNAIL_PX), _THUMBNAIL_QUALITY) if small else None,
    )
