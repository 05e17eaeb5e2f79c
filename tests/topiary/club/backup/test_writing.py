import io

from tests.topiary.club.seasons import execute, games, keep, photographed, play, restored
from topiary.club.backup.writing import write_backup


def test_the_network_key_is_never_in_a_backup(club, history, home):
    keep(history, 1)
    (home / "lan.key").write_text("a-very-secret-key")
    write_backup(club, stream := io.BytesIO())
    assert b"a-very-secret-key" not in stream.getvalue() and b"lan.key" not in stream.getvalue()


def test_games_are_saved_and_deleted_while_a_backup_is_taken(club, history, other):
    first, second = keep(history, 1, "Ana"), keep(history, 2)

    class Meanwhile(io.BytesIO):
        def write(self, data):
            if first.id.encode() in data and history.has(second.id):
                history.delete(second.id)
                keep(history, 3, "Newcomer")
            return super().write(data)

    write_backup(club, stream := Meanwhile())
    restored(other, stream.getvalue())
    assert games(other.history) == games(history) and len(games(history)) == 2


def test_what_is_damaged_is_named_and_the_rest_is_backed_up(club, history, path, other):
    sound, broken = keep(history, 1), keep(history, 2)
    execute(path, f"UPDATE games SET play = '' WHERE id = '{broken.id}'")
    club.boxes.path.write_bytes(b"not a database" * 99)
    taken = write_backup(club, stream := io.BytesIO())
    game, boxes = map(str, taken.left_out)
    assert broken.id in game and "sets.sqlite3" in boxes
    restored(other, stream.getvalue())
    assert games(other.history) == [sound]


def test_a_broken_page_of_the_file_costs_one_picture(club, history, path, other):
    shot, pictures = photographed(play(1), b"leaves" * 9000)
    history.add(shot, "table.jpg", pictures)
    keep(history, 2)
    content, page_bytes = bytearray(path.read_bytes()), 4096
    page = next(
        start
        for start in range(0, len(content), page_bytes)
        if content[start : start + page_bytes].count(b"leaves") > 680
    )
    content[page : page + page_bytes] = b"\xff" * page_bytes
    path.write_bytes(content)
    taken = write_backup(club, stream := io.BytesIO())
    assert "A picture of game" in str(*taken.left_out)
    restored(other, stream.getvalue())
    assert games(other.history) == games(history)
