"""The reader's questions, and which of them are still open after what people have settled."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from topiary.plays.effects import Effect, effects
from topiary_scorer.checks import faults
from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import Game, Tile, Visitor
from topiary_scorer.places import PHOTO, HandOf, Place, VisitorsOf
from topiary_scorer.words import renamed

Note = Literal["mirrored", "other box"]


@dataclass(frozen=True, slots=True)
class Question(Doubt):
    picture: str | None = None
    hand_tile: int | None = None
    """Which tile of a hand it is about."""
    note: Note | None = None
    """Set if it only tells something about the photo, and no total hangs on it."""

    @classmethod
    def of(cls, doubt: Doubt, game: Game, note: Note | None = None) -> Question:
        changed = set()
        if isinstance(doubt.place, HandOf):
            hand = game.hands.get(doubt.place.colour, ())
            rivals = (rival for answer in doubt.answers for rival in answer.hands.values())
            changed = {k for r in rivals for k, tile in enumerate(r) if hand[k : k + 1] != (tile,)}
        index = changed.pop() if len(changed) == 1 else None
        return cls(doubt.place, doubt.said, doubt.answers, doubt.flaw, None, index, note)

    @property
    def key(self) -> str:
        """The same whenever it is asked anew: `C3`, `hand red 1`, `photo dark`."""
        which = self.flaw.kind if self.flaw else self.hand_tile
        return self.about if which is None else f"{self.about} {which}"


def still_open(
    asked: Iterable[Question],
    game: Game,
    settled: Collection[Place],
    settled_tiles: Collection[tuple[str, int]],
) -> Iterator[Question]:
    """Each with only the answers that can be given now. The first changes nothing."""
    for question in asked:
        if _is_open(question, game, settled, settled_tiles):
            rivals = _rivals(question, game, settled)
            if rivals or len(question.answers) < 2:
                first = (_vouching(answer, game) for answer in question.answers[:1])
                yield replace(question, answers=(*first, *rivals))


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

    place, said = recoloured(question.place, colours), renamed(question.said, species, colours)
    return replace(question, place=place, said=said, answers=tuple(map(answer, question.answers)))


def recoloured(place: Place, colours: Mapping[str, str]) -> Place:
    if isinstance(place, HandOf | VisitorsOf):
        return replace(place, colour=colours.get(place.colour, place.colour))
    return place


def _is_open(
    question: Question,
    game: Game,
    settled: Collection[Place],
    settled_tiles: Collection[tuple[str, int]],
) -> bool:
    match question.place:
        case HandOf(colour):
            return colour in game.hands and (colour, question.hand_tile) not in settled_tiles
        case VisitorsOf(colour) if colour not in game.players:
            return False
    if question.place == PHOTO:
        unseen = question.flaw.places if question.flaw else ()
        return not unseen or any(place not in settled for place in unseen)
    return question.place not in settled


def _vouching(answer: Answer, game: Game) -> Answer:
    """The first answer may name tiles as they lie, to vouch for them all."""
    tiles = {cell: tile for cell, tile in answer.tiles.items() if game.garden.get(cell) == tile}
    return Answer(answer.said, tiles)


def _rivals(question: Question, game: Game, settled: Collection[Place]) -> list[Answer]:
    """Those that change something, overrule nobody, and make the game no less possible."""
    # A hand that was only read gives way to the garden: it is read again after the answer.
    firm = [c for c in game.hands if HandOf(c) in settled or isinstance(question.place, HandOf)]

    def broken(table: Game) -> int:
        return len(faults(replace(table, hands={colour: table.hands[colour] for colour in firm})))

    rivals: dict[tuple[Effect, ...], Answer] = {}
    already = broken(game) if question.answers else 0
    for answer in (_on_one_tile(each, question.hand_tile, game) for each in question.answers[1:]):
        after = answer.apply(game)
        does = effects(game, after)
        touched = {place for effect in does for place in effect.places} - {question.place}
        fits = set(answer.remove) <= set(game.visitors) and answer.hands.keys() <= game.hands.keys()
        if does and fits and touched.isdisjoint(settled) and broken(after) <= already:
            rivals.setdefault(does, answer)
    return list(rivals.values())


def _on_one_tile(answer: Answer, index: int | None, game: Game) -> Answer:
    """The hand's other tiles may have been answered since."""
    if index is None:
        return answer
    hands = {
        colour: (*now[:index], *tiles[index : index + 1], *now[index + 1 :])
        for colour, tiles in answer.hands.items()
        if (now := game.hands.get(colour))
    }
    return replace(answer, hands=hands)
