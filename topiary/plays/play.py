"""A play: a game with everything round it, and whether its result can be trusted."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from topiary.plays.shot import LyingHand, Shot
from topiary.plays.stakes import could_change_a_total
from topiary_scorer.checks import is_provisional
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import Cell, Game, Spot
from topiary_scorer.places import Place
from topiary_scorer.scoring import Tally, score
from topiary_scorer.words import Words


@dataclass(frozen=True, slots=True)
class Question:
    doubt: Doubt
    picture: str | None = None


@dataclass(frozen=True, slots=True)
class Play:
    game: Game
    names: Mapping[str, str] = field(default_factory=dict)
    seating: tuple[str, ...] = ()
    """Colours clockwise, where somebody has said."""
    hand_scores: Mapping[str, int] = field(default_factory=dict)
    questions: tuple[Question, ...] = ()
    shot: Shot | None = None
    problem: Words | None = None
    """Why the photo was not read."""
    confirmed: bool = False
    sample: bool = False
    table_hands: tuple[LyingHand, ...] = ()
    settled: frozenset[Place] = frozenset()
    """What a person has set or vouched for. No answer overrules it."""
    merged: frozenset[Cell] = frozenset()
    """Tiles whose species a person has set, though not their numbers."""
    asked_again: frozenset[str] = frozenset()
    """Colours whose hand was given before a correction changed which tiles would score."""
    passed: frozenset[Place] = frozenset()
    """The places whose questions were knowingly passed over."""
    names_proposed: bool = False
    """The names are an earlier game's, and nobody has yet said that the colours match."""
    corrected: bool | None = False
    """Whether a person changed a tile or a visitor; None if no photo, or too old to tell."""
    hide_totals: bool = False

    @property
    def tally(self) -> Tally:
        return score(self.game, self.hand_scores)

    @property
    def weighty(self) -> tuple[Question, ...]:
        """The open questions that could change a total."""
        doubts = [question.doubt for question in self.questions]
        weighty = could_change_a_total(doubts, self.game, self.hand_scores)
        return tuple(question for question in self.questions if question.doubt in weighty)

    @property
    def pressing(self) -> tuple[Question, ...]:
        return tuple(q for q in self.weighty if q.doubt.place not in self.passed)

    @property
    def passed_over(self) -> tuple[Question, ...]:
        return tuple(q for q in self.weighty if q.doubt.place in self.passed)

    @property
    def doubted(self) -> frozenset[Place]:
        return frozenset(question.doubt.place for question in self.questions)

    @property
    def checked(self) -> bool:
        """Whether a person has set any tile or spot, which reading the photo afresh would lose."""
        return bool(self.merged) or any(isinstance(place, Cell | Spot) for place in self.settled)

    @property
    def provisional(self) -> bool:
        """Whether the totals may yet change, or are those of an impossible game."""
        lacking = is_provisional(self.game, self.hand_scores)
        return lacking or bool(self.asked_again or self.pressing)

    @property
    def final(self) -> bool:
        """Whether there is a winner, fit for the standings."""
        return not self.provisional and len(self.tally.winners) == 1

    @property
    def blank(self) -> bool:
        return not self.game.garden and not self.game.visitors

    @property
    def claims(self) -> dict[str, int]:
        """For each player who has claimed one, the index of their hand on the table."""
        return {hand.owner: index for index, hand in enumerate(self.table_hands) if hand.owner}

    @property
    def known_seating(self) -> tuple[str, ...]:
        """The players clockwise, or nothing unless the seating has them all."""
        seated = tuple(colour for colour in self.seating if colour in self.game.players)
        return seated if len(seated) == len(self.game.players) else ()

    @property
    def company(self) -> list[str]:
        """Who played, if anybody has named or seated them."""
        colours = self.known_seating or (self.game.players if self.names else ())
        return [self.name_of(colour) for colour in colours]

    def name_of(self, colour: str) -> str:
        return self.names.get(colour) or colour.capitalize()
