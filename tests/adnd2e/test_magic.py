import pytest

from tests.adnd2e.table import caster, covers, foe, hero, play, refused, sequence

HARMLESS = {"thac0": 40, "move": 0}
RITUAL = {"name": "Ritual", "level": 1, "casting_time": "1 turn", "range": 50, "damage": 7}


def cast(level, order, enemies=None, *, calling="mage", allies=(), **keys):
    """The hero casts first, with no roll to hit unless the switch is given."""
    party = [caster(calling, level, order.split()[0]), *allies]
    orders = {"hero": [f"cast {order}", *["wait"] * (keys.get("rounds", 1) - 1)]}
    return play(
        party, enemies or foe(**HARMLESS), orders=orders, **{"first": "party", "spells_roll_to_hit": False} | keys
    )


def lost(played, *who):
    return [played[one].max_health - played[one].health for one in who]


@covers("saving-throw", "spells")
@pytest.mark.parametrize(("level", "damage"), [(1, [5, 2, 5]), (6, [15, 7, 15]), (12, [23, 11, 23])])
def test_burning_hands_is_rolled_once_and_halved_by_a_save(level, damage):
    enemies = [foe(hd=1, count=2), foe(name="Dolt", saves=False)]
    dice = {"hero.damage": [3], "foe-1.save": [16], "foe-2.save": [17]}
    played = cast(level, "burning-hands dolt foe-2 foe-1", enemies, dice=dice)
    assert lost(played, "foe-1", "foe-2", "dolt") == damage
    assert [(roll.who, roll.needed) for roll in played.rolls(purpose="save")] == [("foe-1", 17), ("foe-2", 17)]


@covers("spells_roll_to_hit")
@pytest.mark.parametrize(("level", "missiles"), [(1, 1), (2, 1), (3, 2), (6, 3), (9, 5), (15, 5)])
def test_magic_missile(level, missiles):
    sure = cast(level, "magic-missile foe", dice={"hero.damage": [4] * missiles})
    assert (lost(sure, "foe"), sure.rolls("hero", "attack")) == ([5 * missiles], [])
    rolled = cast(level, "magic-missile foe", dice={"hero.attack": [1] * missiles}, spells_roll_to_hit=True)
    assert lost(rolled, "foe") == [0]


@pytest.mark.parametrize("order", ["sleep", "sleep ogre", "sleep kobold-1 kobold-2 gnoll-2"])
def test_sleep_takes_the_weakest_first(order):
    enemies = [{"use": "ogre"}, {"use": "gnoll", "count": 2}, {"use": "kobold", "count": 3}]
    played = cast(1, order, enemies, dice={"hero.effect": [1, 3]})
    sleepers = {c.id: c.conditions for c in played.game.fight.combatants if c.conditions}
    assert sleepers == {who: {"asleep": 5} for who in ("gnoll-1", "kobold-1", "kobold-2", "kobold-3")}
    assert {who for _, who in sequence(played)} == {"ogre", "gnoll-2"}


@pytest.mark.parametrize(
    ("target", "sleeps"), [({"use": "skeleton"}, False), ({"hd": "4+3"}, False), ({"hd": "4+2"}, True)]
)
def test_sleep_spares_the_undead_and_the_strong(target, sleeps):
    assert bool(cast(1, "sleep foe", foe(**target), dice={"hero.effect": [4, 4]})["foe"].conditions) == sleeps


@covers("time")
@pytest.mark.parametrize("enemy_roll", [1, 5, 9])
def test_a_duration_counts_the_same_in_any_order(enemy_roll):
    dice = {"party.initiative": [4], "enemies.initiative": [enemy_roll]}
    played = cast(1, "sleep foe", rounds=7, first=None, dice=dice)
    assert [when for when, _ in sequence(played) if when > 1] == [7]


def test_shield():
    enemies = [foe(name="Thrower", weapons=["dart"]), foe(name="Archer", weapons=["sling"]), foe()]
    enemies.append(caster("mage", 1, "magic-missile", name="Witch"))
    enemies.append(caster("mage", 1, "burning-hands", name="Burner"))
    orders = {"hero": ["cast shield hero"], "witch": ["cast magic-missile hero"], "burner": ["cast burning-hands hero"]}
    played = play(caster("mage", 1, "shield"), enemies, orders=orders, first="party", spells_roll_to_hit=False)
    assert {roll.who: roll.needed for roll in played.rolls(purpose="attack")} == {
        "thrower": 18,
        "archer": 17,
        "foe": 16,
    }
    assert (played.rolls("witch", "damage"), played.rolls("hero", "save")[0].needed) == ([], 11)


