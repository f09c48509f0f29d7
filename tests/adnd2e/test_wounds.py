import pytest

from tests.adnd2e.table import caster, covers, foe, hero, play, refused

SURE = {"thac0": 1}


def waiting(rounds):
    return ["wait"] * rounds


@covers("massive-damage", "massive_damage")
@pytest.mark.parametrize(("damage", "face", "status"), [(72, 15, "dead"), (50, 16, "up")])
def test_one_great_blow_forces_a_save_against_death(damage, face, status):
    played = play(hero(damage=damage, **SURE), dice={"foe.save": [face]}, massive_damage=True)
    assert (played.rolls("foe", "save")[0].needed, played["foe"].status) == (16, status)


@pytest.mark.parametrize(("damage", "switch"), [(49, True), ("7/7/7/7/7/6/6/6", True), (72, False), (100, True)])
def test_other_blows_force_no_save(damage, switch):
    played = play(hero(damage=damage, **SURE), massive_damage=switch)
    assert played["foe"].health <= 51
    assert played.rolls(purpose="save") == []


def fallen(rounds, medic=(), damage=12, **keys):
    party = [hero(hp=5), caster("cleric", 1, "cure-light-wounds", name="Medic")]
    orders = {"hero": ["wait"], "foe": ["attack hero", *waiting(rounds - 1)]}
    orders["medic"] = ["wait", *medic, *waiting(rounds - 1 - len(medic))]
    return play(party, foe(damage=damage, **SURE), rounds=rounds, orders=orders, **{"deaths_door": True} | keys)["hero"]


@covers("deaths-door", "deaths_door")
def test_at_deaths_door_one_bleeds_to_minus_ten():
    states = [(who.health, who.status) for who in map(fallen, (1, 2, 3, 4))]
    assert states == [(-7, "unconscious"), (-8, "unconscious"), (-9, "unconscious"), (-10, "dead")]
    assert fallen(1, damage=5).status == "unconscious"
    assert fallen(1, damage=15).status == "dead"
    assert fallen(1, damage=5, deaths_door=False).status == "dead"


def test_tending_or_healing_stops_the_bleeding():
    tended = fallen(5, ["tend hero"])
    assert (tended.health, tended.conditions) == (-7, {})
    for face, expected in ((3, (-4, "unconscious")), (8, (1, "up"))):
        cure = {"medic": ["cast cure-light-wounds hero"], "dice": {"medic.effect": [face]}}
        healed = fallen(2, **cure)
        assert (healed.health, healed.status, healed.conditions) == (*expected, {})


def test_the_expendable_die_at_zero_and_nobody_tends_the_hale():
    assert play(hero(damage=5, **SURE), foe(hp=5, expendable=True), deaths_door=True)["foe"].status == "dead"
    assert refused(orders={"hero": ["tend hero"]}, deaths_door=True) == "nobody-dying"


def troll_after(rounds, blows, hp=30):
    """A troll that takes each of the blows, a round apart. Its friend keeps the fight going."""
    weapons = [{"name": name, "damage": 10, "kind": name} for name in ("cutting", "fire", "acid")]
    orders = {"hero": [f"attack foe with {blow}" if blow else "wait" for blow in blows] + waiting(rounds - len(blows))}
    enemies = [foe(use="troll", hp=hp, thac0=40), foe(name="Friend", thac0=40)]
    troll = play(hero(weapons=weapons, **SURE), enemies, rounds=rounds, orders=orders)["foe"]
    return troll.health, troll.status


@covers("regeneration")
def test_a_troll_mends_from_the_third_round_after_its_first_wound():
    assert [troll_after(rounds, ["cutting"])[0] for rounds in (3, 4, 5, 8)] == [20, 23, 26, 30]
    assert troll_after(9, ["cutting", "fire"]) == (20, "up")


def test_a_felled_troll_rises_unless_it_is_burnt():
    assert troll_after(3, ["cutting", "cutting"], hp=10) == (0, "unconscious")
    assert troll_after(4, ["cutting"], hp=10) == (3, "up")
    assert troll_after(2, ["cutting", "fire"], hp=10) == (0, "dead")
    assert troll_after(2, ["cutting", "acid"], hp=10) == (0, "dead")


@covers("poison")
@pytest.mark.parametrize(("face", "expected"), [(9, (0, "dead")), (10, (96, "up"))])
def test_a_wyverns_sting(face, expected):
    dice = {"foe.attack": [1, 20], "foe.damage": [4], "hero.save": [face]}
    victim = play(caster("fighter", 8), foe(use="wyvern", hp=40), dice=dice)["hero"]
    assert (victim.health, victim.status) == expected


def test_a_milder_poison_does_damage_and_none_to_a_skeleton():
    adder = hero(damage={"dice": 1, "poison": "2d4"}, **SURE)
    assert play(adder, dice={"foe.save": [1], "hero.damage": [3, 4]})["foe"].health == 92
    assert play(adder, foe(use="skeleton", hp=8))["foe"].health == 7


@pytest.mark.parametrize("healer_side", [0, 1])
@pytest.mark.parametrize(("face", "expected"), [(4, (0, "dead")), (8, (3, "up"))])
def test_healing_and_harm_on_one_count_add_up_in_either_order(healer_side, face, expected):
    healer, victim = caster("cleric", 1, "cure-light-wounds", name="Healer"), hero(name="Victim", hp=20, wounds=15)
    sides = [[healer, victim], [foe(damage=10, speed=5, **SURE)]]
    dice = {"party.initiative": [1], "enemies.initiative": [1], "healer.effect": [face]}
    orders = {"healer": ["cast cure-light-wounds victim"]}
    victim = play(*(sides[::-1] if healer_side else sides), orders=orders, dice=dice)["victim"]
    assert (victim.health, victim.status) == expected
