"""What `topiary score` prints for one input."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass

from topiary.plays.report import Failure, Report
from topiary_cli.text import printable, row_text, tally_text
from topiary_scorer.words import Colour, Value, joined, say

_INSIST = say("To read it anyway, add --insist.")


@dataclass(frozen=True, slots=True)
class Style:
    as_json: bool
    explain: bool
    review: bool
    brief: bool = False
    """One row for each game, unless more was asked for."""

    @property
    def is_detailed(self) -> bool:
        return not self.as_json and (self.explain or self.review or not self.brief)

    def text(self, result: Report | Failure) -> str:
        if self.as_json:
            return json.dumps(result.to_dict() | self._review_field(result))
        if isinstance(result, Failure):
            said = joined([result.said, *[_INSIST] * result.another_game], "sentences")
            return printable(str(say("{source}: {error}", source=result.source, error=said)))
        if not self.is_detailed:
            return row_text(result)
        more = [*_hands_on_table(result), *(_review(result) if self.review else ())]
        indented = (printable(f"  {line}".rstrip()) for line in more)
        return "\n".join([tally_text(result, result.source, self.explain), *indented])

    def _review_field(self, result: Report | Failure) -> dict[str, object]:
        if isinstance(result, Failure) or not self.review:
            return {}
        from topiary_scorer.finish.review import review

        reviews = review(result.play.game, result.play.hand_scores)
        return {"review": {colour: each.to_dict() for colour, each in reviews.items()}}


def _hands_on_table(report: Report) -> Iterator[str]:
    lying = report.table_hands or ()
    for number, hand in enumerate(lying, 1):
        which: dict[str, Value] = {
            "number": number,
            "cell": hand.nearest,
            "tiles": joined(hand.held),
        }
        if hand.owner:
            colour = Colour(hand.owner)
            yield str(
                say("@{number}, beside {cell}, is {colour}'s: {tiles}", colour=colour, **which)
            )
        else:
            yield str(say("@{number}, beside {cell}, is unclaimed: {tiles}", **which))
    free = [number for number, hand in enumerate(lying, 1) if not hand.owner]
    handless = [colour for colour, score in report.scores.items() if not score.hand_counted]
    if free and handless:
        example = f"--hand {handless[0]}=@{free[0]}"
        yield str(say("To count a hand, say whose it is, like this: {example}", example=example))


def _review(report: Report) -> Iterator[str]:
    from topiary_scorer.finish.review import review
    from topiary_scorer.finish.wording import CAVEAT, remarks

    if reviews := review(report.play.game, report.play.hand_scores):
        yield from ("", str(CAVEAT))
    for colour, each in reviews.items():
        yield str(Colour(colour))
        yield from (f"  {remark.line}" for remark in remarks(each))
