"""How the shared field rules (ground, things, wind-ups, bosses) act on a combatant under these rules."""

from engine.core.dice import D100, Purpose, Term
from engine.core.events import NOBODY, EventType
from engine.core.roller import Contender
from engine.core.tactics.bosses import is_warded
from engine.core.tactics.hooks import FieldHooks
from engine.core.tactics.rounds import settle_field
from engine.existence.actions.basic import change_zone
from engine.existence.combat.bosses import resists
from engine.existence.combat.damage import add_condition, end_lost_holds, let_go, lose_energy, regain_energy
from engine.existence.conditions import CLINGING, EFFECTS, can_act, react
from engine.existence.state import ExistenceCombatant, ExistenceFight, ExistenceReferee
from engine.existence.stats import SIZES

_SHOVE = Purpose("strength", "existence.shove")
_FOR_EACH_SIZE = 20
_BRACED = 20


def shove_terms(who: ExistenceCombatant, rival: ExistenceCombatant) -> list[Term]:
    """What someone brings to the strength contest of a shove, on either side of it."""
    terms = [("strength", who.stats.strength)]
    larger_by = SIZES.index(who.stats.size) - SIZES.index(rival.stats.size)
    if larger_by > 0:
        terms.append(("size", _FOR_EACH_SIZE * larger_by))
    return [*terms, ("guarding", _BRACED)] if who.is_guarding else terms


class ExistenceFieldHooks(FieldHooks[ExistenceFight, ExistenceCombatant]):
    def can_act(self, who: ExistenceCombatant) -> bool:
        return can_act(who) and who.holds == NOBODY

    def can_stand_in(self, fight: ExistenceFight, who: ExistenceCombatant, zone: int) -> bool:
        return not who.stats.vehicle

    def hurt(
        self,
        referee: ExistenceReferee,
        target: ExistenceCombatant,
        damage: int,
        element: str,
        how: EventType,
        by: int,
        thing: str,
    ) -> None:
        lose_energy(referee, target, damage, how, by, thing)

    def struck_together(self, fight: ExistenceFight, victims: list[ExistenceCombatant]) -> list[ExistenceCombatant]:
        """The warded first, so that a ward outlasts a keeper who falls to the same harm."""
        return sorted(victims, key=lambda who: not is_warded(fight, who))

    def heal(self, fight: ExistenceFight, who: ExistenceCombatant, points: int) -> int:
        return regain_energy(who, points)

    def afflict(self, referee: ExistenceReferee, target: ExistenceCombatant, condition: str, rounds: int) -> bool:
        if resists(referee, target, condition, rounds):
            return False
        add_condition(referee.fight, target, condition, rounds)
        if on_gained := EFFECTS[condition].on_gained:
            on_gained(referee, target)
        end_lost_holds(referee, target)
        return True

    def place(self, referee: ExistenceReferee, who: ExistenceCombatant, zone: int) -> None:
        """Whoever clings to it goes with it. Any other hold breaks."""
        change_zone(who, zone)
        if who.holds != NOBODY:
            let_go(referee, who)
        for holder in referee.fight.combatants:
            if holder.holds == who.index and CLINGING in holder.conditions:
                change_zone(holder, zone)
            elif holder.holds == who.index:
                let_go(referee, holder)

    def after_push(self, referee: ExistenceReferee, by: ExistenceCombatant, who: ExistenceCombatant) -> None:
        react(referee, by, "shoves", who)

    def wins_shove(self, referee: ExistenceReferee, actor: ExistenceCombatant, target: ExistenceCombatant) -> bool:
        mine = Contender(actor.id, _SHOVE, shove_terms(actor, target))
        return referee.contest(D100, mine, Contender(target.id, _SHOVE, shove_terms(target, actor)))


HOOKS = ExistenceFieldHooks()


def is_over(referee: ExistenceReferee, round_over: bool = False) -> bool:
    """After an action: let the field answer to it, then end the fight if it is decided."""
    if referee.fight.field_rules:
        settle_field(referee, HOOKS)
    return referee.end_if_decided(round_over)
