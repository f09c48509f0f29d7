"""Textual's `App`, less some work that it would do at each start and for each screen that opens."""

from textual.app import App
from textual.cache import LRUCache
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.css.types import CSSLocation
from textual.widgets._toast import ToastRack

RULE_CACHE_SIZE = 256

_parsed_rules: LRUCache[object, list[RuleSet]] = LRUCache(RULE_CACHE_SIZE)


class _CachingStylesheet(Stylesheet):
    """Parses each source once for a theme, in a process and in those forked from it.

    Textual parses every source again whenever a theme is set, or a screen adds a source.
    """

    def _parse_rules(
        self, css: str, read_from: CSSLocation, is_default_rules: bool = False, tie_breaker: int = 0, scope: str = ""
    ) -> list[RuleSet]:
        key = repr(self._variables), css, read_from, is_default_rules, tie_breaker, scope
        if key not in _parsed_rules:
            _parsed_rules[key] = super()._parse_rules(css, read_from, is_default_rules, tie_breaker, scope)
        return _parsed_rules[key]

    def reparse(self) -> None:
        self.parse()


class TrimmedApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self.stylesheet = _CachingStylesheet(variables=self.theme_variables)
        self._disable_tooltips = True

    def _set_pointer_shape(self, shape: str) -> None:
        """The pointer keeps the shape that it has. Textual would send one to the terminal for each new screen."""

    def _refresh_notifications(self) -> None:
        """Even with nothing to show or remove, Textual's own lays out again each screen that comes to the top."""
        racks = self.screen.query_children(ToastRack) if self.screen_stack else ()
        if self._notifications or any(rack.children for rack in racks):
            super()._refresh_notifications()
