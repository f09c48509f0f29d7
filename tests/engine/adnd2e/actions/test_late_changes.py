"""Orders that meet a change between their declaration and their count."""

import pytest

from content.adnd2e import BOOK
from engine.adnd2e.actions.aiming import AIM
from engine.adnd2e.actions.turning import undead_foes
from engine.adnd2e.combat.damage import slay
from engine.adnd2e.combat.modifiers import to_hit
from engine.core.fight import LASTING, NOBODY
from engine.core.odds.explorer import odds_of
from engine.core.orders import Order
from engine.core.referee import Referee
from engine.core.tactics.records import Winding, WindUp
from tests.engine.adnd2e.scripted import SURE, caster, foe, hero, lost, needs, odds
from tests.support.adnd2e_scenes import (
    BOW,
    FIELD,
    FIVE,
    TOGETHER,
    bears,
    ground,
    mate,
    pal,
    position,
    scene,
    spell,
    verdict,
    zones,
)

cases = pytest.mark.parametrize
SPEAR = {"name": "Spear", "damage": 5, "speed": 0, "braces": True}


def test_the_odds_of_aiming_elsewhere_are_those_of_the_declared_spell():
    fight, mage, _ = position(caster("mage", 1, spell(damage=5, shape="zone")), foe(zone=4))
    mage.order = Order("cast", thing="zap", area=3)
    assert odds_of(BOOK.rules, fight, AIM.by_verb["aim"], 0, Order("aim", area=4)).expected_damage == 5


@cases(("guarding", "chance"), [(NOBODY, 6 / 20), (1, 0)])
def test_an_attack_on_someone_who_is_guarded_does_not_reach_it(guarding, chance):
    fight, attacker, _, guard = position(mate(), field=FIELD)
    guard.guarding = guarding
    order = Order("attack", (1,), attacker.sheet.arms[0].id)
    assert odds_of(BOOK.rules, fight, BOOK.rules.verbs["attack"], 0, order).hit == pytest.approx(chance)


def test_the_odds_of_a_shove_tell_of_the_push_and_of_a_wind_up_that_it_breaks():
    for steady, gained in ((False, 2), (True, 1)):
        fight, _, target = position(hero(**SURE), field=FIELD)
        target.winding = Winding(WindUp("smash", (), steady=steady), 1, 100)
        (result,) = odds_of(BOOK.rules, fight, BOOK.rules.verbs["shove"], 0, Order("shove", (1,))).endings
        assert (len(result.gained), "pushed" in result.gained) == (gained, True)


def test_the_odds_of_a_summoning_bring_nobody():
    summons = spell(summons="goblin", duration=9, shape="self", amount={"dice": "1d4"})
    assert odds("cast zap", caster("mage", 1, summons)).hit == 0


def test_the_odds_of_a_dispel_count_the_summoned_creature_that_it_sends_back():
    summoner = caster("mage", 5, spell(summons="goblin", duration=9, shape="self"), name="Foe", zone=3)
    game = scene(caster("mage", 5, spell(dispels=True)), summoner, foe="cast zap").game
    found = odds_of(game.rules, game.fight, game.rules.verbs["cast"], 0, Order("cast", (2,), "zap"))
    assert found.drop == pytest.approx(10 / 20)


def test_the_odds_of_a_cure_grow_point_by_point():
    priest = caster("cleric", 1, spell(healing="1d20"), wounds=50)
    assert odds("cast zap hero", priest).expected_healing == pytest.approx(10.5)


@cases(("thac0", "lowest", "chance"), [(20, 18, 3 / 20), (20, 10, 6 / 20), (1, 2, 19 / 20)])
def test_the_odds_of_a_grip_count_the_faces_that_both_hit_and_take_hold(thac0, lowest, chance):
    hugger = hero(thac0=thac0, damage=[{"dice": 1, "grip": {"damage": 4, "pins": True, "roll": lowest}}])
    assert odds("attack foe", hugger).chance(lambda result: "seized" in result.gained) == pytest.approx(chance)


