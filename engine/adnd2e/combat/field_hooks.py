"""How the shared field rules hurt, heal, afflict and shove under these rules."""

from typing import get_args

from msgspec.structs import replace

from engine.adnd2e import events
from engine.adnd2e.combat.damage import after_defences, burning_part, check_shock, heal, hurt, mark_struck
from engine.adnd2e.combat.modifiers import is_helpless
from engine.adnd2e.combat.movement import apply_terrain, is_backwards, step_to
from engine.adnd2e.effects.bearers import give
from engine.adnd2e.effects.combined import combined
from engine.adnd2e.effects.record import EFFECTS
from engine.adnd2e.round.end_of_count import end_count
from engine.adnd2e.state import AdndCombatant, AdndFight, AdndReferee, EffectState
from engine.adnd2e.tables import Size
from engine.adnd2e.terms import Terms, named
from engine.core.dice import D20, Purpose
from engine.core.events import NOBODY, EventType
from engine.core.tactics.bosses import shrugs_off
from engine.core.tactics.events import WIND_UP_HURTS
from engine.core.tactics.hooks import FieldHooks

SHOVE_ROLL = Purpose(events.ATTACK_ROLL.name, "adnd2e.field-orders")
UNARMOURED = 10
A_SIZE = 4
"""What each step of size between the two adds to a shove, or takes off it."""
_SIZES: tuple[Size, ...] = get_args(Size)


def to_shove(actor: AdndCombatant, target: AdndCombatant) -> Terms:
    """An attack roll on which armour counts for nothing, and size for much."""
    dodge = 0 if combined(target).loses_dexterity else target.sheet.dodge
    larger = _SIZES.index(target.sheet.size) - _SIZES.index(actor.sheet.size)
    own = named(("strength", -actor.sheet.strength.bonuses[0]), ("shove-size", A_SIZE * larger))
    return (("thac0", actor.sheet.thac0), ("ac", dodge - UNARMOURED), *own)


class AdndFieldHooks(FieldHooks[AdndFight, AdndCombatant]):
    def can_stand_in(self, fight: AdndFight, who: AdndCombatant, zone: int) -> bool:
        return zone != fight.gap or bool(who.sheet.flies)

    def hurt(
        self,
        referee: AdndReferee,
        target: AdndCombatant,
        damage: int,
        element: str,
        how: EventType,
        by: int,
        thing: str,
    ) -> None:
        source = target if by == NOBODY else referee.fight.combatants[by]
        if damage := after_defences(target, damage, element):
            damage = hurt(referee, source, target, damage, burning_part(damage, element))
        referee.tell(how, by, target.index, thing, damage)
        check_shock(referee, target, damage)
        for effect in combined(target).effects if how is WIND_UP_HURTS else ():
            if effect.on_wind_up_hit:
                effect.on_wind_up_hit(referee, target, source)

    def heal(self, fight: AdndFight, who: AdndCombatant, points: int) -> int:
        return heal(fight, who, points)

    def afflict(self, referee: AdndReferee, target: AdndCombatant, condition: str, rounds: int) -> bool:
        effect = EFFECTS[condition]
        if effect.immunity in target.sheet.immune or (effect.takes_out and shrugs_off(referee, target)):
            return False
        give(referee.fight, target, EffectState(condition, effect.amount), rounds)
        return True

    def place(self, referee: AdndReferee, who: AdndCombatant, zone: int) -> None:
        """An advance that it has yet to make ends that much shorter."""
        if who.order and who.order.zone and not who.waves_done and not is_backwards(who, who.order.zone):
            who.order = replace(who.order, zone=who.order.zone + zone - who.zone)
        step_to(referee.fight, who, zone)

    def wins_shove(self, referee: AdndReferee, actor: AdndCombatant, target: AdndCombatant) -> bool:
        """It counts as a hit: it spoils a spell, and wakes a sleeper."""
        naturals = referee.fight.options.natural_rolls
        won = is_helpless(target) or referee.check(actor.id, SHOVE_ROLL, D20, to_shove(actor, target), naturals)
        if won:
            mark_struck(referee.fight, target)
        return won

    def after_push(self, referee: AdndReferee, by: AdndCombatant, who: AdndCombatant) -> None:
        for effect in combined(by).effects:
            if effect.on_push:
                effect.on_push(referee, by, who)

    def terrain_changed(self, fight: AdndFight) -> None:
        kinds = dict(fight.terrain)
        gone = [name for name in EFFECTS if name not in kinds and name.startswith(("cover-", "high-ground"))]
        for who in fight.combatants:
            if who.present:
                for name in gone:
                    who.conditions.pop(name, None)
                apply_terrain(fight, who)

    def resolve_falls(self, referee: AdndReferee) -> None:
        if referee.fight.pending:
            end_count(referee)


HOOKS = AdndFieldHooks()
