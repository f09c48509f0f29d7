"""When a relic must not act, and its exact figures."""

from engine.core.tactics.events import WIND_UP_HURTS
from engine.core.tactics.records import Winding, WindUp
from engine.existence import events
from engine.existence.combat.damage import lose_energy
from engine.existence.combat.modifiers import damage_terms_on
from engine.existence.conditions import react, reacts_to
from engine.existence.relics import outcomes
from engine.existence.state import EMPTY
from tests.engine.existence.scripted import ARMED, PISTOL, cases, duel, fought, hit
from tests.support.existence_positions import position, take_hold

FIELD = "field = { zones = 4, tactics = true }"
LEGLESS, DRIVING = 'lacks = ["legs"]', "vehicle = true"


def bearing(*relics):
    return f"relics = {list(relics)}"


def test_the_charge_is_for_melee():
    referee, a, b = position(f"{bearing('charge')}; weapons = [{PISTOL}]")
    a.has_moved = True
    assert damage_terms_on(referee.fight, a, a.stats.weapons[0], b) == []


@cases(
    ("relic", "loss", "how", "left", "kept"),
    [
        ("umbrella", 5, events.BLASTED, 45, True),
        ("umbrella", 5, WIND_UP_HURTS, 50, False),
        ("stubborn", 5, events.BLASTED, 45, True),
        ("stubborn", 50, events.SPENDS, 0, True),
    ],
)
def test_armour_spares_only_the_loss_that_it_names(relic, loss, how, left, kept):
    referee, a, _ = position(bearing(relic))
    lose_energy(referee, a, loss, how)
    assert (a.health, relic in a.conditions) == (left, kept)


def test_no_relic_acts_for_a_bearer_who_is_out():
    referee, a, b = position(bearing("waders", "riposte"))
    a.status = "unconscious"
    lose_energy(referee, a, 5, events.BLASTED)
    react(referee, a, "parries-in-melee", b)
    assert (a.health, b.health) == (45, 50)


@cases(("keys", "takes"), [("", True), (LEGLESS, False), (DRIVING, False)])
def test_only_someone_on_its_own_legs_is_lamed_or_knocked_down(keys, takes):
    for outcome, condition in ((outcomes.lame, "right-leg-useless"), (outcomes.knock_down, "prone")):
        referee, a, b = position("", keys)
        outcome(referee, "bowling", a, b)
        assert b.conditions == ({condition: 1} if takes else {})


def test_someone_already_down_is_not_tripped_again():
    referee, a, b = position(bearing("thorn-sandals"), 'conditions = ["prone"]')
    outcomes.knock_down(referee, "bowling", a, b)
    assert "exposed" not in b.conditions


@cases(("change", "granted"), [({}, 1), ({"phase": "flight"}, 0), ({"acting": 1}, 0)])
def test_an_assault_is_granted_only_in_ones_own_turn(change, granted):
    referee, a, _ = position()
    for name, value in change.items():
        setattr(referee.fight, name, value)
    outcomes.grant_an_assault(referee, "sleight", a, a)
    assert a.assaults_left == granted


def test_no_assault_is_granted_to_a_holder():
    referee, a, b = position()
    take_hold(a, b)
    outcomes.grant_an_assault(referee, "sleight", a, a)
    assert a.assaults_left == 0


@cases(
    ("hands", "wary", "after"),
    [((0, EMPTY), (), (EMPTY, EMPTY)), ((EMPTY, 0), (), (EMPTY, EMPTY)), ((0, EMPTY), ("disarm",), (0, EMPTY))],
)
def test_the_bolas_empty_whichever_hand_is_armed_unless_the_foe_is_wary(hands, wary, after):
    referee, a, b = position("", ARMED)
    b.hands, b.wary_of, b.suffered = hands, wary, ("trip",)
    outcomes.disarm(referee, "bolas", a, b)
    assert (b.hands, b.suffered) == (after, ("trip",) if wary else ("trip", "disarm"))


def test_the_parrot_does_not_break_a_steady_wind_up():
    referee, a, b = position()
    b.winding = Winding(WindUp("slam", (), steady=True), 1, 50)
    outcomes.interrupt(referee, "parrot", a, b)
    assert b.winding


def test_fireflies_light_nothing_in_a_parting_shot():
    referee, a, b = position(top=f"{FIELD}\nground = [{{ zone = 1, fuel = 1 }}]")
    referee.fight.phase = "flight"
    outcomes.set_alight(referee, "fireflies", a, b)
    assert not referee.fight.ground_at(1).burning


def test_an_echo_reaches_only_the_foes_who_stand_unwarded_in_the_same_zone():
    referee, a, b, near, far, warded, fallen = position(
        bearing("echo"), c="", d="zone = 2", e='boss = { warded_by = ["d"] }', f=""
    )
    fallen.status = "unconscious"
    react(referee, a, "lands-a-power", b)
    assert [who.health for who in (a, b, near, far, warded, fallen)] == [50, 50, 45, 50, 50, 50]


