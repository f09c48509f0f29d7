"""A player's own fight, sent to watchers."""

from content.encounters import catalogue_of
from content.hand.newcomers import addition
from engine.core.orders import Order
from tests.support.pilot import fighting
from tui.fight.session.game_session import TableMode
from tui.table.broadcast import Broadcast
from tui.table.local import seat_at
from tui.table.messages import Hello

TWO_FOES = """
rules = "adnd2e"
field = { surprise = "none" }
party = [{ name = "Ada", hp = 30, thac0 = 10, ac = 5, damage = "1d4" }]
enemies = [{ name = "Orc", count = 2, hp = 9, ac = 6, thac0 = 19, damage = "1d8", notes = "In the duke's pay" }]
"""


async def test_orders_given_to_the_monsters_by_hand_stay_secret_and_so_do_the_notes(home):
    async def received(order):
        async with fighting(home, TWO_FOES, table=TableMode(enemies_by_hand=True)) as player:
            while not player.game.fight.round:
                await player.press("enter")
            broadcast, lines = Broadcast("123456", lambda: None), []
            broadcast._fights, player.app.audience = 0, broadcast.show
            watcher = seat_at(broadcast, Hello("watcher"), lambda function, *given: function(*given))
            watcher.receive = lambda line, receive=watcher.receive: (lines.append(line), receive(line))
            spy = {"use": "goblin", "notes": "The duke's spy"}
            player.app.screen.act(
                addition(player.app.screen.playback.playbill, catalogue_of("adnd2e"), [spy], "enemies")
            )
            await player.until(lambda: watcher.view and len(watcher.view.fight.combatants) == 4)
            player.app.screen.give(order)
            await player.until(lambda: watcher.view and watcher.view.fight.acting == 2)
            return b"".join(lines)

    attack = await received(Order("attack", (0,)))
    assert (attack, b"duke" in attack) == (await received(Order("wait")), False)
