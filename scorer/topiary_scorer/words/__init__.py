"""What is said, as values that are put into words last, in the reader's language."""

from topiary_scorer.words.causes import cause_of
from topiary_scorer.words.languages import language, speaking
from topiary_scorer.words.messages import (
    Colour,
    Listed,
    Message,
    Refusal,
    Species,
    Value,
    Words,
    all_of,
    joined,
    one_of,
    parts,
    say,
    say_in,
    say_n,
    sentence,
    text_of,
)
from topiary_scorer.words.stored import from_json, mapped, parts_json, renamed, to_json

__all__ = [
    "Colour",
    "Listed",
    "Message",
    "Refusal",
    "Species",
    "Value",
    "Words",
    "all_of",
    "cause_of",
    "from_json",
    "joined",
    "language",
    "mapped",
    "one_of",
    "parts",
    "parts_json",
    "renamed",
    "say",
    "say_in",
    "say_n",
    "sentence",
    "speaking",
    "text_of",
    "to_json",
]
