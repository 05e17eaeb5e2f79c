"""A message, the typed values in it, and how it becomes words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from topiary_scorer.garden import Cell, Spot, Tile
from topiary_scorer.names import OTHER, hedge_letters, is_other
from topiary_scorer.words.languages import catalogue, language

LONGEST_MESSAGE = 1800
"""In letters. Only a file made of nonsense gives a longer refusal."""
PLACEHOLDER = re.compile(r"\{([A-Za-z_][A-Za-z0-9_]*)\}")
_WIDE_STOPS = tuple("。\uff1f\uff01")
"""Each has its own space after it."""
_STOPS = (*".?!…", *_WIDE_STOPS)


@dataclass(frozen=True, slots=True)
class Colour:
    name: str

    def __str__(self) -> str:
        return _looked_up("colour", self.name)


@dataclass(frozen=True, slots=True)
class Species:
    name: str

    def __str__(self) -> str:
        if letters := hedge_letters(self.name):
            return str(say_in("unnamed species", "hedge-{letter}", letter=letters))
        if is_other(self.name):
            return str(say_in("unnamed species", "other")) + self.name.removeprefix(OTHER)
        return _looked_up("species", self.name)


@dataclass(frozen=True, slots=True)
class Listed:
    """`a, b and c`. Made by `all_of`, `one_of` and `joined`."""

    items: tuple[Value, ...]
    link: Literal["and", "or", "comma", "semicolon", "sentences"]

    def __str__(self) -> str:
        return text_of(self)


@dataclass(frozen=True, slots=True)
class Message:
    """Something to say. `str()` gives it in the language being spoken at that moment."""

    english: str
    """`{colour}` stands for the value of that name, and `{Colour}` for it with a capital."""
    values: tuple[tuple[str, Value], ...] = ()
    plural: str = ""
    """The English for when the value `count` is not 1."""
    context: str = ""

    def __str__(self) -> str:
        return text_of(self)


Words: TypeAlias = Message | Listed | str
"""A `str` is shown as it is in every language: a name, a path, or what a person typed."""
Value: TypeAlias = Words | int | Colour | Species | Tile | Cell | Spot


class Part(NamedTuple):
    """A stretch of a message's words, and the value that it stands for, if any."""

    text: str
    value: Value | None = None


class Refusal(Exception):
    """An error whose reason is fit to show to a person."""

    def __init__(self, said: Words) -> None:
        super().__init__(str(said))
        self.said = said

    def __str__(self) -> str:
        return capped(str(self.said))

    def __reduce__(self) -> tuple[object, ...]:
        """A copy does not go through `__init__`, whose arguments differ from kind to kind."""
        return type(self).__new__, (type(self),), {**vars(self), "args": self.args}


def say(english: str, /, **values: Value) -> Message:
    """`english` must be a literal, as that is how the catalogues find it."""
    return Message(english, tuple(sorted(values.items())))


def say_n(singular: str, plural: str, count: int, /, **values: Value) -> Message:
    """Either text may hold `{count}`."""
    return Message(singular, tuple(sorted({**values, "count": count}.items())), plural)


def say_in(context: str, english: str, /, **values: Value) -> Message:
    """For a short text that means something else in another `context`."""
    return Message(english, tuple(sorted(values.items())), context=context)


def all_of(items: Iterable[Value]) -> Listed:
    return Listed(tuple(items), "and")


def one_of(items: Iterable[Value]) -> Listed:
    return Listed(tuple(items), "or")


def joined(
    items: Iterable[Value], by: Literal["comma", "semicolon", "sentences"] = "comma"
) -> Listed:
    return Listed(tuple(items), by)


def text_of(value: Value) -> str:
    return "".join(part.text for part in parts(value))


def capped(text: str) -> str:
    return text if len(text) <= LONGEST_MESSAGE else text[: LONGEST_MESSAGE - 1] + "…"


def sentence(words: Words) -> str:
    """With a capital and a full stop, for a reason that was worded to follow a colon."""
    text = _capital(capped(str(words)))
    return text if text.endswith(_STOPS) else str(say("{sentence}.", sentence=text))


def parts(value: Value) -> Iterator[Part]:
    """The words in order, so that a page can put a picture where a tile is named."""
    match value:
        case Message():
            yield from _filled(value)
        case Listed():
            yield from _listed(value)
        case Tile():
            yield Part(f"{Species(value.species)} {value.number}", value)
        case Spot():
            yield Part(f"{value.at} {_looked_up('facing', value.facing.name)}", value)
        case _:
            yield Part(str(value), value)


def _filled(message: Message) -> Iterator[Part]:
    values = dict(message.values)
    count = values.get("count") if message.plural else None
    book = catalogue(language())
    if forms := book.forms.get((message.context, message.english)):
        template = forms[book.form_for(count) if isinstance(count, int) and len(forms) > 1 else 0]
    else:
        template = message.english if count in (None, 1) else message.plural
    for index, piece in enumerate(PLACEHOLDER.split(template)):
        if index % 2 == 0:
            yield from [Part(piece)] if piece else []
        elif piece in values:
            yield from parts(values[piece])
        else:
            said = list(parts(values[piece.lower()]))
            yield from (first._replace(text=_capital(first.text)) for first in said[:1])
            yield from said[1:]


def _listed(listed: Listed) -> Iterator[Part]:
    comma = say_in("between items", ", ")
    links: dict[str, Value] = {
        "and": say_in("before the last item", " and "),
        "or": say_in("before the last item", " or "),
        "comma": comma,
        "semicolon": say_in("between clauses", "; "),
        "sentences": " ",
    }
    last = links[listed.link]
    between = comma if listed.link in ("and", "or") else last
    for index, item in enumerate(listed.items):
        spaced = between == " " and text_of(listed.items[index - 1]).endswith(_WIDE_STOPS)
        if index and not spaced:
            yield from parts(last if index == len(listed.items) - 1 else between)
        yield from parts(item)


def _looked_up(context: str, name: str) -> str:
    """One of `terms`, or else a person's own name for the thing."""
    return catalogue(language()).forms.get((context, name), (name,))[0]


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
