"""What a scoreboard shows beside the totals, while a game is being played."""

from dataclasses import dataclass

from topiary.plays.play import Play
from topiary_scorer.garden import HAND_SIZE
from topiary_scorer.places import PHOTO
from topiary_scorer.scoring import score
from topiary_scorer.turns import rounds


@dataclass(frozen=True, slots=True)
class Scoreboard:
    turn: str | None
    """Whose it is, if that is known."""
    left: dict[str, int]
    """Visitors still to be placed, by colour. Empty until it is known how many play."""
    doubted: frozenset[str]
    """The colours whose totals hang on an open question."""
    over: bool
    hands: int
    """How many whole hands lie face up."""


def scoreboard_of(play: Play) -> Scoreboard:
    game = play.game
    return Scoreboard(
        turn=rounds.whose_turn(game),
        left=rounds.visitors_left(game),
        doubted=_doubted(play),
        over=rounds.is_over(game),
        hands=sum(len(hand.tiles) == HAND_SIZE for hand in play.table_hands),
    )


def _doubted(play: Play) -> frozenset[str]:
    """A fault of the whole picture marks nobody: it is given as advice."""
    now, doubted = play.result.scores, set[str]()
    for question in play.result.weighty:
        if len(question.answers) < 2 and question.place != PHOTO:
            doubted.update(now)
        for answer in question.answers[1:]:
            then = score(answer.apply(play.game)).scores
            doubted.update(c for c in now if c not in then or then[c].total != now[c].total)
    return frozenset(doubted)
