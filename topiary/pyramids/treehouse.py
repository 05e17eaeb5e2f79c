"""What there is to say of a Treehouse table: the result, routes, and a roll's legal moves."""

from __future__ import annotations

from dataclasses import dataclass, replace

from topiary_scorer.pyramids.doubts import PyramidDoubt, TrioOf
from topiary_scorer.pyramids.moves import Face, Move, route
from topiary_scorer.pyramids.pieces import BadPyramids
from topiary_scorer.pyramids.treehouse import HOUSE, Table
from topiary_scorer.pyramids.turns import Options, options
from topiary_scorer.words import Colour, Message, all_of, joined, one_of, say


@dataclass(frozen=True, slots=True)
class TreehouseReport:
    table: Table
    doubts: tuple[PyramidDoubt, ...] = ()
    notes: tuple[Message, ...] = ()
    roll: Face | None = None
    roller: str | None = None
    strict_wild: bool = False

    def rolled(
        self, roll: Face | None, roller: str | None, strict_wild: bool = False
    ) -> TreehouseReport:
        """A lone player need not be named as the roller."""
        players = list(self.table.players)
        if roll and not roller and len(players) == 1:
            roller = players[0]
        if (roll or roller) and roller not in players:
            choice = say("Choose {colours}.", colours=one_of(map(Colour, players)))
            advice = choice if players else say("Add a player's trio.")
            raise BadPyramids(joined([self._not_the_roller(roller), advice], "sentences"))
        return replace(self, roll=roll, roller=roller, strict_wild=strict_wild)

    def _not_the_roller(self, name: str | None) -> Message:
        if name is None:
            return say("A roll needs its roller.")
        if name == self.table.house_name:
            return say("{colour} can't be the roller, as it is the House.", colour=Colour(name))
        return say("{colour} can't be the roller, as it has no trio.", colour=Colour(name))

    @property
    def routes(self) -> dict[str, tuple[Move, ...]]:
        house, players = self.table.house, self.table.players
        return {colour: route(trio, house) for colour, trio in players.items()} if house else {}

    @property
    def options(self) -> Options | None:
        if not (self.roll and self.roller):
            return None
        return options(self.table.trios[self.roller], self.table.house, self.roll, self.strict_wild)

    def winners_after(self, move: Move, *, on_house: bool) -> tuple[str, ...]:
        name = self.table.house_name if on_house else self.roller
        trios = {each: move.to if each == name else trio for each, trio in self.table.trios.items()}
        return replace(self.table, trios=trios).winners(self.roller)

    @property
    def verdict(self) -> Message:
        if not self.table.house:
            return say("There is no House, so nothing is compared.")
        winners = self.table.winners(self.roller)
        if not winners:
            return say("No trio matches the House.")
        winner, colours = Colour(winners[0]), all_of(map(Colour, self.table.matches))
        if len(self.table.matches) == 1:
            return say("{colour} matches the House and wins.", colour=winner)
        if len(winners) == 1:
            return say(
                "{colours} match the House, and {colour} wins as the roller.",
                colours=colours,
                colour=winner,
            )
        if self.roller:
            return say("{colours} match the House: a draw.", colours=colours)
        return say(
            "{colours} match the House: a draw, unless one of them rolled last.", colours=colours
        )

    @property
    def duty(self) -> Message | None:
        """What the roll asks of the roller."""
        if not (self.roll and self.roller and (allowed := self.options)):
            return None
        colour, face = Colour(self.roller), self.roll.said
        if allowed.own and allowed.house:
            return say(
                "{colour} makes any one move, on their own trio or on the House.", colour=colour
            )
        if allowed.own and self.roll is Face.WILD:
            return say("{colour} makes any one move, on their own trio.", colour=colour)
        if allowed.own:
            return say("{colour} can {face} their own trio, so must.", colour=colour, face=face)
        if allowed.may_pass:
            return say(
                "{colour} can't {face} their own trio, so may {face} the House, or pass.",
                colour=colour,
                face=face,
            )
        if allowed.roll_again:
            return say(
                "{face} fits neither {colour}'s trio nor the House, so {colour} rolls again.",
                colour=colour,
                face=face,
            )
        return say(
            "{colour} can't {face} their own trio. What is left depends on the House.",
            colour=colour,
            face=face,
        )

    @property
    def questions(self) -> tuple[PyramidDoubt, ...]:
        """The photos' doubts, then one for each trio that would match from the other side."""
        mirrors = (
            PyramidDoubt(
                TrioOf(colour),
                say(
                    "{colour} would match the House if seen from the other side. Mirror it?",
                    colour=Colour(colour),
                ),
                (self.table.trios[colour], self.table.trios[colour].mirrored),
            )
            for colour in self.table.mirror_matches
        )
        return (*self.doubts, *mirrors)

    def to_dict(self) -> dict[str, object]:
        table = self.table
        result: dict[str, object] = {
            "trios": {name: str(trio) for name, trio in table.trios.items() if name != HOUSE},
            "house": table.house and str(table.house),
            "matches": list(table.matches),
            "winners": list(table.winners(self.roller)),
            "mirror_matches": list(table.mirror_matches),
            "routes": {
                colour: [{"action": move.action.value, "to": str(move.to)} for move in moves]
                for colour, moves in self.routes.items()
            },
        }
        if allowed := self.options:
            result["moves"] = {
                "own": [str(move.to) for move in allowed.own],
                "house": [str(move.to) for move in allowed.house],
                "may_pass": allowed.may_pass,
                "roll_again": allowed.roll_again,
            }
        return result | {
            "notes": [str(note) for note in self.notes],
            "doubts": [q.to_dict() for q in self.questions],
        }
