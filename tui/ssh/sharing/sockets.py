"""Carries a table's messages over a Unix socket, in a folder that only the server's account can enter."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import chdir, suppress
from pathlib import Path

from tui.table.client import TableClient
from tui.table.feed import Feed
from tui.table.local import Host
from tui.table.messages import Farewell, Hello

LONGEST_FROM_SEAT, LONGEST_FROM_TABLE = 2_000_000, 200_000_000
"""Bytes in a message."""
MOST_UNREAD = 4_000_000
"""Bytes. A seat that is further behind is cut off, and gets the whole state afresh when it connects again."""
FIRST_RETRY, SLOWEST_RETRY = 0.05, 1.0


def listening_socket(path: Path) -> socket.socket:
    """It takes the place of any other at that path. Raises `OSError`."""
    path.unlink(missing_ok=True)
    listener = socket.socket(socket.AF_UNIX)
    try:
        # A socket's path has room for about 100 bytes, which a home folder may take up.
        with chdir(path.parent):
            listener.bind(path.name)
        listener.listen(socket.SOMAXCONN)
    except OSError:
        listener.close()
        raise
    return listener


def _connected_socket(path: Path) -> socket.socket | None:
    connection = socket.socket(socket.AF_UNIX)
    connection.setblocking(False)
    try:
        with chdir(path.parent):
            connection.connect(path.name)
    except OSError:
        connection.close()
        return None
    return connection


class _Outbox:
    """Sends the messages of one change together, so that the seat wakes and draws once for them all."""

    def __init__(self, writer: asyncio.StreamWriter) -> None:
        self._writer = writer
        self._lines: list[bytes] = []

    def write(self, line: bytes) -> None:
        if not self._lines:
            asyncio.get_running_loop().call_soon(self._flush)
        self._lines.append(line)

    def close(self) -> None:
        self._flush()
        self._writer.close()

    def _flush(self) -> None:
        lines, self._lines = self._lines, []
        if self._writer.transport.get_write_buffer_size() > MOST_UNREAD:
            self._writer.transport.abort()
        elif not self._writer.is_closing():
            self._writer.write(b"".join(lines))


class Listener:
    """Serves a host on a socket. It never waits for a reader."""

    def __init__(self, host: Host, listener: socket.socket, on_change: Callable[[], object] = lambda: None) -> None:
        """`on_change` is called when a connection has opened or closed."""
        self.connections: set[_Outbox] = set()
        self._host, self._on_change = host, on_change
        self._task = asyncio.get_running_loop().create_task(self._serve(listener))

    def close(self) -> None:
        self._task.cancel()
        for outbox in self.connections:
            outbox.close()

    async def _serve(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        tasks: set[asyncio.Task[None]] = set()
        with listener:
            listener.setblocking(False)
            while True:
                connection, _ = await loop.sock_accept(listener)
                tasks = {task for task in tasks if not task.done()} | {loop.create_task(self._talk(connection))}

    async def _talk(self, connection: socket.socket) -> None:
        reader, writer = await asyncio.open_unix_connection(sock=connection, limit=LONGEST_FROM_SEAT)
        outbox = _Outbox(writer)
        feed = Feed(outbox.write, outbox.close)
        self.connections.add(outbox)
        self._on_change()
        try:
            while not writer.is_closing() and (line := await _next_line(reader)):
                self._host.receive(feed, line)
                # A seat that sends without pause must let the others have their turn.
                await asyncio.sleep(0)
        finally:
            self.connections.discard(outbox)
            outbox.close()
            self._host.disconnect(feed)
            self._on_change()


async def _next_line(reader: asyncio.StreamReader) -> bytes:
    """Empty at the end of the connection, even in mid-line."""
    with suppress(OSError, asyncio.IncompleteReadError, asyncio.LimitOverrunError):
        return await reader.readuntil()
    return b""


def connect(path: Path, hello: Hello, unanswered: Callable[[], Farewell | None]) -> TableClient:
    """A client that connects, and connects again, until it is closed or sent away.

    `unanswered` is called whenever nobody is listening. It may start the table, or return why to give up.
    """
    client = TableClient()

    async def stay_connected() -> None:
        pause = FIRST_RETRY
        while client.goodbye is None:
            connection = _connected_socket(path)
            if connection is None and (reason := unanswered()):
                client.sent_away(reason)
                return
            if connection := connection or _connected_socket(path):
                await _listen(client, connection, hello)
                pause = FIRST_RETRY if client.connected else pause
                client.disconnected()
            await asyncio.sleep(pause)
            pause = min(2 * pause, SLOWEST_RETRY)

    client.close = asyncio.get_running_loop().create_task(stay_connected()).cancel
    return client


async def _listen(client: TableClient, connection: socket.socket, hello: Hello) -> None:
    reader, writer = await asyncio.open_unix_connection(sock=connection, limit=LONGEST_FROM_TABLE)
    client.write = lambda line: None if writer.is_closing() else writer.write(line)
    client.send(hello)
    try:
        while line := await _next_line(reader):
            client.receive(line)
    finally:
        writer.close()
