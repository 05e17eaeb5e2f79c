"""Finding what the product says: each `say` in Python, templates and scripts, and Click's help."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from jinja2 import Environment, nodes

from topiary_scorer.words import Message

ROOT = Path(__file__).parents[1]
FOLDERS = ("scorer", "vision", "topiary", "webui", "cli")

_SAYERS = {"say": 1, "say_n": 2, "sayN": 2, "say_in": 2, "sayIn": 2}
"""With the number of texts that each takes."""
_HELP_ARGUMENTS = ("help", "short_help", "epilog")
_TEXT = r'\s*("(?:[^"\\\n]|\\.)*")\s*(?=[,)])'
_SCRIPT_CALL = re.compile(rf"(?<![\w.])(?<!function )(say|sayN|sayIn)\((?:{_TEXT}(?:,{_TEXT})?)?")
_SCRIPT_COMMENT = re.compile(r"^\s*(//|/?\*).*", re.MULTILINE)


def sayings() -> Iterator[tuple[str, Message]]:
    """Each with the path of its file. Raise `ValueError` if a text is not a literal."""
    readers = {".py": _in_python, ".html": _in_template, ".js": _in_script}
    for folder in FOLDERS:
        for path in sorted((ROOT / folder).rglob("*"), key=Path.as_posix):
            name = path.relative_to(ROOT).as_posix()
            if path.suffix in readers and not re.search(r"/(\.|node_modules/)", name):
                for sayer, texts in readers[path.suffix](path.read_text(encoding="utf-8")):
                    yield name, _message(name, sayer, texts)


def _message(path: str, sayer: str, texts: Sequence[object]) -> Message:
    match sayer, texts[: _SAYERS[sayer]]:
        case "say", [str(english)]:
            return Message(english)
        case "say_n" | "sayN", [str(english), str(plural)]:
            return Message(english, plural=plural)
        case "say_in" | "sayIn", [str(context), str(english)]:
            return Message(english, context=context)
    raise ValueError(f"{path}: {sayer}() needs its text as a literal in double quotes: {texts}")


def _in_python(source: str) -> Iterator[tuple[str, Sequence[object]]]:
    def literal(node: ast.expr) -> object:
        return node.value if isinstance(node, ast.Constant) else None

    found = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.expr | ast.stmt)]
    for node in sorted(found, key=lambda node: (node.lineno, node.col_offset)):
        match node:
            case ast.Call(ast.Name(name)) if name in _SAYERS:
                yield name, list(map(literal, node.args))
            case ast.Call(ast.Attribute(_, "option" | "version_option" | "command" | "group")):
                helps = (literal(k.value) for k in node.keywords if k.arg in _HELP_ARGUMENTS)
                yield from (("say", [text]) for text in helps)
            case ast.FunctionDef() if any(map(_makes_a_command, node.decorator_list)):
                yield "say", [ast.get_docstring(node)]


def _makes_a_command(decorator: ast.expr) -> bool:
    match decorator:
        case ast.Call(ast.Attribute(_, "command" | "group")):
            return True
    return False


def _in_template(source: str) -> Iterator[tuple[str, Sequence[object]]]:
    for call in Environment().parse(source).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in _SAYERS:
            yield call.node.name, [getattr(argument, "value", None) for argument in call.args]


def _in_script(source: str) -> Iterator[tuple[str, Sequence[object]]]:
    """By a pattern, as Babel's reader of JavaScript misses a call that is inside another."""
    for sayer, *texts in _SCRIPT_CALL.findall(_SCRIPT_COMMENT.sub("", source)):
        yield sayer, [json.loads(text) for text in texts if text]
