"""Playing a fight on the screen."""

import re
import threading

import pytest
from textual import events

from engine.core.orders import Order
from saves.games.files import read_saved_game
from saves.games.listing import list_games
from tests.support.pilot import fighting
from tui.fight.screens import ending
from tui.fight.session.game_session import TableMode

RATS = """
rules = "adnd2e"
field = { surprise = "none" }
party = [
    { name = "Ana", sex = "female", hp = 30, ac = 5, thac0 = 13, weapons = ["long-sword"] },
    { name = "Bob", hp = 30, ac = 5, thac0 = 19, weapons = ["dagger"] },
]
enemies = [{ name = "Rat", count = 3, hp = 40, ac = 6, thac0 = 20, damage = "1d2", speed = 3 }]
"""
DUEL = """
rules = "existence"
party = [{ name = "Ana", energy = 30, weapons = [{ name = "Sabre", damage = "1d10", kind = "cutting" }] }]
enemies = [{ name = "Bob", energy = 30 }]
[script.dice]
ana.initiative = [9]
bob.initiative = [2]
"""
ONE_BLOW = (
    DUEL.replace('"Bob", energy = 30', '"Bob", energy = 3') + "ana.attack = [10]\nana.damage = [7]\nana.location = [20]"
)


async def into_round_one(player):
    if player.game.question.lesser:
        await player.press("enter")


def orders(player):
    return [
        answer.order for answer in player.game.journal if answer.by_player and answer.question in ("declare", "assault")
    ]


@pytest.mark.parametrize(
    "keys", [["enter", "down", "enter"], ["1", "2"], ["ampersand", "é"]], ids=["arrows", "digits", "azerty"]
)
async def test_an_action_then_a_target(home, keys):
    async with fighting(home, RATS) as player:
        await into_round_one(player)
        await player.press(*keys)
        assert orders(player) == [Order("attack", (3,), "long-sword")]


@pytest.mark.parametrize("in_the_menu", [True, False])
async def test_the_mouse_chooses_a_target_in_the_menu_or_in_the_list(home, in_the_menu):
    async with fighting(home, RATS) as player:
        await into_round_one(player)
        await player.click("Attack: long sword")
        await player.click("Rat 3", last=in_the_menu)
        assert orders(player) == [Order("attack", (4,), "long-sword")]


async def test_the_menu_gives_the_initiative_modifier_and_the_odds(home):
    async with fighting(home, RATS, size=(120, 40)) as player:
        await into_round_one(player)
        (line,) = [line for line in player.text.split("\n") if "Attack: long sword" in line]
        # THAC0 13 against AC 6 needs 7, and 70% of 1d8 is 3.15.
        assert line.split("long sword")[1].replace("3.2", "3.1").split() == ["init", "+5", "70%", "3.1│"]
        assert "Hit 70% · 3.1 damage" in player.text.replace("3.2", "3.1")
        assert "30%" in next(line for line in player.text.split("\n") if line.startswith("│miss"))


@pytest.mark.parametrize(("code", "point", "percent"), [("en", ".", "%"), ("fr", ",", " %")])
async def test_every_target_has_its_own_chance_damage_and_chance_to_drop(home, code, point, percent):
    foes = '[{ name = "Elf", hp = 3, ac = 9 }, { name = "Orc", hp = 7, ac = 1 }, { name = "Ox", hp = 9, ac = 9 }]'
    text = RATS.partition("enemies")[0].replace("thac0 = 13", "thac0 = 14") + f"enemies = {foes}"
    async with fighting(home, text, code=code) as player:
        await into_round_one(player)
        await player.press("1")
        # She needs 5 (80%) or 13 (40%). A d8 averages 4.5, and reaches 3 six times in eight and 7 twice.
        wanted = ["Elf 3/3 80% 3.6 60%", "Orc 7/7 40% 1.8 10%", "Ox 9/9 80% 3.6 │"]
        for line in wanted:
            assert line.replace(".", point).replace("%", percent) in " ".join(player.text.split())


