"""The manoeuvres. Every figure is worked out by hand from the rules."""

from tests.engine.existence.scripted import (
    ARMED,
    AXE,
    BOMB,
    CHEST,
    CLUB,
    LANDS,
    LANDS_TWICE,
    LASER,
    MISSES,
    PINS,
    PISTOL,
    REPEAT_GUARD,
    SABRE,
    attacks,
    cases,
    duel,
    fought,
    hit,
    refused,
    scene,
    shows,
    turns,
)
from tests.support.fights import refusal

SAVE = "options = { called_head_save = true }"


@shows("grapple")
def test_a_pinned_foe_neither_acts_nor_parries_until_a_contest_is_lost():
    orders = {"a": ["grapple b", "hold", "hold"], "c": ["touch b", "wait", "wait"], "b": ["wait"]}
    dice = LANDS | {"a.strength": [10, 10, 90], "b.strength": [50, 50, 50], "c.attack": [1]}
    played = fought({"a": "", "c": ""}, {"b": ""}, orders, dice, rounds=3)
    assert (attacks(played), attacks(played, "c")) == ([(7, 2, True)], [(1, 1, True)])
    assert (turns(played, "b"), played["b"].conditions, played["b"].health) == ([3], {}, 50)


@shows("strength-contest")
@cases(("strength", "mine", "theirs", "held"), [(60, 39, 30, 1), (60, 40, 30, 0), (200, 96, 50, 1)])
def test_the_wider_margin_wins_but_not_a_tie(strength, mine, theirs, held):
    dice = LANDS | {"a.strength": [mine], "b.strength": [theirs]}
    played = duel(f"strength = {strength}", "", {"a": ["grapple b"]}, dice, order="ba")
    assert ("held" in played["b"].conditions) == held


def test_a_holder_can_only_hold_or_let_go():
    assert refused("", "", {"a": ["grapple b", "attack b"]}, PINS, rounds=2) == "busy-holding"
    assert turns(duel("", "", {"a": ["grapple b", "release"], "b": ["wait"]}, PINS, rounds=2), "b") == [2]
    assert refused("", "", {"a": ["hold"]}) == "holds-nobody"


def test_a_holder_who_is_tripped_lets_go():
    orders = {"a": ["grapple b"], "c": ["trip a"]}
    played = fought({"a": ""}, {"c": "", "b": ""}, orders, PINS | {"c.attack": [9], "a.parry": [1]})
    assert turns(played, "b") == [1]


def test_one_clings_to_something_two_sizes_bigger_which_acts_but_cannot_get_away():
    dice = LANDS | {"a.strength": [1, 1], "b.strength": [99, 99]}
    orders = {"a": ["grapple b", "hold"], "b": ["move 3", "flee"]}
    played = duel("", 'size = "huge"', orders, dice, rounds=2, top="field = { zones = 3 }")
    assert (played["a"].zone, list(played["a"].conditions)) == (3, ["clinging"])
    assert (played["b"].status, played["b"].conditions) == ("up", {})
    assert "held" in duel("", 'size = "large"', {"a": ["grapple b"]}, PINS, order="ba")["b"].conditions


@shows("disarm")
def test_a_disarmed_brute_spends_its_turn_picking_up():
    played = duel("", ARMED, {"a": ["disarm b"], "b": []}, LANDS)
    assert (attacks(played), played["b"].health) == ([(7, 2, True)], 50)
    assert [event.key for event in played.game.events[-3:-1]] == ["disarms", "picks-up"]


def test_a_two_handed_weapon_takes_two_successes_in_one_round():
    two_handed = f"weapons = [{AXE}]; assaults = 2"
    played = duel("assaults = 2", two_handed, {"a": ["disarm b"] * 2}, LANDS_TWICE, order="ba")
    assert played["b"].conditions == {"disarmed": 0}
    dice = LANDS_TWICE | {"b.attack": [1, 1], "a.parry": [5, 5]}
    played = duel("", two_handed, {"a": ["disarm b"] * 2, "b": []}, dice, rounds=2)
    assert ([roll.round for roll in played.rolls("b", "attack")], played["b"].conditions) == ([1, 2], {})


def test_a_weapon_can_be_shot_out_of_a_hand_and_stays_where_it_fell():
    orders = {"a": ["disarm b", "wait"], "b": ["move 2", "pick-up"]}
    assert refused(f"weapons = [{PISTOL}]", f"{ARMED}; zone = 3", orders, LANDS, rounds=2) == "lies-elsewhere"


