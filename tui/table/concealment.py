"""Cuts a fight down to what may be sent to another person's process. Nothing else decides what a seat is told."""

from collections.abc import Callable, Sequence

from msgspec.structs import astuple, replace

from content.i18n.localized_text import Text
from content.scenario.labels import EncounterLabels
from content.table_rules import HEALTH_CHANGES, table_rules_of
from engine.core.dice import Dice, Roll
from engine.core.events import NOBODY, Event
from engine.core.fight import SIDES, AnyFight, Combatant
from engine.core.hand.events import HEALED, HEALTH_SET
from engine.core.orders import Order, Request
from engine.core.play.journal import Answer
from engine.core.ruleset import AnyRuleSet
from engine.core.tactics.events import FEEDS
from engine.core.tactics.records import Boss
from engine.core.viewer import Viewer

UNHURT, HURT, BADLY_HURT = 3, 2, 1
"""The health of a combatant whose figures are hidden. It is badly hurt at half its true health or less."""

_TELLING_EVENTS = dict.fromkeys([HEALED.key, HEALTH_SET.key, FEEDS.key], HEALTH_CHANGES)
_NO_ORDER = Order("")


class Concealer:
    """Beyond what `Viewer` hides on one screen, it takes out whatever a screen merely does not show."""

    def __init__(self, rules: AnyRuleSet, viewer: Viewer) -> None:
        self.rules, self.viewer = rules, viewer
        self._table_rules = table_rules_of(rules.id)
        self.knows_all = len(viewer.sides) == len(SIDES)

    def fight(self, true: AnyFight) -> AnyFight:
        # Masking comes first, so that the guesses at secret orders are made from the stand-ins.
        seen = self.viewer.fight(self.rules, self._masked(true) if self.viewer.masked else true)
        seen.rolled, seen.request = 0, seen.request and self.request(seen.request, seen)
        return seen if self.knows_all else without_notes(self.rules, seen)

    def request(self, request: Request, fight: AnyFight) -> Request | None:
        if fight.combatants[request.who].side not in self.viewer.sides:
            return None
        if request.die and self.viewer.masked:
            return replace(request, die=replace(request.die, needed=None, lead=None))
        return request

    def events(self, events: Sequence[Event], fight: AnyFight) -> list[Event]:
        seen = self.viewer.events(events if self.knows_all else without_words(events))
        if not self.viewer.masked:
            return seen
        masked = [c for c in fight.combatants if c.side in self.viewer.masked]
        rollers, indexes = {*self.viewer.masked, *(c.id for c in masked)}, {c.index for c in masked}
        return [self._masked_event(event, rollers, indexes) for event in seen]

    def journal(self, journal: Sequence[Answer], fight: AnyFight) -> list[Answer]:
        """Every entry in its place. The other side's are blank, and so are the game master's acts."""
        if self.knows_all:
            return list(journal)
        own = {c.index for c in fight.combatants if c.side in self.viewer.sides}
        with_reasons = not self.viewer.masked
        return [
            Answer(a.who, a.question, a.order, 0, a.round, a.by_player, a.reason if with_reasons else None)
            if a.who in own and a.question in self.rules.questions_by_id
            else Answer(NOBODY, "", _NO_ORDER, 0, a.round)
            for a in journal
        ]

    def _masked(self, true: AnyFight) -> AnyFight:
        fight = _with_each(true.copy(), self._stand_in)
        for side in self.viewer.masked:
            self._table_rules.mask_fight(fight, side)
        return fight

    def _stand_in(self, true: Combatant) -> Combatant:
        """Built from the fields that are known to be no figures, so that a field added later is hidden too."""
        if true.side not in self.viewer.masked:
            return true
        health = _rough_health(true)
        boss, winding = true.boss, true.winding
        return type(true)(
            index=true.index,
            id=true.id,
            side=true.side,
            sex=true.sex,
            zone=true.zone,
            health=health,
            max_health=UNHURT,
            status=true.status,
            conditions=true.conditions,
            name=true.name,
            leader=true.leader,
            boss=boss and Boss(boss.resolve, boss.warded_by, boss.feeds_on, in_second_phase=boss.in_second_phase),
            winding=winding and replace(winding, health=health),
            busy_in=true.busy_in,
            guarding=true.guarding,
            **self._table_rules.stand_in(true),
        )

    def _masked_event(self, event: Event, rollers: set[str], indexes: set[int]) -> Event:
        vaguer = _TELLING_EVENTS.get(event.key) or self._table_rules.telling_events.get(event.key)
        if vaguer and (subject := event.who if event.target == NOBODY else event.target) in indexes:
            event = replace(event, key=vaguer, target=subject, amount=0, limit=0, detail="")
        if event.newcomer and event.who in indexes:
            event = replace(event, newcomer=replace(event.newcomer, stat_block=()))
        if event.rolls:
            event = replace(event, rolls=tuple([_bare(roll) for roll in event.rolls if roll.who not in rollers]))
        return event


def without_notes(rules: AnyRuleSet, copy: AnyFight) -> AnyFight:
    """It changes the fight that it is given. A newcomer's `words` may hold its notes too."""
    cleared = table_rules_of(rules.id).without_notes
    return _with_each(copy, lambda who: cleared(replace(who, words=()) if who.words else who))


def without_words(events: Sequence[Event]) -> list[Event]:
    return [replace(e, newcomer=replace(e.newcomer, words=())) if e.newcomer else e for e in events]


def with_words(labels: EncounterLabels, true: AnyFight) -> EncounterLabels:
    """Newcomers' words go with the labels instead, of which a player is sent only those that are mentioned."""
    words = {thing: Text(*astuple(name)) for c in true.combatants for thing, name in c.words}
    return replace(labels, things=words | labels.things) if words else labels


def _with_each(fight: AnyFight, change: Callable[[Combatant], Combatant]) -> AnyFight:
    fight.combatants = list(map(change, fight.combatants))
    fight.reserves = tuple(map(change, fight.reserves))
    fight.to_come = tuple([replace(each, combatant=change(each.combatant)) for each in fight.to_come])
    return fight


def _rough_health(combatant: Combatant) -> int:
    if combatant.health >= combatant.max_health:
        return UNHURT
    return HURT if 2 * combatant.health > combatant.max_health else BADLY_HURT if combatant.health > 0 else 0


def _bare(roll: Roll) -> Roll:
    """A roll that had to reach a number keeps only its faces: its terms and its chance would give the number away."""
    if roll.kind in ("amount", "table"):
        return replace(roll, chance=None)
    dice = Dice(roll.dice.count, roll.dice.sides, others=roll.dice.others)
    when, why = (roll.round, roll.count), (roll.who, roll.purpose, roll.rule)
    return Roll("amount", *when, *why, dice, roll.faces, (), sum(roll.faces), summed=roll.summed)
