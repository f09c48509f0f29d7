"""What a game's file holds, and how it becomes a game again."""

import time
from pathlib import Path
from typing import Any

import msgspec

from content.book import RULE_SETS, book_of
from content.language import language
from content.names import Text
from content.playbill import Playbill
from engine.core.fight import ENEMIES, Side
from engine.core.game import Game, Snapshot
from engine.core.policies import POLICIES, Policy
from saves.covers import TABLE, Cover
from saves.storage import Damaged, fetch


class SetUp(msgspec.Struct, frozen=True):
    """What a game was begun from."""

    playbill: Playbill
    enemies: str | None
    """The enemies' policy, or None if they are played by hand."""
    source: dict[str, Any]
    """The encounter file's data. Only exporting reads it."""

    @property
    def policies(self) -> dict[Side, Policy]:
        return {ENEMIES: POLICIES[self.enemies]} if self.enemies else {}


class GameRecord(Cover, frozen=True, kw_only=True):
    set_up: SetUp
    snapshot: msgspec.Raw
    """A `Snapshot`, whose shape depends on the rule set."""


def record_of(set_up: SetUp, game: Game[Any], ending_seen: bool = False) -> GameRecord:
    return GameRecord(
        title=set_up.playbill.title,
        round=game.fight.round,
        finished=game.outcome is not None,
        ending_seen=ending_seen,
        saved=time.time(),
        set_up=set_up,
        snapshot=msgspec.Raw(msgspec.json.encode(game.snapshot())),
    )


def read_game(path: Path) -> tuple[GameRecord, Game[Any]]:
    """A file's record, and its game at the question that was waiting. Raises `Damaged`, `TooNew` or `OSError`."""
    record = fetch(path, TABLE, GameRecord)
    return record, game_of(record)


def game_of(record: GameRecord) -> Game[Any]:
    """Raises `Damaged`."""
    playbill = record.set_up.playbill
    if playbill.rules not in RULE_SETS or record.set_up.enemies not in (None, *POLICIES):
        raise Damaged("unknown rules or policy")
    rules = book_of(playbill.rules).rules
    shape: Any = Snapshot
    try:
        snapshot = msgspec.json.decode(record.snapshot, type=shape[rules.fight_type])
        _check(snapshot, playbill.cast, playbill.rules)
        game = Game.restored(rules, snapshot, record.set_up.policies)
        game.run()
    except Exception as error:
        # A file changed by hand can break the rules' assumptions in any way at all.
        raise Damaged(str(error)) from error
    return game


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
