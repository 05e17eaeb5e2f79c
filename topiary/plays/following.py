"""What follows from a change to the table: hands, players and questions all keep up with it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from topiary.plays.effects import colour_heirs
from topiary.plays.offers import hand_offers, has_whole_hand
from topiary.plays.play import Play
from topiary.plays.questions import not_overtaken, recoloured, relabelled, reopened, with_questions
from topiary_scorer.garden import Game, Tile, Visitor
from topiary_scorer.names import is_made_up, is_other, other_tile
from topiary_scorer.places import HandOf, VisitorsOf

T = TypeVar("T")
Heirs = Mapping[str, str | None]
"""For each species that is gone, the one that its tiles are now of, if they are of one."""


def with_table(play: Play, game: Game) -> Play:
    """Put in a changed game. An impossible one is kept, as the next change may mend it."""
    before = play.game
    if game.garden == before.garden and set(game.visitors) == set(before.visitors):
        changed = replace(play, game=replace(before, hands=game.hands))
        return with_questions(changed, not_overtaken(play.questions, before, game))
    colours = colour_heirs(before, game)
    given = {c: hand for c, hand in game.hands.items() if hand != before.hands.get(c)}
    play = with_colours(play, colours)
    followed = with_hands_kept(play, game, species_heirs(before, game), given)
    followed = replace(reopened(followed), problem=None, corrected=True)
    followed = with_questions(followed, not_overtaken(play.questions, play.game, followed.game))
    # A hand that was in doubt is no surer for having lost its question.
    unsure = {p.colour for p in play.doubted - followed.doubted if isinstance(p, HandOf)}
    return replace(
        followed, asked_again=followed.asked_again | (unsure & followed.game.hands.keys())
    )


def with_hands_kept(
    play: Play, game: Game, heirs: Heirs, given: Mapping[str, tuple[Tile, ...]]
) -> Play:
    """`game`'s tiles and visitors, with the play's hands but for those `given`.

    A colour that has left the table takes its hand, and the turn order, with it.
    """
    before, players = play.game, set(game.players)
    hands = {c: hand for c, hand in {**before.hands, **given}.items() if c in players}
    again = set(play.asked_again)
    taken = [
        *game.garden.values(),
        *(t for h in hands.values() for t in h if t.species not in heirs),
    ]
    for colour in sorted(hands.keys() - given.keys()):
        hands[colour], sure = _followed(hands[colour], has_whole_hand(before, colour), heirs, taken)
        taken += hands[colour]
        if not sure:
            again.add(colour)
    order = before.turn_order if set(before.turn_order) == players else ()
    game = replace(game, hands=hands, turn_order=order)
    again |= offered_otherwise(play, game) - given.keys()
    lying = (h if h.owner in players else replace(h, owner=None) for h in play.table_hands)
    return replace(
        play,
        game=game,
        hand_scores={c: points for c, points in play.hand_scores.items() if c in players},
        table_hands=tuple(
            replace(hand, tiles=_followed(hand.tiles, True, heirs, ())[0]) for hand in lying
        ),
        settled=play.settled - set(map(HandOf, set(before.players) - players)),
        asked_again=frozenset(again & players),
    )


def offered_otherwise(play: Play, game: Game) -> set[str]:
    """The players who might give another hand if they were asked on `game`'s table."""
    before = play.game
    old, new = hand_offers(before), hand_offers(game)

    def might(colour: str) -> bool:
        if not has_whole_hand(before, colour):
            return old[colour] != new[colour]
        # All three tiles are known, but one known only by its looks may be of a new species.
        fresh = {tile.number for tile in new[colour] if tile.species not in before.species}
        unsure = (t for t in game.hands[colour] if is_made_up(t.species) and t not in new[colour])
        return any(t.number in fresh and (is_other(t.species) or t in old[colour]) for t in unsure)

    return set(filter(might, {*before.hands, *play.hand_scores} & old.keys() & new.keys()))


def with_colours(play: Play, colours: Mapping[str, str]) -> Play:
    """Change whole colours. Where two become one, what the one that stays had is kept."""
    if not colours:
        return play

    def moved(by_colour: Mapping[str, T]) -> dict[str, T]:
        staying = {c: value for c, value in by_colour.items() if c not in colours}
        return {colours.get(c, c): value for c, value in by_colour.items()} | staying

    def seated(order: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(colours.get(c, c) for c in order))

    game = play.game
    visitors = dict.fromkeys(
        Visitor(colours.get(v.colour, v.colour), v.spot) for v in game.visitors
    )
    held = moved({**game.hands, **play.hand_scores})
    hands = {colour: hand for colour, hand in held.items() if isinstance(hand, tuple)}
    merged = (old for old, new in colours.items() if new in game.players and new not in colours)
    stale = {*map(VisitorsOf, (*colours, *colours.values())), *map(HandOf, merged)}
    questions = (question for question in play.questions if question.doubt.place not in stale)
    owners = {index: colour for colour, index in moved(play.claims).items()}
    changed = replace(
        play,
        game=Game(game.garden, tuple(visitors), hands, seated(game.turn_order)),
        hand_scores={colour: hand for colour, hand in held.items() if isinstance(hand, int)},
        names=moved(play.names),
        seating=seated(play.seating),
        table_hands=tuple(replace(h, owner=owners.get(k)) for k, h in enumerate(play.table_hands)),
        questions=tuple(relabelled(question, {}, colours) for question in questions),
        settled=frozenset(recoloured(place, colours) for place in play.settled),
        passed=frozenset(recoloured(place, colours) for place in play.passed),
    )
    old, new = moved(hand_offers(game)), hand_offers(changed.game)
    joined = {c for c in held.keys() & new.keys() if old.get(c) != new[c]}
    again = {c for c in joined if not has_whole_hand(changed.game, c)}
    again |= {colours.get(c, c) for c in play.asked_again}
    return replace(changed, asked_again=frozenset(again))


def species_heirs(before: Game, after: Game) -> Heirs:
    heirs: dict[str, str | None] = {}
    for species in before.species:
        cells = (cell for cell, tile in before.garden.items() if tile.species == species)
        now = {after.garden[cell].species for cell in cells if cell in after.garden}
        if species not in now:
            heirs[species] = now.pop() if len(now) == 1 else None
    return heirs


def _followed(
    hand: tuple[Tile, ...], whole: bool, heirs: Heirs, taken: Iterable[Tile]
) -> tuple[tuple[Tile, ...], bool]:
    """The hand in the garden's new terms, and whether that is sure.

    A tile was picked for looking like one in the garden, so it goes where that one goes.
    Only a whole hand with real names stands by itself.
    """
    tiles: list[Tile] = []
    sure, elsewhere = True, [*taken, *(tile for tile in hand if tile.species not in heirs)]
    for tile in hand:
        heir = heirs.get(tile.species)
        if tile.species not in heirs or (whole and not is_made_up(tile.species)):
            tiles.append(tile)
        elif heir and Tile(heir, tile.number) not in elsewhere + tiles:
            tiles.append(Tile(heir, tile.number))
        else:
            sure = sure and whole and heir is None
            tiles += [other_tile(tile.number, elsewhere + tiles)] if whole else []
    return tuple(tiles), sure
