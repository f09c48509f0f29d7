import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.actions import Aim
from engine.core.events import Phrase
from engine.core.legality import why_illegal
from engine.core.menu import Menu
from engine.core.notation import read_order, slug
from engine.core.orders import MalformedOrder, Order
from tests.support.toy_rules import ACT, Punch, brawl


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Long Sword", "long-sword"),
        ("Épée  longue +1", "epee-longue+1"),
        ("long_sword+1", "long-sword+1"),
        ("Gob [chef]", "gob-chef"),
        ("Cœur d’acier", "coeur-d-acier"),
        ("龍", "龍"),
    ],
)
def test_slugs(name, expected):
    assert slug(name) == expected


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("attack e2", Order("attack", (2,))),
        ("  ATTACK   E2 ", Order("attack", (2,))),
        ("move 3", Order("move", zone=3)),
        ("move 2 then attack e1", Order("attack", (1,), zone=2)),
    ],
)
def test_reading_orders(text, order):
    assert read_order(text, ACT.by_verb, brawl((1,), (2, 2))) == order


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("", "empty-order"),
        ("atack e1", "no-such-verb"),
        ("attack e9", "no-such-combatant"),
        ("attack e1 e2", "order-syntax"),
        ("wait e1", "order-syntax"),
        ("move", "order-syntax"),
        ("move 0", "order-syntax"),
        ("move -1", "order-syntax"),
        ("move 2 attack e1", "order-syntax"),
        ("move 2 then", "order-syntax"),
        ("move 2 then move 3", "order-syntax"),
    ],
)
def test_malformed_orders(text, key):
    with pytest.raises(MalformedOrder) as caught:
        read_order(text, ACT.by_verb, brawl((1,), (2, 2)))
    assert caught.value.reason.key == key


@given(st.lists(st.sampled_from(["move", "then", "attack", "wait", "with", "2", "e1", ",", "é", "-"]), max_size=6))
def test_any_words_are_an_order_or_a_refusal(words):
    try:
        assert read_order(" ".join(words), ACT.by_verb, brawl()).verb in words
    except MalformedOrder as error:
        assert error.reason.key  # noqa: PT017


@pytest.mark.parametrize(
    ("order", "key"),
    [
        (Order("attack", (1,)), "out-of-reach"),
        (Order("attack", (2,), zone=3), "way-barred"),
        (Order("attack"), "too-few-targets"),
        (Order("attack", (0,)), "not-a-foe"),
        (Order("attack", (3,)), "no-such-combatant"),
        (Order("attack", (1,), "axe"), "has-no-such"),
        (Order("wait", zone=2), "too-far-to-act"),
        (Order("move", zone=1), "already-there"),
        (Order("sing"), "not-an-answer"),
    ],
)
def test_illegal_orders(order, key):
    fight = brawl((1,), (2, 3))
    assert why_illegal(fight, ACT, fight.combatants[0], order).key == key


def test_the_menu_adds_the_move_that_a_target_needs():
    fight = brawl((1,), (2, 3))
    menu = Menu(fight, ACT, fight.combatants[0])
    near, far = menu.choices(menu.choices()[0])
    assert (near.order, near.complete, near.refusal) == (Order("attack", (1,), zone=2), True, None)
    assert far.refusal.key == "out-of-reach"


def test_an_action_with_nobody_in_reach_is_dimmed_with_the_reason():
    fight = brawl((1,), (4,))
    attack, move, _ = Menu(fight, ACT, fight.combatants[0]).choices()
    assert (attack.refusal.key, move.refusal) == ("out-of-reach", None)


def test_the_menu_adds_no_move_to_an_action_that_names_no_zone_of_its_own(monkeypatch):
    monkeypatch.setattr(Punch, "why_not", lambda self, fight, actor, thing: Phrase("dark") if actor.zone > 1 else None)
    fight = brawl((2,), (2,))
    attack, *_ = Menu(fight, ACT, fight.combatants[0]).choices()
    assert (attack.order.zone, attack.refusal.key) == (0, "dark")


@pytest.mark.parametrize("targets", [(1, 2), (2, 1)])
def test_each_of_an_orders_targets_is_judged(targets, monkeypatch):
    monkeypatch.setattr(Punch, "aim", lambda *_: Aim(most=2))
    fight = brawl((1,), (1, 2))
    assert why_illegal(fight, ACT, fight.combatants[0], Order("attack", targets)).key == "out-of-reach"