@shows("trip")
def test_the_fallen_lose_all_their_assaults_but_still_parry():
    orders = {"a": ["trip b", "attack b", "wait"], "b": ["wait"]}
    played = duel("assaults = 2", "assaults = 3", orders, {"a.attack": [9, 4], "b.parry": [1, 4]}, rounds=2)
    assert (attacks(played), turns(played, "b"), played["b"].health) == ([(7, 2, True), (4, 5, False)], [2], 50)


@shows("called-shot")
def test_a_called_shot_rolls_no_location_and_is_the_only_assault():
    played = duel(f"{ARMED}; assaults = 3", "", {"a": ["called-shot b left-knee"]}, LANDS | {"a.damage": [3, 4]})
    assert attacks(played) == [(5, 2, True)]
    assert (played["b"].health, played["b"].conditions) == (43, {"left-leg-useless": 0})


@shows("characteristic-roll")
@cases(("roll", "status"), [(49, "up"), (50, "up"), (51, "unconscious"), (70, "unconscious")])
def test_the_house_rule_lets_constitution_resist_a_called_head_shot(roll, status):
    dice = LANDS | {"a.damage": [3, 4], "b.constitution": [roll]}
    played = duel(ARMED, "", {"a": ["called-shot b head"]}, dice, top=SAVE, order="ba")
    assert (played["b"].status, played["b"].health) == (status, 43)


def test_without_the_house_rule_a_called_head_shot_fells():
    played = duel(ARMED, "", {"a": ["called-shot b head"]}, LANDS | {"a.damage": [1, 1]}, order="ba")
    assert played.game.outcome.winner == "party"


@shows("knock-out")
@cases(("roll", "conditions"), [(70, {"knocked-out": 20}), (49, {})])
def test_a_knock_out_lasts_as_many_rounds_as_the_roll_failed_by(roll, conditions):
    played = duel(f"weapons = [{CLUB}]", "", {"a": ["knock-out b"]}, LANDS | {"b.constitution": [roll]}, order="ba")
    assert (attacks(played), played["b"].conditions, played["b"].health) == ([(7, 2, True)], conditions, 50)


def test_someone_knocked_out_for_two_rounds_misses_two_turns():
    orders = {"a": ["knock-out b", "wait", "wait"], "b": ["wait"]}
    played = fought({"a": f"weapons = [{CLUB}]"}, {"b": "", "c": ""}, orders, LANDS | {"b.constitution": [52]}, 3)
    assert turns(played, "b") == [3]


@shows("untouchable")
def test_untouchable_lasts_from_one_turn_to_the_next():
    orders = {"a": ["attack b"] * 3, "b": ["untouchable", "wait", "wait"]}
    played = duel("", "parry = 1", orders, {"a.attack": [1] * 3, "b.parry": [2] * 3}, rounds=3)
    assert [needed for _, needed, _ in attacks(played)] == [4, 9, 4]


@shows("area-attack")
@cases(
    ("keys", "order", "damage"),
    [
        ('items = ["explosive-potion"]', "use explosive-potion b", [3, 4]),
        ('items = ["explosive-potion"]', "attack b with explosive-potion", [3, 4]),
        ('weapons = [{ name = "Bomb", damage = "1d10", kind = "grenade" }]; damage_bonus = 5', "attack b", [7]),
    ],
)
def test_one_roll_against_a_whole_zone_allies_too(keys, order, damage):
    sides = {"a": keys, "ally": "zone = 2"}, {"b": "zone = 2", "c": "zone = 2", "far": "zone = 3"}
    dice = {"a.attack": [2], "ally.parry": [1], "b.parry": [5], "c.parry": [6], "a.damage": damage}
    played = fought(*sides, {"a": [order]}, dice)
    assert [c.health for c in played.game.fight.combatants] == [50, 43, 43, 50, 50]
    assert (played.rolls("a", "attack")[0].total, played["a"].items) == (6, ())


@shows("touch")
def test_a_touch_meets_a_bare_die_and_does_no_harm():
    played = duel(f"{ARMED}; attack = 1", "parry = 9", {"a": ["touch b"]}, {"a.attack": [5], "b.parry": [5]})
    assert (attacks(played), played["b"].health) == ([(6, 6, True)], 50)


