"""One language's gettext catalogue.

The `.po` file is read as it is, so that no compiled copy can go stale. Babel writes and checks
it, but the rules may import only the standard library, which reads no `.po`.
"""

from __future__ import annotations

import gettext
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

Key = tuple[str, str]
"""A context, mostly empty, and the English text."""

_FIELD = re.compile(r'^(msg\S+) ((?:".*"\n?)+)', re.MULTILINE)
_PLURAL_RULE = re.compile(r"Plural-Forms:.*plural=(.*?);?$", re.MULTILINE)
_SCRIPT_SOURCE = re.compile(r"^#: .*\.js\b", re.MULTILINE)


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


def read_po(text: str) -> Catalogue:
    forms: dict[Key, tuple[str, ...]] = {}
    in_scripts = set()
    for entry in text.split("\n\n"):
        fields = {name: _unquoted(lines) for name, lines in _FIELD.findall(entry)}
        translated = tuple(value for name, value in fields.items() if name.startswith("msgstr"))
        if translated and all(translated):
            key = fields.get("msgctxt", ""), fields["msgid"]
            forms[key] = tuple(translated[0].split("|")) if key[0] else translated
            if _SCRIPT_SOURCE.search(entry):
                in_scripts.add(key)
    (header,) = forms.pop(("", ""))
    (rule,) = _PLURAL_RULE.findall(header)
    return Catalogue(forms, gettext.c2py(rule), frozenset(in_scripts))


def _unquoted(lines: str) -> str:
    return "".join(json.loads(line, strict=False) for line in lines.strip().split("\n"))
