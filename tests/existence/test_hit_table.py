"""Where a blow lands, and what it does there."""

from collections import Counter

from tests.existence.scenes import AXE, CLUB, LASER, SABRE, attacks, cases, duel, fought, hit, refused, shows, turns

ARMED = f"weapons = [{SABRE}]"
ARM = ["shoulder", "elbow", "forearm", "hand"]
LEG = ["thigh", "knee", "shin", "foot"]


def struck(location, a=ARMED, b="", damage=(1, 1)):
    """`b` just after a blow, having had its turn already."""
    played = fought({"a": a}, {"b": b, "c": ""}, {"a": ["attack b"]}, hit(location, damage), order="bca")
    return played, played["b"]


@shows("hit-table")
def test_each_of_the_hundred_faces_is_one_row():
    landed = [next(e.detail for e in struck(face)[0].game.events if e.tone == "harm") for face in range(1, 101)]
    limbs = [f"{side}-{part}" for limb in (ARM, LEG) for side in ("right", "left") for part in limb]
    trunk = {"head": 4, "right-eye": 1, "left-eye": 1, "neck": 2, "chest": 20, "abdomen": 20, "groin": 4}
    assert landed == list(Counter(trunk | dict.fromkeys(limbs, 3)).elements())


@cases(
    ("location", "conditions", "status"),
    [
        (4, {"concussed": 0}, "unconscious"),
        (5, {"right-eye-lost": 0}, "up"),
        (6, {"left-eye-lost": 0}, "up"),
        (7, {"neck-wound": 0}, "unconscious"),
        (9, {}, "up"),
        (48, {}, "up"),
        (50, {"stunned": 1}, "up"),
        (53, {"right-arm-useless": 1}, "up"),
        (56, {"right-arm-useless": 0}, "up"),
        (59, {"right-arm-useless": 1}, "up"),
        (62, {"disarmed": 0}, "up"),
        (65, {"left-arm-useless": 1}, "up"),
        (68, {"left-arm-useless": 0}, "up"),
        (71, {"left-arm-useless": 1}, "up"),
        (74, {}, "up"),
        (77, {"right-leg-useless": 1}, "up"),
        (80, {"right-leg-useless": 0}, "up"),
        (83, {"right-leg-useless": 1}, "up"),
        (86, {"prone": 1}, "up"),
        (89, {"left-leg-useless": 1}, "up"),
        (92, {"left-leg-useless": 0}, "up"),
        (95, {"left-leg-useless": 1}, "up"),
        (0, {"prone": 1}, "up"),
    ],
)
def test_each_rows_effect_on_a_helmeted_swordsman(location, conditions, status):
    _, b = struck(location, b=f'{ARMED}; helmet = true; sex = "male"')
    assert (b.conditions, b.status, b.health) == (conditions, status, 48)


@cases(("weapon", "status"), [('"claws"', "unconscious"), (CLUB, "up"), (LASER, "up")])
def test_only_a_cutting_blow_to_the_neck_fells(weapon, status):
    assert struck(7, f"weapons = [{weapon}]", damage=[1])[1].status == status


@cases(("location", "b"), [(50, 'sex = "female"'), (56, 'lacks = ["arms"]'), (1, 'lacks = ["head"]')])
def test_a_missing_part_takes_the_damage_only(location, b):
    _, b = struck(location, b=b)
    assert (b.conditions, b.health) == ({}, 48)


def test_a_stunned_man_loses_a_turn_and_does_not_parry_meanwhile():
    dice = {"a.attack": [9, 1], "b.parry": [1], "a.location": [50, 20], "a.damage": [1, 1, 1, 1]}
    played = duel(f"{ARMED}; assaults = 2", "", {"a": ["attack b"] * 2 + ["wait"], "b": ["wait"]}, dice, rounds=2)
    assert (attacks(played)[1], turns(played, "b")) == ((1, 1, True), [2])


def test_losing_the_second_eye_blinds():
    played, b = struck(6, b='conditions = ["right-eye-lost"]')
    assert "blind" in b.conditions
    assert played.game.rules.wounds(played.game.fight, b.index) == {"right-eye": "lost", "left-eye": "lost"}


@cases(
    ("location", "weapons", "order", "reason"),
    [
        (53, SABRE, "attack a with sabre", "weapon-arm-useless"),
        (65, AXE, "attack a with axe", "needs-both-arms"),
        (62, SABRE, "attack a with sabre", "weapon-dropped"),
        (74, AXE, "attack a with axe", "weapon-dropped"),
        (77, SABRE, "move 2", "leg-useless"),
        (92, SABRE, "flee", "leg-useless"),
    ],
)
def test_what_a_wound_forbids(location, weapons, order, reason):
    orders, top = {"a": ["attack b"], "b": [order]}, "field = { zones = 2 }"
    assert refused(ARMED, f"weapons = [{weapons}]", orders, hit(location), top=top) == reason


@cases(("weapons", "used"), [(SABRE, "bare-hands"), (f"{SABRE}, {CLUB}", "club")])
def test_with_the_weapon_arm_useless_one_kicks_or_uses_the_other_hand_for_a_round(weapons, used):
    dice = hit(53) | {"b.attack": [1, 1], "a.parry": [5, 5]}
    played = duel(ARMED, f"weapons = [{weapons}]", {"a": ["attack b", "wait"], "b": []}, dice, rounds=2)
    assert [event.thing for event in played.events("parried")] == [used, "sabre"]


@shows("energy-weapon")
@cases("location", [1, 5, 50, 56, 62, 86])
def test_an_energy_weapon_only_does_damage(location):
    _, b = struck(location, f"weapons = [{LASER}]", ARMED, damage=[7])
    assert (b.conditions, b.health) == ({}, 43)


@shows("unarmed")
@cases(
    ("disciplines", "conditions", "health"),
    [("", {}, 44), ('"kickboxing"', {}, 41), ('"bare-hand-combat"', {"knocked-out": 2}, 44)],
)
def test_bare_hands_and_their_two_disciplines(disciplines, conditions, health):
    _, b = struck(1, f"damage_bonus = 3; disciplines = [{disciplines}]", damage=[6])
    assert (b.conditions, b.health) == (conditions, health)
