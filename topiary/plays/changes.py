"""What can be done to a play. Each change keeps its questions, hands and players in step.

An impossible result is kept, as the next change may mend it; the checker marks it meanwhile.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from topiary.plays.play import Play, Question
from topiary_scorer.doubts import Answer
from topiary_scorer.garden import CELLS, HAND_SIZE, NUMBERS, Cell, Game, Tile, Visitor
from topiary_scorer.hands import require_player, with_order
from topiary_scorer.notation import BadGame

BEST_HAND = HAND_SIZE * NUMBERS[-2]

T = TypeVar("T")


def set_tile(play: Play, cell: Cell, tile: Tile | None) -> Play:
    return _with_game(play, Answer("", tiles={cell: tile}).apply(play.game))


def replace_visitor(play: Play, old: Visitor | None, new: Visitor | None) -> Play:
    visitors = list(play.game.visitors)
    if old:
        if old not in visitors:
            raise BadGame(f"{old.colour} has no visitor at {old.spot}")
        visitors.remove(old)
    if new:
        if not new.spot.on_edge:
            raise BadGame(f"{new.spot} is inside the garden: a visitor looks in from the edge")
        if new not in visitors:
            visitors.append(new)
    return _with_game(play, replace(play.game, visitors=tuple(visitors)))


def answer(play: Play, question: int, choice: int) -> Play:
    """Choice 0 leaves the table as it was read."""
    if not 0 <= question < len(play.questions):
        raise BadGame("that question is no longer open")
    answers = play.questions[question].doubt.answers
    if not 0 <= choice < max(1, len(answers)):
        raise BadGame("that is not one of the question's answers")
    rest = replace(play, questions=play.questions[:question] + play.questions[question + 1 :])
    return _with_game(rest, answers[choice].apply(play.game)) if choice else rest


def set_hand(play: Play, colour: str, hand: Sequence[Tile] | int | None) -> Play:
    """A hand is its tiles (those that can't score may be left out), its score, or not yet known."""
    require_player(play.game, colour)
    hands, scores = _without(play.game.hands, colour), _without(play.hand_scores, colour)
    if isinstance(hand, int):
        if not 0 <= hand <= BEST_HAND:
            raise BadGame(f"a hand scores from 0 to {BEST_HAND}")
        scores[colour] = hand
    elif hand is not None:
        if len(hand) > HAND_SIZE:
            raise BadGame(f"a hand holds {HAND_SIZE} tiles: take one out first")
        hands[colour] = tuple(hand)
    questions = tuple(q for q in play.questions if q.doubt.about != f"hand {colour}")
    changed = replace(play, hand_scores=scores, questions=questions)
    changed = _with_game(changed, replace(play.game, hands=hands))
    return replace(changed, confirmed=play.confirmed and hand is not None)


def rename_species(play: Play, names: Mapping[str, str]) -> Play:
    """Giving one species another's name merges the two."""

    def tile(old: Tile) -> Tile:
        return Tile(names.get(old.species, old.species), old.number)

    def hands(old: Mapping[str, tuple[Tile, ...]]) -> dict[str, tuple[Tile, ...]]:
        return {colour: tuple(map(tile, hand)) for colour, hand in old.items()}

    def renamed(old: Answer) -> Answer:
        tiles = {cell: was and tile(was) for cell, was in old.tiles.items()}
        return replace(old, tiles=tiles, hands=hands(old.hands))

    garden = {cell: tile(was) for cell, was in play.game.garden.items()}
    game = replace(play.game, garden=garden, hands=hands(play.game.hands))
    questions = tuple(_with_answers(q, map(renamed, q.doubt.answers)) for q in play.questions)
    confirmed = play.confirmed and game == play.game
    return replace(play, game=game, questions=questions, confirmed=confirmed)


def recolour(play: Play, colours: Mapping[str, str]) -> Play:
    """Change whole colours at once. Giving one colour another's name merges the two players."""
    colours = {old: new for old, new in colours.items() if old != new}

    def moved(by_colour: Mapping[str, T]) -> dict[str, T]:
        return {colours.get(colour, colour): value for colour, value in by_colour.items()}

    def visitors(old: Iterable[Visitor]) -> tuple[Visitor, ...]:
        return tuple(Visitor(colours.get(v.colour, v.colour), v.spot) for v in old)

    def recoloured(old: Answer) -> Answer:
        return replace(old, remove=visitors(old.remove), add=visitors(old.add))

    game = play.game
    order = tuple(moved(dict.fromkeys(game.turn_order)))
    stale = {f"{kind} {colour}" for kind in ("hand", "visitors") for colour in colours}
    questions = (q for q in play.questions if q.doubt.about not in stale)
    return replace(
        play,
        game=Game(game.garden, visitors(game.visitors), moved(game.hands), order),
        hand_scores=moved(play.hand_scores),
        questions=tuple(_with_answers(q, map(recoloured, q.doubt.answers)) for q in questions),
    )


def seat(play: Play, seats: Sequence[tuple[str, str]]) -> Play:
    """Name the players, given clockwise as (colour, name). Whoever started still did."""
    seating = tuple(dict.fromkeys(colour for colour, _ in seats))
    if sorted(seating) != sorted(play.game.players):
        raise BadGame("the seating must have every colour that has visitors, and no other")
    seated = replace(play, names={c: name for c, name in seats if name}, seating=seating)
    if len({seated.name_of(colour).casefold() for colour in seating}) < len(seating):
        raise BadGame("two players have one name, and would share their wins: add an initial")
    starter = next((colour for colour in play.game.turn_order if colour in seating), None)
    return start_with(seated, starter) if starter else seated


def start_with(play: Play, colour: str) -> Play:
    seating = play.known_seating
    if colour not in seating:
        raise BadGame(f"{colour} has no seat: give the seating, or the whole turn order")
    first = seating.index(colour)
    return set_order(play, seating[first:] + seating[:first])


def set_order(play: Play, order: Sequence[str]) -> Play:
    return replace(play, game=with_order(play.game, order), seating=tuple(order))


def confirm(play: Play) -> Play:
    """Call the game done: a hand that nobody gave holds nothing that scores."""
    empty = {colour: () for colour in play.game.players if colour not in play.hand_scores}
    game = replace(play.game, hands={**empty, **play.game.hands})
    return replace(play, game=game, confirmed=True)


def _without(by_colour: Mapping[str, T], colour: str) -> dict[str, T]:
    return {other: value for other, value in by_colour.items() if other != colour}


def _with_answers(question: Question, answers: Iterable[Answer]) -> Question:
    return replace(question, doubt=replace(question.doubt, answers=tuple(answers)))


def _with_game(play: Play, game: Game) -> Play:
    """Put in a changed game, and drop the questions and answers that the change has overtaken."""
    before = play.game
    if game == before:
        return play
    cells = {cell for cell in CELLS if before.garden.get(cell) != game.garden.get(cell)}
    visitors = set(before.visitors) ^ set(game.visitors)
    settled = {*map(str, cells), *(str(visitor.spot) for visitor in visitors)}
    settled |= {
        f"visitors {visitor.colour}"
        for visitor in visitors
        if _count(before, visitor.colour) != _count(game, visitor.colour)
    }

    def stands(answer: Answer) -> bool:
        return cells.isdisjoint(answer.tiles) and visitors.isdisjoint(answer.remove + answer.add)

    questions = []
    for question in play.questions:
        answers = question.doubt.answers
        others = tuple(filter(stands, answers[1:]))
        if question.doubt.about not in settled and (others or len(answers) < 2):
            questions.append(_with_answers(question, answers[:1] + others))
    # A colour that has left the table takes its hand, and the turn order, with it.
    hands = {colour: hand for colour, hand in game.hands.items() if colour in game.players}
    order = game.turn_order if set(game.turn_order) == set(game.players) else ()
    return replace(
        play,
        game=replace(game, hands=hands, turn_order=order),
        hand_scores={c: points for c, points in play.hand_scores.items() if c in game.players},
        questions=tuple(questions),
        problem=None,
        confirmed=play.confirmed and not cells and not visitors,
    )


def _count(game: Game, colour: str) -> int:
    return sum(visitor.colour == colour for visitor in game.visitors)
