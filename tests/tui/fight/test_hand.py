"""The game master's hand on the screen, and in plain play."""

import io

from content.encounters import parse_encounter
from saves.settings import Settings
from tests.support.pilot import fighting
from tui.cli.commands.plain import PlainFight
from tui.fight.session.game_session import GameSession, TableMode

DUEL = """
rules = "adnd2e"
field.surprise = "none"
party = [{ name = "Ana", hp = 20, ac = 5, thac0 = 18, damage = "1d6", move = 0 }]
enemies = [{ name = "Old Bob", hp = 30, ac = 5, thac0 = 40, damage = "1d6", speaks = false }]
script.dice = { party.initiative = [1, 1], enemies.initiative = [10, 10] }
"""
STAT_LINE = "Ghast: AC 4; MV 15; HD 4; hp 21; THAC0 17; #AT 1; Dmg 1-8"


async def test_a_wound_a_newcomer_and_dice_without_enter(home):
    async with fighting(home, DUEL, table=TableMode(("party",))) as player:
        await player.press("m", "1", *"bob", "enter", "1", "7", "enter")
        assert "The game master wounds Old Bob for 17." in player.text
        await player.press("m")
        await player.choose("Add a foe")
        await player.press(*"kobold", "enter", "2", "enter", "enter")
        assert [c.id for c in player.game.fight.combatants[2:]] == ["kobold-1", "kobold-2"]
        await player.press("u", "enter")
        assert "Needs 13 or more." in player.text
        await player.press("1", "3", "enter")
        assert player.game.request.die.purpose == "damage"
        await player.press("4")
        assert [c.health for c in player.game.fight.combatants] == [20, 9]


async def test_escape_goes_back_one_question_of_an_act(home):
    async with fighting(home, DUEL, table=TableMode(("party",))) as player:
        await player.press("m", "1", "enter", "escape", *"bob", "enter", "escape", "enter", "7", "enter")
        assert [c.health for c in player.game.fight.combatants] == [20, 23]
        await player.press("m")
        await player.choose("Add a foe")
        await player.press(*"kobold", "enter", "2", "enter", "escape", "backspace", "3", "enter", "enter")
        assert (len(player.game.fight.combatants), len(player.app.screen_stack)) == (2 + 3, 2)


async def test_something_else_is_typed_with_its_delay(home):
    async with fighting(home, DUEL, table=TableMode(("enemies",))) as player:
        await player.press("e", *"[b]sing", "up", "enter")
        assert (player.game.request.question, player.game.fight.count) == ("ruling", 1 + 4)
        assert "“[b]sing”" in player.text


def test_plain_play_takes_acts_in_either_language(home, monkeypatch, capsys):
    typed = ["m wound ana 3", "m on", "m blesser Old Bob 5", f"m add {STAT_LINE}", "m add griffin-of-doom"]
    typed += ["m give ghast blind 2", "m jet ana force -1", "m end enemies"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
    session = GameSession.new(home, parse_encounter(DUEL), 1, Settings())
    PlainFight(session, Settings(), "en", home).play()
    session.close()
    ana, bob, ghast = session.game.fight.combatants
    assert (ana.health, bob.health, ghast.health, ghast.conditions) == (20, 25, 21, {"blind": 2})
    printed = capsys.readouterr().out
    for words in ("has no game master", "“griffin-of-doom”", "Strength check", "has called the fight"):
        assert words in printed
