"""What `topiary score` prints for one input."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass

from topiary.pipeline.report import Failure, Report
from topiary_cli.text import printable, tally_text
from topiary_scorer.finish.review import review
from topiary_scorer.finish.wording import CAVEAT, remarks
from topiary_scorer.words import Colour, say


@dataclass(frozen=True, slots=True)
class Style:
    as_json: bool
    explain: bool
    review: bool

    def text(self, result: Report | Failure) -> str:
        if self.as_json:
            return json.dumps(result.to_dict() | self._review_field(result))
        if isinstance(result, Failure):
            return printable(str(say("{source}: {error}", source=result.source, error=result.said)))
        more = [*(_review(result) if self.review else ())]
        indented = (printable(f"  {line}".rstrip()) for line in more)
        return "\n".join([tally_text(result, result.source, self.explain), *indented])

    def _review_field(self, result: Report | Failure) -> dict[str, object]:
        if isinstance(result, Failure) or not self.review:
            return {}
        return {"review": {colour: each.to_dict() for colour, each in review(result.game).items()}}


def _review(report: Report) -> Iterator[str]:
    if reviews := review(report.game):
        yield from ("", str(CAVEAT))
    for colour, each in reviews.items():
        yield str(Colour(colour))
        yield from (f"  {remark.line}" for remark in remarks(each))
