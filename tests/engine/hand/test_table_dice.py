"""Dice that are rolled at the table, and one order for a group."""

import pytest
from msgspec.structs import replace

from content.encounters import parse_encounter
from content.reports.die_prompt import what_is_needed, what_to_roll
from content.reports.rolls import in_brief
from engine.core.events import NOBODY
from engine.core.fight import SIDES
from engine.core.hand import acts
from engine.core.orders import FAILED, IllegalOrder
from engine.core.play.game import Game
from tests.engine.adnd2e.scripted import foe, hero, text
from tests.engine.existence.scripted import BOMB, scene
from tests.engine.hand.test_acts import ANA, BEA, skirmish
from tests.support import fights
from tests.support.contract import reloaded

PACK = """
    rules = "adnd2e"
    field.surprise = "none"
    party = [{ name = "Ana", hp = 20, ac = 5, thac0 = 18, damage = "1d6" }]
    enemies = [{ name = "Gnoll", count = 3, hd = 2, ac = 5, damage = "2d4" }, { name = "Chief", hd = 3, ac = 5 }]
"""


def prompt(played):
    die, narrator = played.game.request.die, played.narrator()
    return f"{what_to_roll(die, narrator)} {what_is_needed(die, narrator)}".strip()


def at_anas_damage():
    played, game = skirmish("adnd2e", table=("ana",))
    game.answer("attack orc")
    game.answer("attack imp")
    assert prompt(played) == "Ana, attack against Orc: roll d20. Needs 13 or more."
    game.roll(13)
    return played, game


def test_several_dice_take_one_total_and_show_no_made_up_faces():
    played, game = at_anas_damage()
    assert prompt(played) == "Ana, damage against Orc: roll 2d4."
    for impossible in (1, 9):
        with pytest.raises(IllegalOrder):
            game.roll(impossible)
    game.roll(6)
    assert played["orc"].health == 3
    assert in_brief(played.rolls("ana", "damage"), played.narrator()) == ["2d4 6"]
    assert [answer.who for answer in game.journal if answer.face] == [ANA, ANA]


def test_a_miss_needs_no_face_and_is_given_none():
    played, game = at_anas_damage()
    with pytest.raises(IllegalOrder):
        game.roll(FAILED)
    game = played.game = game.rewound(game.request.serial - 1)
    game.roll(FAILED)
    assert (played["orc"].health, in_brief(played.rolls("ana", "attack"), played.narrator())) == (9, ["d20 < 13"])


def test_a_journal_that_has_one_die_of_a_throw_is_asked_for_the_rest():
    """That is how the first format stored them."""
    played, game = at_anas_damage()
    saved = game.snapshot()
    first_die = replace(saved.journal[-1], face=4, rolled=game.fight.rolled)
    game = played.game = Game.restored(game.rules, replace(saved, journal=[*saved.journal, first_die]), {})
    game.advance()
    assert prompt(played) == "Ana, damage against Orc: roll d4."
    game.roll(1)
    assert in_brief(played.rolls("ana", "damage"), played.narrator()) == ["2d4 4+1=5"]


def test_a_parry_is_told_what_the_attack_left_it_to_reach():
    played, game = skirmish("existence", table=SIDES)
    game.answer("attack orc")
    assert prompt(played) == "Ana, attack against Orc: roll d10. It must beat the defender’s die."
    game.roll(7)
    assert prompt(played) == "Orc, parry against Ana: roll d10. Needs 7 or more."


def test_a_change_of_mind_leaves_the_dice_so_far_as_they_were():
    _, game = at_anas_damage()
    serial, policies = game.request.serial, {"enemies": game.controller(2)}
    game.set_table(["bea"])
    while not (game.request.die and game.request.die.roller == "bea"):
        game.roll(None) if game.request.die else game.answer("attack imp")
    game.set_table(["ana", "bea", "enemies"])
    assert (game.request.who, game.request.die.purpose) == (BEA, "attack")
    assert reloaded(game, policies).events == game.events == [frame.event for frame in game.all_frames()]
    game.set_table([])
    assert game.rewound(serial - 1).request.die.needed == 13


