"""A seat's screens, at a real table whose other members are bare clients."""

from contextlib import asynccontextmanager

from content.encounters import parse_encounter
from engine.core.orders import Order
from saves.settings import load_settings
from tests.support.pilot import launched
from tui.destinations import ToTable
from tui.table import messages
from tui.table.local import seat_at
from tui.table.table import Table, new_table

RATS = """
rules = "adnd2e"
field = { surprise = "none" }
party = [
    { name = "Ana", hp = 30, ac = 5, thac0 = 13, weapons = ["long-sword"] },
    { name = "Bob", hp = 30, ac = 5, thac0 = 19, weapons = ["dagger"] },
]
enemies = [{ name = "Rat", count = 2, hp = 47, ac = 6, thac0 = 20, damage = "1d2" }]
[script.answers]
ana = ["fight"]
"""
ANA, BOB, RAT_1, RAT_2 = range(4)


@asynccontextmanager
async def at_a_table(home, text=RATS, owner="me", master=False, **details):
    """The player, with `friend`: another member, Léa, who has no screen."""
    table = Table("123456", new_table(parse_encounter(text), owner, "brute", "1" * 16, master, seed=1), lambda _: None)
    friend = seat_at(table, messages.Hello("friend", "Léa"))

    def opening(app):
        app.start_over(ToTable(seat_at(table, messages.Hello("me", "Tom"))))

    async with launched(home, opening, **details) as player:
        player.table, player.friend = table, friend
        await sees(player, "123 456")
        yield player


async def sees(player, *texts):
    texts = [" ".join(text.split()) for text in texts]
    await player.until(lambda: all(text in " ".join(player.text.replace("│", " ").split()) for text in texts))


async def start(player):
    """The player has Ana, and the friend Bob."""
    player.friend.send(messages.TakeSeat("bob"))
    await player.press("enter")
    await sees(player, "Start the fight")
    await player.press("enter")
    await sees(player, "YOUR TURN", "Attack")


def friend_attacks(player, target=RAT_1):
    player.friend.send(messages.GiveOrder(player.friend.asked[0].serial, BOB, Order("attack", (target,), "dagger")))


def declared(player):
    return [a.order.targets for a in player.friend.view.journal if a.question == "declare" and a.who in (ANA, BOB)]


async def test_enter_alone_takes_a_seat_starts_the_fight_and_plays_it(home):
    async with at_a_table(home, RATS.replace("hp = 47", "hp = 2")) as player:
        assert "ssh -t HOST join 123456" in player.text
        for _ in range(40):
            if "VICTORY" not in player.text:
                await player.press("enter")
        assert ("VICTORY" in player.text, player.friend.view.fight.outcome.winner) == (True, "party")


async def test_an_allys_order_shows_and_leaves_the_open_menu_as_it_was(home):
    async with at_a_table(home, size=(120, 40)) as player:
        await start(player)
        await sees(player, "choosing")
        await player.press("enter", "down")
        friend_attacks(player)
        await player.until(lambda: "→Rat 1" in player.text)
        assert player.highlighted == "Rat 2"
        await player.press("enter")
        await sees(player, "Round 2")
        assert declared(player) == [(RAT_2,), (RAT_1,)]


async def test_escape_takes_an_order_back_while_an_ally_is_choosing(home):
    async with at_a_table(home) as player:
        await start(player)
        await player.press("1", "2")
        await sees(player, "Waiting for Léa", "Escape takes your order back")
        await player.press("escape")
        await sees(player, "YOUR TURN")
        assert player.friend.declared == {}


async def test_an_act_made_while_the_table_does_not_answer_is_not_lost_in_silence(home):
    async with at_a_table(home, master=True) as player:
        await player.press("enter")
        await sees(player, "Start the fight")
        await player.press("enter")
        await sees(player, "YOUR TURN")
        client = player.app.conversation
        await player.press("m", "1", "enter")
        client.disconnected()
        await player.press("enter")
        await player.until(lambda: any("nothing has changed" in note.message for note in player.app._notifications))


async def test_chat_gives_no_order_and_stays_text(home):
    async with at_a_table(home) as player:
        await start(player)
        await player.press("slash", "1", "u", "s", "enter")
        player.friend.send(messages.Chat("[b]hi[/b] { $x }"))
        await sees(player, "[b]hi[/b] { $x }")
        assert (player.friend.chat[0].text, player.friend.declared) == ("1us", {})


