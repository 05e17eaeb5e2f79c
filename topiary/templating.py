"""The words of templates, for pages and for the HTML report alike."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from topiary_scorer import words


def _marked_up(make: Callable[..., words.Message]) -> Callable[..., Markup]:
    """A value that is markup stays so, and all else is escaped."""

    def said(*texts: Any, **values: Any) -> Markup:
        return Markup().join(
            part.value if isinstance(part.value, Markup) else part.text
            for part in words.parts(make(*texts, **values))
        )

    return said


TEMPLATE_WORDS = {
    **{make.__name__: _marked_up(make) for make in (words.say, words.say_n, words.say_in)},
    "Colour": words.Colour,
    "Species": words.Species,
    "all_of": words.all_of,
    "one_of": words.one_of,
    "joined": words.joined,
    "sentence": words.sentence,
    "text_of": words.text_of,
    "language": words.language,
}
"""For a Jinja environment's `globals`."""
