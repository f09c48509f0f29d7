"""The scripted tests, as plain functions. Calling them without pytest is several times quicker."""

import inspect
import re
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib import import_module
from itertools import product
from pathlib import Path

import pytest

TESTS = (
    "engine/adnd2e/**/test_*.py",
    "engine/core/**/test_*.py",
    "engine/existence/**/test_*.py",
    "engine/hand/test_*.py",
    "engine/review/test_positions.py",
    "content/journeys/test_road.py",
    "content/parsing/test_dice.py",
)
LEFT_OUT = re.compile(
    "contract|test_coverage|veteran|field_ai|thrift|test_random|test_wording|the_invariants|any_words|any_text|dice_read_back|every_message"
    "|benchmark_fight|wins_the_duel|never_stalls|every_policy|full_of_acts|among_bearers|depends_on_the_seed"
)
"""These play at random, or read the source. They are slow, and a mutant that they catch is caught by luck."""


def modules_of_tests():
    paths = sorted(path for glob in TESTS for path in Path("tests").glob(glob))
    return [".".join(path.with_suffix("").parts) for path in paths if not LEFT_OUT.search(path.stem)]


def cases_of(module):
    """Each case of a module's tests that needs no fixture but `monkeypatch` and the module's own."""
    cases, names = {}, vars(import_module(module))
    for name, test in names.items():
        if name.startswith("test_") and not LEFT_OUT.search(name):
            marks = [_arguments(*mark.args) for mark in getattr(test, "pytestmark", ()) if mark.name == "parametrize"]
            parameters = inspect.signature(test).parameters.keys()
            for number, parts in enumerate(product(*marks)):
                arguments = {key: value for part in parts for key, value in part.items()}
                fixtures = {key: names.get(key) for key in parameters - arguments.keys()}
                if all(fixture or key == "monkeypatch" for key, fixture in fixtures.items()):
                    cases[module, name, number] = partial(_call, test, arguments, fixtures)
    return cases


def _arguments(names, rows):
    if isinstance(names, str):
        return [{names: row} for row in rows]
    return [dict(zip(names, row, strict=True)) for row in rows]


def _call(test, arguments, fixtures):
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        test(**arguments, **{key: _value(fixture, patch, stack) for key, fixture in fixtures.items()})


def _value(fixture, patch, stack):
    if fixture is None:
        return patch
    function = inspect.unwrap(fixture)
    patches = [patch for _ in inspect.signature(function).parameters]
    if inspect.isgeneratorfunction(function):
        return stack.enter_context(contextmanager(function)(*patches))
    return function(*patches)
