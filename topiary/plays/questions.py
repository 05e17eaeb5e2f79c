"""Keeping a play's questions in step with it: each can be answered, and none overrules a person."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from topiary.plays.effects import Effect, effects
from topiary.plays.play import Play, Question
from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import Cell, Game, Spot, Tile, Visitor
from topiary_scorer.places import PHOTO, HandOf, Place, VisitorsOf
from topiary_scorer.words import renamed


def with_questions(play: Play, questions: Iterable[Question]) -> Play:
    """One question for each tile or spot, with only the answers that still apply.

    A game that has come to need an answer is no longer confirmed.
    """
    kept: list[Question] = []
    for question in _one_for_each_place(questions):
        doubt = question.doubt
        rivals = _fit_rivals(play, doubt)
        if _is_open(play, doubt.place) and (rivals or len(doubt.answers) < 2):
            as_it_stands = [_changing_nothing(first, play.game) for first in doubt.answers[:1]]
            kept.append(_with_answers(question, (*as_it_stands, *rivals)))
    play = replace(play, questions=tuple(kept))
    return reopened(play) if play.confirmed and (play.asked_again or play.pressing) else play


def reopened(play: Play) -> Play:
    return replace(play, confirmed=False, passed=frozenset())


def not_overtaken(questions: Iterable[Question], before: Game, after: Game) -> list[Question]:
    """Without the questions and answers that were worked out for places that have since changed."""
    changed = {place for effect in effects(before, after) for place in effect.places}
    changed |= {VisitorsOf(c) for c in before.players if _count(before, c) != _count(after, c)}
    standing = []
    for question in questions:
        answers = question.doubt.answers
        rivals = [a for a in answers[1:] if changed.isdisjoint(_touched(a, after))]
        if question.doubt.place not in changed and (rivals or len(answers) < 2):
            standing.append(_with_answers(question, (*answers[:1], *rivals)))
    return standing


def relabelled(
    question: Question, species: Mapping[str, str], colours: Mapping[str, str]
) -> Question:
    """With the new names of species and colours, in its words and in what its answers do."""

    def tile(old: Tile) -> Tile:
        return Tile(species.get(old.species, old.species), old.number)

    def visitors(old: Iterable[Visitor]) -> tuple[Visitor, ...]:
        return tuple(Visitor(colours.get(v.colour, v.colour), v.spot) for v in old)

    def answer(old: Answer) -> Answer:
        return Answer(
            renamed(old.said, species, colours),
            {cell: was and tile(was) for cell, was in old.tiles.items()},
            visitors(old.remove),
            visitors(old.add),
            {colours.get(c, c): tuple(map(tile, hand)) for c, hand in old.hands.items()},
        )

    doubt = question.doubt
    place, said = recoloured(doubt.place, colours), renamed(doubt.said, species, colours)
    return replace(question, doubt=Doubt(place, said, tuple(map(answer, doubt.answers))))


def recoloured(place: Place, colours: Mapping[str, str]) -> Place:
    if isinstance(place, HandOf | VisitorsOf):
        return replace(place, colour=colours.get(place.colour, place.colour))
    return place


def _one_for_each_place(questions: Iterable[Question]) -> list[Question]:
    merged: dict[object, Question] = {}
    for question in questions:
        doubt = question.doubt
        key = doubt.place if isinstance(doubt.place, Cell | Spot) else (doubt.place, doubt.said)
        first = merged.setdefault(key, question)
        if len(first.doubt.answers) < 2 <= len(doubt.answers):
            merged[key] = question
        elif first is not question:
            merged[key] = _with_answers(first, first.doubt.answers + doubt.answers[1:])
    return list(merged.values())


def _is_open(play: Play, place: Place) -> bool:
    match place:
        case Cell() | Spot():
            return place not in play.settled
        case HandOf(colour):
            return colour in play.game.hands
        case VisitorsOf(colour):
            return colour in play.game.players and place not in play.settled
    return place == PHOTO


def _changing_nothing(answer: Answer, game: Game) -> Answer:
    """The first answer may name tiles as they lie, to vouch for them all."""
    tiles = {cell: tile for cell, tile in answer.tiles.items() if game.garden.get(cell) == tile}
    return Answer(answer.said, tiles)


def _fit_rivals(play: Play, doubt: Doubt) -> list[Answer]:
    game, protected = play.game, play.settled - {doubt.place}
    rivals: dict[tuple[Effect, ...], Answer] = {}
    for answer in doubt.answers[1:]:
        does = effects(game, answer.apply(game))
        overrules = any(place in protected for effect in does for place in effect.places)
        if does and not overrules and not _splits_merged(play, answer) and _applies(game, answer):
            rivals.setdefault(does, answer)
    return list(rivals.values())


def _splits_merged(play: Play, answer: Answer) -> bool:
    laid = play.game.garden
    return any(
        tile and cell in play.merged and cell in laid and tile.species != laid[cell].species
        for cell, tile in answer.tiles.items()
    )


def _applies(game: Game, answer: Answer) -> bool:
    return set(answer.remove) <= set(game.visitors) and answer.hands.keys() <= game.hands.keys()


def _touched(answer: Answer, game: Game) -> set[Place]:
    """A tile that is already as the answer would have it only speaks for the answer."""
    cells = (cell for cell, tile in answer.tiles.items() if game.garden.get(cell) != tile)
    spots = (visitor.spot for visitor in answer.remove + answer.add)
    return {*cells, *spots, *map(HandOf, answer.hands)}


def _with_answers(question: Question, answers: Iterable[Answer]) -> Question:
    return replace(question, doubt=replace(question.doubt, answers=tuple(answers)))


def _count(game: Game, colour: str) -> int:
    return sum(visitor.colour == colour for visitor in game.visitors)
