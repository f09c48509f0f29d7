"""The manoeuvres. Every figure is worked out by hand from the rules."""

from tests.existence.scenes import (
    AXE,
    CHEST,
    CLUB,
    LASER,
    PISTOL,
    SABRE,
    attacks,
    cases,
    duel,
    fought,
    refused,
    shows,
    turns,
)

ARMED = f"weapons = [{SABRE}]"
LANDS = {"a.attack": [9], "b.parry": [1]}
LANDS_TWICE = {"a.attack": [9, 9], "b.parry": [1, 1]}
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


PINS = LANDS | {"a.strength": [1], "b.strength": [99]}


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


@cases(("verb", "lost_turn"), [("trip", []), ("disarm", ["pick-up"])])
def test_nobody_suffers_the_same_manoeuvre_again_before_a_real_turn(verb, lost_turn):
    assert refused("", ARMED, {"a": [f"{verb} b"] * 2, "b": lost_turn}, LANDS, rounds=2) == "wary"
    orders = {"a": [f"{verb} b", "wait", f"{verb} b"], "b": [*lost_turn, "wait", *lost_turn]}
    assert len(duel("", ARMED, orders, LANDS_TWICE, rounds=3).events(f"{verb}s")) == 2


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
