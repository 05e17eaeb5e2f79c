"""Every language has all that the product says. `python -m tools.catalogues` updates them."""

import pytest
from babel.messages import Catalog

from tools import catalogues, sayings
from topiary_scorer.words.catalogue import open_catalogue
from topiary_scorer.words.compiling import compiled
from topiary_scorer.words.languages import FOLDER

FILES = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.po")), ids=lambda path: path.stem)


@FILES
def test_no_translation_is_missing_or_stale(path):
    assert not list(catalogues.problems(catalogues.load(path), catalogues.template()))


@FILES
def test_the_product_reads_a_catalogue_as_babel_does(path):
    ours = open_catalogue(FOLDER, path.stem).forms
    for entry in catalogues.load(path):
        english = entry.id[0] if entry.pluralizable else entry.id
        theirs = "|".join(entry.string) if entry.pluralizable else entry.string
        if english and theirs:
            assert "|".join(ours[entry.context or "", english]) == theirs


def test_each_kind_of_problem_is_found():
    said, book = Catalog(), Catalog("zh_TW")
    for english in ("New", "Hi {name}", "Empty", "Fine"):
        said.add(english)
    said.add("Moved", locations=[("page.js", 0)])
    for english, chinese in {
        "Hi {name}": "嗨 {who}",
        "Empty": "",
        "Fine": "好",
        "Moved": "搬",
        "Old": "舊",
    }.items():
        book.add(english, chinese)
    assert list(catalogues.problems(book, said)) == [
        "missing: 'New'",
        "other placeholders: 'Hi {name}'",
        "missing: 'Empty'",
        "moved to or from a script: 'Moved'",
        "stale: 'Old'",
    ]


@pytest.fixture
def source(tmp_path, monkeypatch):
    """`source(name, text)` gives what a tree of that one file says."""
    monkeypatch.setattr(sayings, "ROOT", tmp_path)
    (tmp_path / "cli").mkdir()

    def said_in(name, text):
        (tmp_path / "cli" / name).write_text(text)
        return [saying.english for _, saying in sayings.sayings()]

    return said_in


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", 'say("One {x}", x=say_n("Two", "Twos", 2))'),
        ("a.html", '<p title="{{ say("One {x}", x=say_in("here", "Two")) }}">'),
        ("a.js", '// say("Not this")\nel(say("One {x}", { x: sayN("Two", "Twos", 2) }))'),
        ("a.py", '@c.command()\n@c.option("-x", help="Two")\ndef f():\n """One {x}"""'),
    ],
)
def test_what_is_said_is_found_in_each_kind_of_file(source, name, text):
    assert sorted(source(name, text)) == ["One {x}", "Two"]


@pytest.mark.parametrize(("name", "text"), [("a.py", 'say(f"{x}")'), ("a.js", 'say("a" + b)')])
def test_a_text_made_of_pieces_is_refused(source, name, text):
    with pytest.raises(ValueError, match="literal"):
        source(name, text)


def test_a_new_language_is_one_file(tmp_path):
    said = Catalog()
    said.add(("{count} tile", "{count} tiles"), locations=[("page.js", 0)])
    path = tmp_path / "pl.po"
    book = catalogues.update(path, said)
    book["{count} tile"].string = ("kafel", "kafle", "kafli")
    catalogues.save(path, book)
    polish = open_catalogue(tmp_path, "pl")
    (key,) = polish.in_scripts
    assert [polish.forms[key][polish.form_for(n)] for n in (1, 3, 5)] == ["kafel", "kafle", "kafli"]


def write_greeting(path, chinese):
    book = Catalog("zh_TW", fuzzy=False)
    book.add("Hello", chinese)
    catalogues.save(path, book)


def test_a_checkout_never_shows_words_that_were_compiled_before_an_edit(tmp_path):
    for chinese in "你好", "您好", "你好":
        write_greeting(tmp_path / "zh_TW.po", chinese)
        for _ in range(2):
            assert open_catalogue(tmp_path, "zh_TW").forms == {("", "Hello"): (chinese,)}


def test_a_build_needs_only_the_compiled_file(tmp_path):
    write_greeting(source := tmp_path / "source.po", "你好")
    (tmp_path / "zh_TW.mo").write_bytes(compiled(source.read_bytes()))
    assert open_catalogue(tmp_path, "zh_TW").forms == {("", "Hello"): ("你好",)}
