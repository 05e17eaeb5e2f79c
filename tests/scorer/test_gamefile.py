import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import EXAMPLE, legal_games
from topiary_scorer import gamefile
from topiary_scorer.notation import BadGame

TEXT = json.dumps(EXAMPLE, indent=2)


def read(content):
    return gamefile.to_dict(gamefile.loads(content))


@given(legal_games)
def test_what_is_written_reads_back(table):
    assert gamefile.loads(gamefile.dumps(table)) == table


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending(encoding, newline):
    text = TEXT.replace("swan", "écureuil")
    assert read(text.replace("\n", newline).encode(encoding)) == json.loads(text)


@pytest.mark.parametrize(
    "typed",
    [
        TEXT,
        TEXT.upper(),
        TEXT.replace("colour", "color"),
        TEXT.replace('"colour": "red"', '"colour": "Red."', 1),
        TEXT.replace("turn_order", "Turn Order"),
        TEXT.replace('"whale 1"', '"  Whale   1 "').replace('"A1"', '" a 1"'),
        TEXT.replace("whale 3", "whale3").replace("t-rex 2", "t\u2013rex\u00a02"),
        TEXT.replace('"SE"', '"south-east"'),
        TEXT.replace('"-"', "null", 2).replace('"-"', '""', 2).replace('"-"', '"\u2014"'),
        json.dumps({**EXAMPLE, "hands": {"Red": "A1 2, pyramid 5, swan 5"}}),
        json.dumps({**EXAMPLE, "turn_order": "red, blue", "notes": "Friday"}),
        json.dumps({"source": "table.jpg", "game": EXAMPLE}),
        TEXT.replace('"blue"\n  ]', '"blue",\n  ],'),
        "// Friday's game\n" + TEXT.replace('"hands": {', '"hands": {  // blue\'s is "to come"'),
    ],
    ids=range(14),
)
def test_as_people_type_it(typed):
    assert read(typed) == EXAMPLE


IN_CHINESE = TEXT
for english, chinese in {
    '"red"': '"紅"',
    '"blue"': '"藍色"',
    '"SE"': '"右下"',
    '"whale 2"': '"鯨魚\uff12"',
    '"swan 4"': '"天鵝\u30004"',
    '"pyramid 5"': '"金字塔 5"',
    '"-"': '"背面"',
}.items():
    IN_CHINESE = IN_CHINESE.replace(english, chinese)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_as_it_is_typed_and_saved_in_taiwan(encoding):
    assert read(IN_CHINESE.replace('": ', '":\u3000').encode(encoding)) == EXAMPLE
    with pytest.raises(BadGame, match=r"line 2.*half-width"):
        read(IN_CHINESE.replace(",\n", "\uff0c\n").encode(encoding))


@pytest.mark.parametrize(("name", "encoding"), [("Mª Luisa", "cp1252"), ("天鵝", "cp950")])
def test_an_old_encoding_is_not_guessed_at(name, encoding):
    with pytest.raises(BadGame, match="save it as UTF-8"):
        read(TEXT.replace("swan", name).encode(encoding))


def test_a_garden_typed_in_chinese_keeps_its_names_and_a_hand_follows_them():
    game = gamefile.loads(json.dumps(EXAMPLE | {"hands": {}}).replace("whale", "鯨魚"))
    assert "鯨魚" in game.species
    held = gamefile.from_dict(gamefile.to_dict(game) | {"hands": {"red": ["whale 2"]}}).hands
    assert list(map(str, held["red"])) == ["鯨魚 2"]


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("hands", {"red": ["a 1"] * 5000}, "red's hand has 5000 tiles, but a hand holds 3"),
        ("hands", {"red": "other 1," * 5000}, "red's hand has 5000 tiles"),
        ("hands", {f"c{n}": [] for n in range(5000)}, '"hands" has 5000 entries'),
        ("hands", {f"c{n}": ["other 1"] * 3 for n in range(50)}, '"hands" has 150 entries'),
        ("visitors", EXAMPLE["visitors"] * 2500, '"visitors" has 5000 entries'),
        ("turn_order", ["red"] * 5000, '"turn_order" has 5000 entries'),
        ("visitors", [dict.fromkeys(("at", "facing"), "x" * 999)] * 56, "more problems"),
    ],
    ids=range(7),
)
def test_past_the_rules_sizes_is_refused_in_few_words(field, value, cause):
    with pytest.raises(BadGame, match=cause) as raised:
        gamefile.loads(json.dumps({**EXAMPLE, field: value}))
    assert len(str(raised.value)) < 1600


def test_a_comment_mark_inside_a_name_is_part_of_it():
    assert read(TEXT.replace("sphere", "no. #1 // a,]"))["garden"][4][4] == "no. #1 // a,] 3"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "empty"),
        (TEXT[:90], "broken at line"),
        (TEXT.replace('"red"', "\u201cred\u201d"), "curly quotes"),
        ("[1, 2]", "not a game file"),
        ("[" * 100_000, "not a game file"),
        (" " * 1_000_001, "larger than 1 MB"),
        (json.dumps({**EXAMPLE, "version": 2}), "newer Topiary"),
        (json.dumps({**EXAMPLE, "garden": EXAMPLE["garden"][:4]}), "5 rows, not 4"),
        (TEXT.replace('"hands"', '"hand"'), 'write "hands"'),
        (TEXT.replace('"version"', '"garden"'), "given twice"),
    ],
    ids=range(10),
)
def test_a_broken_file_names_the_cause(typed, cause):
    with pytest.raises(BadGame, match=cause):
        gamefile.loads(typed)


def test_slips_and_faults_are_all_named_with_their_places():
    typed = TEXT.replace("swan 2", "swan 6").replace('"SE"', '"up"').replace("sphere 3", "whale 2")
    with pytest.raises(BadGame) as raised:
        gamefile.loads(typed)
    tile, facing, twice = raised.value.problems
    assert tile.startswith("B1: 'swan 6'")
    assert facing.startswith("visitor 2, \"facing\": 'up'")
    assert twice.startswith("whale 2 is at E5 and in red's hand")


anything = st.recursive(
    st.none() | st.integers() | st.text(max_size=5) | st.sampled_from(["A1", "whale 1", "E"]),
    lambda inner: (
        st.lists(inner, max_size=5)
        | st.dictionaries(st.sampled_from(["red", "colour", "at", "facing"]), inner)
    ),
    max_leaves=8,
)


@given(st.sampled_from(list(EXAMPLE)), anything)
def test_any_value_in_any_field_is_refused_or_reads_back(field, value):
    with suppress(BadGame):
        table = gamefile.from_dict({**EXAMPLE, field: value})
        assert gamefile.from_dict(gamefile.to_dict(table), allow_faults=True) == table


@pytest.mark.parametrize(
    ("content", "meant"),
    [(TEXT, True), (TEXT[:90], True), ('{"title": "a.jpg"}', False), ("[]", False), ("", False)],
    ids=range(5),
)
def test_a_game_file_is_told_from_other_json(content, meant):
    assert gamefile.is_game_file(content.encode()) is meant
