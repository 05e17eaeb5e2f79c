"""A batch's games into the companion's history, where their questions can be answered."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from topiary.club.companion import Companion
from topiary.companion import editing, starts
from topiary.plays import hands
from topiary.plays.play import Play
from topiary.plays.report import Report
from topiary.reading.hands import with_options
from topiary.reading.options import Options
from topiary.reading.photo_scoring import Scored
from topiary.storage.files import data_folder
from topiary_scorer.notation import BadGame
from topiary_scorer.words import Colour, Message, joined, say, say_n


class IntoHistory:
    """A file adds no game if the history has it already, or had it and it was deleted."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._companion = Companion.at(data_folder())
        self._added = self._known = self._deleted = self._duplicates = self._asking = 0
        self._differences: list[Message] = []

    def add(self, report: Report, scored: Scored | None) -> None:
        """`scored` is None for a game file."""
        content, history = Path(report.source).read_bytes(), self._companion.history
        if known := history.holding(content):
            self._known += 1
            kept = editing.save(history, known, self._with_flags(known.play, report.play)).play
            if _totals(kept) != _totals(report.play):
                self._differences.append(_difference(report.source, kept))
        elif history.was_deleted(content):
            self._deleted += 1
        else:
            record = starts.from_report(self._companion, report, scored)
            self._added += 1
            self._duplicates += record.duplicate_of is not None
            self._asking += record.play.result.has("question")

    def _with_flags(self, kept: Play, printed: Play) -> Play:
        """A hand that does not fit the game as people have corrected it is left out."""
        photographed = self._options.hands.photos
        if not photographed or kept.game.garden == printed.game.garden:
            with suppress(BadGame):
                play = with_options(kept, self._options, self._options.sets.first)
                for colour in photographed:
                    play = hands.set_hand(play, colour, printed.game.hands[colour])
                return play
        return kept

    def notes(self) -> Iterator[Message]:
        yield say_n(
            "Added {count} game to the history.", "Added {count} games to the history.", self._added
        )
        if self._known:
            yield say_n("{count} was there already.", "{count} were there already.", self._known)
        yield from self._differences
        if self._deleted:
            yield say_n(
                "{count} was deleted from the history before, and stays deleted.",
                "{count} were deleted from the history before, and stay deleted.",
                self._deleted,
            )
        if self._duplicates:
            yield say_n(
                "{count} shows the same table as another game, and is counted once.",
                "{count} show the same table as other games, and are counted once.",
                self._duplicates,
            )
        if self._asking:
            yield say_n(
                "{count} has questions. To answer them, run `topiary serve` and open History.",
                "{count} have questions. To answer them one game after another, "
                "run `topiary serve` and open History.",
                self._asking,
            )


def _totals(play: Play) -> dict[str, int]:
    return {colour: score.total for colour, score in play.result.scores.items()}


def _difference(source: str, kept: Play) -> Message:
    totals = (say("{colour} {total}", colour=Colour(c), total=n) for c, n in _totals(kept).items())
    return say(
        "The history keeps other totals for {source}, from what was said of it before: {totals}.",
        source=source,
        totals=joined(totals),
    )
