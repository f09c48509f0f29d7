"""What carries over, and the decisions of the road."""

import pytest

from content.encounters import parse_encounter
from content.journeys.journey import Journey
from engine.adnd2e.effects.bearers import give
from engine.adnd2e.state import AdndFight, EffectState
from engine.adnd2e.travel import AdndTravelRules
from engine.existence.travel import ExistenceTravelRules
from tests.content.journeys.small_journeys import ADND2E, EXISTENCE, after_a_fight, definition, hurt
from tests.engine.adnd2e import scripted as table
from tests.engine.existence.scripted import scene


def healths(journey):
    return [hero.health for hero in journey.state.heroes]


def next_fight(journey):
    """With no rest and no purchase on the way."""
    journey.go(0)
    journey.move_on()
    journey.go(0)
    journey.move_on()
    journey.go(0)
    return journey.encounter().opening.combatants


def test_lasting_wounds_health_and_items_carry_over_and_passing_ones_do_not():
    def mauled(ada, bo):
        ada.health, ada.items = 13, ada.items[:1]
        ada.conditions |= {"left-eye-lost": 0, "right-arm-useless": 0, "left-leg-useless": 1, "prone": 1}
        bo.health, bo.status, bo.conditions = 0, "unconscious", {"concussed": 0}

    journey = after_a_fight(EXISTENCE, mauled)
    ada, bo, _ = next_fight(journey)
    assert (ada.health, set(ada.conditions), len(ada.items)) == (13, {"left-eye-lost", "right-arm-useless"}, 1)
    assert (bo.health, bo.status, bo.conditions) == (1, "up", {})
    assert journey.state.purse == 11 + 5


def test_care_treats_a_limb_but_not_an_eye_and_uses_up_anybodys_item():
    def maimed(ada, bo):
        bo.health, bo.conditions = 30, {"left-eye-lost": 0, "right-arm-useless": 0}

    journey = after_a_fight(EXISTENCE, maimed)
    ada, bo = journey.living
    assert journey.cares(ada) == []
    journey.treat(bo, *journey.cares(bo))
    assert (bo.health, bo.scars, ada.gear) == (37, ["left-eye-lost"], ["cure"])


def test_spent_spells_and_charges_stay_spent():
    def spent(ada, bo):
        ada.health, ada.spent, bo.memorised = 25, ("cure",), ("shield",)

    ada, bo, _ = next_fight(after_a_fight(ADND2E, spent))
    assert (ada.health, ada.max_health, ada.sheet.items["cure"].charges, bo.memorised) == (25, 40, 1, ("shield",))


def test_the_dead_stay_dead_and_leave_their_goods():
    journey = after_a_fight(EXISTENCE, lambda ada, bo: setattr(ada, "status", "dead"))
    assert journey.state.pack == ["blanket", "cure", "cure"]
    assert [combatant.id for combatant in next_fight(journey)] == ["bo", "dummy"]


def ran(ada, bo):
    ada.status, bo.status = "unconscious", "fled"


def test_running_loses_the_loot_half_the_purse_and_the_fallen_with_their_goods():
    journey = after_a_fight(EXISTENCE, ran, ("enemies", "defeat"))
    state = journey.state
    assert (state.phase, state.purse, state.pack) == ("fork", 6, ["blanket"])
    assert [(hero.id, hero.xp) for hero in journey.living] == [("bo", 0)]


def test_running_from_the_last_fight_loses_the_journey():
    journey = after_a_fight(EXISTENCE)
    next_fight(journey)
    assert after_a_fight("", ran, ("enemies", "defeat"), journey).state.phase == "lost"


def test_a_parley_gives_half_the_experience_and_no_loot():
    journey = after_a_fight(ADND2E, outcome=(None, "parley"))
    assert (journey.state.purse, [hero.xp for hero in journey.living]) == (11, [2, 2])


@pytest.mark.parametrize(
    ("fire", "watch", "expected"),
    [(True, "", [20, 10 + 2 * 5]), (True, "bo", [20 + 6, 10]), (False, "", [20, 10])],
    ids=["the one blanket goes to the worst hurt, who meditates", "the watch does not rest", "cold"],
)
def test_a_night_in_existence(fire, watch, expected):
    journey = after_a_fight(EXISTENCE, hurt)
    journey.go(0)
    journey.camp(fire, watch)
    assert healths(journey) == expected


