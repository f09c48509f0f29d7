"""How a record of an older format becomes one of today's. See docs/contributor/save-format.md."""

from collections.abc import Callable
from typing import Any

Fields = dict[str, Any]
Migration = Callable[[Fields], None]
"""Changes a record's plain JSON data in place."""

_EXISTENCE_OPTIONS = {"repeat_guard": True, "hold_slips": True}
_EXISTENCE_FIELD = {"touch_modifiers": True}
"""The file keys that play Existence as format 1 always did. A stored fight needs none: they are its defaults."""


def _slug(word: str) -> str:
    # Every start-up imports this module, and most need no engine before the first screen.
    from engine.core.notation import slug

    return slug(word)


def _add_keys(data: Fields, table: str, keys: Fields) -> None:
    """Add keys to one of a file's tables, however the file spells that table's name."""
    name = next((key for key in data if _slug(key) == table), table)
    data[name] = (data.get(name) or {}) | keys


def _keep_existence_rules_of_game(game: Fields) -> None:
    set_up = game["set_up"]
    if set_up["playbill"]["rules"] == "existence":
        _add_keys(set_up["playbill"], "options", _EXISTENCE_OPTIONS)
        _add_keys(set_up["source"], "options", _EXISTENCE_OPTIONS)
        _add_keys(set_up["source"], "field", _EXISTENCE_FIELD)


def _keep_existence_rules_of_journey(journey: Fields) -> None:
    """Its fights to come are built from `tale`, the data of the journey's file."""
    tale = journey["tale"]
    if _slug(tale["rules"]).replace("-", "") == "existence":
        _add_keys(tale, "options", _EXISTENCE_OPTIONS)
        for fight in tale.get("fights", {}).values():
            _add_keys(fight, "field", _EXISTENCE_FIELD)


MIGRATIONS: dict[int, dict[str, Migration]] = {
    1: {"game": _keep_existence_rules_of_game, "journey": _keep_existence_rules_of_journey},
}
"""By the format that they start from, then by table. A table that is left out has not changed."""


def latest_format() -> int:
    return max(MIGRATIONS, default=0) + 1


def migrate(table: str, fields: Fields, written_in: int) -> None:
    for number in range(written_in, latest_format()):
        step = MIGRATIONS[number]
        # A journey holds the record of the fight that it is in.
        if table == "journey" and "game" in step and fields.get("fight"):
            step["game"](fields["fight"])
        if table in step:
            step[table](fields)