async def test_the_pointer_highlights_a_line_before_any_click_and_the_bar_of_keys_has_two_halves(home):
    async with fighting(home, RATS, size=(120, 40)) as player:
        await into_round_one(player)
        y, line = next((y, line) for y, line in enumerate(player.text.split("\n")) if " Wait" in line)
        x = line.index("Wait")
        player.app.screen._forward_event(events.MouseMove(None, x, y, 1, 0, 0, False, False, False))
        await player.until(lambda: player.highlighted == "Wait")
        assert orders(player) == []
        await player.press("i")
        for arrow, shown in (("→", "2/5"), ("→", "3/5"), ("←", "2/5")):
            await player.click(arrow)
            assert player.text.split("\n")[0].split()[-1] == shown


async def test_what_is_unavailable_is_dimmed_with_its_reason_and_cannot_be_taken(home):
    async with fighting(home, DUEL) as player:
        await player.choose("Manoeuvres")
        await player.choose("Knock")
        row = player.app.screen.choices.current
        assert (row.label.startswith("Knock"), "blunt" in row.refusal, orders(player)) == (True, True, [])
        assert "blunt" in player.text


async def test_escape_goes_back_to_an_earlier_heros_order_and_s_repeats_the_round(home):
    async with fighting(home, RATS) as player:
        await into_round_one(player)
        await player.press("1", "1", "escape", "1", "3", "1", "2")
        first_round = [Order("attack", (4,), "long-sword"), Order("attack", (3,), "dagger")]
        assert (orders(player), player.game.fight.round) == (first_round, 2)
        await player.press("s")
        assert (orders(player), player.game.fight.round) == (first_round * 2, 3)


async def test_the_track_hides_a_foes_order_until_its_count(home):
    script = "[script.dice]\nparty.initiative = [1]\nenemies.initiative = [10]\n"
    async with fighting(home, RATS + script, speed="slow") as player:
        await player.press("space")
        await into_round_one(player)
        await player.press("space", "1", "1", "1", "1")
        page = player.app.screen
        while page.playback.shown.count != 3:
            page.play_on()
        await player.press()
        track = [" ".join(line[36:-1].split()) for line in player.text.split("\n")[16:21]]
        assert track == [
            "▶ 3 Bob dagger → Rat 1",
            "6 Ana long sword → Rat 1",
            "13 ┌Rat 1 ?",
            "│Rat 2 ?",
            "└Rat 3 ?",
        ]


async def test_enemy_turns_are_paced_and_a_key_skips_them(home):
    async with fighting(home, RATS, speed="slow") as player:
        await player.press("space")
        await into_round_one(player)
        await player.press("space", "1", "1", "1", "1")
        playback = player.app.screen.playback
        assert (playback.shown.round, read_saved_game(home, *list_games(home).summaries)[1].fight.round) == (1, 2)
        await player.press("space")
        assert (playback.shown.round, playback.told) == (2, len(playback.game.events))


async def test_a_called_shot_is_aimed_on_the_body_and_shows_where_it_landed(home):
    async with fighting(home, DUEL + "ana.attack = [10]\nana.damage = [2]\n[script.orders]\nbob = ['wait']") as player:
        await player.choose("Manoeuvres")
        await player.choose("Called shot: Sabre")
        await player.press("home", "up", "up", "up", "right")
        assert "▶ left knee" in player.text
        await player.press("enter", "i", "right")
        assert orders(player) == [Order("called-shot", (1,), "sabre", "left-knee")]
        assert "left knee: useless" in player.text
        assert "o   *" in player.text


async def test_a_called_shot_at_a_machine_is_chosen_among_the_parts_that_it_has(home):
    drone = """
    rules = "existence"
    party = [{ name = "Ann", energy = 40, initiative = 30, weapons = ["sabre"] }]
    enemies = [{ use = "sentry-drone" }]
    """
    async with fighting(home, drone) as player:
        await player.choose("Manoeuvres")
        await player.choose("Called shot")
        assert [row.label for row in player.app.screen.choices.rows] == ["right eye", "left eye", "chest", "abdomen"]
        assert "( o o )" not in player.text
        await player.press("4")
        assert orders(player) == [Order("called-shot", (1,), "sabre", "abdomen")]


