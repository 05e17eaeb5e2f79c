"""`topiary sets`"""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, BinaryIO

import click

from topiary.batches.inputs import is_photo_or_game
from topiary.boxes import set_file
from topiary.boxes.sets import BadSet, SetStore, TaughtSet
from topiary.storage.files import save
from topiary_cli.text import columns, printable
from topiary_scorer.garden import NUMBERS, Tile
from topiary_scorer.wording import counted


class _SetsGroup(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BadSet as error:
            raise click.ClickException(printable(str(error))) from None


@click.group("sets", cls=_SetsGroup, invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List, rename, delete, export and import taught sets. Alone, it lists them."""
    context.obj = SetStore.at_home()
    if context.invoked_subcommand is None:
        context.invoke(list_sets)


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each set.")
@click.pass_obj
def list_sets(store: SetStore, as_json: bool) -> None:
    """List the sets."""
    sets = store.all()
    if not sets:
        click.echo("No set is taught yet. Make one with `topiary teach`.", err=True)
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
def show(store: SetStore, name: str) -> None:
    """Show a set's tiles and lessons."""
    taught = store.get(name)
    tiles = [
        (species, *(n if Tile(species, n) in taught.tiles else "-" for n in NUMBERS))
        for species in taught.species
    ]
    lessons = [
        (
            f"lesson {x.number}",
            f"{x.taught:%Y-%m-%d %H:%M}",
            x.source,
            counted(len(x.tiles), "tile"),
        )
        for x in taught.lessons
    ]
    click.echo(_summary(taught))
    for line in (*columns(tiles), *columns(lessons, left=3)):
        click.echo(f"  {line}")


@command.command()
@click.argument("name")
@click.argument("new")
@click.pass_obj
def rename(store: SetStore, name: str, new: str) -> None:
    """Give a set a new name."""
    click.echo(_summary(store.rename(name, new)))


@command.command("rename-species")
@click.argument("name")
@click.argument("old")
@click.argument("new")
@click.pass_obj
def rename_species(store: SetStore, name: str, old: str, new: str) -> None:
    """Name a species. Another species' name joins the two."""
    click.echo(_summary(store.rename_species(name, old, new)))


@command.command("remove-lesson")
@click.argument("name")
@click.argument("number", type=int)
@click.pass_obj
def remove_lesson(store: SetStore, name: str, number: int) -> None:
    """Forget a wrong lesson. `show` gives the numbers."""
    click.echo(_summary(store.remove_lesson(name, number)))


@command.command()
@click.argument("name")
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
@click.pass_obj
def delete(store: SetStore, name: str, yes: bool) -> None:
    """Delete a set for good."""
    taught = store.get(name)
    if not yes:
        click.confirm(f"{_summary(taught)}. Delete it?", abort=True, err=True)
    store.delete(name)
    click.echo(f"Deleted {taught.name}.")


@command.command()
@click.argument("name", required=False)
@click.option("--none", is_flag=True, help="Have no default set.")
@click.pass_obj
def default(store: SetStore, name: str | None, none: bool) -> None:
    """Choose the set that is used without --set, or show which is."""
    if none and name is not None:
        raise click.UsageError("Give a name or --none, not both.")
    if none or name is not None:
        store.set_default(name)
    taught = store.choose()
    click.echo(_summary(taught) if taught else "There is no default set: photos are read untaught.")


@command.command()
@click.argument("name")
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace an earlier export.")
@click.pass_obj
def export(store: SetStore, name: str, file: Path | None, force: bool) -> None:
    """Write a set to one file, by default NAME.topiary-set."""
    file = file or Path(store.get(name).name + set_file.SUFFIX)
    try:
        if file.is_file() and (not force or is_photo_or_game(file)):
            raise BadSet(f"{file} exists. Name another file, or replace an export with --force.")
        save(file, set_file.export_set(store, name))
    except OSError as error:
        raise BadSet(f"{file} cannot be written: {error.strerror}. Name another place.") from None
    click.echo(printable(f"Wrote {file}."))


@command.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--name", help="Keep it under this name, not its own.")
@click.pass_obj
def import_(store: SetStore, file: BinaryIO, name: str | None) -> None:
    """Add an exported set."""
    content = file.read(set_file.LARGEST_BYTES + 1)
    click.echo(_summary(set_file.import_set(store, content, name)))


def _summary(taught: TaughtSet) -> str:
    mark = " (default)" if taught.is_default else ""
    return f"{taught.name}{mark}: {taught.progress}, {counted(len(taught.lessons), 'lesson')}"
