import pytest

from tests.topiary.club.seasons import execute, games, keep, photographed, play, wins
from topiary.club.deleted import KEPT_DAYS
from topiary.club.records import DamagedGame, Missing

LONG_AGO = f"UPDATE games SET deleted = datetime(deleted, '-{KEPT_DAYS + 1} days')"


def test_a_deleted_game_comes_back_as_it_was(club, history):
    shot, pictures = photographed(play(1, "Ana"))
    game = history.add(shot, "table.jpg", pictures)
    history.delete(game.id)
    assert (games(history), wins(history), club.roster.members()) == ([], {}, [])
    assert history.last_company() is None
    with pytest.raises(Missing, match="bring it back"):
        history.get(game.id)
    assert [each.id for each in club.bin.games()] == [game.id]
    club.bin.bring_back(game.id)
    assert games(history) == [game] and wins(history) == {"Ana": (1, 1)}
    assert history.picture(game.id, shot.shot.whole) == b"pixels"


@pytest.mark.parametrize("by", ["time", "a person"])
def test_erasing_takes_the_photo_off_the_disk(club, history, path, by):
    shot, pictures = photographed(play(1), b"a private photo" * 999)
    game = history.add(shot, "table.jpg", pictures)
    history.delete(game.id)
    if by == "time":
        execute(path, LONG_AGO)
    else:
        club.bin.erase(game.id)
    assert club.bin.games() == []
    assert b"a private photo" not in path.read_bytes()


def test_only_a_deleted_game_can_be_erased(club, history):
    game = keep(history, 1)
    with pytest.raises(Missing):
        club.bin.erase(game.id)
    assert games(history) == [game]


def test_a_damaged_game_is_set_aside_and_never_erased_by_time(club, history, path):
    game = keep(history, 1, "Ana")
    execute(path, "UPDATE games SET play = 'what is left'")
    history.delete(game.id)
    execute(path, LONG_AGO)
    assert (games(history), wins(history)) == ([], {})
    (aside,) = club.bin.games()
    assert isinstance(aside, DamagedGame) and b"what is left" in path.read_bytes()
