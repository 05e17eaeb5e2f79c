"""A review in words. The places stand apart from the sentences, so that a page can draw them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from topiary_scorer.finish.review import Move, NearMiss, Review, Screen
from topiary_scorer.garden import Cell, Spot, Visitor
from topiary_scorer.scoring import View
from topiary_scorer.words import Colour, Message, Words, all_of, joined, say, say_n

CAVEAT = say("Worked out on the final garden: we don't know the order of play.")


@dataclass(frozen=True, slots=True)
class Remark:
    title: Message
    sentences: Sequence[Message]
    visitors: tuple[Visitor, ...] = ()
    """Whose sight lines it is about."""
    cells: tuple[Cell, ...] = ()
    """The tiles that it is about."""
    left: Spot | None = None
    """Where the visitor would have come from."""

    @property
    def line(self) -> Message:
        """With the places named, for where there is no picture."""
        spots = [visitor.spot for visitor in self.visitors]
        places = self.cells or spots
        said = joined(self.sentences, "sentences")
        if not places:
            return say("{title}: {remark}", title=self.title, remark=said)
        where: Words = joined(places)
        if self.left:
            where = say("{spot}, in place of {left}", spot=where, left=self.left)
        return say("{title} ({places}): {remark}", title=self.title, places=where, remark=said)


def remarks(review: Review) -> list[Remark]:
    return [
        _best_visitor(review.best_visitor),
        _screen(review.screen),
        _near_misses(review.near_misses, review.whole_hand),
        _free_spot(review.free_spot),
    ]


def _best_visitor(view: View) -> Remark:
    title, tiles = say("Best visitor"), all_of(sighting.tile for sighting in view.seen)
    if not view.seen:
        return Remark(title, [say("None of these visitors saw a tile.")])
    said = say_n(
        "Saw {tiles} for {count} point.", "Saw {tiles} for {count} points.", view.total, tiles=tiles
    )
    if view.bonus:
        said = say(
            "Saw {tiles} for {total} points, including a bonus of {bonus}.",
            tiles=tiles,
            total=view.total,
            bonus=view.bonus,
        )
    return Remark(title, [said], (view.visitor,))


def _screen(screen: Screen | None) -> Remark:
    title = say("Most in the way")
    if screen is None:
        return Remark(title, [say("No one tile hid any points.")])
    said = say_n(
        "{tile} hid {count} point: {tiles}.",
        "{tile} hid {count} points: {tiles}.",
        screen.points,
        tile=screen.tile,
        tiles=all_of(sighting.tile for _, sighting in screen.hidden),
    )
    visitors = tuple(dict.fromkeys(visitor for visitor, _ in screen.hidden))
    return Remark(title, [said], visitors, (screen.cell,))


def _near_misses(misses: tuple[NearMiss, ...], whole_hand: bool) -> Remark:
    said = [_near_miss(miss) for miss in misses]
    if not whole_hand:
        said.append(say("We don't know all three tiles of this hand."))
    cells = tuple(dict.fromkeys(miss.nearest.cell for miss in misses))
    none = say("No tile in this hand just missed.")
    return Remark(say("Just missed"), said or [none], cells=cells)


def _near_miss(miss: NearMiss) -> Message:
    tile, other = miss.tile, miss.nearest.tile
    if miss.too_low:
        return say("{tile} in hand needed a higher one than {other}.", tile=tile, other=other)
    if miss.nearest.hidden_by:
        return say("{tile} in hand needed {other}, which was hidden.", tile=tile, other=other)
    return say("{tile} in hand needed a visitor looking at {other}.", tile=tile, other=other)


def _free_spot(move: Move | None) -> Remark:
    title = say("Best spot left free")
    if move is None:
        return Remark(title, [say("Every spot was taken.")])
    there = (move.view.visitor,)
    if move.gain <= 0 and not move.changes_winner:
        return Remark(title, [say("No visitor would have done better here.")], there)
    gain = say_n(
        "Moving a visitor here would have added {count} point, for {total} in all.",
        "Moving a visitor here would have added {count} points, for {total} in all.",
        move.gain,
        total=move.total,
    )
    return Remark(title, [gain, _outcome(move)], there, left=move.visitor.spot)


def _outcome(move: Move) -> Message:
    if not move.changes_winner:
        return say("The winner would have been the same.")
    if len(move.winners) > 1:
        return say("That would have tied for first place.")
    return say("{Colour} would have won!", colour=Colour(move.visitor.colour))
