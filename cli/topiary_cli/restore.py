"""`topiary restore`"""

from __future__ import annotations

from pathlib import Path

import click

from topiary.storage.files import data_folder
from topiary_cli.text import printable
from topiary_scorer.words import cause_of, say


@click.command("restore")
@click.argument("file", type=click.Path(readable=False, path_type=Path))
def command(file: Path) -> None:
    """Merge a backup into the history and the boxes here.

    Nothing is lost or doubled, so restoring twice changes nothing.
    """
    from topiary.club.backup.merging import restore
    from topiary.club.backup.reading import open_backup
    from topiary.club.companion import Companion

    if file.is_dir():
        raise click.ClickException(str(say("That is a folder. Zip it, and restore the zip.")))
    try:
        stream = file.open("rb")
    except OSError as error:
        reason = say("{path} cannot be read: {reason}.", path=str(file), reason=cause_of(error))
        raise click.ClickException(printable(str(reason))) from None
    with stream, open_backup(stream) as backup:
        restored = restore(Companion.at(data_folder()), backup)
    for sentence, outcome in restored.parts():
        click.echo(printable(str(sentence)))
        for game in restored.games.get(outcome, ()) if outcome else ():
            click.echo(printable(f"  {game.title}  {game.id}"))
    if restored.problem:
        raise click.ClickException(printable(str(restored.problem)))