@pytest.mark.parametrize(("level", "dice"), [(5, 5), (12, 10)])
def test_a_fireball_burns_everyone_in_its_zone(level, dice):
    enemies = [foe(zone=3, saves=False, **HARMLESS), foe(name="Behind", zone=4, **HARMLESS)]
    enemies.append(foe(name="Hound", use="hell-hound", hp=20, zone=3, thac0=40))
    ally = hero(name="Ally", zone=3, saves=False, **HARMLESS)
    played = cast(level, "fireball foe", enemies, allies=[ally], dice={"hero.damage": [2] * dice})
    assert lost(played, "foe", "ally", "behind", "hound", "hero") == [2 * dice, 2 * dice, 0, 0, 0]


def test_lightning_strikes_all_on_its_way():
    enemies = [foe(name=f"In {zone}", zone=zone, saves=False, **HARMLESS) for zone in (1, 2, 3, 4)]
    played = cast(5, "lightning-bolt in-3", enemies, dice={"hero.damage": [3] * 5})
    assert lost(played, "hero", "in-1", "in-2", "in-3", "in-4") == [0, 0, 15, 15, 0]


@pytest.mark.parametrize(
    ("target", "saves", "damage"), [({}, [1], 25), ({}, [20], 15), ({"use": "hell-hound", "hp": 50}, [], 5)]
)
def test_a_save_halves_only_a_flame_arrows_fire(target, saves, damage):
    played = cast(9, "flame-arrow foe", foe(**target), dice={"hero.damage": [5] * 5, "foe.save": saves})
    assert lost(played, "foe") == [damage]


def test_bless_goes_off_at_the_end_of_the_round_for_those_not_in_melee():
    allies = [hero(name="Archer", weapons=["sling"], thac0=30), hero(name="Front", zone=2, **HARMLESS)]
    played = cast(1, "bless", foe(zone=2, **HARMLESS), calling="cleric", allies=allies, rounds=8)
    assert [roll.needed for roll in played.rolls("archer", "attack")] == [25] + [24] * 6 + [25]
    assert {roll.needed for roll in played.rolls("front", "attack")} == {35}


def test_cure_light_wounds_stops_at_the_maximum():
    for wounds, left in ((10, 3), (2, 0)):
        ally = hero(name="Ally", wounds=wounds)
        played = cast(1, "cure-light-wounds ally", calling="cleric", allies=[ally], dice={"hero.effect": [7]})
        assert (lost(played, "ally"), played.rolls("hero", "effect")[0].count) == ([left], 6)


@pytest.mark.parametrize(("targets", "needed"), [(1, 19), (2, 18), (3, 17), (4, 17)])
def test_hold_person_is_harder_to_resist_alone(targets, needed):
    order = "hold-person " + " ".join(f"foe-{n + 1}" for n in range(targets))
    played = cast(3, order, foe(hd=1, count=4), calling="cleric", dice={"foe-1.save": [needed - 1]})
    assert [roll.needed for roll in played.rolls(purpose="save")] == [needed] * targets
    assert (played["foe-1"].conditions, played.rolls("foe-1", "attack")) == ({"held": 6}, [])


@pytest.mark.parametrize("creature", ["ogre", "skeleton", "wolf"])
def test_hold_person_holds_only_persons(creature):
    sides = caster("cleric", 3, "hold-person"), foe(use=creature)
    assert refused(*sides, orders={"hero": ["cast hold-person foe"]}) == "not-a-person"


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("cast burning-hands far", "out-of-reach"),
        ("cast magic-missile far", "out-of-range"),
        ("cast magic-missile foe foe foe", "too-many-targets"),
        ("cast fireball foe", "has-no-such"),
        ("move 2 then cast magic-missile foe", "too-far-to-act"),
        ("use scroll-of-bless", "cannot-read"),
    ],
)
def test_castings_that_are_refused(order, reason):
    mage = caster("mage", 3, "burning-hands", "magic-missile", items=["scroll-of-bless"])
    assert refused(mage, [foe(zone=3), foe(name="Far", zone=11)], orders={"hero": [order]}) == reason


