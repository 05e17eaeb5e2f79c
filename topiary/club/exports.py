"""A kept game on its way out: as CSV, as a bug report, and as a link for BG Stats."""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC
from urllib.parse import quote

from topiary import __version__
from topiary.club.history import History
from topiary.club.records import DamagedGame, Logged, Missing, Record
from topiary.plays import play_file
from topiary.plays.report import Report
from topiary.plays.spreadsheet import COLUMNS, csv_header, csv_lines, result_rows
from topiary_scorer.words import say

BG_STATS_LINK = "https://app.bgstatsapp.com/createPlay.html?data="


def scores_csv(games: Iterable[Record | Logged]) -> bytes:
    """The columns of `topiary score --csv`, then the player's name."""
    rows = (row for game in games for row in _csv_rows(game))
    return csv_header((*COLUMNS, "name")) + csv_lines(rows)


def for_adding_up(games: Iterable[Record | Logged | DamagedGame]) -> Iterator[Record | Logged]:
    """Without the sample, and with each table once."""
    for game in games:
        if isinstance(game, DamagedGame) or (isinstance(game, Record) and game.play.sample):
            continue
        if not game.spare:
            yield game


def bug_report(history: History, record: Record) -> bytes:
    """A zip of the photo, the corrected game, and where the garden was taken to be.

    It goes to strangers, so it has neither the players' names nor the date.
    """
    shot = record.play.shot
    if shot is None:
        raise Missing(say("This game has no photo. Download its game file instead."))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("photo.jpg", history.picture(record.id, shot.whole))
        archive.writestr("game.json", play_file.dumps(replace(record.play, names={})))
        problem = record.play.problem and str(record.play.problem)
        about = {"topiary": __version__, "corners": shot.corners_xy, "error": problem}
        archive.writestr("about.json", json.dumps(about, indent=2))
    return buffer.getvalue()


def bg_stats_link(record: Record) -> str | None:
    """The link by which the app BG Stats imports a play; None until the result is final."""
    play = record.play
    tally = play.result.tally
    if not play.counts:
        return None
    players = [
        {
            "name": play.name_of(colour),
            "sourcePlayerId": play.name_of(colour).casefold(),
            "role": colour,
            "score": score.total,
            "rank": tally.places[colour],
            "winner": colour in tally.winners,
            "startPlayer": play.game.turn_order[:1] == (colour,),
        }
        for colour, score in tally.scores.items()
    ]
    game = {"name": "Topiary", "sourceGameId": "topiary", "highestWins": True, "noPoints": False}
    data = {
        "sourceName": "Topiary table scorer",
        "sourcePlayId": record.id,
        "playDate": f"{record.played.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "game": game,
        "players": players,
    }
    return BG_STATS_LINK + quote(json.dumps(data, separators=(",", ":")), safe="")


def _csv_rows(game: Record | Logged) -> Iterator[list[object]]:
    if isinstance(game, Record):
        colour = COLUMNS.index("colour")
        for row in result_rows(Report(game.play, game.source, taken=game.played)):
            yield [*row, game.play.names.get(str(row[colour]))]
        return
    for seat in game.scoresheet.seats:
        cells = {
            "source": game.source,
            "taken": f"{game.played:%Y-%m-%d %H:%M:%S}",
            "colour": seat.colour,
            "total": seat.score,
            "place": game.scoresheet.place_of(seat),
            "winner": seat.won,
            "provisional": False,
        }
        yield [*map(cells.get, COLUMNS), seat.name]
