from dataclasses import replace

import pytest
from hypothesis import given

from tests.games import SPECIES, game, legal_games
from topiary_scorer.checks import faults, is_finished, warnings

EIGHT = ", ".join(
    f"{cell} {name} 1"
    for cell, name in zip(("A1", "B1", "C1", "D1", "E1", "A2", "B2", "C3"), SPECIES, strict=True)
)


def found(findings):
    return {finding.kind: finding.places for finding in findings}


@given(legal_games)
def test_a_finished_legal_game_has_nothing_to_report(table):
    assert (faults(table), warnings(table), is_finished(table)) == ((), (), True)


@given(legal_games)
def test_a_missing_visitor_or_hand_makes_it_provisional(table):
    first, last = table.visitors[0].colour, table.visitors[-1].colour
    unfinished = replace(table, visitors=table.visitors[:-1])
    handless = replace(table, hands={c: hand for c, hand in table.hands.items() if c != first})
    assert found(warnings(unfinished)) == {"unfinished": (f"visitors {last}",)}
    assert found(warnings(handless)) == {"no hand": (f"hand {first}",)}
    assert not is_finished(unfinished) and is_finished(handless)


def test_every_fault_is_named_at_once():
    table = game(
        f"{EIGHT}, E5 whale 1, D5 snail 2",
        "red A1 E, blue A1 E, blue C3 N",
        "red,blue,red",
        red="whale 1, swan 2, swan 3, swan 4",
    )
    places = found(faults(table))
    assert "D5" in places.pop("ninth species")
    assert places == {
        "tile twice": ("B1", "E5", "hand red"),
        "spot twice": ("A1 E",),
        "spot inside": ("C3 N",),
        "long hand": ("hand red",),
        "turn twice": (),
    }


def test_a_ninth_species_may_be_in_a_hand():
    for hand in "snail 1", "other 1":
        assert "ninth species" in found(faults(game(EIGHT, "red A1 E", red=hand)))


@pytest.mark.parametrize(
    ("table", "kind"),
    [
        (game(EIGHT, "red A1 E, blue A2 E, green A3 E"), "eighth species"),
        (game("A1 whale 1", "red A1 E"), "centre down"),
        (game("C3 whale 3", "red A1 E", red="whael 1, swan 1, swan 2"), "misspelt"),
        (game("C3 whale 3", "red A1 E", red="whale 1"), "short hand"),
        (game("C3 whale 3", "red A1 E", blue="whale 1"), "stray hand"),
        (game("C3 whale 3", "red A1 E, blue A2 E", "red,green"), "turn order"),
        (game("C3 whale 3", "a A1 E, b A2 E, c A3 E, d A4 E, e A5 E"), "many players"),
    ],
)
def test_what_is_only_odd_is_a_warning(table, kind):
    assert faults(table) == ()
    assert kind in found(warnings(table))
