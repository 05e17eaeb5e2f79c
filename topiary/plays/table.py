"""Changing the table, or a name on it, so that all that goes by that name follows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from topiary.plays.effects import replaced_colours
from topiary.plays.offers import hand_offers, has_whole_hand
from topiary.plays.play import Play
from topiary.plays.questions import recoloured, relabelled
from topiary_scorer.garden import Game, Tile, Visitor
from topiary_scorer.names import is_made_up, is_other, other_tile
from topiary_scorer.places import HandOf, VisitorsOf
from topiary_scorer.turns.mending import mended

T = TypeVar("T")


def reopened(play: Play) -> Play:
    """No longer confirmed, so what confirming passed over is asked again."""
    return replace(play, confirmed=False, passed=frozenset()) if play.confirmed else play


def corrected(play: Play, table: Game) -> Play:
    """With `table`'s tiles and visitors. An impossible one is kept: the next change may mend it."""
    before = play.game
    if table.garden == before.garden and set(table.visitors) == set(before.visitors):
        return play
    play = with_colours(play, replaced_colours(before, table))
    return replace(with_table(play, table, _replaced_species(before, table)), corrected=True)


def with_table(play: Play, table: Game, gone: Mapping[str, str | None]) -> Play:
    """`gone` has the made-up species that have left the garden, each with any that took its place.

    A colour that has left the table takes its hand with it.
    """
    before, players = play.game, table.players

    def staying(by_colour: Mapping[str, T]) -> dict[str, T]:
        return {colour: value for colour, value in by_colour.items() if colour in players}

    hands = _following(staying(before.hands), gone, table)
    order = tuple(colour for colour in before.turn_order if colour in players)
    game = replace(before, garden=table.garden, visitors=table.visitors, hands=hands)
    game = mended(replace(game, turn_order=order))
    given_for = {
        colour: frozenset(t for t in tiles if colour not in hands or t.species not in gone)
        for colour, tiles in staying(play.given_for).items()
    }
    left = set(before.players).difference(players)
    return replace(
        reopened(play),
        game=game,
        problem=None,
        hand_scores=staying(play.hand_scores),
        claims=staying(play.claims),
        given_for=given_for,
        open_hands=(play.open_hands - left) | _may_hold_a_new_species(before, game),
        settled=play.settled.difference(map(HandOf, left)),
        settled_tiles=frozenset(each for each in play.settled_tiles if each[0] in players),
    )


def with_species(play: Play, names: Mapping[str, str]) -> Play:
    """Giving one species another's name merges the two."""

    def tiles(old: Iterable[Tile]) -> tuple[Tile, ...]:
        return tuple(Tile(names.get(tile.species, tile.species), tile.number) for tile in old)

    game = play.game
    garden = dict(zip(game.garden, tiles(game.garden.values()), strict=True))
    return replace(
        play,
        game=replace(game, garden=garden, hands={c: tiles(h) for c, h in game.hands.items()}),
        table_hands=tuple(replace(hand, tiles=tiles(hand.tiles)) for hand in play.table_hands),
        given_for={colour: frozenset(tiles(each)) for colour, each in play.given_for.items()},
        asked=tuple(relabelled(question, names, {}) for question in play.asked),
    )


def with_colours(play: Play, colours: Mapping[str, str]) -> Play:
    """Change whole colours. Where two become one, what the one that stays had is kept."""
    game = play.game
    merged = {old for old, new in colours.items() if new in game.players and new not in colours}

    def moved(by_colour: Mapping[str, T]) -> dict[str, T]:
        staying = {c: value for c, value in by_colour.items() if c not in colours}
        return {colours.get(c, c): value for c, value in by_colour.items()} | staying

    def seated(order: tuple[str, ...]) -> tuple[str, ...]:
        kept = (c for c in order if c not in merged or colours[c] not in order)
        return tuple(dict.fromkeys(colours.get(c, c) for c in kept))

    def visitor(old: Visitor) -> Visitor:
        return Visitor(colours.get(old.colour, old.colour), old.spot)

    # The hand of a colour that is merged into one with a hand goes, with all that was said of it.
    held = {**game.hands, **play.hand_scores}
    owners = moved({colour: colour for colour in held})

    def of_hands(by_colour: Mapping[str, T]) -> dict[str, T]:
        return {new: by_colour[old] for new, old in owners.items() if old in by_colour}

    lost = set(map(HandOf, held.keys() - owners.values()))
    answered = {*lost, *map(VisitorsOf, (*colours, *colours.values()))}
    asked = {q.key: relabelled(q, {}, colours) for q in play.asked}
    return replace(
        play,
        game=Game(
            game.garden,
            tuple(dict.fromkeys(map(visitor, game.visitors))),
            of_hands(game.hands),
            seated(game.turn_order),
            tuple(replace(turn, visitor=visitor(turn.visitor)) for turn in game.turns),
        ),
        names=moved(play.names),
        seating=seated(play.seating),
        hand_scores=of_hands(play.hand_scores),
        claims=of_hands(play.claims),
        given_for=of_hands(play.given_for),
        open_hands=frozenset(of_hands(dict.fromkeys(play.open_hands))),
        asked=tuple(relabelled(q, {}, colours) for q in play.asked if q.place not in answered),
        passed=frozenset(asked[key].key if key in asked else key for key in play.passed),
        settled=frozenset(recoloured(place, colours) for place in play.settled - lost),
        settled_tiles=frozenset(
            (colours.get(c, c), k) for c, k in play.settled_tiles if HandOf(c) not in lost
        ),
    )


def _replaced_species(before: Game, after: Game) -> dict[str, str | None]:
    gone: dict[str, str | None] = {}
    for species in filter(is_made_up, set(before.species) - set(after.species)):
        cells = (cell for cell, tile in before.garden.items() if tile.species == species)
        now = {after.garden[cell].species for cell in cells if cell in after.garden}
        gone[species] = now.pop() if len(now) == 1 else None
    return gone


def _following(
    hands: Mapping[str, tuple[Tile, ...]], gone: Mapping[str, str | None], table: Game
) -> dict[str, tuple[Tile, ...]]:
    """A tile with no name was picked for looking like one in the garden, and goes where it goes."""
    taken = [*table.garden.values(), *(tile for hand in hands.values() for tile in hand)]

    def followed(tile: Tile) -> Tile:
        if tile.species not in gone:
            return tile
        like = Tile(gone[tile.species] or tile.species, tile.number)
        taken.append(other_tile(tile.number, taken) if like in taken else like)
        return taken[-1]

    return {colour: tuple(map(followed, hand)) for colour, hand in hands.items()}


def _may_hold_a_new_species(before: Game, after: Game) -> set[str]:
    """Those whose whole hand has an `other` that would score, were it of a species just laid."""
    return {
        colour
        for colour, offer in hand_offers(after).items()
        if has_whole_hand(after, colour)
        for tile in after.hands[colour]
        if is_other(tile.species)
        and any(t.number == tile.number and t.species not in before.species for t in offer)
    }
