"""The party between fights: its goods, healing, spells and levels."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from content.encounters import Encounter
from content.journeys.definition import JourneyDefinition
from content.journeys.state import ChronicleLine, JourneyState
from engine.core.fight import Combatant
from engine.core.travel import Hero, Night, Remedy, TravelDice

TALENTS_OFFERED = REWARDS_OFFERED = REWINDS = 3
MOST_CARRIED = 40


class Care(NamedTuple):
    giver: Hero
    remedy: Remedy


class TravellingParty:
    """The part of a `Journey` that does not depend on the route."""

    def __init__(self, definition: JourneyDefinition, state: JourneyState) -> None:
        self.definition, self.plan, self.state = definition, definition.plan, state
        self.travel_rules = definition.hero_adapter.travel_rules
        self._blocks: dict[str, tuple[dict[str, Any], Encounter]] = {}

    @property
    def living(self) -> list[Hero]:
        return [hero for hero in self.state.heroes if not hero.dead]

    def hero(self, name: str) -> Hero:
        return next(hero for hero in self.state.heroes if hero.id == name)

    def tell(self, key: str, **facts: Any) -> None:
        self.state.chronicle.append(ChronicleLine(key, **facts))

    def dice(self, *name: object) -> TravelDice:
        return TravelDice(self.state.seed, *name)

    def modifier(self, key: str) -> int:
        """One field of `ModifiersForm`, added up over the ranks so far, the relics and what the heroes have."""
        goods = {*self.state.relics, *(good for hero in self.living for good in hero.gear)}
        sources = [*self.plan.ranks[: self.state.rank], *(self.plan.goods[good].road for good in goods)]
        return sum(getattr(source, key) for source in sources)

    def modified(self, key: str, amount: int) -> int:
        """`amount`, changed by a modifier that is a percentage, to the nearest whole number."""
        return max(0, (amount * (100 + self.modifier(key)) + 50) // 100)

    @property
    def rewinds_given(self) -> int:
        """The score counts them as unused in iron mode."""
        return REWINDS + self.modifier("rewinds")

    @property
    def rewinds(self) -> int:
        """How many are left."""
        return 0 if self.state.iron else max(0, self.rewinds_given - self.state.rewound)

    def encounter_of(self, hero: Hero) -> Encounter:
        """An encounter whose first combatant is this hero as it stands."""
        table = self.definition.written(hero, self.state.relics)
        if hero.id not in self._blocks or self._blocks[hero.id][0] != table:
            self._blocks[hero.id] = table, self.definition.alone(table)
        return self._blocks[hero.id][1]

    def block(self, hero: Hero) -> Combatant:
        combatant: Combatant = self.encounter_of(hero).opening.combatants[0]
        return combatant

    def recruit(self, name: str) -> Hero:
        """A hero as it would set out, with its spells."""
        hero = self.definition.recruit(name)
        self._fill_slots(hero)
        hero.spells = list(hero.prepared)
        return hero

    # Goods.

    def suits(self, good: str, hero: Hero) -> bool:
        form = self.plan.goods[good]
        room = len(hero.gear) < MOST_CARRIED if form.kind == "item" else good not in hero.gear
        return form.kind not in ("blanket", "relic") and room and self.definition.is_for(good, hero.id)

    def is_of_use(self, good: str) -> bool:
        kind = self.plan.goods[good].kind
        if kind == "relic":
            return good not in self.state.relics and any(self.definition.is_for(good, hero.id) for hero in self.living)
        return kind == "blanket" or any(self.suits(good, hero) for hero in self.living)

    def partners(self, good: str) -> list[str]:
        """The living heroes and the party's goods that it combines with, whichever of the two says so."""
        goods, named = self.plan.goods, self.plan.goods[good].combines
        held = dict.fromkeys([*self.state.relics, *(other for hero in self.living for other in hero.gear)])
        heroes = [hero.id for hero in self.living if hero.id in named]
        return heroes + [other for other in held if other in named or good in goods[other].combines]

    def draw_goods(self, lists: Sequence[Sequence[str]], dice: TravelDice) -> list[str]:
        """One from each list of goods and pools: if it can be, one that is of use. No relic comes twice."""
        drawn: list[str] = []
        for words in lists:
            had = [good for good in (*self.state.relics, *drawn) if self.plan.goods[good].kind == "relic"]
            if lots := [good for good in self.definition.goods_in(words) if good not in had]:
                drawn.append(dice.draw([good for good in lots if self.is_of_use(good)] or lots))
        return drawn

    def offer_rewards(self, name: str, dice: TravelDice) -> None:
        """They all differ, and all are of use. If more are due than there are lists, the lists come round again."""
        lists, offered = self.plan.rewards[name], list[str]()
        for number in range(max(1, REWARDS_OFFERED + self.modifier("rewards"))):
            own, every = lists[number % len(lists)], [word for words in lists for word in words]
            for words in (own, every):
                lots = [
                    good for good in self.definition.goods_in(words) if good not in offered and self.is_of_use(good)
                ]
                if lots:
                    offered.append(dice.draw(lots))
                    break
        self.state.offered = dice.shuffled(offered)

    def price(self, good: str) -> int:
        return self.modified("prices", self.plan.goods[good].price)

    def displaced(self, good: str, hero: Hero) -> str | None:
        slot = self.plan.goods[good].slot
        return next((held for held in hero.gear if slot and self.plan.goods[held].slot == slot), None)

    def gain(self, good: str) -> None:
        """Puts a good in the pack, and queues it to be shared if it suits a hero. A relic is the whole party's."""
        if self.plan.goods[good].kind == "relic":
            self.state.relics.append(good)
            return
        self.state.pack += [good] * self.plan.goods[good].uses
        if any(self.suits(good, hero) for hero in self.living):
            self.state.to_share.append(good)

    def lot(self, good: str, holder: Hero | None) -> int:
        """How many uses change hands together: all of a wand's charges, but one potion."""
        return min(self.plan.goods[good].uses, self._held(holder).count(good))

    def hand(self, good: str, giver: Hero | None, taker: Hero | None) -> None:
        """Moves a good. A `giver` or `taker` of None is the party's pack."""
        if taker and (old := self.displaced(good, taker)):
            self.hand(old, taker, None)
        self._held(taker).extend([good] * self.part_with(good, giver))

    def part_with(self, good: str, holder: Hero | None) -> int:
        uses = self.lot(good, holder)
        for _ in range(uses):
            self._held(holder).remove(good)
        if self.state.to_share.count(good) * self.plan.goods[good].uses > self.state.pack.count(good):
            self.state.to_share.remove(good)
        return uses

    def holders(self, good: str) -> list[Hero | None]:
        return [holder for holder in (None, *self.living) if good in self._held(holder)]

    def belongings(self, holder: Hero | None) -> Counter[str]:
        return Counter(good for good in self._held(holder) if self.plan.goods[good].kind != "talent")

    @property
    def blankets(self) -> int:
        return sum(self.plan.goods[good].kind == "blanket" for good in self.state.pack)

    def _held(self, holder: Hero | None) -> list[str]:
        return holder.gear if holder else self.state.pack

    # Healing.

    def curable(self, hero: Hero) -> list[str]:
        return [scar for scar in hero.scars if self.travel_rules.can_be_cured(scar)]

    def cares(self, patient: Hero) -> list[Care]:
        """The remedies that would help a hero, spells first. An item is taken from whoever carries it, awake or not."""
        found: dict[tuple[str, str], Care] = {}
        for giver in (patient, *self.living) if patient.missing or self.curable(patient) else ():
            for remedy in self.travel_rules.remedies(self.block(giver)):
                if (remedy.heals and patient.missing) or (remedy.cures and self.curable(patient)):
                    found.setdefault((remedy.source, remedy.id), Care(giver, remedy))
        return sorted(found.values(), key=lambda care: care.remedy.source != "spell")

    def treat(self, patient: Hero, care: Care) -> None:
        giver, remedy = care
        (giver.spells if remedy.source == "spell" else giver.gear).remove(remedy.id)
        self.state.cares += 1
        rolled = self.dice("care", self.state.cares).roll(remedy.heals) if remedy.heals else 0
        facts = {"thing": remedy.id, "limit": rolled, "detail": str(remedy.heals or "none")}
        self.tell("treated", who=patient.id, amount=patient.heal(rolled), **facts)
        if remedy.cures:
            self.cure(patient)

    def cure(self, hero: Hero) -> None:
        for scar in self.curable(hero):
            hero.scars.remove(scar)
            self.tell("cured", who=hero.id, detail=scar)

    # Rest.

    def nights(self, fire: bool, watch: str = "") -> dict[str, Night]:
        """What each sleeper would get. Blankets go to those who are worst hurt."""
        sleepers = [hero for hero in self.living if hero.id != watch]
        covered = [hero.id for hero in sorted(sleepers, key=lambda hero: -hero.missing)[: self.blankets]]
        nights = {hero.id: self.travel_rules.night(self.block(hero), fire, hero.id in covered) for hero in sleepers}
        return {name: night._replace(health=self.modified("rest", night.health)) for name, night in nights.items()}

    @property
    def watchers(self) -> list[Hero]:
        """Those who could keep watch."""
        return [hero for hero in self.living if len(self.living) > 1 and self.travel_rules.can_act(self.block(hero))]

    def sleep(self, fire: bool, watch: str = "") -> None:
        """Healing spells that the morning will replace are cast first."""
        nights = self.nights(fire, watch)
        for caster in (self.hero(name) for name, night in nights.items() if night.spells):
            self._cast_leftover_healing(caster)
        for hero in self.living:
            if hero.id == watch:
                self.tell("watched", who=hero.id)
                continue
            night = nights[hero.id]
            self.tell("slept", who=hero.id, amount=hero.heal(night.health), detail=night.how)
            if night.spells and hero.prepared:
                hero.spells = list(hero.prepared)
                self.tell("memorised", who=hero.id, amount=len(hero.spells))

    def _cast_leftover_healing(self, caster: Hero) -> None:
        while (patient := max(self.living, key=lambda hero: hero.missing)).missing:
            spells = [remedy for remedy in self.travel_rules.remedies(self.block(caster)) if remedy.source == "spell"]
            if not spells:
                return
            self.treat(patient, Care(caster, spells[0]))

    def known(self, hero: Hero, rank: int) -> list[str]:
        """The spells of a level in its book. One that is written twice is memorised twice by default."""
        return [spell for spell in self.plan.heroes[hero.id].book if self.definition.rank(spell) == rank]

    def with_spell(self, hero: Hero, spell: str) -> Combatant:
        """The hero as it would stand with only this spell memorised."""
        combatant: Combatant = self.definition.alone(
            self.definition.written(replace(hero, spells=[spell]))
        ).opening.combatants[0]
        return combatant

    def prepare(self, hero: Hero, slot: int, spell: str) -> None:
        """It takes effect at the next rest, or at once if the party has not yet set out."""
        hero.prepared[slot] = spell
        if not self.state.path:
            hero.spells = list(hero.prepared)

    def _fill_slots(self, hero: Hero) -> list[str]:
        added = []
        for rank, room in Counter(self.travel_rules.slots(self.block(hero))).items():
            known, filled = self.known(hero, rank), sum(self.definition.rank(spell) == rank for spell in hero.prepared)
            added += [known[slot % len(known)] for slot in range(filled, room) if known]
        hero.prepared = sorted(hero.prepared + added, key=self.definition.rank)
        return added

    # Levels.

    def talents_of(self, hero: Hero) -> list[str]:
        return [good for good in hero.gear if self.plan.goods[good].kind == "talent"]

    def next_level(self, hero: Hero) -> int | None:
        """The experience that the hero's next level needs, or None at the last."""
        gained = hero.level - self.definition.first_level(hero.id)
        return self.plan.levels[gained] if gained < len(self.plan.levels) else None

    def earn(self, xp: int) -> None:
        self.tell("xp", amount=xp)
        for hero in self.living:
            hero.xp += xp
            while (needed := self.next_level(hero)) is not None and hero.xp >= needed:
                self._level_up(hero)

    def _level_up(self, hero: Hero) -> None:
        dice = self.travel_rules.growth(self.block(hero))
        hero.level += 1
        gained = self.dice("growth", hero.id, hero.level).roll(dice)
        hero.max_health += gained
        hero.heal(gained)
        self.tell("level", who=hero.id, limit=hero.level, amount=gained, detail=str(dice))
        for spell in self._fill_slots(hero):
            hero.spells.append(spell)
            self.tell("new-spell", who=hero.id, thing=spell)
        if len(self.talents(hero)) > self.state.to_train.count(hero.id):
            self.state.to_train.append(hero.id)

    def lose_levels(self, hero: Hero, levels: int, max_health: int) -> None:
        """It falls no lower than the level at which it set out, and is left halfway to the next."""
        gained = hero.level - self.definition.first_level(hero.id)
        if not (lost := min(levels, gained)):
            return
        points = (hero.max_health - max_health) * lost // levels
        hero.level, hero.max_health = hero.level - lost, hero.max_health - points
        hero.health = min(hero.health, hero.max_health)
        thresholds = [0, *self.plan.levels]
        hero.xp = sum(thresholds[gained - lost : gained - lost + 2]) // 2
        room, prepared, hero.prepared = Counter(self.travel_rules.slots(self.block(hero))), hero.prepared, []
        for spell in prepared:
            room[self.definition.rank(spell)] -= 1
            hero.prepared += [spell] * (room[self.definition.rank(spell)] >= 0)
        self.tell("drained", who=hero.id, limit=hero.level, amount=points)

    def talents(self, hero: Hero) -> list[str]:
        """The talents that the hero is offered now."""
        open_to = [name for name, good in self.plan.goods.items() if good.kind == "talent" and self.suits(name, hero)]
        return self.dice("talents", hero.id, len(open_to)).shuffled(open_to)[:TALENTS_OFFERED]
