"""What makes a game impossible (faults), and what is only odd or unfinished (warnings)."""

from topiary_scorer.checks.findings import Finding
from topiary_scorer.checks.impossible import NAMELESS_ADVICE, faults, long_hand
from topiary_scorer.checks.unusual import MOST_PLAYERS, is_finished, warnings

__all__ = [
    "MOST_PLAYERS",
    "NAMELESS_ADVICE",
    "Finding",
    "faults",
    "is_finished",
    "long_hand",
    "warnings",
]
