"""`topiary sets`"""

from __future__ import annotations

import io
import json
from pathlib import Path
from typing import BinaryIO

import click

from topiary.boxes import box_file
from topiary.boxes.box import TaughtBox
from topiary.boxes.refusals import BadSet, damaged_box, damaged_lesson
from topiary.boxes.store import BoxStore
from topiary.storage.faults import StorageFault
from topiary.storage.files import save
from topiary.storage.names import file_name
from topiary.storage.outputs import guard
from topiary_cli.text import columns, printable
from topiary_scorer.garden import NUMBERS, Tile
from topiary_scorer.words import Message, Species, cause_of, say, say_n


@click.group("sets", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List, rename, delete, export and import taught sets. Alone, it lists them."""
    context.obj = BoxStore.at_home()
    if context.invoked_subcommand is None:
        context.invoke(list_sets)


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each set.")
@click.pass_obj
def list_sets(store: BoxStore, as_json: bool) -> None:
    """List the sets."""
    with store.reading() as tables:
        sets, damaged = tables.sets(), tables.damaged_names()
    if not sets and not damaged:
        click.echo(say("No set is taught yet. Make one with `topiary teach`."), err=True)
    for name in damaged:
        click.echo(damaged_box(name), err=True)
    for taught in sets:
        fields = {
            "name": taught.name,
            "default": taught.is_default,
            "known": taught.known,
            "species": taught.species,
            "lessons": [lesson.number for lesson in taught.lessons],
        }
        click.echo(json.dumps(fields) if as_json else _summary(taught))


@command.command()
@click.argument("name")
@click.pass_obj
def show(store: BoxStore, name: str) -> None:
    """Show a set's tiles and lessons."""
    with store.reading() as tables:
        taught = tables.get(name)
        known, damaged = taught.tiles, tables.damaged_pictures(taught)
    tiles = [
        (Species(species), *(n if Tile(species, n) in known else "-" for n in NUMBERS))
        for species in taught.species
    ]
    lessons = [
        (
            say("lesson {number}", number=x.number),
            f"{x.taught:%Y-%m-%d %H:%M}",
            x.source,
            say_n("{count} tile", "{count} tiles", len(x.pictures)),
        )
        for x in taught.lessons
    ]
    click.echo(_summary(taught))
    for line in (*columns(tiles), *columns(lessons, left=3)):
        click.echo(f"  {line}")
    for lesson in taught.lessons:
        if count := len(lesson.hashes & damaged):
            click.echo(damaged_lesson(lesson.number, count), err=True)


@command.command()
@click.argument("name")
@click.argument("new")
@click.pass_obj
def rename(store: BoxStore, name: str, new: str) -> None:
    """Give a set a new name."""
    click.echo(_summary(store.rename(name, new)))


@command.command("rename-species")
@click.argument("name")
@click.argument("old")
@click.argument("new")
@click.pass_obj
def rename_species(store: BoxStore, name: str, old: str, new: str) -> None:
    """Name a species. Another species' name joins the two."""
    click.echo(_summary(store.rename_species(name, old, new)))


@command.command("remove-lesson")
@click.argument("name")
@click.argument("number", type=int)
@click.pass_obj
def remove_lesson(store: BoxStore, name: str, number: int) -> None:
    """Forget a wrong lesson. `show` gives the numbers."""
    click.echo(_summary(store.remove_lesson(name, number)))


@command.command()
@click.argument("name")
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
@click.pass_obj
def delete(store: BoxStore, name: str, yes: bool) -> None:
    """Delete a set for good."""
    with store.reading() as tables:
        name = tables.full_name(name)
        about = name if name in tables.damaged_names() else _summary(tables.get(name))
    if not yes:
        click.confirm(str(say("{set}. Delete it?", set=about)), abort=True, err=True)
    store.delete(name)
    click.echo(say("Deleted {name}.", name=name))


@command.command()
@click.argument("name", required=False)
@click.option("--none", is_flag=True, help="Read photos with no taught set.")
@click.pass_obj
def default(store: BoxStore, name: str | None, none: bool) -> None:
    """Choose the set that is tried first without --set, or show which is."""
    if none and name is not None:
        raise click.UsageError(str(say("Give a name or --none, not both.")))
    if none or name is not None:
        store.set_default(name)
    if taught := store.choose():
        click.echo(_summary(taught))
    elif store.for_reading().boxes:
        click.echo(say("There is no default set: a photo is read with the set that it shows."))
    else:
        click.echo(say("There is no default set: photos are read untaught."))


@command.command()
@click.argument("name")
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace an earlier export.")
@click.pass_obj
def export(store: BoxStore, name: str, file: Path | None, force: bool) -> None:
    """Write a set to one file, by default NAME.topiary-set."""
    file = file or Path(file_name(store.get(name).name, box_file.SUFFIX))
    path = printable(str(file))
    try:
        guard(file, box_file.is_export)
        if file.is_file() and not force:
            raise BadSet(
                say(
                    "{path} exists. Name another file, or replace an export with --force.",
                    path=path,
                )
            )
        save(file, box_file.export_box(store, name))
    except StorageFault:
        raise
    except OSError as error:
        cause = cause_of(error)
        raise BadSet(
            say("{path} cannot be written: {cause}. Name another place.", path=path, cause=cause)
        ) from None
    click.echo(say("Wrote {path}.", path=path))


@command.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--name", help="Keep it under this name, not its own.")
@click.pass_obj
def import_(store: BoxStore, file: BinaryIO, name: str | None) -> None:
    """Add an exported set."""
    before = {taught.id for taught in store.all()}
    box_file.import_box(store, file if file.seekable() else io.BytesIO(file.read()), name)
    for taught in store.all():
        if taught.id not in before:
            click.echo(_summary(taught))


def _summary(taught: TaughtBox) -> Message:
    name = say("{name} (default)", name=taught.name) if taught.is_default else taught.name
    return say_n(
        "{name}: {progress}, {count} lesson",
        "{name}: {progress}, {count} lessons",
        len(taught.lessons),
        name=name,
        progress=taught.progress,
    )
