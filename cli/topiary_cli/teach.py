"""`topiary teach`"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click

from topiary import Unreadable
from topiary.boxes.names import box_name, species_names
from topiary.boxes.refusals import BadSet, OtherBox
from topiary.boxes.store import BoxStore
from topiary.reading import pipeline
from topiary.reading.game_files import load_game
from topiary_cli.flags import corners_flag, typed_for
from topiary_cli.text import printable
from topiary_scorer.notation import BadGame, split_list
from topiary_scorer.words import joined, say, say_n


@click.command("teach")
@click.argument("photo", type=click.Path(readable=False, path_type=Path))
@click.option("--set", "name", metavar="NAME", required=True, help="The box to make or add to.")
@click.option("--species", metavar="NAME,...", help="Names for the sheet's rows, from the top.")
@click.option(
    "--game",
    type=click.Path(readable=False, path_type=Path),
    metavar="FILE",
    help="The corrected game file, if PHOTO shows a table.",
)
@corners_flag
@click.option("--default", is_flag=True, help="Try this box first from now on.")
@click.option("--same-box", is_flag=True, help="Teach even tiles that seem to be another box's.")
def command(
    photo: Path,
    name: str,
    species: str | None,
    game: Path | None,
    corners: Sequence[Sequence[float]] | None,
    default: bool,
    same_box: bool,
) -> None:
    """Teach the tiles of your own box from a photo.

    PHOTO is a sheet: a row for each species, 1 to 5 from the left. With --game it is a table
    after a game. `topiary sets` lists and changes what was taught.
    """
    if game and species is not None:
        wrong = say("--species goes with a sheet; a game file names its own species.")
        raise click.UsageError(str(wrong))
    if corners and not game:
        raise click.UsageError(str(say("--corners goes with a table photo and its --game.")))
    with typed_for("--set"):
        name = box_name(name)
    with typed_for("--species"):
        names = None if species is None else species_names(split_list(species))
    from topiary.boxes import teaching

    store = BoxStore.at_home()
    try:
        if game:
            corrected = load_game(game).game
            new = teaching.from_table(pipeline.load(photo), photo.name, corrected, corners)
        else:
            new = teaching.from_sheet(pipeline.load(photo), photo.name, names)
        taught = teaching.teach(store, new, name, insist=same_box)
    except OtherBox as error:
        advice = say("Name a new box with --set, or add --same-box if it is this one.")
        raise BadSet(joined([error.said, advice], "sentences")) from None
    except (BadGame, Unreadable) as error:
        source = game if isinstance(error, BadGame) else photo
        raise click.ClickException(printable(f"{source}: {error}")) from None
    if default:
        store.set_default(name)
    click.echo(
        say_n(
            "{name}: lesson {number} taught {count} tile; {progress}.",
            "{name}: lesson {number} taught {count} tiles; {progress}.",
            len(taught.lessons[-1].pictures),
            name=taught.name,
            number=taught.lessons[-1].number,
            progress=taught.progress,
        )
    )
    if store.for_reading().is_off:
        how = say(
            'Read with it by --set "{name}", or always, after `topiary sets default "{name}"`.',
            name=taught.name,
        )
        click.echo(how, err=True)