def test_an_archer_who_steps_up_is_given_the_melee_weapon():
    played = scene(hero(weapons=[BOW, "mace"]), foe(zone=2), hero="move 2 then attack foe")
    assert played["hero"].previous.thing == "mace"


def test_the_weapon_that_was_thrown_slays_nobody():
    dagger = {"name": "Dirk", "damage": 1, "plus": 1, "thrown": True, "melee": True, "range": [10, 20, 30], "supply": 1}
    fight, slayer, _ = position(hero(weapons=[dagger]), foe(hit_only_by=1, conditions=["held"]))
    slayer.spent = (slayer.sheet.arms[0].id,)
    refusal = BOOK.rules.verbs["finish"].why_not_at(fight, slayer, Order("finish", (1,)), fight.combatants[1])
    assert refusal.key == "cannot-slay"


def test_the_method_that_a_script_has_planned_for_this_round_is_the_current_one():
    script = {"initiative": ["individual", "group"]}
    assert [verdict(f"initiative {method}", script=script) for method in ("individual", "group")] == [
        "same-method",
        None,
    ]


def test_a_set_weapon_strikes_who_is_there_when_the_only_charge_is_for_another_zone():
    cast = hero(weapons=[SPEAR], **SURE), pal(zone=4), foe(zone=6, speed=9), mate(zone=2)
    played = scene(
        *cast,
        hero="set",
        foe="charge pal",
        mate="move 1",
        first=None,
        dice={"party.initiative": [5], "enemies.initiative": [1]},
    )
    assert lost(played, "mate") == [5]


def test_a_set_weapon_of_someone_listed_late_strikes_and_spares_a_charger_who_is_slain():
    spear = {"weapons": [SPEAR]} | SURE
    cast = hero(), pal(**spear), pal(name="Pal2", **spear), foe(zone=3, hp=10), mate(zone=6)
    played = scene(*cast, pal="set", orders={"pal2": ["set"]}, foe="charge pal", first="enemies")
    assert [event.who for event in played.events("meets-charge")] == [1]


def test_the_undead_who_are_destroyed_on_this_count_are_not_turned():
    fight, priest, skeleton = position(foe(use="skeleton"))
    slay(Referee(BOOK.rules, fight, 1, {}), skeleton)
    assert undead_foes(fight, priest) == []


def test_a_slowed_brute_who_cannot_swing_this_round_still_shoots():
    archer = foe(weapons=["mace", BOW | {"rate_of_fire": "2"}], conditions=["slowed"], zone=1, thac0=-9)
    assert lost(scene(archer, foe="brute", multiple_attacks=True), "hero") == [5]


def test_a_brute_of_the_party_leaves_the_things_to_its_player():
    things = [{"name": "gong", "zone": 1, "who": ["hero"]}]
    assert scene(hero="brute", field=FIELD, top={"things": things})["hero"].previous.verb == "attack"


@cases(
    ("first", "dice", "moves"),
    [("party", {}, False), (None, {"party.initiative": [4], "enemies.initiative": [5]}, True)],
)
@cases("condition", ["entangled", "afraid"])
def test_a_spell_cancels_a_move_of_a_later_count_and_not_one_of_its_own(condition, first, dice, moves):
    cast = caster("mage", 1, spell(condition=condition, duration=3)), foe(zone=3, **FIVE)
    played = scene(*cast, hero="cast zap foe", foe="move 1 then attack hero", first=first, dice=dice)
    assert lost(played, "hero") == [5 * moves]


@cases("order", ["withdraw", "flee"])
def test_being_entangled_first_cancels_a_retreat(order):
    cast = caster("mage", 1, spell(condition="entangled", duration=3)), pal(zone=2, **FIVE), foe(zone=2)
    played = scene(*cast, hero="cast zap foe", foe=order, first="party")
    # It never turns its back, so it draws no free attack.
    assert (played["foe"].zone, lost(played, "foe")) == (2, [0])


