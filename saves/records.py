"""What a game's file holds, and how it becomes a game again."""

from pathlib import Path
from typing import Any

import msgspec

from content.book import RULE_SETS, book_of
from content.language import language
from content.names import Text
from content.playbill import Playbill
from engine.core.fight import ENEMIES
from engine.core.game import Game, Snapshot
from engine.core.policies import POLICIES
from saves.covers import TABLE, Cover
from saves.storage import Damaged, fetch


class GameRecord(Cover, frozen=True, kw_only=True):
    playbill: Playbill
    enemies: str
    """The enemies' policy."""
    snapshot: msgspec.Raw
    """A `Snapshot`, whose shape depends on the rule set."""


def read_game(path: Path) -> tuple[GameRecord, Game[Any]]:
    """A file's record, and its game at the question that was waiting. Raises `Damaged`, `TooNew` or `OSError`."""
    record = fetch(path, TABLE, GameRecord)
    if record.playbill.rules not in RULE_SETS or record.enemies not in POLICIES:
        raise Damaged("unknown rules or policy")
    rules = book_of(record.playbill.rules).rules
    shape: Any = Snapshot
    try:
        snapshot = msgspec.json.decode(record.snapshot, type=shape[rules.fight_type])
        _check(snapshot, record.playbill.cast, record.playbill.rules)
        game = Game.restored(rules, snapshot, {ENEMIES: POLICIES[record.enemies]})
        game.run()
    except (msgspec.DecodeError, LookupError, ValueError, TypeError) as error:
        raise Damaged(str(error)) from error
    return record, game


def _check(snapshot: Snapshot[Any], cast: list[Text], rules: str) -> None:
    """Find now what would otherwise break the fight later on."""
    steps, say = book_of(rules).rules.steps_by_name, language("en", rules)
    for fight in (snapshot.opening, snapshot.fight):
        if [combatant.index for combatant in fight.combatants] != list(range(len(cast))):
            raise Damaged("the combatants do not match their names")
        if not all(1 <= combatant.zone <= fight.zones for combatant in fight.combatants):
            raise Damaged("someone is off the field")
        if not all(name in steps for name, _ in fight.agenda):
            raise Damaged("unknown step")
    for event in snapshot.events:
        if event.key not in say.sources or max(event.who, event.target, *event.others) >= len(cast):
            raise Damaged(f"unknown event {event.key}")
    if len(snapshot.journal) < snapshot.fight.answered:
        raise Damaged("answers are missing")
