"""`topiary backup`"""

from __future__ import annotations

from pathlib import Path

import click

from topiary.storage.files import data_folder, replacing
from topiary_cli.text import printable
from topiary_scorer.words import Refusal, cause_of, say, say_n


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
def command(file: Path) -> None:
    """Write the games, photos, players and boxes to FILE, as one zip.

    The companion may be running meanwhile. The key for phones is never in a backup.
    """
    from topiary.club.backup.writing import write_backup
    from topiary.club.companion import Companion

    folder = data_folder()
    if file.resolve().parent == folder.resolve() and file.suffix in (".sqlite3", ".key"):
        raise click.UsageError(str(say("That is one of Topiary's own files. Choose another name.")))
    companion = Companion.at(folder)
    try:
        with replacing(file) as stream:
            taken = write_backup(companion, stream)
            if not taken.games and not taken.boxes and file.is_file() and file.stat().st_size:
                raise Refusal(
                    say(
                        "There is nothing here to back up, so {path} was left as it is. "
                        "To bring its games here, use topiary restore.",
                        path=printable(str(file)),
                    )
                )
    except OSError as error:
        if not error.strerror:  # one of our own, which says what to do
            raise
        reason = say("{path} cannot be written: {reason}.", path=str(file), reason=cause_of(error))
        raise click.ClickException(printable(str(reason))) from None
    games = say_n("{count} game", "{count} games", taken.games)
    boxes = say_n("{count} box", "{count} boxes", taken.boxes)
    wrote = say("Wrote {path}: {games} and {boxes}.", path=str(file), games=games, boxes=boxes)
    click.echo(printable(str(wrote)))
    for loss in taken.left_out:
        click.echo(printable(str(loss)), err=True)
    if taken.left_out:
        raise SystemExit(1)
