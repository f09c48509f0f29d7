"""A spell going off: whom it reaches, after wards, rolls to hit and immunities. Items and breath work the same way."""

from collections.abc import Sequence

from engine.adnd2e import events
from engine.adnd2e.combat.modifiers import is_helpless, to_hit
from engine.adnd2e.effects.bearers import effects_of, intercepts
from engine.adnd2e.spells import events as spell_events
from engine.adnd2e.spells.kinds import kind_of, remove_conditions
from engine.adnd2e.spells.record import Spell
from engine.adnd2e.spells.shapes import SHAPES, Victims, victims
from engine.adnd2e.state import AdndCombatant, AdndFight, AdndReferee
from engine.adnd2e.tables import DEXTERITY, FOCUS, row
from engine.adnd2e.terms import Terms, named
from engine.core.dice import D20
from engine.core.legality import subject_of
from engine.core.orders import Order


def is_immune(target: AdndCombatant, spell: Spell) -> bool:
    """Whether its nature alone keeps the spell from doing anything to it."""
    sheet = target.sheet
    if spell.persons_only and not sheet.person:
        return True
    if (spell.living_only and sheet.undead) or (spell.spoken and not sheet.speaks):
        return True
    if spell.too_strong and (sheet.hd.dice, sheet.hd.bonus) >= (spell.too_strong.dice, spell.too_strong.bonus):
        return True
    return kind_of(spell).is_immune(target, spell)


def is_attack(spell: Spell) -> bool:
    """Whether its target's effects can intercept it, as they can a blow or an arrow."""
    return SHAPES[spell.shape].like_a_missile and not spell.helpful and (bool(spell.damage) or spell.to_hit == "always")


def rolls_to_hit(fight: AdndFight, spell: Spell) -> bool:
    if spell.to_hit == "switch":
        return spell.damage is not None and fight.options.spells_roll_to_hit
    return spell.to_hit == "always"


def to_touch(fight: AdndFight, caster: AdndCombatant, target: AdndCombatant, spell: Spell) -> Terms:
    if spell.plus or spell.thac0 is not None:
        thac0, *rest = to_hit(fight, caster, target, "spell", named(("magic", -spell.plus)))
        return (thac0 if spell.thac0 is None else ("thac0", spell.thac0), *rest)
    if spell.to_hit == "always" and spell.reach:
        return to_hit(fight, caster, target, "thrown", named(("dexterity", -row(DEXTERITY, caster.sheet.dexterity)[0])))
    return to_hit(fight, caster, target, "spell", ())


def focus_of(spell: Spell, targets: int) -> int:
    """The penalty to saves that comes from naming few targets."""
    return FOCUS.get(targets, 0) if spell.narrows else 0


def within_budget(candidates: Sequence[AdndCombatant], spell: Spell, hit_dice: float) -> list[AdndCombatant]:
    """The weakest first, for as long as the Hit Dice last. Bonus points do not count."""
    taken = []
    open_to_it = [c for c in candidates if not is_immune(c, spell) and spell.condition not in c.conditions]
    for target in sorted(open_to_it, key=lambda c: (c.sheet.hd.dice, c.sheet.hd.bonus)):
        hit_dice -= target.sheet.hd.dice or 0.5
        if hit_dice < 0:
            break
        taken.append(target)
    return taken


def first_few(candidates: Sequence[AdndCombatant], spell: Spell, count: int) -> list[AdndCombatant]:
    """As listed, except that those on whom it would be wasted come last."""
    return sorted(candidates, key=lambda c: is_immune(c, spell) or not c.able or spell.condition in c.conditions)[
        :count
    ]


def _chosen(referee: AdndReferee, caster: AdndCombatant, spell: Spell, targets: Victims) -> Victims:
    """Those whom the spell has the strength for."""
    if spell.hit_dice:
        targets = within_budget(targets, spell, referee.amount(caster.id, events.EFFECT_ROLL, spell.hit_dice))
    if spell.most_caught:
        targets = first_few(targets, spell, referee.amount(caster.id, events.EFFECT_ROLL, spell.most_caught, least=1))
    return targets


