"""Orders aimed at a zone, words to the referee, and the reason that a dead end gives."""

import pytest

from engine.core.actions import Action, Aim, Question
from engine.core.areas import Caught, caught_by
from engine.core.events import Phrase
from engine.core.legality import subject_of, why_illegal
from engine.core.menu import Menu
from engine.core.notation import read_order, write_order
from engine.core.orders import Order
from tests.support.toy_rules import Punch, brawl


class Throw(Action):
    """A bomb that reaches two zones."""

    verb, rule, syntax = "throw", "toy.throw", "THING TARGETS"

    def things(self, fight, actor):
        return ["smoke-bomb"]

    def aim(self, fight, actor, thing):
        return Aim("anyone", area=True)

    def why_not_area(self, fight, actor, order):
        return Phrase("too-far") if abs(order.area - actor.zone) > 2 else None


class Pause(Action):
    verb, rule, listed = "pause", "toy.pause", False


class Bandage(Action):
    verb, rule, syntax = "bandage", "toy.bandage", "TARGET"

    def aim(self, fight, actor, thing):
        return Aim("ally")

    def is_meant_for(self, fight, actor, thing, target):
        return target.health < target.max_health

    def why_not_at(self, fight, actor, order, target):
        return Phrase("too-far" if target.health < target.max_health else "unhurt", target=target.index)


ASKED = Question("act", [Throw(), Pause(), Bandage(), Punch()])


def menu(fight):
    return Menu(fight, ASKED, fight.combatants[0])


def test_the_menu_offers_every_zone_and_refuses_those_out_of_reach():
    offered = menu(brawl())
    zones = offered.choices(offered.choices()[0])
    assert [(choice.order.area, not choice.refusal) for choice in zones] == [(n, n <= 3) for n in range(1, 6)]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("throw smoke-bomb zone 3", None),
        ("throw smoke-bomb e1", None),
        ("throw smoke-bomb zone 4", "too-far"),
        ("throw smoke-bomb zone 6", "no-such-zone"),
        ("throw smoke-bomb e1 zone 2", "takes-no-zone"),
        ("attack zone 1", "takes-no-zone"),
    ],
)
def test_a_typed_order_names_a_zone_or_someone_in_it(text, refusal):
    fight = brawl()
    order = read_order(text, ASKED.by_verb, fight)
    reason = why_illegal(fight, ASKED, fight.combatants[0], order)
    assert (reason and reason.key, write_order(order, ASKED.by_verb, fight)) == (refusal, text)


def test_the_odds_of_an_area_are_about_a_foe_there_else_an_ally_else_the_actor():
    fight = brawl(party=(1, 2, 3), enemies=(2,))
    assert [subject_of(fight, 0, Order("throw", area=zone)) for zone in (2, 3, 4)] == [3, 2, 0]


def test_a_word_to_the_referee_is_legal_and_is_not_among_the_choices():
    offered = menu(brawl())
    assert (offered.unlisted(), "pause" in [c.order.verb for c in offered.choices()]) == ([Order("pause")], False)


def test_a_dead_end_names_the_nearest_miss():
    fight = brawl(party=(1, 1, 4))
    fight.combatants[2].health = 1
    assert menu(fight).choices()[1].refusal == Phrase("too-far", target=2)


def test_an_area_catches_an_actor_who_stays_in_it_and_only_those_whom_it_can_be_aimed_at(monkeypatch):
    offered, order = menu(brawl(party=(1, 1))), Order("throw", thing="smoke-bomb", area=1)
    assert caught_by(offered, order) == Caught(1, (2,), (0, 1))
    monkeypatch.setattr(Throw, "aim", lambda *_: Aim("foe", area=True))
    assert caught_by(offered, order) == Caught(1, (2,))