async def test_a_message_half_typed_survives_the_start_of_the_fight(home):
    async with at_a_table(home, owner="friend") as player:
        await player.press("enter", "slash", "o", "k")
        player.friend.send(messages.Start())
        await sees(player, "YOUR TURN", "Say: ok")
        await player.press("1", "enter")
        await player.until(lambda: player.friend.chat)
        assert player.friend.chat[0].text == "ok1"


async def test_an_undo_waits_for_consent_and_can_be_refused(home):
    async with at_a_table(home) as player:
        await start(player)
        friend_attacks(player)
        await player.press("1", "1")
        await sees(player, "Round 2")
        for key, round_ in (("n", 2), ("u", 1)):
            player.friend.send(messages.Undo())
            await sees(player, "Léa asks to undo")
            await player.press(key)
            await player.until(lambda: "asks to undo" not in player.text)
            assert player.app.screen.playback.shown.round == round_


async def test_the_owner_lets_the_ai_play_for_someone_who_dropped(home):
    async with at_a_table(home) as player:
        await start(player)
        await player.press("1", "1")
        player.friend.close()
        await sees(player, "Léa has dropped")
        await player.press("enter")
        labels = [row.label for row in player.app.screen.choices.rows]
        assert labels[0::2] == ["Wait for Léa", "Take the seat yourself: Bob", "Remove Léa from the table"]
        await player.choose("Let the AI")
        await sees(player, "Round 2", "YOUR TURN")


async def test_a_latecomer_is_offered_the_ais_hero_and_their_name_is_remembered(home):
    async with at_a_table(home, owner="friend") as player:
        await player.choose("Your name")
        await player.press("z", "o")
        player.friend.send(messages.TakeSeat("ana"))
        player.friend.send(messages.Start())
        await player.until(lambda: player.friend.view)
        await player.press("e", "enter")
        await sees(player, "Play Bob")
        await player.press("enter")
        await sees(player, "Back to the fight")
        assert ([m.name for m in player.friend.room.members], load_settings(home).name) == (["Léa", "zoe"], "zoe")


async def test_someone_who_is_removed_is_told_so_at_the_title(home):
    async with at_a_table(home, owner="friend") as player:
        player.friend.send(messages.Remove(2))
        await sees(player, "New fight")
        await player.until(lambda: player.warnings)
        assert ("removed you" in player.warnings[0], player.app.conversation) == (True, None)


async def test_leaving_for_good_is_asked_twice_and_a_newcomer_does_not_move_the_highlight(home):
    async with at_a_table(home) as player:
        await player.press("end")
        seat_at(player.table, messages.Hello("late", "Zed"))
        await sees(player, "Zed")
        assert player.highlighted == "Title screen"
        await player.choose("Leave for good")
        assert len(player.friend.room.members) == 3
        await player.choose("Really leave")
        await player.until(lambda: len(player.friend.room.members) == 2)


async def test_whoever_played_the_enemies_is_told_that_they_have_lost_when_the_party_wins(home):
    async with at_a_table(home, RATS.replace("hp = 47", "hp = 1")) as player:
        await player.choose("The enemies")
        await sees(player, "Start the fight")
        await player.press("home")
        while "═══" not in player.text:
            await player.press("enter")
        assert (player.friend.view.fight.outcome.winner, "YOUR SIDE HAS LOST" in player.text) == ("party", True)


async def test_g_orders_all_of_a_kind_and_x_fails_a_typed_attack(home):
    async with at_a_table(home, master=True) as player:
        player.friend.send(messages.TakeSeat("ana"))
        player.friend.send(messages.TakeSeat("bob"))
        await player.choose("The enemies")
        await player.choose("Your dice")
        await player.choose("Start the fight")
        await sees(player, "YOUR TURN", "Attack")
        await player.press("g")
        await sees(player, "Waiting for Léa")
        for request in player.friend.asked:
            player.friend.send(messages.GiveOrder(request.serial, request.who, Order("wait")))
        for _ in range(2):
            await sees(player, "YOUR TURN")
            while player.app.screen.playback.view.fight.request.die.purpose != "attack":
                await player.press("enter")
                await sees(player, "YOUR TURN")
            await player.press("x")
        await sees(player, "Round 2")
        game = player.table.play.fight.game
        orders = [answer.order.verb for answer in game.journal if answer.question == "declare" and answer.who >= RAT_1]
        attacks = [roll for event in game.events for roll in event.rolls if roll.purpose == "attack"]
        assert (orders, [roll.faces for roll in attacks]) == (["attack"] * 2, [(1,)] * 2)
