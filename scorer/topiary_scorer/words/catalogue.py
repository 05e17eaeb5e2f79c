"""One language's gettext catalogue."""

from __future__ import annotations

import gettext
import io
import json
import os
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

Key = tuple[str, str]
"""A context, mostly empty, and the English text."""


@dataclass(frozen=True, slots=True)
class Catalogue:
    """With no arguments, English."""

    forms: Mapping[Key, tuple[str, ...]] = field(default_factory=dict)
    """The translation, or one for each of the language's plural forms.

    Where there is a context, the translation may be followed by other ways to type it: `紅色|紅`.
    """
    form_for: Callable[[int], int] = lambda count: int(count != 1)
    in_scripts: frozenset[Key] = frozenset()
    """What the pages' scripts say."""


class _Translations(gettext.GNUTranslations):
    """`gettext` only looks texts up. Typed names and the pages' scripts need them listed."""

    _catalog: dict[str | tuple[str, int], str]
    plural: Callable[[int], int]

    def listed(self) -> Catalogue:
        forms: dict[Key, tuple[str, ...]] = {}
        for entry, text in self._catalog.items():
            context, _, english = (entry if isinstance(entry, str) else entry[0]).rpartition("\x04")
            ways = text.split("|") if context else [text]
            forms[context, english] = (*forms.get((context, english), ()), *ways)
        del forms["", ""]
        in_scripts = json.loads("|".join(forms.pop(("index", "in scripts"))))
        return Catalogue(forms, self.plural, frozenset(map(tuple, in_scripts)))


def open_catalogue(folder: Path, locale: str) -> Catalogue:
    """A built Topiary has `LOCALE.mo`, and a checkout has `LOCALE.po`."""
    source = folder / f"{locale}.po"
    mo = _compiled_once(source) if source.exists() else source.with_suffix(".mo").read_bytes()
    return _Translations(io.BytesIO(mo)).listed()


def _compiled_once(source: Path) -> bytes:
    """Kept beside the bytecode, under the source's checksum, so that it is never stale."""
    po = source.read_bytes()
    kept = source.parent / "__pycache__" / f"{source.stem}.{zlib.crc32(po):08x}.mo"
    with suppress(OSError):
        return kept.read_bytes()
    from topiary_scorer.words.compiling import compiled  # It needs Babel, which a wheel lacks.

    mo = compiled(po)
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        for stale in kept.parent.glob(f"{source.stem}.*.mo"):
            stale.unlink()
        draft = kept.with_name(os.urandom(8).hex())
        draft.write_bytes(mo)
        draft.replace(kept)
    return mo
