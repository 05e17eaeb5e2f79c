"""What the pages and a backup cost as the history grows."""

import os
import time
from datetime import datetime, timedelta
from random import Random
from statistics import median

from tests.benchmark.calls import call
from tests.games import deal
from topiary.club.companion import Companion
from topiary.plays.play import Play
from topiary.plays.shot import Shot
from topiary.reading.pictures import Album
from topiary_scorer.garden import CELLS
from topiary_webui.app import create_app

MEMBERS = [f"Player {number}" for number in range(24)]
GAMES_A_NIGHT = 4
PHOTO_BYTES = 10_000
TILE_BYTES = 200
"""A game has as many pictures as a real one, though smaller, so that any disk holds the run."""


def fill(folder, count):
    """Keep `count` finished games, and give the id of the one in the middle."""
    history, random, ids = Companion.at(folder).history, Random(0), []
    for index in range(count):
        game, album = deal(random), Album()
        photo, thumbnail, garden = (album.keep(random.randbytes(PHOTO_BYTES), "jpg") for _ in "123")
        tiles = {str(cell): album.keep(random.randbytes(TILE_BYTES), "jpg") for cell in CELLS}
        corners_xy = [(0, 0), (4, 0), (4, 3), (0, 3)]
        centres_xy = {str(cell): (cell.column, cell.row) for cell in CELLS}
        shot = Shot(photo, thumbnail, (4, 3), corners_xy, garden, centres_xy, tiles)
        names = dict(zip(game.players, random.sample(MEMBERS, 4), strict=False))
        night, turn = divmod(index, GAMES_A_NIGHT)
        played = datetime(2018, 1, 1, 19) + timedelta(night, hours=turn)
        play = Play(game, names, game.turn_order, shot=shot, confirmed=True)
        ids.append(history.add(play, "table.jpg", album.contents, played).id)
    return ids[count // 2]


def answer_ms(client, address):
    start = time.perf_counter()
    answer = client.get(address)
    assert answer.status_code == 200, address
    return 1000 * (time.perf_counter() - start)


def run_in(folder, *words):
    os.environ["TOPIARY_HOME"] = str(folder)
    return call(*words, as_json=False)


def sizes(scratch, runs, counts):
    """Pages are asked of the app itself, as a network's fixed cost would hide any growth."""
    folders = [scratch / str(count) for count in counts]
    ids = list(map(fill, folders, counts))
    clients = [create_app(folder=folder).test_client() for folder in folders]

    def row(label, figures):
        return label, *(f"{each:.1f}" for each in figures), f"{figures[-1] / figures[0]:.2f}"

    yield "Games in the history", *counts, "Ratio"
    pages = {
        "Home page": "/",
        "A game": "/games/{}",
        "History's first screen": "/history",
        "GET /api/players": "/api/players",
    }
    for label, address in pages.items():
        # The sizes take turns, so that a busy moment slows them alike. The first turn warms up.
        turns = [list(map(answer_ms, clients, map(address.format, ids))) for _ in range(runs + 1)]
        yield row(f"{label}, ms", [median(times) for times in zip(*turns[1:], strict=True)])
    backups = [run_in(folder, "backup", f"{folder}.zip") for folder in folders]
    restores = [run_in(f"{folder}-restored", "restore", f"{folder}.zip") for folder in folders]
    for label, calls in (("Backup", backups), ("Restore", restores)):
        yield row(f"{label}, peak MB", [each.peak_mb for each in calls])
        yield row(f"{label}, s", [each.seconds for each in calls])
