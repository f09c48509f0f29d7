"""A table in this process, with real clients whose messages are delivered at once."""

from collections import deque

from content.encounters import load_encounter
from engine.core.ai.policies import veteran
from saves.store.database import encode_record, fetch
from saves.tables import TABLE, TableRecord
from tui.table import messages
from tui.table.local import seat_at
from tui.table.table import Table, new_table

CODE, OWNER = "123456", "owner"


class LocalTable:
    def __init__(self, encounter="corridor", game_master=False, seed=1, enemies="veteran"):
        encounter = load_encounter(encounter) if isinstance(encounter, str) else encounter
        self.full_disk = False
        self._queue = deque()
        self._store(new_table(encounter, OWNER, enemies, CODE + "0" * 9, game_master, seed))
        self.restart()
        self.owner = self.join(OWNER)

    def restart(self):
        """From what is stored, as after a kill. Everyone has to join again."""
        self.table = Table(CODE, fetch(None, TABLE, TableRecord, self.stored), self._store)

    @property
    def game(self):
        return self.table.play.fight.game

    def join(self, identity, *seats, name=""):
        """The client also keeps the bytes that it `received`, the keys of its `refusals`, and its `changes`."""
        client = seat_at(self.table, messages.Hello(identity, name), lambda *call: self._queue.append(call))
        client.received, client.refusals, client.changes, receive = [], [], [], client.receive
        client.receive = lambda line: (client.received.append(line), receive(line))
        client.on_refused = lambda reason: client.refusals.append(reason.key)
        client.on_fight = client.changes.append
        self.send(client, *map(messages.TakeSeat, seats))
        return client

    def send(self, client, *sent):
        """Returns the key of the last refusal, if there was any."""
        refusals = len(client.refusals)
        for message in sent:
            client.send(message)
        self.deliver()
        return client.refusals[-1] if len(client.refusals) > refusals else None

    def drop(self, client):
        client.close()
        self.deliver()

    def start(self):
        assert self.send(self.owner, messages.Start()) is None

    def answer(self, client, policy=veteran):
        """Its first request, from nothing but what it has been sent."""
        return self.send(client, answer_of(client, policy))

    def play(self, clients, until=lambda: False):
        while not (self.game.outcome or until()):
            client = next(client for client in clients if client.asked)
            assert self.answer(client) is None

    def deliver(self):
        while self._queue:
            function, *arguments = self._queue.popleft()
            function(*arguments)

    def _store(self, record):
        if self.full_disk:
            raise OSError("full")
        self.stored = encode_record(TABLE, record)


def answer_of(client, policy=veteran):
    request = client.asked[0]
    if request.die:
        return messages.GiveDie(request.serial, None)
    if request.question == "ruling":
        return messages.GiveOrder(request.serial, request.who, client.menu(request).choices()[0].order)
    return messages.GiveOrder(request.serial, request.who, policy(client.situation(request)).order)


def heroes(client):
    return [seat.id for seat in client.room.seats if seat.name]