@pytest.mark.parametrize(
    ("fire", "expected", "spells"),
    [(True, [20 + 1, 10 + 3 + 2 * 4], ["shield", "shield", "sleep"]), (False, [20 + 1, 10 + 3 + 1], [])],
)
def test_a_night_in_adnd2e(fire, expected, spells):
    def drained(ada, bo):
        hurt(ada, bo)
        ada.memorised, bo.memorised = ("mend",), ()

    journey = after_a_fight(ADND2E, drained)
    ada, bo = journey.living
    journey.go(0)
    journey.prepare(bo, 0, "shield")
    assert bo.spells == []
    journey.camp(fire)
    assert (healths(journey), ada.spells, bo.spells) == (expected, ["mend", "mend"], spells)


@pytest.mark.parametrize(("watch", "surprise", "rested"), [("", "party-ambushed", [20, 20]), ("bo", "none", [26, 10])])
def test_a_fire_draws_an_ambush_before_the_rest(watch, surprise, rested):
    journey = after_a_fight(EXISTENCE.replace("risk = 0", "risk = 100"), hurt)
    journey.go(0)
    journey.camp(True, watch)
    assert (journey.encounter().opening.surprise, healths(journey)) == (surprise, [20, 10])
    assert healths(after_a_fight("", journey=journey)) == rested


def test_a_cold_camp_is_never_found():
    journey = after_a_fight(EXISTENCE.replace("risk = 0", "risk = 100"))
    journey.go(0)
    journey.camp(False)
    assert journey.state.phase == "fork"


def test_the_trader_pays_half_and_no_more_than_his_purse():
    journey = after_a_fight(EXISTENCE)
    journey.go(0)
    journey.camp(False)
    journey.go(0)
    assert journey.offer_for("blanket", None) == 1
    journey.buy("blanket")
    assert (journey.offer_for("blanket", None), journey.blankets) == (2, 2)
    journey.sell("cure", journey.hero("ada"))
    assert (journey.state.purse, journey.state.till, journey.hero("ada").gear) == (16 - 4 + 5, 0, [])


def test_a_level_brings_health_and_a_talent():
    journey = after_a_fight(EXISTENCE.replace("xp = 4", "xp = 10"))
    assert journey.state.to_train == ["ada", "bo"]
    journey.train("quick")
    ada = journey.block(journey.hero("ada"))
    assert ada.stats.attack == 3 + 2
    assert 43 <= ada.max_health <= 46


def test_a_fifth_level_mage_gains_a_fireball_and_a_fourth_level_cleric_a_better_thac0():
    journey = after_a_fight(ADND2E.replace("xp = 4", "xp = 10"))
    ada, bo = map(journey.block, journey.living)
    assert (ada.sheet.thac0, bo.sheet.level, bo.memorised[-1]) == (18, 5, "fireball")
    assert str(bo.sheet.spells["fireball"].damage) == "5d6"


def test_a_find_is_wielded_first_and_displaces_what_shares_its_slot():
    journey = after_a_fight(EXISTENCE.replace("xp = 4", 'finds = ["spear", "great-axe"]'))
    bo = journey.hero("bo")
    journey.share(bo)
    journey.share(bo)
    assert [weapon.id for weapon in journey.block(bo).stats.weapons] == ["great-axe"]
    assert journey.state.pack == ["blanket", "spear"]


def test_a_find_that_is_handed_over_early_is_not_offered_again():
    journey = after_a_fight(EXISTENCE.replace("xp = 4", 'finds = ["spear"]'))
    journey.hand("spear", None, journey.hero("ada"))
    assert journey.state.to_share == []


