"""`escarmouche host`: the server in a process of its own, and in this terminal the game master's seat at a table."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

from content.library.user_content import offer_content
from content.mistakes import bad_input
from saves.store.errors import cause
from tui.cli.invocation import Invocation
from tui.cli.launch import run_app
from tui.fight.session.game_session import ENEMIES_AT
from tui.ssh.server.forking import run_and_exit
from tui.ssh.server.main import Server
from tui.ssh.sharing.app import SharingEscarmouche
from tui.ssh.sharing.playable import named_playable
from tui.ssh.sharing.visitor import Visitor
from tui.terminal.capabilities import is_a_terminal

HOST = "host"
"""The local player's identity. Any other is a digest."""


def run_host(call: Invocation) -> int:
    arguments = call.arguments
    seed = None if arguments.seed is None else call.seed()
    if arguments.content:
        offer_content(Path(arguments.content).resolve())
    with named_playable(call) as what:
        server = Server(call)
        if not is_a_terminal():
            raise bad_input("no-terminal")
        visitor = Visitor(server.root, HOST, HOST, is_guest=False)
        enemies = ENEMIES_AT[arguments.level or call.settings.level]
        unfinished = None if arguments.new else visitor.unfinished(what)
        try:
            code = unfinished or visitor.new_table(what, enemies, as_game_master=True, seed=seed)
        except OSError as error:
            raise bad_input("ssh-table-not-made", cause=cause(error, call.say)) from None
    ssh_command = f"ssh -p {server.port} -t {server.name}"
    lines = [*server.announcement()[:-1], call.say("ssh-invite", command=f"{ssh_command} join {code}")]
    print("\n".join([*lines, *([call.say("ssh-invite.local")] if server.is_local else [])]), flush=True)
    with (server.root / "server.log").open("ab") as log, _running(server, log):
        visitor.starter.errors = log.fileno()
        app_type = partial(
            SharingEscarmouche, visitor=visitor, ssh_command=ssh_command, hosts_on_loopback=server.is_local
        )
        status = run_app(call, lambda app: app.go_to_table(code), app_type)  # type: ignore[attr-defined]
    kept = (table := visitor.tables.summary(code)) and not table.finished
    print("\n".join([call.say("ssh-stopped"), *([call.say("ssh-invite.kept")] if kept else [])]))
    return status


@contextmanager
def _running(server: Server, log: BinaryIO) -> Iterator[None]:
    """The server stops when its pipe from this process closes, however this process ends."""
    from_parent, to_child = os.pipe()

    def serve() -> None:
        os.close(to_child)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
        server.run(from_parent)

    child = os.fork()
    if child == 0:
        run_and_exit(serve)
    os.close(from_parent)
    server.close_sockets()
    try:
        yield
    finally:
        os.close(to_child)
        os.waitpid(child, 0)
