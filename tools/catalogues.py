"""Bring the gettext catalogues up to date with the source, and list what is left to translate.

python -m tools.catalogues          every language that there is
python -m tools.catalogues ja       and a new one
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from tools.sayings import sayings
from topiary_scorer.words.languages import FOLDER


def template() -> Catalog:
    """All that the product says, in English."""
    said = Catalog()
    for path, saying in sayings():
        texts = (saying.english, saying.plural) if saying.plural else saying.english
        said.add(texts, locations=[(path, 0)], context=saying.context or None)
    return said


def load(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(path.stem, header_comment="# Topiary", project="Topiary", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path: Path, said: Catalog) -> Catalog:
    """A text that has changed needs translating again: no near match is kept."""
    book = load(path)
    book.update(said, no_fuzzy_matching=True, update_creation_date=False)
    save(path, book)
    return book


def save(path: Path, book: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, book, width=0, ignore_obsolete=True, include_lineno=False)


def problems(book: Catalog, said: Catalog) -> Iterator[str]:
    """What is missing from a language's catalogue, stale in it, or would be filled in wrongly."""
    ours = {_key(entry): entry for entry in book if entry.id}
    for wanted in (entry for entry in said if entry.id):
        entry = ours.pop(_key(wanted), None)
        if entry is None or entry.fuzzy or not all(_texts(entry.string)):
            yield f"missing: {wanted.id!r}"
        elif _in_scripts(entry) != _in_scripts(wanted):
            yield f"moved to or from a script: {wanted.id!r}"
        elif not all(_fits(text, wanted) for text in _texts(entry.string)):
            yield f"other placeholders: {wanted.id!r}"
    yield from (f"stale: {entry.id!r}" for entry in ours.values())


def _key(entry: Message) -> tuple[str | None, ...]:
    return entry.context, *_texts(entry.id)


def _texts(value: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(value) if isinstance(value, tuple | list) else (value or "",)


def _in_scripts(entry: Message) -> bool:
    return any(path.endswith(".js") for path, _ in entry.locations)


def _fits(translation: str, english: Message) -> bool:
    """A plural form may say its count in words, as English says `a tile`."""

    def names(text: str) -> set[str]:
        found = {name.lower() for _, name, _, _ in Formatter().parse(text) if name}
        return found - {"count"} if english.pluralizable else found

    return names(translation) == names(_texts(english.id)[-1])


def main(new_languages: list[str]) -> int:
    said = template()
    paths = {*FOLDER.glob("*.po"), *(FOLDER / f"{t.replace('-', '_')}.po" for t in new_languages)}
    left = [f"{p.name}: {each}" for p in sorted(paths) for each in problems(update(p, said), said)]
    print(*left or ["Every catalogue is whole."], sep="\n")
    return bool(left)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
