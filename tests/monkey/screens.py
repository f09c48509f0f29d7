"""The list of screens, which the long trials must all meet."""

import pkgutil
import re
from functools import cache
from importlib import import_module
from pathlib import Path

from tui.pages.page import Page


@cache
def screens(package="tui"):
    """The names of those that are ever opened: every kind of page that the source calls by name."""
    root = Path(__file__).parents[2] / "tui"
    for module in pkgutil.walk_packages([str(root)], "tui."):
        import_module(module.name)
    source = "".join(path.read_text("utf-8") for path in root.rglob("*.py"))
    pages = [Page]
    for page in pages:
        pages += page.__subclasses__()
    names = {page.__name__ for page in pages if page.__module__.startswith(f"{package}.")}
    return sorted(names & set(re.findall(r"(?<!class )\b(\w+)\(", source)))
