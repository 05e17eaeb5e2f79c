"""Reading the source that runs on a phone: all that the Flask app imports, up to the doors."""

import ast
from functools import cache
from pathlib import Path
from typing import NamedTuple

from builder.places import PRODUCT

DOORS = "topiary_vision.doors"
PATHS = {
    ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for package in PRODUCT
    for path in Path(package).rglob("*.py")
}


class Use(NamedTuple):
    where: str
    name: str
    call: ast.Call | None

    @property
    def is_constant(self):
        return self.name.split("_")[0].isupper()


@cache
def web_modules():
    """Each module's syntax tree, by its name."""
    found, waiting = {}, ["topiary_webui.app"]
    while waiting:
        name = waiting.pop()
        if name in PATHS and name not in found and not name.startswith(DOORS):
            found[name] = ast.parse(PATHS[name].read_text(encoding="utf-8"))
            waiting += [name.rpartition(".")[0], *imports_of(name, found[name])]
    return found


def imports_of(where, tree, used=False):
    """Dotted names that are imported, at once or by a function; with `used`, their attributes."""
    names = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.asname or alias.name: alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{where} has a relative import"
            names[node.module] = node.module
            names |= {each.asname or each.name: f"{node.module}.{each.name}" for each in node.names}
    attributes = [f"{names[n.value.id]}.{n.attr}" for n in _attributes(tree) if n.value.id in names]
    return [*names.values(), *(attributes if used else ())]


def cv2_uses():
    for where, tree in web_modules().items():
        calls = {node.func: node for node in ast.walk(tree) if isinstance(node, ast.Call)}
        for node in _attributes(tree):
            if node.value.id == "cv2":
                yield Use(f"{where}:{node.lineno}", node.attr, calls.get(node))


def _attributes(tree):
    nodes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    return [node for node in nodes if isinstance(node.value, ast.Name)]
