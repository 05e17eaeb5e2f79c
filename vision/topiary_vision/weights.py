"""The numbers that weigh evidence or decide to ask.

`python -m models.training.fitting` fits them to rendered photos, and writes them into this file.
A slope is log odds for each unit of what it weighs, and a trust multiplies log odds.
"""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(slots=True)
class NumberWeights:
    """Whether a tile is face down, and else its number."""

    whole_trust: float = 0.219
    """In the tile reader's number."""
    close_trust: float = 0.85
    """In the numeral reader's."""
    least_backing: float = 0.3
    most_backing: float = 10.0
    """By which a close-up multiplies the odds that a tile has a number at all."""
    glyph_slope: float = 4.07
    glyph_most: float = 0.795
    """For a numeral that is more like this box's 2, say, than its 5."""
    size_trust: float = 2.0
    """In a hedge's size, where hedges grow with their number."""
    bare_back: float = 0.2
    """How often a tile with no numeral, and no copy on the table, is face down."""
    emblem: float = 0.1
    """How often a mark that is no number in particular is a back's emblem."""
    company_slope: float = 40.0
    company_most: float = 8.0
    """For a tile that is more like the backs than the faces, by the log ratio of the distances."""
    unlike_slope: float = 6.0
    """Against a back, by the log distance from the known backs."""


@dataclass(slots=True)
class KinWeights:
    """Whether two tiles of one photo are of one species, by their drawings."""

    even: float = -0.36
    by_strangers: float = 0.58
    by_kin: float = 0.79
    """The likeness that says nothing rises with that of a box's nearer strangers, and its kin."""
    commonplace: float = 0.2
    """The share of a hedge's usual likeness to the others that is held against its pairs."""
    slope: float = 19.0
    surest: float = 9.0


@dataclass(slots=True)
class CueWeights:
    """The same, by a colour or by what else is printed."""

    least: float = 2.4
    growth: float = 1.48
    """The clearness from which a cue is trusted, and the trust for each unit of its log more."""
    clear_drawing: float = 1.6
    yielding: float = 2.5
    """The same for the drawing giving way to it, downwards."""
    between: float = 0.913
    furthest_kin: float = 3.38
    """What says nothing lies so far from kin to strangers, and at most so many times from kin."""
    slope: float = 8.0
    shared: float = 0.5
    """The share of a like cue's odds that is dropped, beside a clear drawing."""


@dataclass(slots=True)
class BoxWeights:
    """Which tile of a taught box a tile is."""

    match_slope: float = 60.0
    chance_lead: float = 0.04
    """By this much, one wrong picture may match better than the others."""
    least_say: float = 1.5
    most_say: float = 20.0
    """Log odds between the best picture and the worst."""
    hedge_trust: float = 0.676
    """Beside a picture."""
    peer_trust: float = 0.25
    """In likeness within the photo, for a species whose pictures are known."""
    side_slope: float = 30.0
    """For a tile that matches a known face better than a known back."""


@dataclass(slots=True)
class DeckWeights:
    """The deck's rules are costs in log odds, so a clear reading stands even if it breaks one."""

    twice: float = -9.0
    ninth_species: float = -8.0
    not_in_the_box: float = -22.0
    """A ninth species, where all eight are taught."""
    boxed_species: float = -6.0
    """The species that two or three players leave in the box."""
    numeral_trust: float = 0.85
    overlap: float = 0.7
    """At 1, k tiles of one species give k − 1 pairs' worth of evidence; at 0, every pair counts."""


@dataclass(slots=True)
class CrowdWeights:
    """Which figures are visitors, of which colour, and on which spot."""

    even_heat: float = 0.24
    """The heat at which a figure on a plain table is as likely to be there as not."""
    heat_slope: float = 3.0
    pattern: float = 2.0
    """Against a figure, among many faint marks of its colour."""
    colour_trust: float = 0.85
    spot_trust: float = 0.85
    new_colour: float = -4.0
    fifth_colour: float = -5.0
    shared_spot: float = -10.0
    finished: float = 5.0
    """For every player having all their visitors out."""
    unequal: float = -1.2
    """For each visitor by which the counts are further apart than taking turns leaves them."""


@dataclass(slots=True)
class AskingWeights:
    least_risk: float = 0.06
    """The chance of a wrong total from which a person is asked."""


@dataclass(frozen=True, slots=True)
class Weights:
    numbers: NumberWeights = field(default_factory=NumberWeights)
    kin: KinWeights = field(default_factory=KinWeights)
    cues: CueWeights = field(default_factory=CueWeights)
    box: BoxWeights = field(default_factory=BoxWeights)
    deck: DeckWeights = field(default_factory=DeckWeights)
    crowd: CrowdWeights = field(default_factory=CrowdWeights)
    asking: AskingWeights = field(default_factory=AskingWeights)


WEIGHTS = Weights()
"""Read a weight where it is used, never into a constant: the fit changes them as it runs."""
