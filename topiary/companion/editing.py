"""Saving a change: the reader first decides the rest again, with that change as evidence."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache

from topiary.club.history import History
from topiary.club.records import DamagedPicture, Missing, Record
from topiary.plays.play import Play, Question
from topiary.plays.questions import reopened, with_questions
from topiary.reading import pipeline
from topiary.reading.pictures import Album, picture_for
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import Cell, Spot
from topiary_scorer.places import PHOTO, HandOf, VisitorsOf
from topiary_vision.arrays import Pixels
from topiary_vision.deciding.clues import Clues, Settled
from topiary_vision.deciding.decision import Decision, reconsider
from topiary_vision.unreadable import Unreadable


def save(history: History, record: Record, play: Play, album: Album | None = None) -> Record:
    """`album` holds whatever `play` names that is not yet kept."""
    new = album or Album()

    def content(name: str) -> bytes:
        return new.contents.get(name) or history.picture(record.id, name)

    if _evidence(play) != _evidence(record.play) and (clues := _clues(play, content)):
        decision = reconsider(clues, play.game, _settled(play))
        play = _with_hands_redecided(play, decision)
        asked = _illustrated(play, decision.doubts, content, new)
        play = with_questions(play, (*_beyond_the_clues(play), *asked))
    return history.save(record.id, record.revision, play, new.contents)


def _evidence(play: Play) -> object:
    """The empty hands that confirming gives are nobody's word."""
    hands = {colour: hand for colour, hand in play.game.hands.items() if hand}
    return play.shot, play.game.garden, play.game.visitors, hands, _settled(play)


def _settled(play: Play) -> Settled:
    places = play.settled
    return Settled(
        cells=frozenset(place for place in places if isinstance(place, Cell)),
        spots=frozenset(place for place in places if isinstance(place, Spot)),
        colours=frozenset(place.colour for place in places if isinstance(place, VisitorsOf)),
        claims=play.claims,
        hands=frozenset(place.colour for place in places if isinstance(place, HandOf)),
    )


def _clues(play: Play, content: Callable[[str], bytes]) -> Clues | None:
    """With none, or damaged ones, the questions that are already there have to do."""
    shot = play.shot
    with suppress(Missing, DamagedPicture, ValueError):
        return Clues.loads(content(shot.clues)) if shot and shot.clues else None
    return None


def _with_hands_redecided(play: Play, decision: Decision) -> Play:
    """A claimed hand is the reader's until a person sets it, so it follows the garden by itself."""
    lying = zip(play.table_hands, decision.table_hands, strict=True)
    claims = {c: index for c, index in play.claims.items() if HandOf(c) not in play.settled}
    hands = {colour: decision.table_hands[index] for colour, index in claims.items()}
    changed = replace(
        play,
        game=replace(play.game, hands={**play.game.hands, **hands}),
        table_hands=tuple(replace(hand, tiles=tiles) for hand, tiles in lying),
        asked_again=play.asked_again.difference(claims),
    )
    return changed if changed.game == play.game else reopened(changed)


def _beyond_the_clues(play: Play) -> list[Question]:
    """The questions about the photo as a whole, and those that came with a hand's own photo."""
    places = {PHOTO, *(place for place in play.settled if isinstance(place, HandOf))}
    return [question for question in play.questions if question.doubt.place in places]


def _illustrated(
    play: Play, doubts: Iterable[Doubt], content: Callable[[str], bytes], album: Album
) -> list[Question]:
    cut = {q.doubt.place: q.picture for q in play.questions if q.picture}

    @cache
    def pixels(name: str) -> Pixels:
        return pipeline.load(content(name)).pixels

    def picture(doubt: Doubt) -> str | None:
        if isinstance(doubt.place, Cell | Spot) and doubt.place in cut:
            return cut[doubt.place]
        with suppress(Missing, DamagedPicture, Unreadable):
            return picture_for(play, doubt.place, pixels, album)
        return None

    return [Question(doubt, picture(doubt)) for doubt in doubts]