def test_no_relic_gets_through_a_ward():
    referee, a, b, _ = position(bearing("feint"), 'boss = { warded_by = ["c"] }', c="")
    react(referee, a, "misses-in-melee", b)
    assert b.conditions == {}


@cases(("guarding", "zone"), [(0, 2), (-1, 1)])
def test_the_closed_door_shoves_for_someone_on_guard(guarding, zone):
    referee, a, b = position(bearing("closed-door"))
    a.guarding = guarding
    react(referee, a, "parries-in-melee", b)
    assert b.zone == zone


@cases(("health", "granted"), [(9, 1), (10, 0)])
def test_a_cornered_rat_is_under_a_third(health, granted):
    referee, a, _ = position(f"{bearing('cornered')}; energy = 30; health = {health}")
    react(referee, a, "begins-turn", a)
    assert a.assaults_left == granted


@cases("ground", ["abreast = 1", "cover = true"])
def test_the_tortoise_shell_wards_in_cover_or_a_narrow_place(ground):
    played = duel(bearing("tortoise-shell"), top=f"{FIELD}\nground = [{{ zone = 1, {ground} }}]")
    assert played["a"].conditions["warded"] == 1


def test_a_bearer_of_two_relics_reacts_as_each_does():
    _, a, _ = position(bearing("second-wind", "charge"))
    assert (reacts_to(a, "fells"), reacts_to(a, "trips")) == (True, False)


def test_a_riposte_takes_a_parry():
    dice = {"b.attack": [1], "a.parry": [9], "c.attack": [1]}
    played = fought(
        {"a": bearing("riposte")},
        {"b": "", "c": "attack = -5"},
        {"b": ["attack a"], "c": ["attack a"]},
        dice,
        answers={"a": ["parry"]},
    )
    assert (played["b"].health, played["c"].health) == (46, 50)


@cases(
    ("relic", "gear", "order", "acts"),
    [
        (
            "bedside-manner",
            'powers = [{ name = "Boon", cost = 1, condition = "keen", rounds = 2 }]',
            "power boon a",
            False,
        ),
        ("bedside-manner", 'items = ["adrenaline"]', "use adrenaline a", True),
    ],
)
def test_a_bedside_manner_takes_care_of_any_kind(relic, gear, order, acts):
    played = duel(f'{bearing(relic)}; {gear}; conditions = ["right-arm-useless"]', "", {"a": [order]})
    assert ("warded" in played["a"].conditions) == acts


@cases(
    ("relic", "moment", "after"),
    [
        ("leech-jar", "hits-in-melee", (32, 50, 50)),
        ("second-wind", "fells", (36, 50, 50)),
        ("riposte", "parries-in-melee", (30, 46, 50)),
        ("rhino-horn", "shoves", (30, 50, 44)),
        ("bear-hug", "wins-a-hold", (30, 42, 50)),
        ("backlash", "is-resisted", (30, 44, 50)),
    ],
)
def test_the_energy_that_each_relic_gives_or_takes(relic, moment, after):
    referee, *everyone = position(f"{bearing(relic)}; health = 30", c="")
    react(referee, everyone[0], moment, everyone[1])
    assert tuple(who.health for who in everyone) == after


@cases(
    ("relic", "moment", "condition"),
    [("flash-powder", "blasts", "blind"), ("staggering", "hits-in-melee", "off-balance")],
)
def test_a_relics_condition_lasts_one_turn(relic, moment, condition):
    referee, a, b = position(bearing(relic), "assaults = 2")
    react(referee, a, moment, b)
    assert b.conditions == {condition: 1}


@cases(("zone", "pins", "opens", "follows"), [(1, False, 0, 1), (2, False, 1, 0), (3, True, 0, 0)])
def test_the_relics_that_go_by_distance(zone, pins, opens, follows):
    referee, a, b = position(bearing("pinning-shot", "opening-shot", "follow-through"), f"zone = {zone}")
    react(referee, a, "hits-from-afar", b)
    assert (bool(b.conditions), a.assaults_left) == (pins, opens)
    react(referee, a, "fells", b)
    assert a.assaults_left == opens + follows


def test_waders_do_not_wear_out():
    referee, a, _ = position(bearing("waders"))
    for _ in range(2):
        lose_energy(referee, a, 5, events.BLASTED)
    assert a.health == 50


def test_a_bedside_manner_does_not_ward_a_foe():
    keys = f'{bearing("bedside-manner")}; items = [{{ name = "Salve", range = 1, heals = 2 }}]'
    played = duel(keys, "health = 30", {"a": ["use salve b"]}, order="ba")
    assert (played["b"].health, played["b"].conditions) == (32, {})


def test_there_is_no_riposte_from_someone_whom_the_first_blow_stunned():
    """The first blow finds the groin. The second comes to 1 − 3 against no parry."""
    dice = hit(location=50) | {"a.attack": [9, 1]}
    played = duel(f"{ARMED}; assaults = 2; attack = -3", bearing("riposte"), {"a": ["attack b"] * 2, "b": []}, dice)
    assert played["a"].health == 50
