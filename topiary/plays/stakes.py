"""Which open questions stand between a game and a result that can be trusted."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations, product

from topiary.plays.offers import has_whole_hand, scoring_tiles
from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import Game
from topiary_scorer.scoring import score


def could_change_a_total(
    doubts: Sequence[Doubt], game: Game, hand_scores: Mapping[str, int]
) -> list[Doubt]:
    """By an answer of its own, or together with another's, as two tiles make a bonus.

    A question with no answers to try could change anything.
    """
    if not doubts:
        return []
    now = _outcome(game, hand_scores)

    def matters(*answers: Answer) -> bool:
        changed = game
        for answer in answers:
            changed = answer.apply(changed)
        return _outcome(changed, hand_scores) != now

    weighty = [d for d in doubts if len(d.answers) < 2 or any(map(matters, d.answers[1:]))]
    for one, other in combinations([d for d in doubts if d not in weighty], 2):
        if any(matters(*pair) for pair in product(one.answers[1:], other.answers[1:])):
            weighty += [one, other]
    return weighty


def _outcome(game: Game, hand_scores: Mapping[str, int]) -> object:
    """Each player's points, and which tiles would score where a hand is not wholly known."""
    return {
        colour: (own.total, own.hand, has_whole_hand(game, colour) or scoring_tiles(game, own))
        for colour, own in score(game, hand_scores).scores.items()
    }
