import pytest

from tests.adnd2e.table import covers, foe, hero, play, refused, sequence

STILL = {"move": 0}


@covers("movement")
@pytest.mark.parametrize(("rate", "full", "half"), [(12, 4, 2), (9, 3, 1), (6, 2, 1), (3, 1, 1), (18, 6, 3)])
def test_a_full_move_and_half_a_move_with_an_attack(rate, full, half):
    far, near = foe(zone=12, **STILL), foe(zone=1 + half, **STILL)
    assert play(hero(move=rate), far)["hero"].zone == 1 + full
    assert refused(hero(move=rate), far, orders={"hero": [f"move {2 + full}"]}) == "too-far"
    assert sequence(play(hero(move=rate), near))[0] == (1, "hero")
    order = f"move {2 + half} then attack foe"
    assert refused(hero(move=rate), foe(zone=2 + half), orders={"hero": [order]}) == "too-far-to-act"


def test_pushing_past_takes_greater_numbers():
    party = [hero(zone=2), hero(name="Mage", **STILL)]
    orders = {"foe-1": ["move 1 then attack mage"], "mage": ["wait"]}
    assert refused(party, foe(zone=2, count=1), orders=orders) == "way-barred"
    assert play(party, foe(zone=2, count=2), orders=orders)["foe-1"].zone == 1
    party[0]["conditions"] = ["held"]
    assert play(party, foe(zone=2, count=1), orders=orders)["foe-1"].zone == 1


@pytest.mark.parametrize(("first", "zone"), [("party", 3), ("enemies", 1)])
def test_two_who_charge_each_other_meet_and_both_strike(first, zone):
    played = play(hero(), foe(zone=3), first=first)
    assert (played["hero"].zone, played["foe"].zone, len(sequence(played))) == (zone, zone, 2)


@pytest.mark.parametrize("first", ["party", "enemies"])
def test_crowds_that_close_in_do_not_run_past_each_other(first):
    played = play(hero(count=3), foe(zone=5, count=2), first=first)
    assert len({c.zone for c in played.game.fight.combatants}) == 1


def test_only_fliers_cross_a_gap():
    assert refused(hero(), foe(zone=4), field={"gap": 3}, orders={"hero": ["move 4"]}) == "gap-in-the-way"
    assert play(hero(), foe(zone=5, **STILL), field={"gap": 3})["hero"].zone == 2
    assert play(hero(flies=12), foe(zone=5, **STILL), field={"gap": 3})["hero"].zone == 5


def test_the_ground_gives_its_conditions_and_getting_up_ends_prone():
    orders = {"hero": ["move 2"]}
    field = {"high_ground": [1], "deep_water": [2]}
    assert play(hero(conditions=["prone"]), foe(zone=9), field=field, orders=orders)["hero"].conditions == {
        "deep-water": 0
    }
    assert play(hero(conditions=["prone"]), orders={"hero": ["stand"]})["hero"].conditions == {}


@covers("retreat")
def test_withdrawing_is_safe():
    played = play(hero(zone=3), foe(zone=3), orders={"hero": ["withdraw"]}, first="party")
    assert (played["hero"].zone, sequence(played)) == (2, [])
    assert refused(orders={"hero": ["withdraw"]}) == "back-to-the-wall"


def test_a_blow_on_the_same_count_lands_before_the_withdrawal():
    dice = {"party.initiative": [4], "enemies.initiative": [4]}
    played = play(hero(zone=3), foe(zone=3), orders={"hero": ["withdraw"]}, dice=dice)
    assert (played["hero"].zone, sequence(played)) == (2, [(1, "foe")])


@covers("retreat", "ending")
@pytest.mark.parametrize(("zone", "rate", "expected"), [(6, 12, ("up", 2)), (4, 12, ("fled", 4)), (6, 9, ("fled", 6))])
def test_fleeing_gives_each_engaged_foe_a_free_attack_from_behind(zone, rate, expected):
    enemies = [foe(zone=zone, move=rate, count=2), foe(name="Far", zone=9, **STILL)]
    played = play(hero(zone=zone), enemies, orders={"hero": ["flee"]}, first="party")
    assert [(roll.who, roll.needed, roll.count) for roll in played.rolls(purpose="attack")] == [
        ("foe-1", 13, 1),
        ("foe-2", 13, 1),
    ]
    assert (played["hero"].status, played["hero"].zone) == expected


def test_a_free_attack_can_cut_a_flight_short_and_a_plain_retreat_draws_one_too():
    assert play(hero(hp=1), foe(thac0=1), orders={"hero": ["flee"]}, first="party")["hero"].status == "dead"
    played = play(hero(zone=3), foe(zone=3), orders={"hero": ["move 1"]}, first="party")
    assert [roll.needed for roll in played.rolls("foe", "attack")] == [13]


def test_a_crowd_that_moves_together_takes_one_line_of_the_log():
    played = play(hero(**STILL), [foe(zone=9, count=10), foe(name="Near", zone=2, count=3)])
    assert [(event.amount, len(event.others)) for event in played.events("moves")] == [(5, 10)]
    assert [(event.amount, len(event.others)) for event in played.events("closes")] == [(1, 3)]
