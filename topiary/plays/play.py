"""A play: all that is known of one game. Its questions and its result follow from it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from topiary.plays.offers import outdated_hands
from topiary.plays.questions import Question, still_open
from topiary.plays.result import Result, judge
from topiary.plays.shot import LyingHand, Shot
from topiary_scorer.garden import Cell, Game, Spot, Tile
from topiary_scorer.places import Place
from topiary_scorer.words import Words


@dataclass(frozen=True)
class Play:
    game: Game
    names: Mapping[str, str] = field(default_factory=dict)
    seating: tuple[str, ...] = ()
    """Colours clockwise, where somebody has said."""
    hand_scores: Mapping[str, int] = field(default_factory=dict)
    played: datetime | None = None
    """The date in a game file. The history keeps its own."""

    # What the reader made of the photos.
    shot: Shot | None = None
    problem: Words | None = None
    """Why the photo was not read."""
    table_hands: tuple[LyingHand, ...] = ()
    asked: tuple[Question, ...] = ()
    """Those that are still open are `questions`."""
    sample: bool = False

    # What people have said of it.
    settled: frozenset[Place] = frozenset()
    """What a person has set or vouched for. No answer overrules it."""
    settled_tiles: frozenset[tuple[str, int]] = frozenset()
    """The same for single tiles of hands, by colour and index."""
    claims: Mapping[str, int] = field(default_factory=dict)
    """The index of each player's hand in `table_hands`."""
    nobodys: frozenset[int] = frozenset()
    """Those of `table_hands` that are no player's."""
    open_hands: frozenset[str] = frozenset()
    """Colours whose hand is begun, but not vouched for."""
    given_for: Mapping[str, frozenset[Tile]] = field(default_factory=dict)
    """For a hand given as a score, or as only its scoring tiles: the tiles that then scored."""
    passed: frozenset[str] = frozenset()
    """The keys of the questions that were knowingly passed over."""
    corrected: bool | None = False
    """Whether a person changed a tile or a visitor; None if no photo, or too old to tell."""
    confirmed: bool = False
    hide_totals: bool = False

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(still_open(self.asked, self.game, self.settled, self.settled_tiles))

    @cached_property
    def unsure_hands(self) -> frozenset[str]:
        """Colours whose hand is half given, or was given for a table that has changed since."""
        outdated = outdated_hands(self.game, self.hand_scores, self.given_for)
        return self.open_hands.union(outdated).intersection(self.players)

    @cached_property
    def result(self) -> Result:
        return judge(self.game, self.hand_scores, self.unsure_hands, self.questions, self.passed)

    @property
    def hidden(self) -> bool:
        """Whether totals and winner must not be shown, as the count is still to come."""
        return self.hide_totals and not self.confirmed

    @property
    def counts(self) -> bool:
        """Whether it is fit for the standings."""
        return not self.sample and not self.hidden and self.result.final

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.players

    @property
    def turn_order(self) -> tuple[str, ...]:
        return self.game.turn_order

    @property
    def doubted(self) -> frozenset[Place]:
        return frozenset(question.place for question in self.questions)

    @property
    def checked(self) -> bool:
        """Whether a person has set any tile or spot, which reading the photo afresh would lose."""
        return any(isinstance(place, Cell | Spot) for place in self.settled)

    @property
    def blank(self) -> bool:
        return not self.game.garden and not self.game.visitors

    @property
    def known_seating(self) -> tuple[str, ...]:
        """The players clockwise, or nothing unless the seating has them all."""
        seated = tuple(c for c in self.seating or self.turn_order if c in self.players)
        return seated if len(seated) == len(self.players) else ()

    def name_of(self, colour: str) -> str:
        return self.names.get(colour) or colour.capitalize()

    def owner_of(self, table_hand: int) -> str | None:
        return next((colour for colour, index in self.claims.items() if index == table_hand), None)
