"""The rule sets that there are, and where each keeps its files and modules."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

RULE_SETS = {"adnd2e": "content.adnd2e", "existence": "content.existence"}
"""By id, the package that holds its `BOOK`. Nothing else in the game lists them."""

HOME = Path(__file__).parent


@cache
def folder_of(rules: str) -> Path:
    """Found without importing the package, which would bring in its whole engine."""
    spec = find_spec(RULE_SETS[rules])
    if spec is None or spec.origin is None:
        raise ImportError(f"the rule set {rules!r} needs a package {RULE_SETS[rules]}, with an __init__.py")
    return Path(spec.origin).parent


def files_of(rules: str, subfolder: str) -> list[Path]:
    """The TOML files of one of its folders, which it need not have."""
    return sorted((folder_of(rules) / subfolder).glob("*.toml"))


def part_of(rules: str, module: str, name: str) -> Any | None:
    """What one of its optional modules defines, or None if it does without that module."""
    path = f"{RULE_SETS[rules]}.{module}"
    return getattr(import_module(path), name) if find_spec(path) else None
