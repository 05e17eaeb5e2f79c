"""What a person can do to the table. What they set is settled, and no answer overrules it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from topiary.plays import hands
from topiary.plays.effects import replaced_colours
from topiary.plays.play import Play
from topiary.plays.questions import Question
from topiary.plays.table import corrected, reopened, with_species
from topiary_scorer.doubts import Answer
from topiary_scorer.garden import Cell, Tile, Visitor
from topiary_scorer.notation import BadGame
from topiary_scorer.places import PHOTO, HandOf, Place, VisitorsOf
from topiary_scorer.words import Colour, say


def set_tile(play: Play, cell: Cell, tile: Tile | None) -> Play:
    return corrected(_settled(play, [cell]), Answer("", {cell: tile}).apply(play.game))


def replace_visitor(play: Play, old: Visitor | None, new: Visitor | None) -> Play:
    if old and old not in play.game.visitors:
        colour = Colour(old.colour)
        raise BadGame(say("{colour} has no visitor at {spot}", colour=colour, spot=old.spot))
    if new and not new.spot.on_edge:
        raise BadGame(
            say("{spot} is inside the garden: a visitor looks in from the edge", spot=new.spot)
        )
    change = Answer("", remove=(old,) if old else (), add=(new,) if new else ())
    spots = [visitor.spot for visitor in change.remove + change.add]
    return corrected(_settled(play, spots), change.apply(play.game))


def answer(play: Play, index: int, choice: int) -> Play:
    """Choice 0 leaves the table as it stands. All that the answer names is settled."""
    question = _question(play, index)
    if not 0 <= choice < max(1, len(question.answers)):
        raise BadGame(say("that is not one of the question's answers"))
    chosen = question.answers[choice] if question.answers else Answer("")
    game, place = chosen.apply(play.game), question.place
    others = (q for q in play.asked if (q.key, q.said) != (question.key, question.said))
    play = replace(play, asked=tuple(others))
    if isinstance(place, HandOf):
        hand = game.hands[place.colour]
        for k in range(len(hand)) if question.hand_tile is None else [question.hand_tile]:
            play = hands.set_tile(play, place.colour, k, hand[k])
        return play
    # To rename a colour is not to vouch for the way that each of its figures faces.
    figures = () if replaced_colours(play.game, game) else chosen.remove + chosen.add
    places = {place, *chosen.tiles, *(visitor.spot for visitor in figures)} - {PHOTO}
    if isinstance(place, VisitorsOf) and figures:
        # One visitor found, or taken away, need not be the last.
        places.remove(place)
    return corrected(_settled(play, places), game)


def pass_over(play: Play, index: int) -> Play:
    return replace(play, passed=play.passed | {_question(play, index).key})


def keep_photo(play: Play) -> Play:
    """Go on with a poor photo, rather than take another."""
    flaws = (question.key for question in play.questions if question.place == PHOTO)
    return replace(play, passed=play.passed.union(flaws, [str(PHOTO)]))


def rename_species(play: Play, names: Mapping[str, str]) -> Play:
    """To merge two species is to vouch for those of their tiles that are not in question."""
    renamed = with_species(play, names)
    now = [names.get(species, species) for species in play.game.species]
    merged = {cell for cell, tile in renamed.game.garden.items() if now.count(tile.species) > 1}
    if not merged:
        return renamed
    return replace(reopened(_settled(renamed, merged - play.doubted)), corrected=True)


def confirm(play: Play) -> Play:
    """Call the game done as it stands, which ends the hiding of its totals.

    A hand that nobody gave holds nothing that scores, and the open questions are passed over.
    """
    empty = {colour: () for colour in play.players if colour not in play.hand_scores}
    play = replace(play, game=replace(play.game, hands={**empty, **play.game.hands}))
    return replace(
        hands.vouched_for(play, play.players),
        confirmed=True,
        passed=play.passed.union(question.key for question in play.result.weighty),
        hide_totals=False,
    )


def _question(play: Play, index: int) -> Question:
    if not 0 <= index < len(play.questions):
        raise BadGame(say("that question is no longer open"))
    return play.questions[index]


def _settled(play: Play, places: Iterable[Place]) -> Play:
    return replace(play, settled=play.settled.union(places))