@cases(("waves_done", "goal"), [(0, 3), (1, 2)])
def test_a_push_shortens_only_an_advance_that_is_still_to_come(waves_done, goal):
    fight, _, mover = position(foe(zone=4), field=FIELD)
    mover.order, mover.waves_done = Order("move", zone=2), waves_done
    BOOK.field_hooks.place(Referee(BOOK.rules, fight, 1, {}), mover, 5)
    assert mover.order.zone == goal


@cases(("manner", "cover"), [("melee", 0), ("fired", 4)])
def test_cover_does_not_count_against_someone_who_will_come_up_and_strike(manner, cover):
    fight, attacker, hidden = position(foe(zone=2))
    hidden.conditions["cover-half"] = LASTING
    assert dict(to_hit(fight, attacker, hidden, manner, ())).get("cover", 0) == cover


def test_being_entangled_after_one_attack_does_not_cost_the_second():
    cast = caster("mage", 1, spell(condition="entangled")), foe(zone=2, attacks="2", **FIVE)
    assert lost(scene(*cast, hero="cast zap foe", foe="move 1 then attack hero", first="enemies"), "hero") == [10]


def test_a_wind_up_spoils_a_long_spell():
    smash = [{"name": "smash", "results": [{"do": "harm", "dice": 7}]}]
    mage = caster("mage", 1, spell(damage=5, casting_time="2 rounds"))
    assert lost(scene(mage, foe(wind_ups=smash), hero="cast zap foe", rounds=2, spell_disruption=True), "foe") == [0]


def test_no_wind_up_begins_while_its_owner_cannot_act_or_no_foe_could_answer_it():
    smash = {"wind_ups": [{"name": "smash", "results": [{"do": "harm", "dice": 7}]}]}
    held = {"conditions": ["held"]}
    for cast, loss in (
        ((foe(**smash | held),), 0),
        ((hero(**held), foe(**smash)), 0),
        ((pal(**held), foe(**smash)), 7),
    ):
        played = scene(*cast)
        assert (lost(played, "hero"), len(played.events("winds-up"))) == ([loss], bool(loss))


def test_a_guard_who_is_stunned_guards_no_more_from_that_count():
    cast = pal(), caster("mage", 1, spell(condition="stunned"), name="Foe"), mate()
    frames = scene(*cast, hero="guard pal", foe="cast zap hero", field=FIELD, first="enemies").game.all_frames()
    assert [frame.fight.combatants[0].is_guarding for frame in frames if frame.event.key == "waits"] == [True, False]


def test_a_wind_up_at_someone_who_has_fallen_misses():
    smash = [{"name": "smash", "at": "target", "results": [{"do": "harm", "dice": 7}]}]
    played = scene(hero(hp=5), pal(), foe(wind_ups=smash), mate(**FIVE), mate="attack hero", deaths_door=True)
    assert len(played.events("wind-up-misses")) == 1


def test_whoever_a_second_phase_fells_falls_at_once():
    boss = foe(hp=10, boss={"second_phase": {"results": [{"do": "harm", "dice": 100}]}})
    played = scene(hero(**FIVE), pal(speed=1, **FIVE), boss, hero="attack foe", pal="attack foe")
    assert (played.game.outcome.winner, lost(played, "foe")) == ("enemies", [5])


def test_a_minion_that_a_hazard_fells_feeds_its_boss_no_more():
    boss = foe(zone=6, wounds=9, boss={"feeds_on": ["mate"], "feeds": 5})
    assert lost(scene(boss, mate(zone=3, hp=5), **ground(3, hazard=5)), "foe") == [9]


def test_reaching_a_zone_wins_on_that_count():
    cast = (foe(zone=6, weapons=[BOW], **SURE),)
    played = scene(*cast, hero="move 3", foe="attack hero", top={"goals": [{"kind": "reach", "zone": 3}]})
    assert (played.game.outcome.how, lost(played, "hero")) == ("reach", [0])


def test_an_area_passes_over_the_immune():
    cloud = spell(shape="zone", condition="nauseated", duration=2, lasting={"rounds": 3})
    played = scene(caster("mage", 1, cloud), foe(zone=4, immune=["poison"]), hero="cast zap zone 3", foe="move 3")
    assert (zones(played, "foe"), played.events("area-entered")) == ([3], [])


