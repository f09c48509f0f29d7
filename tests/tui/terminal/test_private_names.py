"""Textual's private names may change in any release, so only `tui/terminal` uses them."""

import ast
import inspect
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest
from textual.app import App
from textual.content import Content
from textual.driver import Driver
from textual.screen import Screen
from textual.strip import Strip

TOP = Path(__file__).parents[3]


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def is_on_self(node):
    owner = getattr(node.value, "func", node.value)
    return getattr(owner, "id", "") in ("self", "cls", "super")


def names_in(tree):
    """The methods and fields that a class defines, and the attributes that it uses on itself."""
    methods = {node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)}
    statements = [node for node in tree.body if isinstance(node, ast.Assign | ast.AnnAssign)]
    fields = {node.id for line in statements for node in ast.walk(line) if isinstance(node, ast.Name)}
    used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute) and is_on_self(node)}
    return set(filter(is_private, methods | fields | used))


@cache
def classes_of(module_name):
    tree = ast.parse(inspect.getsource(sys.modules[module_name]))
    return {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}


@cache
def names_of(cls):
    return names_in(classes_of(cls.__module__)[cls.__name__])


def inherited_from_textual(cls):
    return set().union(*(names_of(base) for base in cls.__mro__ if base.__module__.startswith("textual.")))


def private_uses(source, module):
    tree, found = ast.parse(source), set()
    textuals = set().union(*map(inherited_from_textual, (App, Screen, Driver, Content, Strip)))
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and hasattr(module, node.name):
            found |= names_in(node) & inherited_from_textual(getattr(module, node.name))
        elif isinstance(node, ast.Attribute) and node.attr in textuals and not is_on_self(node):
            found |= {node.attr} if ast.unparse(node) != "os._exit" else set()
        elif isinstance(node, ast.Import | ast.ImportFrom):
            paths = [f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".") for alias in node.names]
            found |= {part for path in paths if path[0] == "textual" for part in path if is_private(part)}
    return found


def test_only_the_terminal_layer_uses_private_names_of_textual():
    found = {}
    for path in (TOP / "tui").rglob("*.py"):
        parts = path.relative_to(TOP).with_suffix("").parts
        if parts[1] != "terminal" and not parts[-1].startswith("__"):
            found[".".join(parts)] = private_uses(path.read_text("utf-8"), import_module(".".join(parts)))
    assert "tui.widgets.pane" in found
    assert {module: names for module, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("class Page(Screen):\n def draw(self): self._set_dirty(); self._our_own()", {"_set_dirty"}),
        ("class Page(Screen):\n def draw(self): self._compositor = 1", {"_compositor"}),
        ("class Page(Screen):\n def _refresh_layout(self): pass", {"_refresh_layout"}),
        ("class Plain:\n def draw(self): self._compositor = 1", set()),
        ("def draw(app): app._driver.flush()", {"_driver"}),
        ("from textual._xterm_parser import XTermParser", {"_xterm_parser"}),
    ],
)
def test_the_check_finds_each_kind_of_use(source, names):
    module = ModuleType("sample")
    module.Screen = Screen
    exec(source, vars(module))
    assert private_uses(source, module) == names
