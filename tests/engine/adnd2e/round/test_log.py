"""What the log says of a round: each line when its cause is there, and only then."""

import pytest

from engine.core.fight import NOBODY
from tests.engine.adnd2e.scripted import SURE, caster, foe, hero
from tests.support.adnd2e_scenes import BOW, FIVE, TOGETHER, ground, mate, pal, scene, spell

cases = pytest.mark.parametrize
DISPEL = spell(shape="zone", dispels=True)


def told(played, *keys):
    return [event.key for event in played.game.events if event.key in keys]


def terms(played, who, purpose):
    return [name for name, _ in played.rolls(who, purpose)[0].terms]


def test_each_shot_is_told_as_a_hit_or_a_miss_and_the_last_as_the_last():
    played = scene(hero(weapons=[BOW | {"supply": 2}]), hero=["attack foe"] * 2, dice={"hero.attack": [1, 20]})
    rounds = [[event.round for event in played.events(key)] for key in ("shot-miss", "shot-hit", "last-missile")]
    assert rounds == [[1], [2], [2]]
    assert played.events("shot-hit")[0].detail == "fired"


@cases(("keys", "style"), [({"weapons": ["mace"]}, "blunt"), ({}, "nameless")])
def test_a_blow_is_told_by_its_kind_if_its_weapon_has_a_name(keys, style):
    assert scene(hero(**SURE | keys), hero="attack foe").events("hit")[0].detail == style


def test_a_blow_that_is_halved_is_told_with_both_figures():
    played = scene(
        hero(weapons=["long-sword"], **SURE), foe(resists=["cutting"]), hero="attack foe", dice={"hero.damage": [7]}
    )
    assert [(event.amount, event.limit) for event in played.events("resisted")] == [(3, 7)]


def test_a_miss_is_credited_neither_to_stoneskin_nor_to_a_barrier():
    cast = hero(conditions=["protected", "stoneskinned"]), foe(undead="ghoul")
    played = scene(*cast, foe="attack hero", dice={"foe.attack": [1]})
    assert told(played, "miss", "kept-at-bay", "stone-turns", "stone-chips") == ["miss", "stone-chips"]


def test_the_terms_of_an_attack_have_their_rules_names_in_the_order_of_the_alphabet():
    played = scene(hero(conditions=["favoured", "high-ground", "blessed"]), hero="attack foe")
    assert terms(played, "hero", "attack") == ["thac0", "ac", "blessed", "high-ground", "prayer"]


def test_a_save_has_no_term_for_a_modifier_of_0():
    assert terms(scene(caster("mage", 1, spell(damage=2, save="half")), hero="cast zap foe"), "foe", "save") == [
        "save-spell"
    ]


@cases(("carried", "word"), [({"condition": "held"}, "held"), ({"weakens": 1}, "weakened")])
def test_a_save_against_a_blow_names_what_it_has_kept_off(carried, word):
    played = scene(
        foe(damage=[{"dice": 1, "save": True} | carried], **SURE), foe="attack hero", dice={"hero.save": [20]}
    )
    assert played.events("shrugs-off")[0].detail == word


def test_an_attack_whose_target_has_left_says_so():
    assert told(scene(hero="attack foe", foe="withdraw", first="enemies"), "no-target") == ["no-target"]


@cases(("enemy", "order"), [({"hp": 5, "regeneration": 1}, "wait"), ({}, "withdraw")])
def test_no_second_attacks_are_announced_once_the_target_has_fallen_or_left(enemy, order):
    played = scene(hero(attacks="2", **FIVE), foe(**enemy), mate(zone=6), hero="attack foe", foe=order)
    assert told(played, "next-wave") == []


def test_nor_for_someone_who_has_been_stunned_since_the_first():
    stunner = caster("mage", 1, spell(condition="stunned"), name="Foe")
    assert told(scene(hero(attacks="2"), stunner, hero="attack foe", foe="cast zap hero"), "next-wave") == []


@cases(("hp", "order", "lines"), [(5, "attack hero", 1), (6, "attack hero", 0), (5, "wait", 0)])
def test_a_last_act_is_a_blow_by_someone_who_falls_on_its_count(hp, order, lines):
    assert len(scene(hero(**FIVE), foe(hp=hp), hero="attack foe", foe=order, **TOGETHER).events("last-act")) == lines


def test_only_the_first_to_tend_a_friend_is_said_to_and_each_round_before_costs_it_a_point():
    cast = pal(), pal(name="Pal2", hp=5), foe(**FIVE)
    orders = ["wait", "wait", "tend pal2"]
    played = scene(*cast, foe="attack pal2", hero=orders, pal=orders, deaths_door=True)
    assert ([event.who for event in played.events("tends")], played.events("bleeds")[0].harms) == ([0], ((2, 1),))


@cases(
    ("victim", "rounds", "line"),
    [({"regeneration": 1}, 2, "destroyed"), ({"regeneration": 1}, 1, "dies"), ({}, 2, "dies")],
)
def test_only_a_regenerating_creature_that_was_down_is_said_to_be_destroyed(victim, rounds, line):
    cast = hero(**FIVE), pal(damage=[{"dice": 1, "kind": "fire", "poison": True}], **SURE), mate()
    orders = {"hero": ["attack foe"] * (rounds - 1), "pal": [*["wait"] * (rounds - 1), "attack foe"]}
    played = scene(*cast, foe(hp=5, saves=False, **victim), orders=orders, deaths_door=True)
    assert told(played, "dies", "destroyed") == [line]


def test_someone_who_is_petrified_is_not_said_to_die():
    played = scene(foe(damage=[{"dice": 1, "condition": "petrified", "save": False}], **SURE), foe="attack hero")
    assert (played["hero"].status, told(played, "dies")) == ("dead", [])