@shows("vehicle")
@cases("order", ["disarm b", "trip b", "called-shot b head", "knock-out b"])
def test_a_vehicle_rules_out_four_manoeuvres_both_ways(order):
    armed = f"weapons = [{CLUB}]"
    assert refused(f"{armed}; vehicle = true", armed, {"a": [order]}) == "from-a-vehicle"
    assert refused(armed, f"{armed}; vehicle = true", {"a": [order]}) == "in-a-vehicle"


def test_a_vehicle_gives_no_surprise():
    dice = {"a.attack": [6], "b.parry": [5], "a.location": [CHEST], "a.damage": [1]}
    played = duel("vehicle = true", "", {"a": ["attack b"]}, dice, top='field = { surprise = "enemies-ambushed" }')
    assert attacks(played) == [(6, 6, True)]


@cases(
    ("a", "b", "order", "reason"),
    [
        (f"weapons = [{CLUB}]", "helmet = true", "knock-out b", "wears-helmet"),
        ("", "", "knock-out b", "needs-blunt"),
        (ARMED, "", "knock-out b", "needs-blunt"),
        ("", 'weapons = ["claws"]', "disarm b", "natural-weapons"),
        ("", "", "disarm b", "empty-handed"),
        (f"weapons = [{PISTOL}]", "", "touch b", "cannot-touch-with"),
        (f"weapons = [{LASER}]", "", "touch b", "cannot-touch-with"),
        ('weapons = ["grenade"]', "", "touch b", "cannot-touch-with"),
        (f"weapons = [{PISTOL}]", "zone = 2", "trip b", "out-of-reach"),
        ('weapons = ["blowpipe"]', "zone = 4", "attack b with blowpipe", "out-of-range"),
        ("vehicle = true", "", "untouchable", "from-a-vehicle"),
        ("", 'lacks = ["legs"]', "trip b", "no-legs"),
        ("", 'lacks = ["eyes"]', "called-shot b left-eye", "lacks-part"),
        ("", "", "called-shot b nose", "no-such-part"),
        ('conditions = ["right-arm-useless", "left-arm-useless"]', "", "grapple b", "needs-an-arm"),
        ("", "", "pick-up", "nothing-dropped"),
        ("", "", "surface", "needs-no-air"),
        ("", "", "use bandage", "has-no-items"),
        ("", "", "power spark b", "has-no-powers"),
        ("", "", "talk pay", "nobody-listens"),
        ("", "", "attack a", "not-a-foe"),
        ("", "", "attack b with sabre", "has-no-such"),
    ],
)
def test_an_illegal_order_is_refused_with_its_reason(a, b, order, reason):
    assert refused(a, b, {"a": [order]}) == reason


def test_the_house_rule_gives_no_save_to_other_parts_or_to_a_chance_blow():
    called = duel(ARMED, "", {"a": ["called-shot b left-knee"]}, LANDS | {"a.damage": [1, 1]}, top=SAVE)
    chance = duel(ARMED, "", {"a": ["attack b"]}, hit(1), top=SAVE, order="ba")
    assert (called["b"].conditions, chance["b"].conditions) == ({"left-leg-useless": 0}, {"concussed": 0})


@cases(
    ("keys", "allowed"),
    [("", True), (f"weapons = [{BOMB}]", True), (f'{ARMED}; disciplines = ["bare-hand-combat"]', True), (ARMED, False)],
)
def test_a_called_shot_with_bare_hands_is_for_the_trained_or_the_unarmed(keys, allowed):
    orders = {"a": ["called-shot b head with bare-hands"]}
    if allowed:
        assert attacks(duel(keys, "", orders, MISSES)) == [(-3, 10, False)]
    else:
        assert refused(keys, "", orders) == "has-no-such"


def test_someone_in_a_vehicle_can_be_attacked():
    assert duel(ARMED, "vehicle = true", {"a": ["attack b"]}, hit())["b"].health == 48