def take_effect(referee: AdndReferee, caster: AdndCombatant, spell: Spell, targets: Victims, focus: int = 0) -> None:
    targets = _chosen(referee, caster, spell, targets)
    if not targets:
        referee.tell(spell_events.NO_EFFECT, caster.index, thing=spell.id)
    _affect(referee, caster, spell, targets, focus)


def _affect(referee: AdndReferee, caster: AdndCombatant, spell: Spell, targets: Victims, focus: int) -> None:
    stopped: dict[int, bool] = {}
    for group in [[target] for target in targets] if SHAPES[spell.shape].repeats else [targets]:
        reached = [target for target in group if _reaches(referee, caster, target, spell, len(group) > 1, stopped)]
        reached.sort(key=lambda target: target.index)
        if reached:
            if spell.removes:
                remove_conditions(referee, caster, spell, reached)
            kind_of(spell).apply(referee, caster, spell, reached, focus)
            for effect in effects_of(caster) if caster.sheet.abilities else ():
                if effect.on_spell_lands:
                    for target in reached:
                        effect.on_spell_lands(referee, caster, target, spell)


def _reaches(
    referee: AdndReferee,
    caster: AdndCombatant,
    target: AdndCombatant,
    spell: Spell,
    one_of_many: bool,
    stopped: dict[int, bool],
) -> bool:
    """`stopped` keeps whether each target has resisted, which is settled once for all of a spell's missiles."""
    fight = referee.fight
    if spell.stopped_by and target.has(spell.stopped_by):
        referee.tell(spell_events.WARDED, caster.index, target.index, spell.id)
        return False
    needs = to_touch(fight, caster, target, spell) if rolls_to_hit(fight, spell) and not is_helpless(target) else None
    hit = not needs or referee.check(caster.id, events.ATTACK_ROLL, D20, needs, fight.options.natural_rolls)
    if not hit:
        referee.tell(spell_events.SPELL_MISSES, caster.index, target.index, spell.id, detail=spell.element)
    affected = target.conditions or target.sheet.abilities
    if (affected and is_attack(spell) and intercepts(referee, caster, target, spell.id, "spell", hit)) or not hit:
        return False
    if is_immune(target, spell):
        referee.tell(events.IMMUNE, caster.index, target.index, spell.id)
        return False
    if affected and target.index not in stopped:
        stopped[target.index] = any(
            e.on_spell(referee, target, caster, spell) for e in effects_of(target) if e.on_spell
        )
    elif stopped.get(target.index):
        referee.tell(events.IMMUNE, caster.index, target.index, spell.id)
    if stopped.get(target.index):
        return False
    if needs and one_of_many:
        referee.tell(spell_events.SPELL_CATCHES, caster.index, target.index, spell.id, detail=spell.element)
    return True


def try_on_subject(referee: AdndReferee, caster: AdndCombatant, order: Order) -> None:
    """For the odds: play what the order does to the one creature that they are about."""
    fight, spell = referee.fight, caster.spell_of(order)
    if spell.summons:
        return
    subject = subject_of(fight, caster.index, order)
    chosen = _chosen(referee, caster, spell, victims(fight, caster, spell, order))
    targets = [who for who in chosen if who.index == subject][:1]
    _affect(referee, caster, spell, targets, focus_of(spell, len(order.targets)))
    if spell.is_fire and targets:
        for area in fight.areas:
            if area.spell.burns_for and area.zone == targets[0].zone:
                _affect(referee, caster, flames_of(area.spell), targets, 0)


def flames_of(spell: Spell) -> Spell:
    """What a lasting area does as it burns."""
    return Spell(spell.id, "zone", damage=spell.burns_for, element="fire", to_hit="never")