def test_hit_points_are_not_asked_for_and_a_group_takes_one_order():
    encounter = fights.start(PACK).encounter
    game = encounter.game(1, "brute", None, SIDES)
    game.advance()
    assert game.request.die is None
    game.answer("attack ana", group=True)
    assert [c.order and c.order.verb for c in game.fight.combatants[1:]] == ["attack", "attack", "attack", None]
    assert len(game.decisions()) == 1
    game.answer("wait")
    while game.request.die:
        game.roll(game.request.die.lowest)
    assert (game.fight.round, game.request.who) == (2, 1)


def test_heroes_follow_an_order_with_their_own_weapons():
    played, game = skirmish("adnd2e", table=SIDES)
    game.answer("attack imp", group=True)
    assert (played["bea"].order.thing, played["bea"].order.targets) == ("club", played["ana"].order.targets)
    assert played["ana"].order.thing != "club"


def test_a_group_follows_an_order_that_has_no_target():
    played, game = skirmish("existence")
    game.answer("untouchable", group=True)
    assert [event.who for event in played.events("guards")] == [ANA, BEA]


def test_no_group_follows_the_answer_to_a_lesser_question_or_to_a_ruling():
    _, game = skirmish("existence")
    for order in ("improvise sing", "proceed", "wait", "parry"):
        game.answer(order, group=order in ("proceed", "parry"))
    assert [answer.followers for answer in game.journal if answer.by_player] == [()] * 4


def test_hit_points_do_not_take_the_number_that_was_typed_for_a_later_die():
    encounter = parse_encounter(text(hero(hp="1d8"), field={"surprise": "roll"}))
    game = encounter.game(1, None, "brute", ("party",))
    game.advance()
    rolled = game.fight.combatants[0].health
    game.roll(typed := rolled % 8 + 1)
    played = fights.Played(encounter, game)
    assert (played["hero"].health, played.rolls("party", "surprise")[0].faces) == (rolled, (typed,))


@pytest.mark.parametrize("misfit", [{"who": BEA}, {"who": 4}, {"face": 1}, {"face": 9}])
def test_a_saved_die_that_is_someone_elses_or_impossible_is_asked_for_again(misfit):
    _, game = at_anas_damage()
    saved, asked = game.snapshot(), game.request
    game.roll(6)
    entry = replace(game.journal[asked.serial], **misfit)
    game = Game.restored(game.rules, replace(saved, journal=[*saved.journal, entry]), {})
    game.advance()
    assert (game.request, game.journal) == (asked, saved.journal)


def test_undoing_an_act_at_a_die_asks_for_that_die_though_its_roller_no_longer_types():
    _, game = at_anas_damage()
    asked = game.request
    game.act(acts.Heal(BEA, 1))
    game.set_table([])
    assert game.rewound(asked.serial).request == asked


def test_initiative_is_rolled_against_nobody():
    """Four of a kind share one line of the log, which names the first and the last."""
    game = parse_encounter(scene({"a": "count = 4"}, {"b": ""}).split("[script]")[0]).game(1, None, "brute", ("party",))
    game.advance()
    assert (game.request.die.purpose, game.request.die.against) == ("initiative", NOBODY)


def test_a_parry_against_a_blast_that_is_aimed_at_someone_else_names_no_foe():
    script = scene({"a": f"weapons = [{BOMB}]"}, {"b": "zone = 2", "c": "zone = 2"}, {"a": ["attack b"]})
    game = parse_encounter(script).game(1, "brute", "brute", ("c",))
    game.advance()
    assert (game.request.die.purpose, game.request.die.against) == ("parry", NOBODY)


def test_a_sides_die_is_rolled_against_nobody():
    game = parse_encounter(text(hero(), foe(use="goblin", hp=4))).game(1, None, "brute", SIDES)
    game.advance()
    game.answer("talk peace")
    assert (game.request.die.roller, game.request.die.against) == ("enemies", NOBODY)