@cases(
    ("order", "dice"),
    [
        ("attack a", hit(50, by="c", on="a")),
        ("attack a", hit(damage=[10, 10], by="c", on="a")),
        ("power stasis a", {"a.resist": [99]}),
        ("knock-out a", {"c.attack": [9], "a.parry": [1], "a.constitution": [99]}),
        ("grapple a", {"c.attack": [9], "a.parry": [1], "c.strength": [1], "a.strength": [99]}),
    ],
)
def test_a_holder_who_is_stunned_felled_or_held_lets_go(order, dice):
    rescuer = f'weapons = [{SABRE}, {CLUB}]; powers = ["stasis"]'
    dice = dice | {key: faces + dice.get(key, []) for key, faces in PINS.items()}
    played = fought({"a": "energy = 20", "d": ""}, {"c": rescuer, "b": ""}, {"a": ["grapple b"], "c": [order]}, dice)
    assert turns(played, "b") == [1]


@cases(("wounded", "conditions"), [([], {"held": 0}), (["left-arm-useless"], {})])
def test_a_hold_needs_one_arm(wounded, conditions):
    orders, dice = {"a": ["grapple b"], "c": ["attack a"]}, PINS | hit(56, by="c", on="a")
    played = fought({"a": f"conditions = {wounded}"}, {"b": "", "c": ARMED}, orders, dice, order="bac")
    assert played["b"].conditions == conditions


def test_a_hold_ends_when_either_of_the_two_goes_out():
    dice = PINS | {"c.attack": [5], "c.location": [1], "c.damage": [1, 1]}
    played = fought({"a": "", "c": ARMED}, {"b": "", "d": ""}, {"a": ["grapple b"], "c": ["attack b"], "b": []}, dice)
    assert (played["a"].conditions, played["b"].conditions) == ({}, {"concussed": 0})
    played = fought({"a": "", "c": ""}, {"b": ""}, {"a": ["grapple b", "surrender"], "b": ["wait"]}, PINS, rounds=2)
    assert turns(played, "b") == [2]


def test_a_won_grapple_ends_the_turn_and_a_lost_one_does_not():
    assert len(attacks(duel("assaults = 2", "", {"a": ["grapple b"], "b": []}, PINS))) == 1
    dice = {"a.attack": [9, 1], "b.parry": [1, 9], "a.strength": [99], "b.strength": [1]}
    assert len(attacks(duel("assaults = 2", "", {"a": ["grapple b", "attack b"]}, dice))) == 2


def test_nobody_is_pinned_twice_and_a_holder_does_not_move():
    text = scene({"a": "", "c": ""}, {"b": ""}, {"a": ["grapple b"], "c": ["grapple b"]}, PINS)
    assert refusal(text).key == "already-held"
    orders = {"a": ["move 2 then grapple b", "move 1 then hold"]}
    assert refused("", "zone = 2", orders, PINS, rounds=2) == "busy-holding"


def test_a_clinger_is_carried_only_by_what_it_clings_to():
    sides = {"a": 'size = "small"', "d": ""}, {"b": 'size = "large"', "c": ""}
    played = fought(*sides, {"a": ["grapple b"], "c": ["move 2"]}, PINS, top="field = { zones = 2 }")
    assert (played["a"].zone, played["c"].zone) == (1, 2)


def test_someone_who_lets_go_of_a_creature_does_not_free_it_from_another():
    orders = {"a": ["grapple b", "release"], "c": ["grapple b", "hold"], "b": []}
    dice = LANDS | {"a.strength": [1], "b.strength": [99] * 3, "c.attack": [9], "c.strength": [1, 1]}
    played = fought({"a": 'size = "small"', "c": ""}, {"b": 'size = "large"'}, orders, dice, rounds=2)
    assert played["b"].conditions == {"held": 0}


@cases("order", ["trip b", "grapple b", "disarm b", "knock-out b", "touch b"])
def test_no_manoeuvre_works_on_the_unconscious(order):
    text = scene({"a": f"weapons = [{CLUB}]"}, {"b": f"{ARMED}; health = 0", "c": ""}, {"a": [order]})
    assert refusal(text).key == "already-out"


@cases(
    ("weapons", "order", "used"),
    [
        ([PISTOL, SABRE], "trip b", "sabre"),
        ([PISTOL], "trip b", "bare-hands"),
        ([SABRE, CLUB], "knock-out b", "club"),
        (['"plasma-blade"', SABRE], "touch b", "sabre"),
        (['"bow"', SABRE], "touch b", "sabre"),
        (['"bow"'], "touch b", "bare-hands"),
        ([BOMB, SABRE], "disarm b", "sabre"),
        ([BOMB], "disarm b", "bare-hands"),
    ],
)
def test_a_manoeuvre_is_made_with_the_first_weapon_that_suits(weapons, order, used):
    played = duel(f"weapons = [{', '.join(weapons)}]", ARMED, {"a": [order]}, MISSES)
    assert played["a"].last_order.thing == used


