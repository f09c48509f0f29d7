"""What the highlight starts on, the offer to play out, and the record of the help that was used."""

import errno
from unittest.mock import Mock

import pytest

from content.encounters import built_in, load_encounter, parse_encounter
from engine.core.orders import Order
from saves.games.files import read_saved_game
from saves.games.listing import list_games
from saves.games.record import GameSetup
from saves.medal_table import medals_by_encounter
from saves.settings import Settings
from tests.support.pilot import fighting
from tui.fight.orders.selection import OrderSelection
from tui.fight.session.game_session import GameSession
from tui.fight.session.play_out import PlayOut

MAGE = """
rules = "adnd2e"
field = { surprise = "none" }
party = [{ name = "Ana", class = "mage", level = 5, hp = 60, spells = ["magic-missile", "magic-missile"], weapons = ["dagger"] }]
enemies = [{ name = "Ox", hp = 50, damage = "1d2" }, { name = "Rat", hp = 30, damage = "1d2" }]
"""  # noqa: E501
EASY = """
rules = "adnd2e"
field = { surprise = "none" }
party = [{ name = "Ana", hp = 90, ac = 0, thac0 = 5, weapons = ["long-sword"] }]
enemies = [{ name = "Rat", hp = 40, damage = "1d2", morale = 20 }]
"""
HOPELESS = EASY.replace('hp = 40, damage = "1d2"', 'hp = 900, thac0 = 1, damage = "50"')
OX, RAT = (1,), (2,)


def after(text, *orders):
    game = parse_encounter(text).game(1, None, "brute")
    game.advance()
    for order in ("fight", *orders):
        game.answer(order)
    return game


def by_enter(game, assist=False):
    selection = OrderSelection.usual(game.rules, game.menu(), assist)
    return selection.completed(selection.lines[selection.default_index()])


def aids(home):
    return read_saved_game(home, *list_games(home).summaries)[0].aids


@pytest.mark.parametrize(
    ("before", "target"),
    [((), RAT), (("attack ox",), OX), (("cast magic-missile ox",), RAT), (("wait",), RAT)],
    ids=["the weakest at first", "the last target", "no spell twice", "no waiting for ever"],
)
def test_the_highlight_is_on_the_plain_attack_or_the_last(before, target):
    assert by_enter(after(MAGE, *before)) == Order("attack", target, "dagger")


@pytest.mark.parametrize("before", [(), ("attack rat",)])
def test_the_highlight_passes_over_a_foe_who_is_warded(before):
    warded = MAGE.replace('hp = 30, damage = "1d2"', 'hp = 30, damage = "1d2", boss = { warded_by = ["ox"] }')
    assert by_enter(after(warded, *before)) == Order("attack", OX, "dagger")


def test_with_assist_it_is_on_the_veterans_choice():
    assert by_enter(after(MAGE), assist=True).thing == "magic-missile"


@pytest.mark.parametrize("name", list(built_in())[::3])
def test_enter_alone_ends_a_fight_and_spends_nothing(name):
    game = load_encounter(name).game(1, None, "brute")
    game.advance()
    while game.request:
        order = by_enter(game)
        assert order.thing not in game.rules.supplies(game.fight, game.request.who)
        game.answer(order)
    assert game.outcome


async def test_a_won_fight_is_played_out_on_one_key_which_is_no_aid_and_one_undo_takes_it_back(home):
    async with fighting(home, EASY) as player:
        await player.press("enter")
        await player.until(lambda: "p plays the rest out" in player.text)
        await player.press("p")
        await player.until(lambda: "VICTORY" in player.text)
        assert (aids(home), player.game.fight.round > 4) == ((), True)
        await player.press("u")
        assert (aids(home), player.game.fight.round) == (("undo",), 1)


async def test_a_declined_offer_is_not_made_again_but_its_key_stays(home):
    async with fighting(home, EASY) as player:
        await player.press("enter")
        await player.until(lambda: "p plays the rest out" in player.text)
        await player.press("enter")
        await player.until(lambda: "p Play it out" in player.text)
        assert "plays the rest out" not in player.text


async def test_the_offer_does_not_give_away_foes_who_will_come_unannounced(home):
    late = '{ name = "Late", hp = 900, thac0 = 1, damage = "50", arrives = 3 }'
    async with fighting(home, EASY.replace("morale = 20 }", "morale = 20 }, " + late)) as player:
        await player.press("enter")
        await player.until(lambda: "As good as won" in player.text)
        await player.press("p")
        await player.until(lambda: any("turned risky" in warning for warning in player.warnings))
        assert (player.game.fight.round, player.game.fight.combatants[0].health > 80) == (3, True)