def test_a_deed_brings_a_foe_to_a_later_fight():
    text = EXISTENCE.replace("xp = 4", 'flag = "feud"').replace(
        '[{ use = "dummy" }]', '[{ use = "dummy" }, { use = "dummy", name = "Avenger", when = "feud" }]'
    )
    journey = Journey.begun(definition(text), 1)
    journey.go(0)
    assert len(journey.encounter().opening.combatants) == 3
    assert next_fight(after_a_fight("", journey=journey))[-1].id == "avenger"


def adventurer(**keys):
    return parse_encounter(table.text(table.hero(**keys))).opening.combatants[0]


@pytest.mark.parametrize(
    ("keys", "growth"),
    [({"class": "fighter", "level": 8}, "1d10"), ({"class": "fighter", "level": 9}, "3"), ({"hd": 2}, "1d8")],
)
def test_a_new_level_in_adnd2e_is_a_hit_die_until_the_class_stops_rolling(keys, growth):
    assert str(AdndTravelRules().growth(adventurer(**keys))) == growth


def test_someone_with_no_class_keeps_watch_and_mends_as_at_first_level():
    assert AdndTravelRules().can_act(adventurer())
    assert [AdndTravelRules().night(adventurer(), fire, True).health for fire in (True, False)] == [2, 1]


def test_an_item_has_its_charges_a_power_one_use_for_ever_and_what_is_not_carried_none():
    hero = adventurer(items=["potion-of-healing"] * 2 + [table.power(healing=1)])
    assert [AdndTravelRules().uses(hero, item) for item in ("potion-of-healing", "gaze", "rope")] == [2, 1, 0]


def test_a_new_level_in_existence_and_what_can_be_used_on_the_road():
    keys = 'items = ["bandage", "bandage", "adrenaline", "explosive-potion", { name = "Tea", heals = 1 }]'
    hero = parse_encounter(scene({"a": keys}, {"b": ""})).opening.combatants[0]
    ways = ExistenceTravelRules()
    assert str(ways.growth(hero)) == "1d4+2"
    assert {remedy.id: remedy.cures for remedy in ways.remedies(hero)} == {
        "bandage": True,
        "adrenaline": True,
        "tea": False,
    }
    assert [ways.uses(hero, item) for item in ("bandage", "adrenaline", "rope")] == [2, 1, 0]


def test_the_unconscious_rest_but_do_not_meditate():
    keys = 'conditions = ["neck-wound"]; regeneration = 3; disciplines = ["meditation"]'
    hero = parse_encounter(scene({"a": "", "c": keys}, {"b": ""})).opening.combatants[1]
    assert (ExistenceTravelRules().night(hero, True, True).health, ExistenceTravelRules().can_act(hero)) == (3, False)


def test_a_hero_of_two_classes_can_be_drained():
    two_classes = 'race = "half-elf", class = "fighter/cleric", level = "3/2"'
    journey = Journey.begun(definition(ADND2E.replace('class = "cleric", level = 3', two_classes)), 1)
    journey.earn(10)
    ada = journey.hero("ada")
    journey.lose_levels(ada, 1, 40)
    assert (ada.level, ada.max_health, ada.xp) == (3, 40, 5)


def test_drained_levels_stay_lost_but_not_below_the_first():
    def drained(levels, points):
        def change(ada, bo):
            give(AdndFight(combatants=[]), bo, EffectState("drained", levels), 0)
            bo.health = bo.max_health = bo.max_health - points
            bo.memorised = ()

        return change

    journey = Journey.begun(definition(ADND2E), 1)
    journey.earn(10)
    bo = journey.hero("bo")
    before = bo.max_health
    assert (bo.level, "fireball" in bo.prepared) == (5, True)
    after_a_fight(ADND2E, drained(2, 6), journey=journey)
    # Of the two levels one is kept, with its half of the points. He is halfway to 10, and the fight gives 4.
    assert (bo.level, bo.max_health, bo.xp, "fireball" in bo.prepared) == (4, before - 3, 5 + 4, False)


def test_no_fight_in_existence_takes_a_level_away():
    journey = Journey.begun(definition(EXISTENCE), 1)
    journey.earn(10)
    level = journey.hero("ada").level
    after_a_fight(EXISTENCE, lambda ada, bo: None, journey=journey)
    assert journey.hero("ada").level == level > 1
