"""Codes cannot be found by trying, and tables are limited and expire. No server is needed."""

import asyncio
import os
import socket
import time

import pytest
from msgspec.structs import replace

from content.encounters import load_encounter
from content.mistakes import BadInput
from saves.tables import SUMMARY_FILE, TABLE_FILE, TableFile, read_summary, write_summary
from tests.support.tables import LocalTable
from tests.tui.ssh.server_and_client import until
from tui.ssh.sharing import sockets
from tui.ssh.sharing.guesses import GuessLimit, TooManyGuesses
from tui.ssh.sharing.table_folders import DAY, MOST_OWNED
from tui.ssh.sharing.visitor import CodeRefused, Visitor
from tui.table import messages


def opened(root, owner="owner"):
    return Visitor(root, owner, "home", True).new_table(load_encounter("sparring"), "veteran", False)


def refusal(visitor, code):
    try:
        visitor.check(code)
    except CodeRefused as refused:
        return refused.key


def test_wrong_codes_count_across_sessions_and_keys_and_shut_out_nobody_else(tmp_path):
    code = opened(tmp_path)
    wrong, long_code = f"{(int(code) + 1) % 10**6:06}", TableFile(tmp_path / "tables" / code).read().long_code

    def session(key="new", source="stranger"):
        return Visitor(tmp_path, key, source, True)

    assert [refusal(session(f"key {n}"), wrong) for n in range(12)] == ["wrong"] * 10 + ["wait"] * 2
    assert refusal(session(), code) == "wait"
    assert refusal(session(), code + "0" * 9) == refusal(session(), wrong + "0" * 9) == "wrong"
    assert [refusal(session("owner"), code), refusal(session(), long_code)] == [None, None]
    assert [refusal(session(source="friend"), code) for _ in range(12)] == [None] * 12


def test_one_address_cannot_use_up_the_guests_allowance_and_many_cannot_shut_out_a_listed_key(tmp_path):
    now = 0

    def may_try(source, is_guest=True):
        try:
            return not GuessLimit(tmp_path, source, is_guest, lambda: now).attempt(lambda: False)
        except TooManyGuesses:
            return False

    tried = 0
    for now in range(0, 6 * 3600, 300):  # noqa: B007
        while may_try("stranger"):
            tried += 1
    # Ten at once, then one every ten minutes until five minutes before the sixth hour.
    assert tried == 10 + 35
    assert 58 <= sum(may_try(f"address {n}") for n in range(70)) <= 60
    assert may_try("a listed key", is_guest=False)


def test_an_owner_has_a_few_tables_and_old_ones_expire(tmp_path):
    codes, visitor = [opened(tmp_path) for _ in range(MOST_OWNED + 1)], Visitor(tmp_path, "owner", "home", True)
    assert len(visitor.tables.summaries()) == MOST_OWNED
    assert visitor.unfinished(load_encounter("sparring")) in codes
    assert visitor.unfinished(load_encounter("corridor")) is None
    for code in visitor.tables.summaries():
        os.utime(visitor.tables.folder(code) / TABLE_FILE, (0, time.time() - (DAY + 60 if code != codes[-1] else 60)))
    assert (list(visitor.tables.summaries()), len(list((tmp_path / "tables").iterdir()))) == ([codes[-1]], 1)


@pytest.mark.parametrize("is_guest", [True, False])
@pytest.mark.parametrize("readable", [True, False])
def test_a_table_under_way_never_expires(tmp_path, is_guest, readable):
    visitor = Visitor(tmp_path, "owner", "home", is_guest)
    folder = visitor.tables.folder(visitor.new_table(load_encounter("sparring"), "veteran", False))
    write_summary(folder, replace(read_summary(folder), under_way=True))
    for name in () if readable else (TABLE_FILE, SUMMARY_FILE):
        (folder / name).write_text("garbage")
    os.utime(folder / TABLE_FILE, (0, time.time() - 400 * DAY))
    assert (bool(visitor.tables.summaries()), folder.exists()) == (readable, True)


def test_guests_tables_are_limited(tmp_path, monkeypatch):
    monkeypatch.setattr("tui.ssh.sharing.table_folders.MOST_OF_GUESTS", 1)
    opened(tmp_path)
    with pytest.raises(BadInput):
        opened(tmp_path, "another")
    assert Visitor(tmp_path, "listed", "listed", False).new_table(load_encounter("sparring"), "veteran", False)


async def test_a_seat_that_reads_nothing_delays_nobody_and_is_cut_off(tmp_path, monkeypatch):
    monkeypatch.setattr(sockets, "MOST_UNREAD", 10_000)
    path, table = tmp_path / "socket", LocalTable().table
    listener = sockets.Listener(table, sockets.listening_socket(path))
    with socket.socket(socket.AF_UNIX) as stalled:
        monkeypatch.chdir(tmp_path)
        stalled.connect(path.name)
        stalled.sendall(b'{"type":"Hello","identity":"stalled"}\n')
        player = sockets.connect(path, messages.Hello("player"), lambda: None)
        await until(lambda: player.room and len(player.room.members) == 3)
        for number in range(5000):
            player.send(messages.Rename(str(number)))
            while not any(member.name == str(number) for member in player.room.members):
                await asyncio.sleep(0)
            if len(listener.connections) == 1:
                break
        await until(lambda: len(player.room.members) == 2)
    player.close()
    listener.close()
