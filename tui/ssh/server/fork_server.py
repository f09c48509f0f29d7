"""The process that sessions and tables are forked from, so that they start at once and share the game's memory.

The server starts it afresh rather than by forking: it never holds a key, a connection or another thread.
"""

import fcntl
import os
import select
import signal
import socket
import termios
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from tui.ssh.server.fork_client import REQUEST_SIZE
from tui.ssh.server.forking import run_and_exit
from tui.ssh.server.preload import preload
from tui.ssh.session.main import RemoteSession
from tui.ssh.session.signals import SessionCloser
from tui.ssh.session_request import SessionRequest
from tui.ssh.sharing.table_process import run_table
from tui.ssh.sharing.table_starter import TableStarter


def main() -> None:
    """Standard input is the socket on which the server sends a request, a terminal, and a pipe to report on."""
    preload()
    # The system then reaps finished sessions.
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    # A service manager signals every process at once. This one leaves when the server does.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    server = socket.socket(fileno=os.dup(0))
    tables, TableStarter.fork_server = socket.socketpair(type=socket.SOCK_DGRAM)
    server.sendall(b"\n")
    while True:
        if server in select.select([server, tables], [], [])[0]:
            request, descriptors, _, _ = socket.recv_fds(server, REQUEST_SIZE, 2)
            if not request:
                return
            if missing := REQUEST_SIZE - len(request):
                request += server.recv(missing, socket.MSG_WAITALL)
            run = _run_session
        else:
            request, descriptors, _, _ = socket.recv_fds(tables, REQUEST_SIZE, 2)
            run = _run_table
        with suppress(OSError):
            if os.fork() == 0:
                server.close()
                tables.close()
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                run_and_exit(partial(run, request, descriptors))
        for descriptor in descriptors:
            os.close(descriptor)


def _run_table(encoded: bytes, descriptors: list[int]) -> None:
    """It is given its folder's path, its socket, and its lock, which it holds by leaving it open."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    os.dup2(descriptors[0], 0)
    os.close(descriptors[0])
    run_table(Path(os.fsdecode(encoded)))


def _run_session(encoded: bytes, descriptors: list[int]) -> None:
    """It reports a line each for its process id, the reason why it ends, and its exit status."""
    terminal, reports = descriptors

    def report(line: object) -> None:
        with suppress(OSError):
            os.write(reports, f"{line}\n".encode())

    # The player may have hung up already.
    with suppress(OSError):
        os.set_inheritable(reports, False)
        # The session notices a hang-up by watching its terminal.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
        os.dup2(terminal, 0)
        os.dup2(terminal, 1)
        os.close(terminal)
        request = msgspec.json.decode(encoded, type=SessionRequest)
        closer = SessionCloser(request.limits.idle_seconds, lambda reason: report(f"reason {reason}"))
        report(f"pid {os.getpid()}")
        report(f"status {RemoteSession(request, closer).run()}")


if __name__ == "__main__":
    main()