def test_a_declined_offer_needs_no_more_trials_unless_it_was_risky_or_is_undone():
    first, second = after(EASY), after(EASY, "wait")
    for result, is_tried_again in (("won", False), ("lost", False), ("risky", True)):
        play_out = PlayOut()
        play_out.note(first.fight, result)
        assert (play_out.is_announced(first), play_out.is_announced(second)) == (True, False)
        assert (play_out.needs_trials(second), play_out.may_be_risky(second.fight)) == (
            is_tried_again,
            result != "risky",
        )
        play_out.forget()
        assert (play_out.stands(first), play_out.needs_trials(first)) == (False, True)


@pytest.mark.parametrize(("text", "noted"), [(EASY, ()), (HOPELESS, ("auto",))], ids=["stale", "still lost"])
def test_playing_out_a_lost_fight_is_an_aid_only_if_the_offer_still_holds(home, text, noted):
    encounter, play_out = parse_encounter(text), PlayOut()
    set_up = GameSetup(encounter.playbill, "brute", encounter.source)
    session = GameSession.begun(home, set_up, encounter.game(1, None, "brute"), Settings())
    session.game.answer("fight")
    earlier = session.game.fight.copy()
    earlier.round, earlier.combatants[0].health = 0, 1
    play_out.note(earlier, "lost")
    assert play_out.stands(session.game)
    play_out.accept()
    play_out.go_on(session, play_out.result_now(session.game))
    session.save()
    session.close()
    assert (aids(home), play_out.running, play_out.accepted_at is not None) == (noted, bool(noted), bool(noted))


async def test_auto_play_is_no_aid_if_it_gives_no_order(home):
    async with fighting(home, EASY.replace("hp = 40", "hp = 1")) as player:
        page = player.app.screen
        await player.press("enter")
        page.session.follow(*page.session.after(lambda game: game.answer("attack rat"), player.app.settings))
        page.action_auto()
        await player.until(lambda: "VICTORY" in player.text)
        assert aids(home) == ()


async def test_the_offer_is_announced_only_once_no_wind_up_is_pending(home):
    wind_up = 'wind_ups = [{ name = "nip", every = 9, results = [{ do = "harm", dice = "1d2" }], reach = 9 }]'
    async with fighting(home, EASY.replace("morale = 20", f"morale = 20, {wind_up}")) as player:
        await player.press("enter")
        await player.until(lambda: "p Play it out" in player.text)
        assert ("nip" in player.text, "plays the rest out" in player.text) == (True, False)
        await player.press("enter")
        await player.until(lambda: "p plays the rest out" in player.text)


async def test_playing_out_stops_when_a_hero_is_in_danger(home):
    # Three natural 20s for full damage are what no trial foresees.
    brutal = EASY.replace('"1d2"', '"1d30"').replace("hp = 90", "hp = 91")
    dice = "[script.dice]\nrat.attack = [20, 20, 20]\nrat.damage = [30, 30, 30]"
    async with fighting(home, brutal + dice) as player:
        await player.press("enter")
        await player.until(lambda: "p plays the rest out" in player.text)
        await player.press("p")
        await player.until(lambda: any("turned risky" in warning for warning in player.warnings))
        assert (player.game.outcome, player.game.fight.combatants[0].health in (1, 31)) == (None, True)


@pytest.mark.parametrize(("key", "aid"), [("h", "hint"), ("a", "auto")])
async def test_the_save_records_a_hint_or_auto_play(home, key, aid):
    async with fighting(home, MAGE) as player:
        await player.press(key)
        await player.until(lambda: aids(home) == (aid,))


async def test_the_ending_shows_the_medals_just_won_and_auto_play_rules_out_the_last(home):
    async with fighting(home, "corridor") as player:
        await player.press("a")
        await player.until(lambda: "VICTORY" in player.text)
        assert ("★ Won" in player.text, "unaided" in player.text) == (True, False)
        assert "▼" not in player.text, "the last moments give way, the oldest first, so that the very last is seen"


async def test_a_medal_that_cannot_be_written_waits_for_the_disk(home, monkeypatch):
    async with fighting(home, "sparring") as player:
        with monkeypatch.context() as full_disk:
            full_disk.setattr("saves.store.rows.replace_file", Mock(side_effect=OSError(errno.ENOSPC, "")))
            await player.press("a")
            await player.until(lambda: "VICTORY" in player.text)
            assert medals_by_encounter(home) == {}
        await player.press("ctrl+q")
    assert medals_by_encounter(home) == {"sparring": {"won"}}


async def test_the_save_records_assist(home):
    async with fighting(home, MAGE, assist=True):
        assert aids(home) == ("assist",)


async def test_nothing_can_be_improvised_while_the_computer_thinks(home):
    async with fighting(home, MAGE) as player:
        await player.press("enter")
        page = player.app.screen
        page.session.take_hand()
        page.caught_up()
        page.action_hint()
        page.action_improvise()
        assert player.app.screen is page
        await player.until(lambda: "hint" in aids(home))
        page.action_improvise()
        assert player.app.screen is not page
