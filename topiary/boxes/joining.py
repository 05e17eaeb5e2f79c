"""Adding a lesson to a box: which of the box's species each of the lesson's is.

Pictures decide, helped by names. What is new takes a free place, and when there is none, the two
species that are likeliest to be one are joined. So a box never has a ninth.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from topiary.boxes.box import (
    Picture,
    StoredLesson,
    TaughtBox,
    may_be_one,
    new_identity,
    pictures_in,
    species_in,
)
from topiary.boxes.refusals import BadSet, OtherBox
from topiary.boxes.thinning import in_use
from topiary_scorer.garden import MOST_SPECIES
from topiary_scorer.names import is_made_up, is_other, made_up_names
from topiary_scorer.words import say
from topiary_vision.maths.matching import pair_off

if TYPE_CHECKING:
    from topiary.boxes.looks import Looks

# All in log odds that two groups of tiles are one species.
_SAME = 1.0
"""Above this they are taken to be."""
_SAME_NAME = 5.0
"""A shared name outweighs unlike drawings, but not a plain likeness to another species."""
_SEEN_APART = -3.0
"""One photo had both, and nobody who checked it joined them."""


def with_lesson(
    box: TaughtBox,
    lesson: StoredLesson,
    looks: Looks,
    *,
    relabel: bool = False,
    may_skip: bool = False,
) -> TaughtBox:
    """The box with `lesson`, in place of any earlier one from its game.

    With `relabel`, the lesson's names replace those that people gave before. With `may_skip`, a
    species that has no likely place is left out rather than guessed. Raises `OtherBox` if the
    species cannot be eight.
    """
    others = [each for each in box.lessons if not lesson.game or each.game != lesson.game]
    matched = _matched(box, in_use(others), lesson.pictures, looks)
    # The lesson that is replaced had mistakes, so it speaks only for species that no other shows.
    shown_by_others = species_in(pictures_in(others))
    left = _without(box.pictures, shown_by_others), _without(lesson.pictures, matched)
    matched |= _matched(box, *left, looks)
    identities = {name: matched.get(name) or new_identity() for name in lesson.species}
    lessons = [*others, lesson.renamed(identities)]

    given = [(identity, name) for name, identity in identities.items()]
    claims = [*given, *box.labels.items()] if relabel else [*box.labels.items(), *given]
    while len(species_in(pictures_in(lessons))) > MOST_SPECIES:
        odds, stays, goes = max(_joins(lessons, looks), default=(0, "", ""))
        if not stays:
            raise OtherBox(box.name)
        unplaced = [each for each in lessons[-1].species if each not in box.labels]
        if may_skip and odds < 0 and unplaced:
            shown = lessons[-1].pictures
            groups = [[p for p in shown if p.tile.species == each] for each in unplaced]
            lessons[-1] = lessons[-1].without(min(groups, key=len))
        else:
            lessons = [each.renamed({goes: stays}) for each in lessons]
            claims = [(stays if identity == goes else identity, name) for identity, name in claims]
    if not lessons[-1].pictures:
        raise BadSet(
            say(
                "These tiles could not be matched with the species of “{name}”, so nothing was "
                "taught. Give the species the names that they have there, or teach a sheet.",
                name=box.name,
            )
        )
    return box.with_lessons(lessons, _labels(species_in(pictures_in(lessons)), claims))


def _matched(
    box: TaughtBox, known: Sequence[Picture], shown: Sequence[Picture], looks: Looks
) -> dict[str, str]:
    """The identity of each species shown that is among those known; one to one."""
    odds = looks.kinship(known, shown)
    by_look = _paired(odds)
    # Made-up names hold for one photo only, unless that photo was read with this box.
    agreeing = sum(box.labels[each] == name for name, each in by_look.items())
    names_hold = agreeing > max(len(by_look) / 2, 1)
    for name in species_in(shown):
        identity = box.identity_of(name)
        if identity in species_in(known) and (names_hold or not is_made_up(name)):
            odds[name, identity] = max(odds.get((name, identity), 0), 0) + _SAME_NAME
    return _paired(odds)


def _without(pictures: Sequence[Picture], species: Collection[str]) -> list[Picture]:
    return [picture for picture in pictures if picture.tile.species not in species]


def _paired(odds: Mapping[tuple[str, str], float]) -> dict[str, str]:
    likely = (pair for pair in odds if odds[pair] > _SAME)
    return pair_off(sorted(likely, key=lambda pair: -odds[pair]))


def _joins(lessons: Sequence[StoredLesson], looks: Looks) -> list[tuple[float, str, str]]:
    """Each pair of species that could be one, the older first, with the odds that it is."""
    pictures = in_use(lessons)
    odds: dict[tuple[str, str], float] = {}
    for species in species_in(pictures):
        own = [picture for picture in pictures if picture.tile.species == species]
        odds |= looks.kinship(_without(pictures, [species]), own)
    together = {frozenset(pair) for each in lessons for pair in combinations(each.species, 2)}
    return [
        (
            (odds.get((one, other), 0) + odds.get((other, one), 0)) / 2
            + _SEEN_APART * ({one, other} in together),
            one,
            other,
        )
        for one, other in combinations(species_in(pictures_in(lessons)), 2)
        if may_be_one(lessons, one, other)
    ]


def _labels(identities: Collection[str], claims: Sequence[tuple[str, str]]) -> dict[str, str]:
    """A name for each species, from (identity, name) with the stronger first. Real names win."""
    valid = [(each, name) for each, name in claims if each in identities and not is_other(name)]
    labels = pair_off(sorted(valid, key=lambda claim: is_made_up(claim[1])))
    fresh = made_up_names(set(labels.values()))
    return {each: labels.get(each) or next(fresh) for each in identities}