@cases("order", ["trip b", "disarm b"])
def test_a_manoeuvre_is_made_with_the_weapon_in_hand_if_it_suits(order):
    orders, dice = {"a": ["attack b with club", order]}, {"a.attack": [1, 1], "b.parry": [9, 9]}
    assert duel(f"weapons = [{SABRE}, {CLUB}]; assaults = 2", ARMED, orders, dice)["a"].last_order.thing == "club"


def test_a_thrown_stone_knocks_nobody_out_and_neither_is_the_headless_knocked_out():
    stone = 'weapons = [{ name = "Stone", damage = "1d10", kind = "blunt", range = 1 }]'
    assert refused(stone, "", {"a": ["knock-out b"]}) == "needs-blunt"
    assert refused(f"weapons = [{CLUB}]", 'lacks = ["head"]', {"a": ["knock-out b"]}) == "lacks-part"


def test_one_may_trip_a_creature_that_lacks_only_a_foot_and_touch_once_the_gun_is_useless():
    assert duel("", 'lacks = ["left-foot"]', {"a": ["trip b"]}, LANDS, order="ba")["b"].conditions == {"prone": 1}
    gunner = f'weapons = [{PISTOL}]; conditions = ["right-arm-useless"]'
    assert duel(gunner, "", {"a": ["touch b"]}, LANDS)["a"].touches == 1


def test_a_left_handed_weapon_is_disarmed_too():
    left_handed = 'weapons = [{ name = "Dirk", damage = "1d10", hand = "left" }]'
    assert duel("", left_handed, {"a": ["disarm b"]}, LANDS, order="ba")["b"].conditions == {"disarmed": 0}


def test_someone_with_one_assault_who_loses_it_loses_the_turn():
    played = duel("", f"weapons = [{AXE}]", {"a": ["disarm b", "wait"], "b": ["wait"]}, LANDS, rounds=2)
    assert turns(played, "b") == [2]


@cases("other", ["trip", "disarm"])
@cases(
    "before", [["disarm b", "trip b", "wait"], ["trip b", "disarm b", "wait"], ["disarm b", "wait", "trip b", "wait"]]
)
def test_a_turn_lost_to_a_trip_and_one_to_picking_up_both_protect_until_a_real_one(before, other):
    orders = {"a": [*before, f"{other} b"], "b": ["pick-up"]}
    assert refused("assaults = 2", ARMED, orders, LANDS_TWICE, rounds=3, top=REPEAT_GUARD) == "wary"


def test_picking_up_after_a_blow_to_the_hand_does_not_protect_from_a_disarm():
    orders = {"a": ["attack b", "disarm b"], "b": ["pick-up", "wait"]}
    played = duel(ARMED, ARMED, orders, hit(62) | LANDS_TWICE, rounds=2)
    assert played["b"].conditions == {"disarmed": 0}


def test_a_stun_does_not_protect_from_a_trip():
    played = duel("", 'conditions = ["stunned"]', {"a": ["wait", "trip b"], "b": []}, LANDS, rounds=2)
    assert len(played.events("trips")) == 1


def test_a_blast_spares_those_who_have_yielded_and_does_at_least_one():
    bomb = 'weapons = [{ name = "Bomb", damage = "1d10-9", kind = "grenade" }]'
    enemies = {"c": "zone = 2", "b": "zone = 2"}
    played = fought(
        {"a": bomb}, enemies, {"a": ["attack b"], "c": ["surrender"]}, LANDS | {"a.damage": [1]}, order="cab"
    )
    assert (played["b"].health, played["c"].health) == (49, 50)


def test_attacking_with_an_item_means_throwing_it_only_if_it_is_a_bomb():
    assert refused('items = ["bandage", "explosive-potion"]', "", {"a": ["attack b with bandage"]}) == "has-no-such"


def test_two_disarms_of_a_two_handed_weapon_do_not_count_towards_the_next():
    pair = f'weapons = [{AXE}, "maul"]'
    dice = LANDS_TWICE | {"b.attack": [1], "a.parry": [9], "c.attack": [9]}
    orders = {"a": ["disarm b"] * 2, "b": ["attack a with maul"], "c": ["disarm b"]}
    played = fought({"a": "assaults = 2", "c": ""}, {"b": pair}, orders, dice, order="abc")
    assert (len(played["b"].dropped), "off-balance" in played["b"].conditions) == (1, True)