async def test_the_language_switches_at_any_moment_log_included(home):
    async with fighting(home, RATS) as player:
        await into_round_one(player)
        await player.press("1", "1", "1")
        assert "Ana will attack Rat 1" in player.text
        await player.press("l")
        assert "will attack" not in player.text
        assert all(words in player.text for words in ("Ana va", "Combattants", "Bob · Attaque", "dague"))


@pytest.mark.parametrize("name", ["Gob [chef]", "Gob [/", "[b]$x[/b]", "{ $who }"])
async def test_names_are_shown_as_typed(home, name):
    text = f'title = "{name}"\n' + ONE_BLOW.replace('"Ana"', f'"{name}", id = "ana"').replace('"Sabre"', f'"{name}"')
    async with fighting(home, text, size=(120, 40)) as player:
        assert player.text.count(name) >= 6
        for keys in (["i"], ["escape", "w"], ["escape", "1"], ["3"]):
            await player.press(*keys)
            assert name in player.text


async def test_why_opens_a_line_into_its_dice_its_chance_and_its_rule(home):
    async with fighting(home, ONE_BLOW.replace("[10]", "[8]") + "\nbob.parry = [3]", size=(100, 50)) as player:
        await player.press("1", "w")
        for words in (
            "Ana, attack: 1d10 shows 8.",
            "Must beat 3.",
            "Its chance was 46%",
            "existence.assault",
            "House ruling",
        ):
            assert words in " ".join(player.text.replace("│", " ").split())


async def test_the_ending_sums_up_and_offers_the_same_fight_again(home, monkeypatch):
    monkeypatch.setattr(ending, "PAUSE_SECONDS", 3600)
    async with fighting(home, ONE_BLOW) as player:
        await player.press("1", "enter")
        assert "VICTORY" in player.text
        assert next(line for line in player.text.split("\n") if " Ana " in line).split()[-4:-1] == ["1/1", "7", "0"]
        monkeypatch.setattr(ending, "PAUSE_SECONDS", 0)
        await player.press("enter")
        assert [cover.finished for cover in list_games(home).summaries.values()] == [False, True]
        assert player.game.fight.combatants[1].health == 3


async def test_undo_takes_back_even_the_last_blow(home):
    async with fighting(home, ONE_BLOW) as player:
        await player.press("u")
        assert player.warnings == ["There is nothing to undo yet."]
        await player.press("1", "u")
        assert ("3/3" in player.text, player.game.outcome, list_games(home).to_continue != []) == (True, None, True)


async def test_a_folder_that_cannot_be_written_is_said_and_play_goes_on(home):
    home.mkdir()
    (home / "games").write_text("a file in the folder's place")
    async with fighting(home, DUEL) as player:
        assert "NOT SAVED" in player.text
        assert "cannot be saved" in player.warnings[0]
        (home / "games").unlink()
        await player.press("1")
        assert ("NOT SAVED" in player.text, len(list_games(home).summaries)) == (False, 1)


async def test_no_key_plays_behind_the_small_terminal_notice(home):
    async with fighting(home, DUEL, size=(20, 5)) as player:
        await player.press("enter", "enter")
        assert ("80×24" in player.text, orders(player)) == (True, [])


async def test_table_mode_takes_real_dice_and_refuses_impossible_faces(home):
    async with fighting(home, DUEL, table=TableMode(("party", "enemies"), enemies_by_hand=True)) as player:
        await player.press("1", "1", "1", "enter")
        assert "A d10 has no face 11" in player.text
        await player.press("7", "enter", "3", "enter", "0", "0", "enter", "5", "enter")
        faces = [(roll.purpose, *roll.faces) for event in player.game.events for roll in event.rolls][2:]
        assert faces == [("attack", 7), ("parry", 3), ("location", 100), ("damage", 5)]
        assert player.game.fight.combatants[1].health == 25


async def test_a_hint_names_an_order_with_its_reason_and_enter_then_follows_it(home):
    async with fighting(home, ONE_BLOW) as player:
        await player.press("h")
        await player.until(lambda: "Hint: " in player.text)
        advice = player.app.screen.asking.selection.advice
        while not orders(player):
            await player.press("enter")
        assert (orders(player), advice.reason is not None) == ([advice.order], True)