@covers("time")
def test_a_ten_minute_casting_goes_off_at_the_end_of_round_ten():
    played = play(
        caster("mage", 1, RITUAL),
        foe(**HARMLESS),
        orders={"hero": ["cast ritual foe"]},
        rounds=10,
        spells_roll_to_hit=False,
    )
    assert [(event.round, event.count) for event in played.events("casts")] == [(10, None)]
    assert (lost(played, "foe"), played["hero"].conditions) == ([7], {})


@covers("spell-disruption", "spell_disruption")
@pytest.mark.parametrize(
    ("switch", "face", "needed", "goes_off"), [(True, 7, 8, False), (True, 4, 8, True), (False, 7, 10, True)]
)
def test_a_hit_before_its_count_spoils_a_spell(switch, face, needed, goes_off):
    dice = {"party.initiative": [face], "enemies.initiative": [1], "foe.attack": [20, 1, 1]}
    mage, orders = caster("mage", 5, "flame-arrow", dexterity=16), {"hero": ["cast flame-arrow foe"]}
    played = play(mage, foe(use="troll", hp=50), orders=orders, dice=dice, spell_disruption=switch)
    assert (bool(played.events("casts")), played["hero"].memorised) == (goes_off, ())
    assert played.rolls("foe", "attack")[0].needed == needed


def test_a_failed_save_spoils_a_spell_and_a_hit_spoils_a_long_one():
    gaze = {"name": "Gaze", "kind": "innate", "spell": {"condition": "slowed", "save": "negates"}}
    orders = {"hero": ["cast shield"], "foe": ["use gaze hero"]}
    for face, events in ((1, 1), (20, 0)):
        keys = {"orders": orders, "first": "enemies", "dice": {"hero.save": [face]}, "spell_disruption": True}
        assert len(play(caster("mage", 1, "shield"), foe(items=[gaze]), **keys).events("spell-lost")) == events
    keys = {"orders": {"hero": ["cast ritual foe", "wait"]}, "dice": {"foe.attack": [1, 1, 20]}, "rounds": 4}
    assert [e.round for e in play(caster("mage", 1, RITUAL), spell_disruption=True, **keys).events("spell-lost")] == [3]


@covers("magic-items")
def test_items_are_used_up():
    drinker, orders = hero(wounds=20, items=["healing-potion"] * 2), ["use potion-of-healing", "use healing-potion"] * 2
    played = play(drinker, foe(**HARMLESS), rounds=2, orders={"hero": orders[:2]}, dice={"hero.effect": [1, 2, 4, 4]})
    assert lost(played, "hero") == [5]
    assert refused(drinker, rounds=3, orders={"hero": orders[:3]}) == "none-left"


def test_a_wand_is_saved_against_as_a_wand_and_survives_a_blow():
    keys = {"orders": {"hero": ["use wand-of-lightning foe"]}, "first": "enemies", "preset": "published"}
    played = play(hero(items=["wand-of-lightning"]), foe(hd=1), dice={"foe.attack": [20]}, **keys)
    assert (played.rolls("foe", "save")[0].needed, str(played.rolls("hero", "damage")[0].dice)) == (16, "6d6")
    assert played.game.rules.supplies(played.game.fight, 0) == ["wand-of-lightning"]


@covers("breath")
@pytest.mark.parametrize("order", ["use breath hero", "attack hero with breath"])
@pytest.mark.parametrize(("hd", "face", "damage"), [(4, 16, 4), (7, 17, 3)])
def test_a_hell_hound_breathes_a_point_for_each_hit_die(order, hd, face, damage):
    hound = foe(use="hell-hound", hd=hd, zone=2)
    played = play(caster("fighter", 1), hound, orders={"foe": [order]}, dice={"hero.save": [face]}, first="enemies")
    save = played.rolls("hero", "save")[0]
    assert (lost(played, "hero"), save.needed, save.count, played.rolls("foe", "attack")) == ([damage], 17, 2, [])