def test_a_holder_has_no_assault_to_lose():
    dice = PINS | hit(29, [1], by="c", on="a") | {"a.strength": [1, 1], "b.strength": [99, 99]}
    orders = {"a": ["grapple b", "hold"], "b": [], "c": ["attack a", "wait"]}
    assert fought({"a": ""}, {"b": "", "c": 'disciplines = ["bare-hand-combat"]'}, orders, dice, 2).events("keeps-hold")


def test_a_hold_that_is_let_go_leaves_nothing_behind():
    assert duel("", "", {"a": ["grapple b", "release"], "b": ["wait"]}, PINS, rounds=2)["a"].conditions == {}


def test_whoever_falls_loses_their_guard_and_their_flight():
    for order in ("untouchable", "flee"):
        played = fought(
            {"a": ARMED}, {"b": "energy = 1", "c": ""}, {"a": ["attack b"], "b": [order]}, hit(), order="bac"
        )
        assert played["b"].conditions == {}


def test_a_fallen_weapon_cannot_be_struck_from_the_hand_again():
    assert refused("assaults = 2", ARMED, {"a": ["disarm b"] * 2}, LANDS) == "empty-handed"


def test_a_blast_spares_those_who_have_fled():
    orders, dice = {"a": ["wait", "attack b"], "c": ["flee"]}, LANDS | {"a.damage": [5]}
    enemies = {"b": "zone = 2", "c": "zone = 2"}
    played = fought({"a": f"weapons = [{BOMB}]"}, enemies, orders, dice, rounds=2, answers={"a": ["stay"]})
    assert (played["b"].health, played["c"].health) == (45, 50)


def test_a_weapon_named_like_a_kick_is_that_weapon():
    hooves = 'weapons = [{ name = "Kick", damage = "2d10", hands = 0 }]'
    assert duel(hooves, "", {"a": ["attack b with kick"]}, hit(damage=[3, 4]))["b"].health == 43


def test_picking_up_after_a_disarm_protects_even_if_one_fought_on_first():
    orders = {"a": ["disarm b", "wait", "disarm b"], "b": ["wait", "pick-up"]}
    assert refused("", ARMED, orders, LANDS, rounds=3, top=REPEAT_GUARD) == "wary"


@cases(("weapons", "named"), [([SABRE], "bare-hands"), ([SABRE, CLUB], "club"), ([PISTOL], "bare-hands")])
def test_any_weapon_or_bare_hands_can_disarm(weapons, named):
    played = duel(f"weapons = [{', '.join(weapons)}]", ARMED, {"a": [f"disarm b with {named}"]}, LANDS)
    assert "disarmed" in played["b"].conditions


def test_a_vehicle_does_not_get_round_an_untouchable_defence():
    played = duel("vehicle = true", "", {"a": ["attack b"], "b": ["untouchable"]}, MISSES, order="ba")
    assert attacks(played) == [(1, 15, False)]


@cases(("keys", "named"), [("", "banana"), ('conditions = ["left-arm-useless"]', "axe")])
def test_nobody_disarms_with_a_weapon_that_it_lacks_or_cannot_wield(keys, named):
    assert refused(f"weapons = [{SABRE}, {AXE}]; {keys}", ARMED, {"a": [f"disarm b with {named}"]}) == "has-no-such"


def test_a_disarm_is_made_with_the_blade_that_is_named_though_a_pistol_is_in_hand():
    played = duel(f"weapons = [{PISTOL}, {SABRE}]", ARMED, {"a": ["disarm b with sabre"]}, LANDS)
    assert played["a"].last_order.thing == "sabre"


def test_a_failed_save_against_a_shot_at_the_head_is_told_even_of_someone_who_is_out_already():
    orders, dice = {"a": ["called-shot b head"], "b": []}, {"a.attack": [9], "a.damage": [1, 1], "b.constitution": [99]}
    played = fought({"a": ARMED}, {"b": 'conditions = ["concussed"]', "c": ""}, orders, dice, top=SAVE)
    assert [roll.purpose for event in played.events("felled") for roll in event.rolls] == ["constitution"]
