"""The terminal's language: choosing it, and giving it to the help and to Click's own words."""

from __future__ import annotations

import copy
import inspect
import locale
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import TypeVar

import click

from topiary_scorer.words import language, say
from topiary_scorer.words.languages import ENGLISH, LANGUAGES, best_language, catalogue

_FLAG = "--lang"
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
"""In gettext's order."""
_UNBROKEN = re.compile(r"(?:[!-~]+|.)[、。」\uff01-\uff1f]*")
"""A Latin word or one character, with the punctuation that may not begin a line."""
_CLICK_MODULES = ("core", "decorators", "exceptions", "formatting", "parser", "types")

AnyCommand = TypeVar("AnyCommand", bound=click.Command)


def language_for(args: Sequence[str]) -> str:
    """The last `--lang`, else the locale's. It is needed before Click parses, and so complains."""
    before_the_end = takewhile(lambda arg: arg != "--", args)
    words = [word for arg in before_the_end for word in arg.split("=", 1)]
    chosen = [value for flag, value in pairwise(words) if flag == _FLAG]
    return best_language((*reversed(chosen), *_locales())) or ENGLISH


def _locales() -> list[str]:
    for variable in _LOCALE_VARIABLES:
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        from ctypes import windll

        return [locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


def translated(command: AnyCommand) -> AnyCommand:
    """A copy that takes `--lang`, with its help in the language being spoken."""
    command = copy.copy(command)
    command.context_class = _Context
    command.help = _help(command.help)
    command.short_help = _help(command.short_help)
    command.epilog = _help(command.epilog)
    command.params = [copy.copy(parameter) for parameter in command.params]
    for option in command.params:
        if isinstance(option, click.Option):
            option.help = _help(option.help)
    command.params.append(_language_option())
    if isinstance(command, click.Group):
        command.commands = {name: translated(each) for name, each in command.commands.items()}
    return command


def _help(english: str | None) -> str | None:
    forms = catalogue(language()).forms
    return english and forms.get(("", inspect.cleandoc(english)), (english,))[0]


def _language_option() -> click.Option:
    def check(_context: click.Context, _option: click.Parameter, typed: str | None) -> None:
        if typed is not None and best_language([typed]) is None:
            raise click.BadParameter(str(say("choose one of {tags}", tags=", ".join(LANGUAGES))))

    return click.Option(
        [_FLAG],
        metavar="|".join(LANGUAGES),
        callback=check,
        expose_value=False,
        help=str(say("The language of messages, if not the locale's.")),
    )


class _WideFormatter(click.HelpFormatter):
    """Click wraps by counting letters at spaces. Chinese has none, and is twice as wide."""

    def write_text(self, text: str) -> None:
        super().write_text(_wrapped(text, self.width - self.current_indent))

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2
    ) -> None:
        rows = list(rows)
        first = min(max(len(term) for term, _ in rows), col_max) + col_spacing
        width = self.width - first - self.current_indent
        super().write_dl([(term, _wrapped(text, width)) for term, text in rows], col_max)


def _wrapped(text: str, width: int) -> str:
    """Wrapped, and marked with `\\b` for Click to leave so."""
    if text.isascii():
        return text
    paragraphs = text.split("\n\n")
    return "\n\n".join(
        each if each.startswith("\b") else "\n".join(["\b", *_lines(each, width)])
        for each in paragraphs
    )


def _lines(paragraph: str, width: int) -> Iterator[str]:
    from rich.cells import cell_len

    line = ""
    for word in _UNBROKEN.findall(" ".join(paragraph.split())):
        if line and cell_len(line + word) > width:
            yield line.strip()
            line = ""
        line += word
    yield line.strip()


class _Context(click.Context):
    formatter_class = _WideFormatter


def clicks_words(english: str, plural: str = "", count: int = 1) -> str:
    """Stands in for `gettext` and `ngettext` inside Click, whose own would need a `.mo` file."""
    text = plural if count != 1 else english
    return catalogue(language()).forms.get(("click", text), (text,))[0]


for _module in _CLICK_MODULES:
    vars(sys.modules[f"click.{_module}"]).update(_=clicks_words, ngettext=clicks_words)