@cases(("orders", "lines"), [({"pal": ["wait", "cast zap foe"]}, 1), ({"hero": ["wait", "surrender"]}, 0)])
def test_a_creature_is_said_to_let_go_only_of_a_victim_who_fights_on(orders, lines):
    cast = (
        caster("mage", 1, spell(condition="stunned"), name="Pal"),
        foe(damage=[{"dice": 1, "grip": {"damage": 4}}], **SURE),
    )
    assert len(scene(*cast, foe="attack hero", orders=orders).events("lets-go")) == lines


def test_slaying_outright_counts_as_harm_but_as_no_damage():
    played = scene(foe(conditions=["held"]), hero="finish foe")
    assert played.events("finishes")[0].harms == ((1, 0),)


def test_a_move_that_gets_nowhere_is_told_as_blocked():
    played = scene(foe(zone=3), hero="move 3", foe="move 1", first="enemies")
    assert [event.who for event in played.events("blocked")] == [0]


def test_a_long_casting_counts_down_the_rounds_that_are_left_and_belongs_to_no_count():
    played = scene(caster("mage", 1, spell(damage=1, casting_time="3 rounds")), hero="cast zap foe", rounds=3)
    assert [(event.amount, event.count) for event in played.events("still-casting")] == [(2, None), (1, None)]


@cases(
    ("fields", "order", "keys", "lines"),
    [
        ({"damage": 1, "shape": "zone"}, "zone 2", {"script": {"answers": {"hero": ["release"]}}}, 1),
        ({"damage": 1, "shape": "zone", "lasting": {"rounds": 2}}, "zone 2", {}, 0),
        ({"damage": 1, "shape": "zone", "element": "fire"}, "zone 2", ground(2, fuel=1), 0),
        ({"dispels": True, "shape": "zone"}, "zone 3", {}, 1),
        ({"dispels": True, "shape": "zone"}, "zone 1", {}, 1),
        ({"removes": ["blind"], "helpful": True}, "hero", {}, 0),
        ({"removes": ["held"], "helpful": True}, "hero", {}, 1),
        ({"removes": ["held"], "healing": 1}, "hero", {}, 0),
        ({"condition": "asleep", "shape": "zone", "hit_dice": 1}, "zone 3", {}, 1),
    ],
)
def test_a_spell_is_said_to_do_nothing_only_if_it_changes_neither_creature_nor_ground(fields, order, keys, lines):
    cast = caster("mage", 1, spell(**fields), conditions=["blind"]), foe(zone=3, hd=2)
    assert len(scene(*cast, hero=f"cast zap {order}", **keys).events("no-effect")) == lines


@cases(("zone", "lines"), [(3, 0), (4, 1)])
def test_nor_is_a_dispel_that_meets_an_area(zone, lines):
    fog = spell("Fog", shape="zone", condition="silenced", lasting={"rounds": 4})
    played = scene(caster("mage", 1, fog, DISPEL), foe(zone=3), hero=["cast fog foe", f"cast zap zone {zone}"])
    assert len(played.events("no-effect")) == lines


@cases(
    ("to_hit", "faces", "lines"),
    [("always", [20, 1], ["spell-catches", "spell-misses"]), ("always", [20], []), ("never", [], [])],
)
def test_each_roll_of_a_spell_at_several_has_its_line(to_hit, faces, lines):
    cast = (
        caster("mage", 1, spell(damage=1, shape="zone", to_hit=to_hit)),
        foe(zone=3),
        mate(zone=4 if faces == [20] else 3),
    )
    played = scene(*cast, hero="cast zap foe", dice={"hero.attack": faces} if faces else {})
    assert told(played, "spell-catches", "spell-misses") == lines


@cases(("order", "disruption", "lines"), [("cast zap foe", True, 1), ("cast zap foe", False, 0), ("wait", True, 0)])
def test_a_one_track_mind_is_told_of_only_when_it_saves_a_spell(order, disruption, lines):
    cast = caster("mage", 1, spell(damage=1), relics=["one-track-mind"]), foe(**FIVE)
    played = scene(*cast, hero=order, foe="attack hero", first="enemies", spell_disruption=disruption)
    assert len(played.events("relic-keeps-spell")) == lines


def test_the_enemies_orders_are_one_line_and_each_of_the_partys_has_its_own():
    assert told(scene(pal(), mate()), "secret-orders", "declares") == ["secret-orders", "declares", "declares"]


@cases(("enemy", "surprise"), [({"conditions": ["held"]}, "none"), ({}, "party-ambushed")])
def test_no_secret_orders_are_told_of_if_there_are_none_or_the_party_cannot_answer_them(enemy, surprise):
    assert told(scene(foe(**enemy), field={"surprise": surprise}), "secret-orders") == []


def test_with_a_die_each_the_enemies_initiative_is_one_line_that_names_no_modifier():
    played = scene(foe(speed=4), mate(), foe="attack hero", first=None, initiative="individual")
    assert [(event.key, len(event.rolls)) for event in played.game.events if "initiative" in event.key] == [
        ("own-initiative", 1),
        ("side-initiative", 2),
    ]
    assert terms(played, "foe", "initiative") == ["declared"]


def test_the_field_marks_whoever_declares_begins_a_stance_or_acts_and_nobody_as_the_round_ends():
    played = scene(caster("fighter", 1), pal(conditions=["corroding"]), hero="parry")
    marked = [(frame.event.key, frame.fight.acting) for frame in played.game.all_frames()]
    assert [mark for mark in marked if mark[0] in ("declares", "parries", "waits", "acid-burns")] == [
        ("declares", 0),
        ("declares", 1),
        ("parries", 0),
        ("waits", 1),
        ("waits", 2),
        ("acid-burns", NOBODY),
    ]
