"""What a person can do to the table. What they set is settled, and no answer overrules it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from topiary.plays.effects import colour_heirs
from topiary.plays.following import with_table
from topiary.plays.offers import hand_offers, has_whole_hand
from topiary.plays.play import Play
from topiary.plays.questions import relabelled, reopened, with_questions
from topiary_scorer.doubts import Answer
from topiary_scorer.garden import Cell, Tile, Visitor
from topiary_scorer.notation import BadGame
from topiary_scorer.places import PHOTO, HandOf, Place, VisitorsOf
from topiary_scorer.words import Colour, say


def set_tile(play: Play, cell: Cell, tile: Tile | None) -> Play:
    return with_table(_settled(play, [cell]), Answer("", {cell: tile}).apply(play.game))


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
    return with_table(_settled(play, spots), change.apply(play.game))


def answer(play: Play, question: int, choice: int) -> Play:
    """Choice 0 leaves the table as it stands. All that the answer names is settled."""
    if not 0 <= question < len(play.questions):
        raise BadGame(say("that question is no longer open"))
    doubt = play.questions[question].doubt
    if not 0 <= choice < max(1, len(doubt.answers)):
        raise BadGame(say("that is not one of the question's answers"))
    chosen = doubt.answers[choice] if doubt.answers else Answer("")
    game = chosen.apply(play.game)
    # To rename a colour is not to vouch for the way that each of its figures faces.
    spots = () if colour_heirs(play.game, game) else chosen.remove + chosen.add
    places = {doubt.place, *chosen.tiles, *(visitor.spot for visitor in spots)}
    if isinstance(doubt.place, VisitorsOf) and spots:
        # One visitor found, or taken away, need not be the last.
        places.remove(doubt.place)
    rest = replace(play, questions=play.questions[:question] + play.questions[question + 1 :])
    if isinstance(doubt.place, HandOf):
        rest = replace(rest, asked_again=rest.asked_again - {doubt.place.colour})
    return with_table(_settled(rest, places - {PHOTO}), game)


def rename_species(play: Play, names: Mapping[str, str]) -> Play:
    """Giving one species another's name merges the two."""

    def tiles(old: Iterable[Tile]) -> tuple[Tile, ...]:
        return tuple(Tile(names.get(tile.species, tile.species), tile.number) for tile in old)

    before = play.game
    game = replace(
        before,
        garden=dict(zip(before.garden, tiles(before.garden.values()), strict=True)),
        hands={colour: tiles(hand) for colour, hand in before.hands.items()},
    )
    now = [names.get(species, species) for species in before.species]
    merged = {cell for cell, tile in game.garden.items() if now.count(tile.species) > 1}
    old, new = hand_offers(before), hand_offers(game)
    partial = (c for c in {*game.hands, *play.hand_scores} if not has_whole_hand(game, c))
    again = {c for c in partial if c in new and set(tiles(old[c])) != new[c]}
    changed = replace(
        play,
        game=game,
        table_hands=tuple(replace(hand, tiles=tiles(hand.tiles)) for hand in play.table_hands),
        merged=play.merged | merged,
        asked_again=play.asked_again | again,
        corrected=True if merged else play.corrected,
    )
    questions = (relabelled(question, names, {}) for question in play.questions)
    return with_questions(reopened(changed) if merged else changed, questions)


def confirm(play: Play) -> Play:
    """Call the game done as it stands.

    A hand that nobody gave holds nothing that scores, and the open questions are passed over.
    """
    empty = {colour: () for colour in play.game.players if colour not in play.hand_scores}
    return replace(
        play,
        game=replace(play.game, hands={**empty, **play.game.hands}),
        confirmed=True,
        passed=frozenset(question.doubt.place for question in play.weighty),
        asked_again=frozenset(),
        names_proposed=False,
    )


def _settled(play: Play, places: Iterable[Place]) -> Play:
    return replace(play, settled=play.settled.union(places))
