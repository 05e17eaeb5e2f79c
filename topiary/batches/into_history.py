"""A batch's games into the companion's history, where their questions can be answered."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from topiary.club.companion import Companion
from topiary.companion import starts
from topiary.plays.report import Report
from topiary.reading.scoring import Scored
from topiary.storage.files import data_folder
from topiary_scorer import gamefile
from topiary_scorer.words import Message, say_n


class IntoHistory:
    """A file that the history already has is passed over, so that a second run adds nothing."""

    def __init__(self) -> None:
        self._companion = Companion.at(data_folder())
        self._added = self._known = self._twins = self._asking = 0

    def add(self, report: Report, scored: Scored | None) -> None:
        """`scored` is None for a game file."""
        path, companion = Path(report.source), self._companion
        content = path.read_bytes()
        if not scored and gamefile.loads(content, allow_faults=True) != report.game:
            content = gamefile.dumps(report.game).encode()  # flags have changed it
        if companion.history.holding(content):
            self._known += 1
            return
        if scored:
            record = starts.from_reading(companion, scored.photo, scored.table, content, path.name)
        else:
            record = starts.from_file(companion, content, path.name)
        self._added += 1
        self._twins += record.duplicate_of is not None
        self._asking += bool(record.play.questions)

    def notes(self) -> Iterator[Message]:
        yield say_n(
            "Added {count} game to the history.", "Added {count} games to the history.", self._added
        )
        if self._known:
            yield say_n("{count} was there already.", "{count} were there already.", self._known)
        if self._twins:
            yield say_n(
                "{count} shows the same table as another game, and is counted once.",
                "{count} show the same table as other games, and are counted once.",
                self._twins,
            )
        if self._asking:
            yield say_n(
                "{count} has questions. To answer them, run `topiary serve` and open History.",
                "{count} have questions. To answer them one game after another, "
                "run `topiary serve` and open History.",
                self._asking,
            )
