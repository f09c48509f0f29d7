"""Orders whose target, weapon or ground is not the usual one."""

import pytest

from engine.adnd2e.actions.turning import undead_foes
from tests.engine.adnd2e.scripted import SURE, caster, foe, hero, lost, needs, odds, power, refused
from tests.support.adnd2e_scenes import (
    BOW,
    FIELD,
    FIVE,
    asked,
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
HELD = {"conditions": ["held"]}
SPEAR = {"name": "Spear", "damage": 5, "speed": 9, "braces": True}
BELL = {"id": "bell", "name": "bell", "zone": 2}


@cases(
    ("name", "foe_in", "foe_does", "keys", "is_asked"),
    [
        ("fireball", 4, "wait", {}, False),
        ("fireball", 4, "move 5", {}, True),
        ("fireball", 4, "move 5", ground(4, fuel=1), False),
        ("dispel-magic", 4, "move 5", {}, False),
        ("web", 4, "move 5", {}, False),
        ("web", 4, "move 3", {}, True),
        ("web", 2, "withdraw", {}, True),
    ],
)
def test_a_caster_is_asked_when_the_foe_has_left_the_area_unless_it_is_still_of_use(
    name, foe_in, foe_does, keys, is_asked
):
    cast = caster("mage", 9, name, zone=2), foe(zone=foe_in), mate(zone=3 if foe_in == 4 else 1, move=0)
    played = scene(*cast, hero=f"cast {name} foe", foe=foe_does, first="enemies", **keys)
    assert asked(played, "aim") == ["hero"] * is_asked


def test_a_spell_that_is_held_is_kept_and_does_not_show_an_invisible_caster():
    cast = caster("mage", 5, "fireball", conditions=["veiled"]), foe(zone=3)
    keys = {"first": "enemies", "script": {"answers": {"hero": ["hold"]}}}
    played = scene(*cast, hero="cast fireball foe", foe="move 4", **keys)
    assert (played["hero"].memorised, bears(played, "hero")) == (("fireball",), {"veiled"})


def test_a_casting_of_one_round_goes_off_in_that_round_and_one_of_two_in_the_next():
    for time, loss in (("1 round", 5), ("2 rounds", 0)):
        mage = caster("mage", 1, spell(damage=5, casting_time=time))
        assert lost(scene(mage, hero="cast zap foe"), "foe") == [loss]


def test_silence_stops_neither_a_wand_nor_a_potion_but_a_scroll():
    mage = caster("mage", 5, items=[power(damage=5), "scroll-of-shield"], conditions=["silenced"])
    assert lost(scene(mage, hero="use gaze foe"), "foe") == [5]
    assert verdict("use scroll-of-shield", mage) == "in-silence"


def test_an_area_for_persons_may_be_aimed_by_way_of_a_beast():
    mage = caster("mage", 1, spell(shape="zone", condition="held", persons_only=True))
    assert verdict("cast zap foe", mage, foe(person=False, zone=2)) is None


def test_a_closing_attacker_does_not_stop_in_a_zone_that_has_filled():
    cast = hero(**FIVE | {"speed": 5}), pal(zone=3), foe(zone=3), mate(zone=2, move=0)
    played = scene(*cast, hero="move 2 then attack mate", pal="move 2", **ground(2, abreast=1))
    assert (zones(played, "hero", "pal"), lost(played, "mate")) == ([1, 2], [0])


@cases("order", ["shove foe", "work bell"])
def test_leaving_a_melee_to_shove_or_to_work_takes_a_withdrawal(order):
    keys = {"field": FIELD, "top": {"things": [BELL]}}
    assert verdict(f"move 2 then {order}", hero(zone=3), foe(zone=2), mate(zone=3), **keys) == "must-withdraw"
    assert verdict(f"move 2 then {order}", hero(zone=3), foe(zone=2), **keys) is None


def test_a_thing_is_worked_from_its_own_zone():
    assert verdict("work bell", field=FIELD, top={"things": [BELL]}) == "thing-elsewhere"


@cases(
    ("weapons", "victim", "refusal"),
    [
        (["long-sword"], {"hit_only_by": 1}, "cannot-slay"),
        (["long-sword", "dagger+1"], {"hit_only_by": 1}, None),
        (["long-sword", "long-bow+1"], {"hit_only_by": 1}, "cannot-slay"),
        (["long-sword"], {"regeneration": 3}, "cannot-slay"),
        (["torch"], {"regeneration": 3}, None),
    ],
)
def test_slaying_takes_a_melee_weapon_that_can_do_it(weapons, victim, refusal):
    assert verdict("finish foe", hero(weapons=weapons), foe(**HELD | victim)) == refusal


def test_a_helpless_friend_is_nobody_to_finish():
    assert verdict("finish foe", pal(**HELD)) == "nobody-helpless"


@cases("verb", ["finish", "bind"])
def test_a_boss_spends_resolve_rather_than_be_slain_or_bound(verb):
    played = scene(foe(boss={"resolve": 1}, **HELD), hero=f"{verb} foe")
    assert (played["foe"].status, played["foe"].boss.resolve) == ("up", 0)


@cases(("hp", "status"), [(5, "dead"), (6, "surrendered")])
def test_a_foe_who_is_killed_on_the_same_count_is_not_bound(hp, status):
    played = scene(hero(**FIVE), pal(), foe(hp=hp, **HELD), hero="attack foe", pal="bind foe")
    assert (played["foe"].status, played.game.outcome.winner) == (status, "party")


def test_a_foe_who_is_bound_on_the_same_count_is_not_slain():
    assert scene(pal(), foe(**HELD), hero="bind foe", pal="finish foe")["foe"].status == "surrendered"


def test_the_unconscious_are_not_bound():
    orders = {"hero": ["attack foe", "bind foe"], "mate": ["wait"] * 2}
    sides = hero(**FIVE), [foe(hp=5), mate(zone=6)]
    assert refused(*sides, orders=orders, rounds=2, deaths_door=True) == "nobody-helpless"


@cases("condition", ["prone", "entangled"])
def test_nobody_charges_who_cannot_run(condition):
    assert verdict("charge foe", hero(conditions=[condition]), foe(zone=3)) == "cannot-run"


@cases("order", ["charge foe", "set"])
def test_no_move_comes_before_a_charge_or_a_set_weapon(order):
    assert verdict(f"move 2 then {order}", hero(weapons=[SPEAR]), foe(zone=4)) == "too-far-to-act"


def test_a_set_weapon_gains_2_on_initiative_and_strikes_whoever_has_walked_up():
    played = scene(hero(weapons=[SPEAR], **SURE), foe(zone=2), hero="set", foe="move 1", first="enemies")
    assert (played.rolls("hero", "attack")[0].count, lost(played, "foe")) == (10 + 9 - 2, [5])


def test_a_set_weapon_strikes_the_charger_who_is_coming_for_it_and_only_once():
    cast = hero(weapons=[SPEAR], **SURE), pal(), foe(zone=3), mate(zone=3), foe(name="Slow", zone=3, speed=1)
    orders = {"slow": ["charge hero"]}
    played = scene(*cast, hero="set", foe="charge pal", mate="charge hero", orders=orders, first="enemies")
    assert lost(played, "foe", "mate", "slow") == [0, 2 * 5, 0]


def test_a_set_weapon_ignores_a_charge_into_another_zone_and_a_friends():
    cast = hero(weapons=[SPEAR], **SURE), pal(zone=2), foe(zone=4)
    assert lost(scene(*cast, hero="set", foe="charge pal", first="enemies"), "foe") == [0]
    cast = hero(weapons=[SPEAR], zone=3, **SURE), pal(), foe(zone=3, **HELD)
    assert lost(scene(*cast, hero="set", pal="charge foe"), "pal") == [0]


def test_a_second_set_weapon_does_not_strike_a_charger_who_is_already_slain():
    spear = {"weapons": [SPEAR]} | SURE
    cast = hero(**spear), pal(**spear), foe(zone=3, hp=10), mate(zone=3)
    played = scene(*cast, hero="set", pal="set", foe="charge pal", mate="charge hero", first="enemies")
    assert [event.who for event in played.events("meets-charge")] == [0, 1]


def test_a_set_weapon_waits_for_a_charge_that_comes_after_its_count():
    cast = hero(weapons=[SPEAR | {"speed": 0}], **SURE), foe(zone=3), mate(zone=6)
    assert lost(scene(*cast, hero="set", foe="charge hero", mate="move 5"), "foe") == [2 * 5]


@cases(
    ("own", "victim", "refusal"),
    [
        ("invisible", {}, None),
        ("hidden", {"person": False, "speaks": True}, None),
        ("hidden", {"person": True, "speaks": False}, None),
        ("hidden", {"person": False, "speaks": False, "undead": True}, None),
        ("hidden", {"person": False, "speaks": False}, "no-back-to-stab"),
    ],
)
def test_who_can_be_backstabbed(own, victim, refusal):
    assert verdict("backstab foe", caster("thief", 1, weapons=["dagger"], conditions=[own]), foe(**victim)) == refusal


def test_the_off_hand_strikes_with_a_backstab():
    thief = caster("thief", 1, weapons=["short-sword"], off_hand="dagger", conditions=["hidden"])
    assert len(needs(scene(thief, hero="backstab foe"))) == 2


def test_the_odds_of_a_backstab_count_the_high_ground_that_it_moves_to():
    thief = caster("thief", 1, weapons=["dagger"], conditions=["hidden"])
    chance = odds("move 2 then backstab foe", thief, foe(zone=2), field={"high_ground": [1]}).hit
    assert chance == pytest.approx((21 - (15 - 4)) / 20)


def test_only_a_priest_turns_and_the_living_among_the_undead_are_no_hindrance():
    skeleton = foe(use="skeleton")
    assert verdict("turn", caster("fighter", 5), skeleton) == "cannot-turn"
    assert verdict("turn", caster("cleric", 5), skeleton, mate()) is None


@cases("fate", ["turned", "cowering"])
def test_the_undead_are_not_turned_twice(fate):
    fight, priest, skeleton = position(foe(use="skeleton"))
    skeleton.conditions[fate] = 0
    assert undead_foes(fight, priest) == []


def test_turning_does_not_give_back_a_spent_potion():
    priest = caster("cleric", 1, items=["potion-of-healing"])
    played = scene(priest, foe(use="wight", zone=6), hero=["use potion-of-healing", "turn"], dice={"hero.turn": [1]})
    assert "potion-of-healing" in played["hero"].spent


@cases(
    ("thing", "foe_keys", "orders"),
    [
        ({"side": "enemies"}, {"zone": 4}, ["work", "move"]),
        ({"side": "enemies"}, {"zone": 5}, ["move", "work"]),
        ({"side": "enemies"}, {"zone": 4, **HELD}, ["work"]),
        ({}, {"zone": 4}, ["move", "move"]),
        ({"who": ["mate"]}, {"zone": 4}, ["move", "work"]),
    ],
)
def test_a_brute_works_its_own_sides_thing_if_it_is_named_or_the_first_who_stands_by_it(thing, foe_keys, orders):
    things = [BELL, {"id": "gong", "name": "gong", "zone": 4} | thing]
    cast = foe(move=6, **foe_keys), mate(zone=4, move=6)
    played = scene(*cast, foe="brute", mate="brute", field=FIELD, top={"things": things})
    assert [answer.order.verb for answer in played.game.journal if answer.who] == orders


@cases(("hero_in", "zone"), [(1, 6), (3, 3)])
def test_a_named_brute_makes_for_its_thing_unless_it_is_in_melee(hero_in, zone):
    things = [{"name": "gong", "zone": 6, "who": ["foe"]}]
    assert zones(scene(hero(zone=hero_in), foe(zone=3), foe="brute", field=FIELD, top={"things": things}), "foe") == [
        zone
    ]


def test_a_brute_works_a_thing_once_even_if_it_repeats_and_a_hero_does_not():
    things = [{"name": "gong", "zone": 1, "side": "enemies", "repeats": True}]
    played = scene(hero="brute", foe="brute", rounds=2, field=FIELD, top={"things": things})
    verbs = [(answer.who, answer.order.verb) for answer in played.game.journal if answer.question == "declare"]
    assert verbs == [(1, "work"), (0, "attack"), (1, "attack"), (0, "attack")]


def test_a_slowed_archer_shoots_in_every_round_with_a_bow_that_fires_twice():
    archer = hero(weapons=[BOW | {"rate_of_fire": "2"}], conditions=["slowed"])
    assert verdict("attack foe", archer, foe(zone=3), multiple_attacks=True) is None


def test_a_reloading_crossbow_does_not_keep_a_sling_idle():
    shooter, orders = hero(weapons=["heavy-crossbow", "sling"]), ["attack foe", "attack foe with sling"]
    assert len(needs(scene(shooter, foe(zone=3), hero=orders, multiple_attacks=True))) == 2


def test_an_item_goes_off_on_its_count_however_long_its_spell_takes_to_cast():
    played = scene(hero(items=[power(damage=5, casting_time="1 round")]), hero="use gaze foe")
    assert [(event.count, event.amount) for event in played.events("spell-hurts")] == [(1 + 3, 5)]


def test_binding_the_last_foe_wins_on_that_count_and_it_is_bound_once():
    played = scene(
        pal(), pal(name="Pal2", speed=5), foe(**HELD), hero="bind foe", pal="bind foe", orders={"pal2": ["attack foe"]}
    )
    assert [event.key for event in played.game.events[-2:]] == ["bound", "ended"]
    assert len(played.events("bound")) == 1
