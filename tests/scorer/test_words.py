import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from topiary_scorer.colours import COLOURS
from topiary_scorer.garden import CELLS, SPOTS, Tile
from topiary_scorer.notation import BadGame, match_species, parse_colour, parse_spot, parse_tile
from topiary_scorer.places import PHOTO, HandOf, VisitorsOf, parse_place
from topiary_scorer.words import (
    Colour,
    Species,
    all_of,
    from_json,
    one_of,
    parts_json,
    renamed,
    say,
    say_n,
    sentence,
    speaking,
    text_of,
    to_json,
)
from topiary_scorer.words.languages import best_language
from topiary_scorer.words.terms import SPECIES

TWICE = say(
    "{tile} is {places}, but the box has only one",
    tile=Tile("whale", 2),
    places=all_of(
        [say("at {cell}", cell=CELLS[0]), say("in {colour}'s hand", colour=Colour("red"))]
    ),
)
single_values = st.one_of(
    st.text(max_size=4),
    st.integers(),
    st.sampled_from([*CELLS, *SPOTS]),
    st.builds(Colour, st.text(max_size=4)),
    st.builds(Species, st.text(max_size=4)),
    st.builds(Tile, st.text(max_size=4), st.integers(1, 5)),
)
values = st.recursive(
    single_values,
    lambda inner: (
        st.lists(inner, max_size=3).map(one_of)
        | st.builds(lambda value, n: say_n("{X}", "{count} {x}", n, x=value), inner, st.integers())
    ),
    max_leaves=6,
)


def test_words_come_last():
    assert str(TWICE) == "whale 2 is at A1 and in red's hand, but the box has only one"
    with speaking("zh-TW"):
        assert str(TWICE).startswith("鯨魚 2 同時出現在\uff1aA1、紅色手中")
        assert sentence(TWICE).endswith("一塊。")
    assert sentence(TWICE).startswith("Whale 2") and sentence(TWICE).endswith("one.")


def test_plurals_capitals_and_braces_in_a_persons_text():
    said = [say_n("{Who} has one", "{Who} has {count}", n, who="{count}") for n in (0, 1)]
    assert list(map(str, said)) == ["{count} has 0", "{count} has one"]
    assert str(say("{Colour} wins", colour=Colour("red"))) == "Red wins"


@given(values)
def test_a_stored_message_comes_back_whole(value):
    said = say("Is it {value}?", value=value)
    assert from_json(json.loads(json.dumps(to_json(said)))) == said


@pytest.mark.parametrize(
    "data", [None, 3, [], {"say": "{gone}"}, {"say": "x", "values": 1}, {"cell": "photo"}]
)
def test_a_damaged_one_is_refused(data):
    with pytest.raises(ValueError, match="not a message"):
        from_json(data)


def test_a_page_is_told_which_words_are_a_tile():
    typed = [part for part in parts_json(TWICE) if isinstance(part, dict)]
    assert typed == [
        {"species": "whale", "number": 2, "text": "whale 2"},
        {"cell": "A1", "text": "A1"},
        {"colour": "red", "text": "red"},
    ]


def test_renaming_reaches_every_depth():
    said = renamed(TWICE, species={"whale": "swan"}, colours={"red": "pink"})
    assert str(said).startswith("swan 2 is at A1 and in pink's hand")


def test_an_error_gives_plain_strings_and_survives_pickling():
    error = pickle.loads(pickle.dumps(BadGame(TWICE, "other")))
    assert error.problems == (str(TWICE), "other") and type(error.problems[0]) is str
    assert str(error) == f"{TWICE}; other"


@pytest.mark.parametrize("place", [CELLS[7], SPOTS[9], VisitorsOf("a b"), HandOf("red"), PHOTO])
def test_a_place_is_read_from_what_programs_see(place):
    assert parse_place(str(place)) == place


def test_whatever_is_shown_in_chinese_can_be_typed_back():
    names = [*SPECIES, "hedge-g", "hedge-ab", "other"]
    with speaking("zh-TW"):
        colours = [str(Colour(name)) for name in COLOURS]
        tiles = [text_of(Tile(name, 2)) for name in names]
        spots = list(map(text_of, SPOTS))
    assert not any(text.isascii() for text in (*colours, *tiles, *spots))
    assert tuple(map(parse_colour, colours)) == COLOURS
    assert [match_species(parse_tile(text).species, names) for text in tiles] == names
    assert tuple(map(parse_spot, spots)) == SPOTS


@pytest.mark.parametrize(
    ("wishes", "chosen"),
    [
        (["zh_TW.UTF-8"], "zh-TW"),
        (["zh-Hant-HK", "en"], "zh-TW"),
        (["ja", "en-GB", "zh-TW"], "en"),
        (["", "C", "fr"], None),
    ],
)
def test_the_first_wish_that_can_be_met(wishes, chosen):
    assert best_language(wishes) == chosen
