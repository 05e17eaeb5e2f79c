"""`topiary sets`"""

from __future__ import annotations

import io
import json
from pathlib import Path
from typing import BinaryIO

import click

from topiary.boxes import box_file
from topiary.boxes.box import TaughtBox
from topiary.boxes.refusals import BadSet, NameTaken, damaged_box, damaged_lesson
from topiary.boxes.store import BoxStore
from topiary.storage.faults import StorageFault
from topiary.storage.files import save
from topiary.storage.names import file_name
from topiary.storage.outputs import guard
from topiary_cli.text import columns, printable
from topiary_scorer.garden import NUMBERS, Tile
from topiary_scorer.words import Message, Species, cause_of, joined, say, say_n


@click.group("sets", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List, rename, delete, export and import taught boxes. Alone, it lists them."""
    context.obj = BoxStore.at_home()
    if context.invoked_subcommand is None:
        context.invoke(list_sets)


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each box.")
@click.pass_obj
def list_sets(store: BoxStore, as_json: bool) -> None:
    """List the boxes."""
    with store.reading() as tables:
        boxes, damaged = tables.boxes(), tables.damaged_names()
    if not boxes and not damaged:
        click.echo(say("No box is taught yet. Make one with `topiary teach`."), err=True)
    for name in damaged:
        click.echo(damaged_box(name), err=True)
    for box in boxes:
        fields = {
            "name": box.name,
            "default": box.is_default,
            "known": box.known,
            "species": box.species,
            "lessons": [lesson.number for lesson in box.lessons],
        }
        click.echo(json.dumps(fields) if as_json else _summary(box))


@command.command()
@click.argument("name")
@click.pass_obj
def show(store: BoxStore, name: str) -> None:
    """Show a box's tiles and lessons."""
    with store.reading() as tables:
        box = tables.get(name)
        known, damaged = box.tiles, tables.damaged_pictures(box)
    tiles = [
        (Species(species), *(n if Tile(species, n) in known else "-" for n in NUMBERS))
        for species in box.species
    ]
    lessons = [
        (
            say("lesson {number}", number=x.number),
            f"{x.taught:%Y-%m-%d %H:%M}",
            x.source,
            say_n("{count} tile", "{count} tiles", len(x.pictures)),
        )
        for x in box.lessons
    ]
    click.echo(_summary(box))
    for line in (*columns(tiles), *columns(lessons, left=3)):
        click.echo(f"  {line}")
    for lesson in box.lessons:
        if count := len(lesson.hashes & damaged):
            click.echo(damaged_lesson(lesson.number, count), err=True)


@command.command()
@click.argument("name")
@click.argument("new")
@click.pass_obj
def rename(store: BoxStore, name: str, new: str) -> None:
    """Give a box a new name."""
    click.echo(_summary(store.rename(name, new)))


@command.command("rename-species")
@click.argument("name")
@click.argument("old")
@click.argument("new")
@click.option("--swap", is_flag=True, help="If another species has that name, exchange the two.")
@click.option("--yes", "-y", is_flag=True, help="If another species has that name, join the two.")
@click.pass_obj
def rename_species(store: BoxStore, name: str, old: str, new: str, swap: bool, yes: bool) -> None:
    """Name a species."""
    try:
        box = store.rename_species(name, old, new, "swap" if swap else "join" if yes else "ask")
    except NameTaken as taken:
        said = joined([taken.said, say("To exchange the two names, add --swap.")], "sentences")
        if not taken.may_join:
            raise BadSet(said) from None
        click.echo(said, err=True)
        question = say("Join them into one species? `topiary sets part-species` undoes it.")
        click.confirm(str(question), abort=True, err=True)
        box = store.rename_species(name, old, new, "join")
    click.echo(_summary(box))


@command.command("part-species")
@click.argument("name")
@click.argument("species")
@click.pass_obj
def part_species(store: BoxStore, name: str, species: str) -> None:
    """Undo the joining of two species."""
    click.echo(_summary(store.part_species(name, species)))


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
    """Delete a box for good."""
    with store.reading() as tables:
        name = tables.full_name(name)
        about = name if name in tables.damaged_names() else _summary(tables.get(name))
    if not yes:
        click.confirm(str(say("{box}. Delete it?", box=about)), abort=True, err=True)
    store.delete(name)
    click.echo(say("Deleted {name}.", name=name))


@command.command()
@click.argument("name", required=False)
@click.option("--none", is_flag=True, help="Read photos with no taught box.")
@click.pass_obj
def default(store: BoxStore, name: str | None, none: bool) -> None:
    """Choose the box that is tried first without --set, or show which is."""
    if none and name is not None:
        raise click.UsageError(str(say("Give a name or --none, not both.")))
    if none or name is not None:
        store.set_default(name)
    if box := store.choose():
        click.echo(_summary(box))
    elif store.for_reading().boxes:
        click.echo(say("There is no default box: a photo is read with the box that it shows."))
    else:
        click.echo(say("There is no default box: photos are read untaught."))


@command.command()
@click.argument("name")
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace an earlier export.")
@click.pass_obj
def export(store: BoxStore, name: str, file: Path | None, force: bool) -> None:
    """Write a box to one file, by default NAME.topiary-set."""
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
    """Add an exported box."""
    before = {box.id for box in store.all()}
    box_file.import_box(store, file if file.seekable() else io.BytesIO(file.read()), name)
    for box in store.all():
        if box.id not in before:
            click.echo(_summary(box))


def _summary(box: TaughtBox) -> Message:
    name = say("{name} (default)", name=box.name) if box.is_default else box.name
    return say_n(
        "{name}: {progress}, {count} lesson",
        "{name}: {progress}, {count} lessons",
        len(box.lessons),
        name=name,
        progress=box.progress,
    )
