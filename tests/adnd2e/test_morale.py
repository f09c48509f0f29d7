from tests.adnd2e.table import caster, covers, foe, hero, play

SLAYER = hero(thac0=-20)


def band(size, **keys):
    return foe(count=size, hp=1, morale=10, thac0=40, **keys)


def rounds_rolled(played):
    return sorted({roll.round for roll in played.rolls(purpose="morale")})


@covers("morale")
def test_morale_is_rolled_when_a_quarter_and_when_half_have_fallen():
    enemies = foe(count=8, hp=1, morale=20, thac0=40)
    assert rounds_rolled(play(SLAYER, enemies, rounds=7, morale=True)) == [2, 4]
    assert rounds_rolled(play(SLAYER, enemies, rounds=7, morale=False)) == []


def test_those_who_fail_flee_and_those_who_cannot_surrender():
    dice = {"foe-2.morale": [5, 5], "foe-3.morale": [5, 6], "foe-4.morale": [1, 1]}
    orders = {"hero": ["attack foe-1", "wait"], "foe-3": ["wait"]}
    played = play(SLAYER, band(4), rounds=2, morale=True, orders=orders, dice=dice | {"hero.attack": [20]})
    assert [(roll.needed, roll.success) for roll in played.rolls(purpose="morale")[:3]] == [
        (10, True),
        (10, False),
        (10, True),
    ]
    assert played.events("turns-tail")[0].who == played["foe-3"].index
    cornered = play(SLAYER, band(4), morale=True, dice=dice, field={"cornered": "enemies"})
    assert [cornered[f"foe-{n}"].status for n in (2, 3, 4)] == ["up", "surrendered", "up"]


def test_the_other_causes_give_one_roll_a_round():
    crowd = foe(count=9, morale=20, thac0=40)
    leader = play(SLAYER, [foe(name="Chief", hp=1, leader=True), crowd], morale=True)
    mage, orders = caster("mage", 1, "magic-missile", thac0=1), {"hero": ["cast magic-missile chief"]}
    magic = play(mage, [foe(name="Chief", hp=1), crowd], morale=True, orders=orders, first="party")
    both = play(mage, [foe(name="Chief", hp=1, leader=True), crowd], morale=True, orders=orders, first="party")
    surprised = play(hero(), crowd, morale=True, field={"surprise": "enemies-ambushed"})
    assert [len(played.rolls(purpose="morale")) for played in (leader, magic, both, surprised)] == [9] * 4
    assert rounds_rolled(play(SLAYER, [foe(name="Chief", hp=1), crowd], morale=True)) == []


def test_skeletons_never_break_and_blessing_steadies_the_living():
    assert rounds_rolled(play(SLAYER, foe(use="skeleton", count=2, hp=1), morale=True)) == []
    assert play(SLAYER, band(2, conditions=["blessed"]), morale=True).rolls(purpose="morale")[0].needed == 11
