"""Three books that are changed at random, and restored into each other, end up the same."""

from contextlib import suppress
from datetime import datetime
from itertools import permutations
from random import Random

import pytest

from tests.topiary.club.seasons import backed_up, book, games, keep, restored
from topiary.club.companion import Companion
from topiary.plays.edits import apply_edit
from topiary_scorer.words import Refusal

NAMES = ("Ana", "ana", "Bo", "Chen", "Dee", "Eli", "O'Dea", "O’Dea")


def change(random, club):
    history, (name, other) = club.history, random.sample(NAMES, 2)
    if not (kept := games(history)) or random.random() < 0.15:
        return keep(history, random.randrange(4), name, "Zed")
    game = random.choice(sorted(kept, key=lambda each: each.source))
    colour = random.choice(game.play.players)

    def edit(**fields):
        return lambda: history.save(game.id, game.revision, apply_edit(game.play, fields))

    return random.choice(
        [
            edit(type="hand", colour=colour, score=random.randrange(9)),
            edit(type="tile", cell=random.choice(["A1", "B2"]), tile=None),
            edit(type="names", names={colour: name}),
            edit(type="confirm"),
            lambda: history.undo(game.id, game.revision),
            lambda: history.set_played(game.id, datetime(2025, 1, random.randint(1, 9), 20)),
            lambda: history.set_separate(game.id, True),
            lambda: history.delete(game.id),
            lambda: [club.bin.bring_back(each.id) for each in club.bin.games()[:1]],
            lambda: [club.bin.erase(each.id) for each in club.bin.games()[:1]],
            lambda: club.roster.rename(name, other),
            lambda: club.roster.merge(name, other),
            lambda: club.roster.unmerge(name),
        ]
    )()


@pytest.mark.parametrize("seed", range(4))
def test_books_are_equal_once_each_has_restored_the_others(tmp_path, seed):
    random, clubs = Random(seed), [Companion.at(tmp_path / name) for name in "abc"]
    for _ in range(45):
        here, there = random.sample(clubs, 2)
        with suppress(Refusal):
            change(random, here)
        if random.random() < 0.25:
            restored(here, backed_up(there))
    pairs = list(permutations(clubs, 2))
    for here, there in random.sample(pairs, len(pairs)):
        restored(here, backed_up(there))
    assert book(clubs[0]) == book(clubs[1]) == book(clubs[2])
