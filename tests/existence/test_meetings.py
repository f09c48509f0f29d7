"""Meetings, and goals other than killing."""

from content.encounters import load_encounter
from engine.core.policies import veteran
from tests.existence.scenes import CLUB, cases, duel, fought, hit, refused, scene, shows
from tests.support import refusal

LANDS = {"a.attack": [9], "b.parry": [1]}


def transporter(*replies):
    game = load_encounter("transporter").game(seed=1, enemies="brute")
    game.advance()
    for reply in replies:
        game.answer(f"talk {reply}")
    return game


@shows("encounter")
@cases(("replies", "purse"), [(["pay"], 2), (["haggle", "pay"], 4), (["haggle", "work"], 5)])
def test_paying_the_transporter_needs_no_dice(replies, purse):
    game = transporter(*replies)
    assert (game.outcome.winner, game.outcome.how) == (None, "settlement")
    assert (game.fight.rolled, game.fight.round, game.fight.meeting.purse) == (0, 0, purse)


@cases(("replies", "zone", "ambushed"), [(["draw"], 2, False), (["run"], 1, False), (["haggle", "haggle"], 2, True)])
def test_leaving_unpaid_starts_the_initiative_roll(replies, zone, ambushed):
    game = transporter(*replies)
    assert next(roll.purpose for event in game.events for roll in event.rolls) == "initiative"
    assert (game.fight.combatants[0].zone, any(event.key == "ambushed" for event in game.events)) == (zone, ambushed)


def test_the_advised_reply_is_the_fight():
    assert transporter().advice(veteran).order.thing == "draw"


@cases(("order", "winner", "how"), [("talk pay", None, "settlement"), ("surrender", "enemies", "capture")])
def test_the_transporter_takes_payment_or_a_surrender_in_mid_fight(order, winner, how):
    game = transporter("draw")
    while (game.request.question, game.request.who) != ("assault", 0):
        game.answer("parry" if game.request.question == "parry" else "wait")
    game.answer(order)
    assert (game.outcome.winner, game.outcome.how) == (winner, how)


TOLL = """meeting = { purse = 3, scenes = [
    { id = "toll", replies = [{ id = "pay", cost = 4, ends = "settlement" }, { id = "beg", ends = "victory" },
                              { id = "argue", scene = "angry" }] },
    { id = "angry", replies = [{ id = "pay", cost = 9, ends = "settlement" }, { id = "draw" }] }] }"""


def test_a_reply_beyond_the_purse_is_refused():
    assert refused(orders={"a": ["talk pay"]}, top=TOLL) == "purse-too-thin"


def test_an_offer_needs_its_listener_to_be_conscious():
    offer = 'meeting = { offers = [{ id = "truce", ends = "settlement", lines = [{ who = "c", en = "Fine." }] }] }'
    text = scene({"a": ""}, {"b": "", "c": "health = 0"}, {"a": ["talk truce"]}, top=offer)
    assert refusal(text).key == "nobody-listens"


def test_brute_takes_the_way_to_the_fight_and_a_lone_reply_is_not_asked_for():
    played = duel("", "zone = 5", {"a": []}, top=TOLL)
    assert [answer.order.thing for answer in played.game.journal if answer.question == "meeting"] == ["argue"]
    assert played.game.fight.round == 1


def ending(played):
    return played.game.outcome.winner, played.game.outcome.how, played.game.fight.round


@shows("goal")
def test_the_first_touch_wins_a_bout_and_the_goal_is_told_just_before_round_one():
    played = duel("", "", {"a": ["touch b"], "b": []}, LANDS, top='goals = [{ kind = "first-touch" }]')
    assert ending(played) == ("party", "first-touch", 1)
    assert [event.key for event in played.game.events[:4]] == ["initiative", "initiative", "goal-first-touch", "round"]


def test_holding_out():
    waits = {"a": ["wait"] * 3, "b": ["wait"] * 3}
    played = duel(orders=waits, rounds=9, top='goals = [{ kind = "hold-out", side = "enemies", rounds = 3 }]')
    assert ending(played) == ("enemies", "hold-out", 3)


def test_escaping():
    dice = {"party.flight": [5], "enemies.flight": [4]}
    assert ending(duel("", "", {"a": ["flee"]}, dice, top='goals = [{ kind = "escape" }]')) == ("party", "escape", 1)


def test_everyone_standing_must_reach_the_zone():
    orders = {"a": ["move 3", "wait"], "c": ["wait", "move 3"], "b": ["wait"]}
    played = fought(
        {"a": "", "c": ""}, {"b": "zone = 4"}, orders, rounds=5, top='goals = [{ kind = "reach", zone = 3 }]'
    )
    assert ending(played) == ("party", "reach", 2)


CAPTURE = 'goals = [{ kind = "capture", who = "b" }]'


def test_a_capture_takes_two_contests_in_a_row():
    orders = {"a": ["grapple b", "hold"], "b": [], "c": ["wait"]}
    dice = LANDS | {"a.strength": [1, 1], "b.strength": [99, 99]}
    assert ending(fought({"a": ""}, {"b": "", "c": ""}, orders, dice, 5, CAPTURE)) == ("party", "capture", 2)


def test_a_quarry_is_taken_when_it_falls_and_lost_when_it_flees():
    sides = {"a": f"weapons = [{CLUB}]"}, {"b": "energy = 1", "c": ""}
    played = fought(*sides, {"a": ["attack b"], "b": [], "c": []}, hit(damage=[9]), top=CAPTURE)
    assert ending(played) == ("party", "capture", 1)
    played = fought(*sides, {"b": ["flee"]}, answers={"a": ["stay"]}, top=CAPTURE)
    assert ending(played) == ("enemies", "quarry-lost", 1)
