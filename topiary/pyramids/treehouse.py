"""What there is to say of a Treehouse table: the result, routes, and a roll's legal moves."""

from __future__ import annotations

from dataclasses import dataclass, replace

from topiary_scorer.pyramids.doubts import PyramidDoubt
from topiary_scorer.pyramids.moves import Face, Move, route
from topiary_scorer.pyramids.pieces import BadPyramids
from topiary_scorer.pyramids.treehouse import HOUSE, Table
from topiary_scorer.pyramids.turns import Options, options
from topiary_scorer.wording import listed


@dataclass(frozen=True, slots=True)
class TreehouseReport:
    table: Table
    doubts: tuple[PyramidDoubt, ...] = ()
    notes: tuple[str, ...] = ()
    roll: Face | None = None
    roller: str | None = None

    def rolled(self, roll: Face | None, roller: str | None) -> TreehouseReport:
        """A lone player need not be named as the roller."""
        players = list(self.table.players)
        choice = f"Choose {listed(players, 'or')}." if players else "Add a player's trio."
        if roll and not roller:
            if len(players) != 1:
                raise BadPyramids(f"A roll needs its roller. {choice}")
            roller = players[0]
        if roller and roller not in players:
            why = "it is the House" if roller == self.table.house_name else "it has no trio"
            raise BadPyramids(f"{roller} can't be the roller, as {why}. {choice}")
        return replace(self, roll=roll, roller=roller)

    @property
    def routes(self) -> dict[str, tuple[Move, ...]]:
        house, players = self.table.house, self.table.players
        return {colour: route(trio, house) for colour, trio in players.items()} if house else {}

    @property
    def options(self) -> Options | None:
        if not (self.roll and self.roller):
            return None
        return options(self.table.trios[self.roller], self.table.house, self.roll)

    def winners_after(self, move: Move, *, on_house: bool) -> tuple[str, ...]:
        name = self.table.house_name if on_house else self.roller
        trios = {each: move.to if each == name else trio for each, trio in self.table.trios.items()}
        return replace(self.table, trios=trios).winners(self.roller)

    @property
    def verdict(self) -> str:
        if not self.table.house:
            return "There is no House, so nothing is compared."
        winners = self.table.winners(self.roller)
        if not winners:
            return "No trio matches the House."
        if len(self.table.matches) == 1:
            return f"{winners[0]} matches the House and wins."
        match = f"{listed(self.table.matches)} match the House"
        if len(winners) == 1:
            return f"{match}, and {winners[0]} wins as the roller."
        return f"{match}: a draw{'' if self.roller else ', unless one of them rolled last'}."

    @property
    def duty(self) -> str | None:
        """What the roll asks of the roller."""
        allowed, roll, roller = self.options, self.roll, self.roller
        if not allowed:
            return None
        if allowed.own and allowed.house:
            return f"{roller} makes any one move, on their own trio or on the House."
        if allowed.own:
            return f"{roller} can {'move' if roll is Face.WILD else roll} their own trio, so must."
        if allowed.may_pass:
            return f"{roller} can't {roll} their own trio, so may {roll} the House, or pass."
        if allowed.roll_again:
            return f"{roll} fits neither {roller}'s trio nor the House, so {roller} rolls again."
        return f"{roller} can't {roll} their own trio. What is left depends on the House."

    @property
    def questions(self) -> tuple[PyramidDoubt, ...]:
        """The photos' doubts, then one for each trio that would match from the other side."""
        mirrors = (
            PyramidDoubt(
                f"trio {colour}",
                f"{colour} would match the House if seen from the other side. Mirror it?",
                (str(self.table.trios[colour]), str(self.table.house)),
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
        return result | {"notes": list(self.notes), "doubts": [q.to_dict() for q in self.questions]}
