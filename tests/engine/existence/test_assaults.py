"""The round and the plain assault. Every figure is worked out by hand from the rules."""

from engine.core.orders import Order
from tests.engine.existence.scripted import (
    ARMED,
    ARMLESS,
    CHEST,
    CLUB,
    LANDS,
    MISSES,
    PISTOL,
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
from tests.support.fights import play, refusal, start

ATTACK = {"a": ["attack b"]}


def playing_order(played):
    return [played.game.fight.combatants[index].id for index in played.game.fight.order]


@shows("initiative")
def test_initiative_is_rolled_once_and_ties_go_to_the_score_then_to_rerolls():
    dice = {"a.initiative": [8], "b.initiative": [6, 4, 2], "c.initiative": [6, 4, 7], "d.initiative": [10]}
    sides = {"a": "initiative = 1", "b": "initiative = 3"}, {"c": "initiative = 3", "d": ""}
    played = fought(*sides, dice=dice, rounds=2)
    assert playing_order(played) == ["d", "c", "b", "a"]
    assert [event.who for event in played.events("waits")] == [3, 2, 1, 0] * 2
    assert [(roll.round, roll.total) for roll in played.rolls("c")] == [(0, 9), (0, 7), (0, 10)]


@shows("assault")
def test_an_equal_total_misses_and_a_higher_one_hits():
    dice = hit(damage=[4]) | {"a.attack": [9, 9], "b.parry": [7, 6]}
    played = duel("attack = 3", "parry = 5", {"a": ["attack b"] * 2}, dice, rounds=2)
    assert attacks(played) == [(12, 13, False), (12, 12, True)]
    assert played["b"].health == 46
    assert [(roll.purpose, roll.rule) for roll in played.rolls()[4:]] == [
        ("attack", "existence.assault"),
        ("parry", "existence.assault"),
        ("location", "existence.hit-table"),
        ("damage", "existence.hit"),
    ]


@shows("natural-ten")
@cases("order", ["attack b", "trip b"])
def test_a_ten_hits_a_parry_of_twenty_five(order):
    dice = (hit(damage=[3]) if order == "attack b" else {}) | {"a.attack": [10], "b.parry": [10]}
    played = duel("", "parry = 15", {"a": [order], "b": ["wait"] if order == "attack b" else []}, dice)
    assert attacks(played)[0][1:] == (26, True)
    assert played.events("natural-ten")


@shows("hit")
@cases(
    ("keys", "faces", "damage"),
    [
        (f"{ARMED}; damage_bonus = 3", [4, 7], 14),
        (f"weapons = [{PISTOL}]; damage_bonus = 3", [4], 4),
        (f"{ARMED}; damage_bonus = -5", [1, 2], 1),
    ],
)
def test_the_strength_bonus_is_for_melee_and_a_hit_does_at_least_one(keys, faces, damage):
    assert duel(keys, "", ATTACK, hit(damage=faces))["b"].health == 50 - damage


@shows("zero-energy")
def test_zero_is_unconscious_and_one_more_is_dead():
    sides = {"a": ARMED}, {"b": "energy = 3", "c": ""}
    played = fought(*sides, ATTACK | {"b": []}, hit(damage=[7, 8]))
    assert (played["b"].health, played["b"].status) == (0, "unconscious")
    dice = {"a.attack": [9, 1], "b.parry": [1], "a.location": [CHEST] * 2, "a.damage": [7, 8, 1]}
    played = fought(*sides, {"a": ["attack b", "attack b with fists"], "b": []}, dice, rounds=2)
    assert (played["b"].health, played["b"].status) == (0, "dead")
    assert attacks(played)[1] == (1, 1, True)


@shows("assaults")
def test_all_of_a_turns_assaults_come_first_each_with_its_own_target_and_manoeuvre():
    dice = {"a.attack": [1, 1, 1], "b.parry": [5, 5], "c.parry": [5]}
    played = fought({"a": "assaults = 3"}, {"b": "", "c": ""}, {"a": ["attack b", "trip c", "touch b"]}, dice)
    assert [(event.key, event.who) for event in played.game.events[-6:-1]] == [
        ("parried", 0),
        ("foiled-trip", 0),
        ("foiled-touch", 0),
        ("waits", 1),
        ("waits", 2),
    ]


@shows("single-action")
def test_anything_but_an_attack_is_the_only_action_of_the_round():
    keys = 'assaults = 2; items = ["bandage"]; powers = ["ward"]'
    for order in ("use bandage", "power ward", "untouchable", "flee", "called-shot b head"):
        assert refused(keys, "", {"a": ["attack b", order]}, {"a.attack": [1]}) == "already-struck"
    assert duel(keys, "", {"a": ["use bandage"]}, {"a.effect": [5]}).rolls(purpose="attack") == []


CROWD = {"a": "assaults = 2", "b": "", "c": ""}, {"d": "assaults = 2; parry = 20"}
RAIN = {"a": ["attack d"] * 2, "b": ["attack d"], "c": ["attack d"]}


@shows("parry-limit")
def test_the_third_attacker_meets_no_parry_and_a_second_blow_of_the_first_does():
    dice = {"a.attack": [5, 5], "b.attack": [5], "d.parry": [1, 2, 3], "c.attack": [1]}
    played = fought(*CROWD, RAIN, dice | {"c.location": [CHEST], "c.damage": [6]})
    assert [roll.needed for roll in played.rolls(purpose="attack")] == [22, 23, 24, 1]
    assert played["d"].health == 44


def test_under_the_house_rule_an_unparried_attack_meets_a_bare_die():
    dice = {"a.attack": [5, 5], "b.attack": [5], "d.parry": [1, 2, 3, 5], "c.attack": [5]}
    played = fought(*CROWD, RAIN, dice, top='options = { unparried = "bare-die" }')
    assert attacks(played, "c") == [(5, 6, False)]


def test_parries_come_back_each_round():
    orders = {"a": ["attack c", "wait"], "b": ["wait", "attack c"]}
    dice = {"a.attack": [1], "b.attack": [1], "c.parry": [4, 6]}
    assert attacks(fought({"a": "", "b": ""}, {"c": ""}, orders, dice, rounds=2), "b") == [(1, 7, False)]


@cases("answer", ["parry b", "keep b", "no-parry"])
def test_a_parry_can_be_kept_for_a_later_foe(answer):
    orders = {"a": ["attack c"], "b": ["attack c"]}
    dice = {"a.attack": [1], "a.location": [CHEST], "a.damage": [2], "b.attack": [5], "c.parry": [5]}
    played = fought({"a": "", "b": ""}, {"c": ""}, orders, dice, answers={"c": [answer]})
    assert (attacks(played), attacks(played, "b")) == ([(1, 1, True)], [(5, 6, False)])


@cases(
    ("defender", "later_foe", "asked"),
    [("", "", True), ("assaults = 2", "", False), ("", "zone = 3", False), ("", "zone = 3; weapons = ['bow']", True)],
)
def test_the_player_is_asked_whom_to_parry_only_when_it_matters(defender, later_foe, asked):
    text = scene({"a": defender}, {"b": "", "c": later_foe}, {"b": ["attack a"], "a": []}, order="bca")
    assert start(text).game.request.question == ("parry" if asked else "assault")


def test_the_question_shows_the_chances_of_the_very_attack_to_be_parried():
    game = start(scene({"a": "parry = 2"}, {"b": "", "c": ""}, {"b": ["trip a"]}, order="bca")).game
    line = game.question.by_verb["parry"].working(game.fight, game.fight.combatants[0], Order("parry"))[0]
    assert (line.amount, line.limit) == (20, 80)


@shows("melee-limit")
@cases(("size", "room"), [("small", 3), ("medium", 4), ("large", 6), ("huge", 8)])
def test_only_so_many_fit_around_a_target_and_shooters_do_not_count(size, room):
    names = "abcdefghi"[: room + 1]
    orders = {name: ["touch z"] for name in names} | {names[-1]: ["attack z"]}
    target = {"z": f'size = "{size}"; energy = 500'}
    reason = refusal(scene(dict.fromkeys(names, ""), target, orders))
    assert (reason.key, reason.who, reason.limit) == ("no-room", room, room)
    played = play(scene(dict.fromkeys(names, "") | {names[-1]: f"weapons = [{PISTOL}]"}, target, orders | {"z": []}))
    assert len(played.rolls(names[-1], "attack")) == 1


@shows("movement")
def test_one_zone_and_act_or_two_and_nothing_else():
    orders = {"a": ["move 3", "move 4 then attack b"]}
    played = duel("", "zone = 4", orders, {"a.attack": [1], "b.parry": [1]}, rounds=2)
    assert (played["a"].zone, played.rolls("a", "attack")[0].round) == (4, 2)
    assert refused("", "zone = 3", {"a": ["move 3 then attack b"]}) == "too-far-to-act"
    assert refused("", "zone = 4", {"a": ["move 4"]}) == "too-far"
    assert refused("", "zone = 2", ATTACK) == "out-of-reach"
    assert refused("", "", {"a": ["move 2"]}, top="field = { zones = 2 }") == "way-barred"
    twice = {"a": ["move 2 then attack b", "move 1"]}
    assert refused("assaults = 2", "zone = 2", twice, {"a.attack": [1]}) == "already-moved"


@shows("ending")
def test_a_fight_ends_by_surrender_or_as_a_draw_after_twenty_quiet_rounds():
    assert duel(orders={"b": ["surrender"]}).game.outcome.winner == "party"
    played = duel(orders={"a": ["wait"] * 20, "b": ["wait"] * 20}, rounds=50)
    assert (played.game.outcome.winner, played.game.fight.round) == (None, 20)


@shows("durations")
@cases(("order", "rounds_played"), [("ab", [2, 3]), ("ba", [1, 3])])
def test_one_round_is_the_victims_next_turn_in_either_order(order, rounds_played):
    orders = {"a": ["trip b", "trip b", "wait", "wait"], "b": ["wait"] * 2}
    played = duel("assaults = 2", "", orders, {"a.attack": [9, 9], "b.parry": [1, 1]}, rounds=3, order=order)
    assert turns(played, "b") == rounds_played


def test_brute_closes_in_and_strikes_the_weakest_in_reach_with_its_first_usable_weapon():
    foes = {"b": "zone = 4; energy = 9", "c": "zone = 4; energy = 8", "d": "zone = 4; energy = 8"}
    played = fought({"a": ARMED}, foes, {"a": []}, {"a.attack": [1], "c.parry": [9]}, rounds=2)
    assert [event.amount for event in played.events("moves")] == [3, 4]
    assert played.events("parried")[0].thing == "sabre"


@cases("order", ["wait", "untouchable", "power ward", "use bandage", "trip b"])
def test_one_zone_may_come_before_an_action_and_two_may_not(order):
    keys, dice = 'items = ["bandage"]; powers = ["ward"]', {"use bandage": {"a.effect": [1]}, "trip b": MISSES}
    assert duel(keys, "zone = 2", {"a": [f"move 2 then {order}"]}, dice.get(order))["a"].zone == 2
    assert refused(keys, "zone = 3", {"a": [f"move 3 then {order}"]}) == "too-far-to-act"


def test_fleeing_takes_the_whole_turn():
    assert refused("", "zone = 3", {"a": ["move 2 then flee"]}) == "too-far-to-act"


def test_after_an_assault_one_may_step_one_zone_wait_or_yield():
    keys = "assaults = 2; zone = 3", "zone = 3"
    for order, expected in (("move 2", (2, "up")), ("wait", (3, "up")), ("surrender", (3, "surrendered"))):
        a = duel(*keys, {"a": ["attack b", order]}, MISSES, order="ba")["a"]
        assert (a.zone, a.status) == expected
    assert refused(*keys, {"a": ["attack b", "move 1"]}, MISSES) == "too-far"


def test_a_field_of_two_zones_has_room_to_move_and_one_of_one_has_none():
    assert duel("", "zone = 2", {"a": ["move 2"]})["a"].zone == 2
    assert refused("", "", {"a": ["move 1"]}) == "nowhere-to-go"


@cases(
    ("a", "order"),
    [
        ("", "move 2 then attack c"),
        (f"weapons = [{SABRE}, {PISTOL}]; conditions = ['left-leg-useless']", "attack c with pistol"),
    ],
)
def test_a_turn_goes_on_while_there_is_a_step_to_take_or_a_foe_in_range(a, order):
    dice = {"a.attack": [9, 1], "a.location": [CHEST], "a.damage": [1, 1] if a else [1], "c.parry": [9]}
    enemies = {"b": "health = 0", "c": "zone = 2"}
    played = fought({"a": f"assaults = 2; {a}"}, enemies, {"a": ["attack b", order], "b": []}, dice)
    assert len(attacks(played)) == 2


@cases(("health", "asked"), [(0, False), (1, True)])
def test_a_turn_ends_when_nobody_is_left_in_reach_but_the_unconscious_are(health, asked):
    lame = "assaults = 2; conditions = ['left-leg-useless']; zone = 2"
    dice = {"a.attack": [10], "a.location": [CHEST], "a.damage": [5]} | ({"b.parry": [1]} if health else {})
    sides = {"a": lame, "d": "zone = 2"}, {"b": f"health = {health}; zone = 2", "c": "zone = 1"}
    game = start(scene(*sides, {"a": ["attack b"], "d": [], "b": []}, dice)).game
    assert game.request.who == (0 if asked else 1)


@cases(
    ("first", "keys"),
    [("attack z", f"weapons = [{PISTOL}]; zone = 2"), (["touch z", "move 1"], "assaults = 2; zone = 2")],
)
def test_a_shooter_and_someone_who_has_stepped_away_take_no_room(first, keys):
    party = {"a": keys} | dict.fromkeys("bcd", "zone = 2")
    orders = {"a": [first] if isinstance(first, str) else first} | {name: ["touch z"] for name in "bcd"}
    played = play(scene(party, {"z": 'size = "small"; energy = 500; zone = 2'}, orders | {"z": []}))
    assert len(attacks(played, "d")) == 1


def test_two_blows_take_one_place_and_whoever_has_a_place_keeps_it():
    orders = {"a": ["touch z"] * 2, "b": ["touch z"], "c": ["touch z"] * 2}
    played = play(scene({"a": "assaults = 2", "b": "", "c": "assaults = 2"}, {"z": 'size = "small"'}, orders))
    assert len(attacks(played, "c")) == 2


def test_a_friend_can_reach_someone_who_is_surrounded_and_brute_looks_elsewhere():
    orders = {name: ["touch z"] for name in "abc"} | {"y": ["use bandage z"], "d": []}
    enemies = {"y": 'items = ["bandage"]', "z": 'size = "small"; health = 10'}
    played = play(scene(dict.fromkeys("abcd", ""), enemies, orders, {"d.attack": [1], "y.effect": [5]}))
    assert (played["z"].health, played["d"].last_order.targets) == (15, (played["y"].index,))


def test_nobody_attacks_someone_who_has_yielded():
    text = scene({"a": ""}, {"b": "", "c": ""}, {"a": ["attack b"], "b": ["surrender"]}, order="bac")
    assert refusal(text).key == "has-surrendered"


def test_a_blow_of_exactly_ones_energy_fells():
    played = fought({"a": ARMED}, {"b": "energy = 2", "c": ""}, ATTACK | {"b": []}, hit())
    assert (played["b"].health, played["b"].status) == (0, "unconscious")


def test_an_attacker_let_through_is_let_through_all_round():
    dice = {"a.attack": [1, 1], "a.location": [CHEST] * 2, "a.damage": [2, 2]}
    played = fought(
        {"a": "assaults = 2", "b": ""}, {"c": ""}, {"a": ["attack c"] * 2}, dice, answers={"c": ["no-parry"]}
    )
    assert attacks(played) == [(1, 1, True)] * 2


@cases(
    ("later_foe", "asked"),
    [
        ("zone = 2", True),
        ("zone = 2; conditions = ['left-leg-useless']", False),
        ("conditions = ['stunned']", False),
        (f"zone = 4; weapons = [{SABRE}, {PISTOL}]", True),
    ],
)
def test_a_parry_is_worth_keeping_only_for_a_foe_who_could_still_attack(later_foe, asked):
    text = scene(
        {"a": ""}, {"b": "", "c": later_foe}, {"b": ["attack a"], "a": [], "c": []}, {"b.attack": [1]}, order="bac"
    )
    assert start(text).game.request.question == ("parry" if asked else "assault")


@cases(("answer", "reason"), [("keep a", "attacking-now"), ("keep far", "no-threat"), ("parry far", "no-threat")])
def test_a_parry_is_kept_only_for_a_later_foe_in_reach(answer, reason):
    text = scene({"a": "", "b": "", "far": "zone = 5"}, {"c": ""}, {"a": ["attack c"]}, answers={"c": [answer]})
    assert refusal(text).key == reason


@cases(("zones", "reached"), [((1, 9), 3), ((9, 2), 3), ((8, 1), 7)])
def test_brute_makes_for_the_nearest_foe(zones, reached):
    enemies = {"b": f"zone = {zones[0]}; energy = 9", "c": f"zone = {zones[1]}"}
    assert fought({"a": "zone = 5"}, enemies, {"a": []})["a"].zone == reached


def test_brute_picks_up_only_what_it_can_reach_and_hold():
    shooter = f"weapons = [{PISTOL}]"
    away = duel(shooter, f"{ARMED}; zone = 6", {"a": ["disarm b", "wait"], "b": ["move 5"]}, LANDS, rounds=2)
    assert away["b"].last_order == Order("move", zone=3)
    dice = LANDS | {"b.attack": [1], "a.parry": [9]}
    assert duel("", f"{ARMED}; {ARMLESS}", {"a": ["disarm b"], "b": []}, dice)["b"].last_order.verb == "attack"


def test_brute_waits_when_there_is_no_room_and_nowhere_else_to_go():
    orders = {name: ["touch z"] for name in "abc"} | {"d": []}
    assert play(scene(dict.fromkeys("abcd", ""), {"z": 'size = "small"'}, orders))["d"].last_order == Order("wait")


def parries_asked(played):
    return sum(answer.question == "parry" for answer in played.game.journal)


def test_no_parry_is_kept_for_a_holder_or_twice_for_one_foe():
    orders = {"c": ["wait", "touch a"], "d": ["grapple b", "release"], "b": ["wait"]}
    dice = {"d.attack": [9], "b.parry": [1], "d.strength": [1], "b.strength": [99], "c.attack": [1], "a.parry": [9]}
    assert parries_asked(fought({"a": "", "b": ""}, {"c": "", "d": ""}, orders, dice, rounds=2, order="cdab")) == 0
    orders, dice = {"b": ["touch a"], "c": ["touch a"]}, {"b.attack": [1], "c.attack": [1], "a.parry": [9]}
    played = fought({"a": "assaults = 2"}, dict.fromkeys("bcd", ""), orders, dice, answers={"a": ["keep d"]})
    assert parries_asked(played) == 1


def test_a_parry_may_name_the_attacker_at_hand():
    played = fought({"a": "", "c": ""}, {"b": ""}, ATTACK, MISSES, answers={"b": ["parry a"]})
    assert attacks(played) == [(1, 10, False)]


def test_an_attacker_who_has_fallen_leaves_room_for_another():
    orders = {name: ["touch z"] for name in "abcd"} | {"z": ["attack a"]}
    party = {"a": "energy = 1"} | dict.fromkeys("bcd", "")
    played = play(scene(party, {"z": 'size = "small"'}, orders, {"z.attack": [10]}, order="abczd"))
    assert len(attacks(played, "d")) == 1


def test_assaults_that_have_nobody_left_in_reach_are_lost():
    orders, dice = {"a": ["move 2 then attack b"], "b": []}, {"a.attack": [9], "a.location": [CHEST], "a.damage": [1]}
    played = fought({"a": "assaults = 2"}, {"b": "zone = 2; health = 0", "c": "zone = 3"}, orders, dice)
    assert (played["b"].status, played["a"].assaults_left) == ("dead", 0)


def test_a_brute_looks_past_a_second_blade_for_a_weapon_that_reaches():
    played = play(scene({"a": f"weapons = [{SABRE}, {CLUB}, {PISTOL}]"}, {"b": "zone = 3"}, {"a": []}))
    assert played["a"].last_order == Order("attack", (1,), "pistol")