async def test_auto_play_finishes_a_fight_on_hard(home):
    async with fighting(home, DUEL, level="hard") as player:
        await player.press("a")
        await player.until(lambda: "Again" in player.text)
        assert all(answer.reason for answer in player.game.journal)


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 50)])
async def test_thirty_combatants_are_all_in_sight_and_can_be_clicked(home, size):
    async with fighting(home, RATS.replace("count = 3", "count = 28"), size=size) as player:
        await into_round_one(player)
        await player.press("1")
        field = "\n".join(player.text.split("\n")[: 1 + player.app.screen.board.field.size.height])
        assert re.findall(r"Rat (\d+) ─" if "┌" in field else r"(\d+) *▆", field) == [
            str(number) for number in range(1, 29)
        ]
        await player.click(re.search(r"17 *[▆─]", field)[0], last=False)
        assert orders(player) == [Order("attack", (18,), "long-sword")]


async def test_the_list_and_the_field_show_who_is_on_whom_but_no_secret_order(home):
    script = "[script.orders]\nrat-1 = ['attack bob']\nrat-2 = ['attack bob']\nrat-3 = ['attack ana']"
    async with fighting(home, RATS + script) as player:
        await into_round_one(player)
        await player.press("1", "2")
        assert re.findall(r"(\w+(?: \d)?) +▆.*AC \d →(\w+ ?\d?)", player.text) == [("Ana", "Rat 2")]
        await player.press("1", "2")
        assert re.findall(r"Rat (\d) ▆[▆▁ \d]+→(\w+)", player.text) == [("1", "Bob"), ("2", "Bob"), ("3", "Ana")]


@pytest.mark.parametrize("reduced", [False, True])
async def test_a_hit_shows_its_die_and_drains_the_bar_unless_motion_is_reduced(home, reduced):
    dice = "ana.attack = [8]\nbob.parry = [3]\nana.location = [20]\nana.damage = [10]"
    async with fighting(home, DUEL + dice, speed="slow", reduced_motion=reduced) as player:
        await player.press("space")
        page = player.app.screen
        page.give(Order("attack", (1,), "sabre"))
        page.stop_timer()
        assert ("▒" in page.board.roster.lines(33, 9)[1].plain) is not reduced
        await player.until(lambda: "HIT" in player.text and "▒" not in page.board.roster.lines(33, 9)[1].plain)
        assert ("▒" in player.text) is not reduced
        assert all(words in player.text for words in ("│ 8  ││ 3  │", "chest: struck", "20/30"))


async def test_same_again_asks_only_for_the_hero_who_cannot_repeat(home):
    mage = RATS.replace('"Ana", sex', '"Ana", class = "mage", level = 1, spells = ["shield"], sex')
    async with fighting(home, mage) as player:
        await into_round_one(player)
        await player.choose("Cast")
        while not orders(player):
            await player.press("enter")
        await player.press("1", "2", "s")
        assert (player.game.fight.round, "Ana cannot do the same again" in player.warnings[0]) == (2, True)
        await player.press("1", "1")
        assert (player.game.fight.round, orders(player)[3], player.warnings) == (3, orders(player)[1], [])


async def test_a_large_screen_shows_the_highlighted_rule_and_explains_the_latest_dice(home):
    text = DUEL + "ana.attack = [2]\nbob.parry = [6]\nbob.attack = [3]\nana.parry = [8]\n"
    async with fighting(home, text, size=(200, 50)) as player:
        await player.press("home")
        assert "existence.assault" in player.text
        await player.press("enter")
        await player.until(lambda: player.game.fight.round == 2)
        assert "Bob, attack: 1d10 shows 3." in player.text


@pytest.mark.parametrize("hindrance", ["thinking", "changed rules"])
async def test_escape_reaches_the_menu_when_an_order_cannot_be_taken_back(home, monkeypatch, hindrance):
    async with fighting(home, RATS) as player:
        await into_round_one(player)
        await player.press("enter", "enter")
        page, done = player.app.screen, threading.Event()
        if hindrance == "thinking":
            page._compute(done.wait, lambda _: None, slow=True)
        else:
            monkeypatch.setattr(type(player.game), "rewound", lambda *_: None)
        try:
            await player.press("escape")
            assert "Title screen" in player.text
        finally:
            done.set()
