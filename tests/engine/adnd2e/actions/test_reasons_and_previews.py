"""The reason that a refusal gives, and the figures under the menu."""

import pytest

from content.adnd2e import BOOK
from engine.adnd2e.state import Area
from engine.core.legality import accept, why_illegal
from engine.core.menu import Menu
from engine.core.orders import IllegalOrder, Order
from tests.engine.adnd2e.scripted import caster, foe, hero
from tests.support.adnd2e_scenes import BOW, mate, pal, position, spell, verdict

cases = pytest.mark.parametrize
RULES = BOOK.rules
DECLARE = RULES.questions[0]


def reason(order, *cast, **keys):
    fight, actor, *_ = position(*cast, **keys)
    with pytest.raises(IllegalOrder) as refusal:
        accept(fight, DECLARE, actor, order)
    return refusal.value.reason


def preview(order, *cast, **keys):
    fight, actor, *_ = position(*cast, **keys)
    return {line.key: line for line in RULES.verbs[order.verb].working(fight, actor, order)}


def menu_lines(verb, fight):
    return [line for line in Menu(fight, DECLARE, fight.combatants[0]).choices() if line.order.verb == verb]


def test_a_shot_out_of_range_gives_the_distance_and_the_long_range_in_yards():
    found = reason(Order("attack", (1,)), hero(weapons=["dagger"]), foe(zone=6))
    assert (found.key, found.amount, found.limit) == ("out-of-range", 50, 30)


def test_a_spell_out_of_range_names_the_target_that_is_too_far():
    found = reason(Order("cast", (1,), "zap"), caster("mage", 1, spell(damage=1, range=10)), foe(zone=3))
    assert (found.key, found.target) == ("out-of-range", 1)


def test_an_archer_who_steps_up_and_names_nobody_is_asked_for_a_target():
    assert reason(Order("attack", zone=2), hero(weapons=[BOW, "mace"]), foe(zone=2)).key == "too-few-targets"


def test_a_spell_that_the_caster_lacks_is_said_to_be_lacking():
    assert reason(Order("cast", (1,), "fireball"), caster("mage", 1, "sleep")).key == "has-no-such"


def test_a_harmful_spell_at_its_own_caster_is_said_to_want_a_foe():
    assert verdict("cast zap hero", caster("mage", 1, spell(damage=1))) == "not-a-foe"


@cases(
    ("declared", "answer", "key"),
    [
        (Order("cast", (1, 2), "zap"), 1, "named-twice"),
        (Order("cast", (1, 2), "zap"), 3, "out-of-reach"),
        (Order("attack", (3,), "mace"), 3, "out-of-reach"),
    ],
)
def test_why_a_new_target_will_not_do(declared, answer, key):
    mage = caster("mage", 1, spell(damage=1, shape="several", targets=2, range=10), weapons=["mace"])
    fight, actor, *_ = position(mage, mate(), mate(name="Far", zone=6))
    actor.order = declared
    assert why_illegal(fight, RULES.questions_by_id["target"], actor, Order("target", (answer,))).key == key


def test_a_charge_that_is_refused_gives_the_reason_of_the_foe_it_could_be_meant_for():
    fight, _, fallen, *_ = position(hero(move=3), foe(zone=2), mate(conditions=["held"]), mate(name="Far", zone=6))
    fallen.status = "unconscious"
    assert [line.refusal.key for line in menu_lines("charge", fight)] == ["out-of-range"]


def test_no_charge_gets_through_a_web():
    fight, charger, target = position(caster("mage", 3, "web", weapons=["dagger"]), foe(zone=4))
    fight.areas = (Area(charger.sheet.spells["web"], 2, 0, 1),)
    assert why_illegal(fight, DECLARE, charger, Order("charge", (target.index,), "dagger")).key == "out-of-reach"


def test_a_backstab_that_is_refused_gives_the_reason_of_a_foe_who_stands():
    fight, _, fallen, _ = position(caster("thief", 1, weapons=["dagger"]), foe(zone=6), mate())
    fallen.status = "unconscious"
    assert [line.refusal.key for line in menu_lines("backstab", fight)] == ["on-guard"]


def test_a_fighter_has_no_line_for_turning():
    assert menu_lines("turn", position(caster("fighter", 5), foe(use="skeleton"))[0]) == []


def test_the_orders_that_take_someone_out_of_a_wind_ups_way():
    assert {action.verb for action in DECLARE.actions if action.leaves} == {"withdraw", "flee", "surrender", "charge"}


@cases(("weapon", "zone", "needed"), [("dagger", 1, 15), ("dagger", 2, 15 - 2), ("sling", 1, 15 - 2)])
def test_the_roll_that_is_shown_counts_dexterity_only_for_a_missile(weapon, zone, needed):
    lines = preview(Order("attack", (1,), weapon), hero(weapons=[weapon], dexterity=17), foe(zone=zone))
    assert lines["working-needs"].amount == needed


@cases("switch", [True, False])
def test_a_shot_is_shown_to_stray_only_with_its_switch(switch):
    cast = hero(weapons=["sling"]), pal(zone=3), foe(zone=3)
    assert ("working-stray" in preview(Order("attack", (2,), "sling"), *cast, firing_into_melee=switch)) == switch


@cases(("save", "shown"), [("half", True), ("none", False)])
def test_a_save_is_shown_only_for_a_spell_that_allows_one(save, shown):
    assert (
        "working-save" in preview(Order("cast", (1,), "zap"), caster("mage", 1, spell(damage=2, save=save)))
    ) == shown
