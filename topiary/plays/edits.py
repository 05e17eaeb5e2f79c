"""An edit as the page sends it, in JSON, checked and turned into a change."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import reduce

from topiary.plays import changes, hands, players
from topiary.plays.names import parse_player_name
from topiary.plays.play import Play
from topiary_scorer.garden import HAND_SIZE, Tile, Visitor
from topiary_scorer.hands import resolve
from topiary_scorer.notation import (
    BadGame,
    match_species,
    parse_cell,
    parse_colour,
    parse_garden_tile,
    parse_species_name,
    parse_spot,
    parse_tile,
    quoted,
)
from topiary_scorer.words import say

MOST_EDITS = 100


def apply_edit(play: Play, edit: object) -> Play:
    """Raise `BadGame` if the edit is not one of those in docs/routes.md."""
    match edit:
        case {"type": "several", "edits": list(edits)} if len(edits) <= MOST_EDITS:
            return reduce(_applied, edits, play)
    return _applied(play, edit)


def _applied(play: Play, edit: object) -> Play:
    match edit:
        case {"type": "tile", "cell": str(cell), "tile": str() | None as tile}:
            return changes.set_tile(play, parse_cell(cell), _garden_tile(play, tile or ""))
        case {"type": "visitor", **parts}:
            old, new = (_visitor(parts.get(part)) for part in ("remove", "add"))
            return changes.replace_visitor(play, old, new)
        case {"type": "answer", "doubt": int(question), "answer": int(choice)}:
            return changes.answer(play, question, choice)
        case {"type": "pass", "doubt": int(question)}:
            return changes.pass_over(play, question)
        case {"type": "keep photo"}:
            return changes.keep_photo(play)
        case {"type": "hand", "colour": str(colour), "score": int(points)}:
            return hands.set_hand(play, parse_colour(colour), int(points))
        case {"type": "hand", "colour": str(colour), "tiles": None}:
            return hands.take_back(play, parse_colour(colour))
        case {"type": "hand", "colour": str(colour), "tiles": list(tiles), **rest}:
            hand = _hand_tiles(play, tiles[: HAND_SIZE + 1], parse_colour(colour))
            return hands.set_hand(play, parse_colour(colour), hand, bool(rest.get("more")))
        case {"type": "hand tile", "colour": str(colour), "index": int(index), "tile": str(tile)}:
            return hands.set_tile(play, parse_colour(colour), index, *_hand_tiles(play, [tile]))
        case {"type": "claim", "hand": int(index), "colour": None}:
            return hands.claim(play, index, None)
        case {"type": "claim", "hand": int(index), "colour": str(colour), **rest}:
            claimed = hands.claim(play, index, parse_colour(colour))
            if rest.get("name") is None:
                return claimed
            return players.rename(claimed, _by_colour({colour: rest["name"]}, parse_player_name))
        case {"type": "species", "names": dict(names)}:
            return changes.rename_species(play, _species_names(play, names))
        case {"type": "players", "seats": list(entries)}:
            seats = [_seat(entry) for entry in entries]
            recoloured = players.recolour(play, {was: colour for was, colour, _ in seats})
            return players.seat(recoloured, [(colour, name) for _, colour, name in seats])
        case {"type": "names", "names": dict(names), **more}:
            recoloured = players.recolour(play, _by_colour(more.get("colours", {}), parse_colour))
            return players.rename(recoloured, _by_colour(names, parse_player_name))
        case {"type": "match", "names": dict(names)}:
            return players.match_names(play, _by_colour(names, parse_player_name))
        case {"type": "start", "colour": str(colour)}:
            return players.start_with(play, parse_colour(colour))
        case {"type": "order", "order": list(order)}:
            return players.set_order(play, [parse_colour(_text(colour)) for colour in order])
        case {"type": "confirm"}:
            return changes.confirm(play)
        case {"type": "hide totals", "on": bool(hidden)}:
            return replace(play, hide_totals=hidden)
    raise BadGame(
        say("{edit} is not an edit: its type is unknown, or a field is wrong", edit=quoted(edit))
    )


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise BadGame(say("expected text, not {value}", value=quoted(value)))
    return value


def _garden_tile(play: Play, text: str) -> Tile | None:
    tile = parse_garden_tile(text)
    return tile and Tile(match_species(tile.species, play.game.species), tile.number)


def _hand_tiles(play: Play, texts: Sequence[object], but: str = "") -> list[Tile]:
    taken = [tile for colour, hand in play.game.hands.items() if colour != but for tile in hand]
    hand: list[Tile] = []
    for text in texts:
        hand.append(resolve(parse_tile(_text(text)), play.game, taken + hand))
    return hand


def _species_names(play: Play, typed: Mapping[str, object]) -> dict[str, str]:
    """One name in two languages is one species."""
    names: dict[str, str] = {}
    staying = [name for name in play.game.species if name not in typed]
    for old, new in typed.items():
        names[old] = match_species(parse_species_name(_text(new)), [*staying, *names.values()])
    return names


def _by_colour(value: object, parse: Callable[[str], str]) -> dict[str, str]:
    if not isinstance(value, Mapping):
        raise BadGame(say("expected fields in braces, not {value}", value=quoted(value)))
    return {parse_colour(colour): parse(_text(each)) for colour, each in value.items()}


def _visitor(value: object) -> Visitor | None:
    match value:
        case None:
            return None
        case {"colour": str(colour), "spot": str(spot)}:
            return Visitor(parse_colour(colour), parse_spot(spot))
    raise BadGame(
        say("{value} is not a visitor: give its colour and its spot", value=quoted(value))
    )


def _seat(value: object) -> tuple[str, str, str]:
    """The colour that a player was read as, their true colour, and their name."""
    match value:
        case {"colour": str(colour), **rest}:
            was = parse_colour(_text(rest.get("was", colour)))
            return was, parse_colour(colour), parse_player_name(rest.get("name", ""))
    raise BadGame(say("{value} is not a seat: give its colour and a name", value=quoted(value)))
