"""`topiary backup`"""

from __future__ import annotations

from pathlib import Path

import click

from topiary.storage.files import data_folder
from topiary.storage.outputs import BadOutput
from topiary_cli.text import printable
from topiary_scorer.words import cause_of, say, say_n


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
def command(file: Path) -> None:
    """Write the games, photos, players and boxes to FILE, as one zip.

    The companion may be running meanwhile. The key for phones is never in a backup.
    """
    from topiary.club.backup.saving import save_backup
    from topiary.club.companion import Companion

    try:
        taken, path = save_backup(Companion.at(data_folder()), file)
    except BadOutput as error:
        raise click.UsageError(printable(str(error))) from None
    except OSError as error:
        if not error.strerror:  # one of our own, which says what to do
            raise
        reason = say("{path} cannot be written: {reason}.", path=str(file), reason=cause_of(error))
        raise click.ClickException(printable(str(reason))) from None
    games = say_n("{count} game", "{count} games", len(taken.games))
    boxes = say_n("{count} box", "{count} boxes", taken.boxes)
    wrote = say("Wrote {path}: {games} and {boxes}.", path=str(path), games=games, boxes=boxes)
    click.echo(printable(str(wrote)))
    if path != file:
        kept = say("{path} holds what this backup lacks, so it was left as it is.", path=str(file))
        click.echo(printable(str(kept)), err=True)
    for loss in taken.left_out:
        click.echo(printable(str(loss)), err=True)
    if taken.left_out:
        raise SystemExit(1)
