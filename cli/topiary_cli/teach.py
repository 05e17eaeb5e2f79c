"""`topiary teach`"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click

from topiary import Unreadable
from topiary.boxes.sets import BadSet, SetStore, set_name, species_names
from topiary.pipeline.game_files import load_game
from topiary_cli.flags import corners_flag, typed_for
from topiary_cli.text import printable
from topiary_scorer.notation import BadGame, split_list
from topiary_scorer.wording import counted


@click.command("teach")
@click.argument("photo", type=click.Path(readable=False, path_type=Path))
@click.option("--set", "name", metavar="NAME", required=True, help="The set to make or add to.")
@click.option("--species", metavar="NAME,...", help="Names for the sheet's rows, from the top.")
@click.option(
    "--game",
    type=click.Path(readable=False, path_type=Path),
    metavar="FILE",
    help="The corrected game file, if PHOTO shows a table.",
)
@corners_flag
@click.option("--default", is_flag=True, help="Read with this set from now on.")
def command(
    photo: Path,
    name: str,
    species: str | None,
    game: Path | None,
    corners: Sequence[Sequence[float]] | None,
    default: bool,
) -> None:
    """Teach the tiles of your own box from a photo.

    PHOTO is a sheet: a row for each species, 1 to 5 from the left. With --game it is a table
    after a game. `topiary sets` lists and changes what was taught.
    """
    if game and species is not None:
        raise click.UsageError("--species goes with a sheet; a game file names its own species.")
    if corners and not game:
        raise click.UsageError("--corners goes with a table photo and its --game.")
    with typed_for("--set"):
        name = set_name(name)
    with typed_for("--species"):
        names = None if species is None else species_names(split_list(species))
    from topiary.boxes.teaching import teach_file

    store = SetStore.at_home()
    try:
        corrected = load_game(game) if game else None
        taught = teach_file(store, name, photo, names, corrected, corners)
        if default:
            store.set_default(name)
    except (BadGame, BadSet, Unreadable) as error:
        source = game if isinstance(error, BadGame) else photo
        raise click.ClickException(printable(f"{source}: {error}")) from None
    lesson = taught.lessons[-1]
    learned = counted(len(lesson.tiles), "tile")
    click.echo(f"{taught.name}: lesson {lesson.number} taught {learned}; {taught.progress}.")
    if not default and not taught.is_default:
        click.echo(
            f'Read with it by --set "{taught.name}", or always, after '
            f'`topiary sets default "{taught.name}"`.',
            err=True,
        )