def test_a_dispel_leaves_an_area_in_another_zone_even_its_casters_own():
    spells = (
        spell(shape="zone", condition="silenced", lasting={"rounds": 4}),
        spell("Dispel", shape="zone", dispels=True),
    )
    played = scene(caster("mage", 1, *spells), foe(zone=3), hero=["cast zap foe", "cast dispel zone 5"])
    assert len(played.game.fight.areas) == 1


def test_a_spell_that_shares_a_dispels_count_is_not_spoiled_whoever_is_listed_first():
    cast = (
        caster("mage", 5, spell("Dispel", shape="zone", dispels=True)),
        caster("mage", 5, spell(damage=5), name="Foe", zone=3),
    )
    played = scene(*cast, hero="cast dispel foe", foe="cast zap hero", **TOGETHER)
    assert (played.rolls("hero", "dispel"), lost(played, "hero")) == ([], [5])


def test_a_helpful_spell_meets_no_image():
    priest = caster("cleric", 1, spell(healing=5, to_hit="always"), thac0=-20)
    assert scene(priest, pal(conditions=["mirrored"]), hero="cast zap pal").rolls("hero", "image") == []


def test_the_leechs_tooth_heals_a_bearer_on_its_last_point_but_not_one_who_has_just_lost_it():
    for hp, health in ((5, 0), (6, 2)):
        cast = hero(**FIVE), pal(), foe(relics=["leech-tooth"], hp=hp, **FIVE), mate()
        assert scene(*cast, hero="attack foe", foe="attack hero", **TOGETHER)["foe"].health == health


def test_a_spell_that_is_held_sets_off_no_relic():
    mage = caster("mage", 5, "fireball", relics=["afterimage"])
    keys = {"first": "enemies", "script": {"answers": {"hero": ["hold"]}}}
    assert bears(scene(mage, foe(zone=3), hero="cast fireball foe", foe="move 4", **keys), "hero") == set()


def test_no_relic_acts_at_the_start_of_a_round_for_a_bearer_who_is_down():
    cast = hero(relics=["doorkeeper"], hp=5), pal(), foe(**FIVE)
    played = scene(*cast, foe="attack hero", rounds=2, deaths_door=True, **ground(1, abreast=2))
    assert len(played.events("relic-gives")) == 1


def test_a_summoned_creature_is_kept_at_bay():
    summoner = caster("mage", 1, spell(summons="wolf", duration=9, shape="self"), name="Foe")
    orders, dice = {"summoned-wolf-1": ["attack hero"]}, {"summoned-wolf-1.attack": [20]}
    played = scene(hero(conditions=["protected"]), summoner, foe="cast zap", orders=orders, dice=dice, rounds=2)
    assert lost(played, "hero") == [0]


def test_cover_is_nothing_in_melee():
    assert needs(scene(hero(), foe(zone=2), hero="move 2 then attack foe", field={"cover": {"half": [2]}})) == [15]
    assert odds("move 2 then attack foe", hero(), foe(zone=2), field={"cover": {"half": [2]}}).hit == pytest.approx(
        6 / 20
    )


def test_an_attacker_whose_target_has_left_does_not_stop_for_a_foe_in_a_full_zone():
    cast = pal(zone=2), foe(zone=3), mate(zone=2, conditions=["held"])
    played = scene(*cast, hero="move 3 then attack foe", foe="withdraw", first="enemies", **ground(2, abreast=1))
    assert zones(played, "hero") == [3]


def test_a_backstab_is_lost_when_its_victim_has_left_even_if_the_thief_shot_last_round():
    thief = caster("thief", 1, weapons=[BOW, "dagger"], conditions=["invisible"])
    orders = {"hero": ["attack mate", "backstab foe"], "foe": ["wait", "withdraw"]}
    played = scene(thief, mate(zone=6), orders=orders, first="enemies")
    assert [roll.round for roll in played.rolls("hero", "attack")] == [1]
