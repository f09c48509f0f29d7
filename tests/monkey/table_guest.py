"""Another member of the monkey's table. It has no screen, and acts at random whenever it hears from the table."""

import asyncio

from content.journeys.choices import first_highlighted
from engine.core.ai.policies import veteran
from tui.table import messages
from tui.table.local import seat_at

SECONDS_TO_THINK = 0.05
MOST_ACTS = 150
"""So that it stops once the monkey has gone."""


class TableGuest:
    def __init__(self, table, identity, chance):
        self._table, self._identity, self._chance = table, identity, chance
        self._timer, self._acts = None, 0
        self._connect()

    def _connect(self):
        self._client = seat_at(self._table, messages.Hello(self._identity, "Gob [/"))
        self._client.on_room = self._client.on_fight = self._client.on_refused = self._heard

    def _heard(self, *_):
        self._timer = self._timer or asyncio.get_running_loop().call_later(SECONDS_TO_THINK, self._act)

    def _act(self):
        self._timer, client, roll = None, self._client, self._chance.random()
        room, self._acts = client.room, self._acts + 1
        if room is None or client.goodbye or self._acts > MOST_ACTS:
            return
        free = [seat.id for seat in room.seats if seat.can_take]
        if roll < 0.03:
            client.close()
            asyncio.get_running_loop().call_later(1, self._connect)
        elif roll < 0.08:
            client.send(messages.Chat("[b]龍[/ " * self._chance.randint(1, 20)))
        elif roll < 0.12 or room.you in room.undo_awaited:
            client.send(messages.Undo(self._chance.random() < 0.7))
        elif free and not client.seats:
            client.send(messages.TakeSeat(self._chance.choice(free)))
        elif room.stage == "road" and client.journey and not client.journey.over:
            client.decide(first_highlighted(client.journey))
        elif client.is_owner and room.stage != "fight":
            client.send(messages.Start())
        elif client.asked:
            request = client.asked[0]
            if request.die:
                client.send(messages.GiveDie(request.serial, None))
            else:
                client.send(messages.GiveOrder(request.serial, request.who, veteran(client.situation(request)).order))
