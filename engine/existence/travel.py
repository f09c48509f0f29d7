"""Between fights: lasting wounds, medical care and rest."""

from engine.core.dice import Dice
from engine.core.fight import LASTING, UP
from engine.core.travel import Night, Remedy, TravelRules
from engine.existence.conditions import ids_where
from engine.existence.state import ExistenceCombatant

UNTIL_TREATED = ids_where(lambda effect: "treatment" in effect.ended_by)
GROWTH = Dice(1, 4, 2)


class ExistenceTravelRules(TravelRules[ExistenceCombatant]):
    def scars(self, hero: ExistenceCombatant) -> list[str]:
        """A head blow lasts an hour, and so is over before the next stop."""
        permanent = ids_where(lambda effect: effect.ends == "never" and effect.rule != "existence.relic")
        return [scar for scar in (*UNTIL_TREATED, *permanent) if hero.conditions.get(scar) == LASTING]

    def can_be_cured(self, scar: str) -> bool:
        return scar in UNTIL_TREATED

    def can_act(self, hero: ExistenceCombatant) -> bool:
        return hero.status == UP

    def uses(self, hero: ExistenceCombatant, item: str) -> int:
        return sum(carried.id == item for carried in hero.items)

    def remedies(self, hero: ExistenceCombatant) -> list[Remedy]:
        helpful = {item.id: item for item in hero.items if item.heals or item.cures}
        return [Remedy(item.id, "item", item.heals, bool(item.cures)) for item in helpful.values()]

    def night(self, hero: ExistenceCombatant, fire: bool, blanket: bool) -> Night:
        if not (fire and blanket):
            return Night("no-blanket" if fire else "cold")
        if "meditation" in hero.stats.disciplines and hero.status == UP:
            return Night("meditated", 2 * hero.stats.regeneration)
        return Night("rested", hero.stats.regeneration)

    def growth(self, hero: ExistenceCombatant) -> Dice:
        return GROWTH
