"""`escarmouche serve`: starting, and stopping."""

import asyncio
import errno
import logging
import os
import resource
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import asyncssh
from msgspec.structs import replace

from content.complaints import explain
from content.i18n.language import Language
from content.mistakes import BadInput, bad_input
from saves.journeys.ladder import Ladder
from saves.store.atomic import FileChanged, replace_file
from saves.store.errors import cause
from saves.store.startup_check import sweep
from tui.cli.invocation import Invocation, check_range
from tui.ssh.profiles import delete_abandoned_homes, server_folder
from tui.ssh.server.authorized_keys import KeyFile
from tui.ssh.server.connection import Connection, log
from tui.ssh.server.state import ServerState, is_loopback
from tui.ssh.session import signals
from tui.ssh.session_request import Limits, offered_content
from tui.ssh.sharing.table_folders import TableFolders

EVERYWHERE = ("0.0.0.0", "::")
KEEPALIVE_SECONDS, KEEPALIVES_MISSED = 15, 3
FILES_A_SESSION, OTHER_FILES = 4, 64
"""Open descriptors in the server: a socket, a terminal, a pipe and a throwaway profile's lock for each session."""


class Server:
    """Making one checks the flags and takes the port. Raises `BadInput`."""

    def __init__(self, call: Invocation) -> None:
        self._call, arguments = call, call.arguments
        check_range("--port", arguments.port, 0, 65535)
        limits, addresses = Limits.of(arguments), _addresses(arguments.host, arguments.port)
        self.is_local = all(map(is_loopback, addresses))
        if not (arguments.authorized_keys or arguments.guests or self.is_local):
            raise bad_input("ssh-who-may-play", host=arguments.host)
        logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%dT%H:%M:%S")
        log.setLevel(logging.INFO)
        # It warns of every write to a client that has just hung up.
        logging.getLogger("asyncio").setLevel(logging.ERROR)
        key_file = arguments.authorized_keys
        self._keys = None if key_file is None else KeyFile(Path(key_file), call.say, log.warning)
        os.umask(0o077)
        try:
            self.root = server_folder(call.home)
            self._host_key = _host_key(self.root / "host_key")
        except OSError as error:
            raise bad_input("unwritable", str(error.filename or call.home), cause=cause(error, call.say)) from None
        self._content = offered_content(arguments, self.root)
        # asyncssh asks where ~/.ssh is, though it is to read nothing there, and a service's account may have no home.
        os.environ.setdefault("HOME", str(self.root))
        delete_abandoned_homes(self.root)
        sweep(call.home)
        TableFolders(self.root).summaries()
        self._sockets = bind(addresses, arguments.host, arguments.port)
        self._limits = within_file_limit(limits, call.say)
        self._address, self.port = self._sockets[0].getsockname()[:2]

    @property
    def name(self) -> str:
        """What a client is to connect to."""
        arguments = self._call.arguments
        everywhere = self._address in EVERYWHERE
        return socket.gethostname() if everywhere else str(arguments.host if arguments.port else self._address)

    def announcement(self) -> list[str]:
        say, arguments, keys = self._call.say, self._call.arguments, self._keys
        anyone = "ssh-admits-guests-anyway" if keys else "ssh-admits-guests"
        return [
            say("ssh-listening", host=arguments.host or self._address, port=str(self.port)),
            say("ssh-fingerprint", fingerprint=self._host_key.get_fingerprint()),
            say("ssh-admits-keys", file=str(keys.path)) if keys and not arguments.guests else say(anyone),
            say("ssh-connect", command=f"ssh -p {self.port} {self.name}"),
        ]

    def run(self, until_closed: int | None = None) -> int:
        """Serve until a signal comes, or the pipe `until_closed` ends. Returns the exit status."""
        call, keys = self._call, self._keys
        for line in explain(BadInput(Ladder(self.root, "").check()), call.code):
            log.warning(line)
        state = ServerState(self.root, keys, call.arguments.guests or not keys, self._limits, call.code)
        # The machine's own name is not for remote players, and seldom the one by which they reach it.
        state.ssh_command = f"ssh -p {self.port} -t {'HOST' if self._address in EVERYWHERE else self.name}"
        state.content = self._content
        try:
            return asyncio.run(self._serve(state, until_closed))
        finally:
            state.fork_server.close()

    def close_sockets(self) -> None:
        for bound in self._sockets:
            bound.close()

    async def _serve(self, state: ServerState, until_closed: int | None) -> int:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                loop.add_signal_handler(number, stop.set)
        if until_closed is not None:
            loop.add_reader(until_closed, stop.set)
        listeners = [await _listen(state, bound, self._host_key) for bound in self._sockets]
        loaded, stopped = loop.create_task(state.fork_server.ready()), loop.create_task(stop.wait())
        await asyncio.wait([loaded, stopped], return_when=asyncio.FIRST_COMPLETED)
        if loaded.done():
            if not loaded.result():
                return 1
            print("\n".join(self.announcement()), flush=True)
        await stopped
        if until_closed is not None:
            loop.remove_reader(until_closed)
        for listener in listeners:
            listener.close()
        await _close(state)
        print(self._call.say("ssh-stopped"), flush=True)
        return 0


def _addresses(host: str, port: int) -> list[str]:
    """A name is looked up once, so that the addresses checked for loopback are the ones listened on."""
    try:
        found = socket.getaddrinfo(host or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    except (OSError, UnicodeError) as error:
        why = getattr(error, "strerror", None) or "?"
        raise bad_input("ssh-cannot-listen", host=host, port=str(port), cause=why) from None
    return list(dict.fromkeys(str(address[0]) for *_, address in found))


def bind(addresses: list[str], host: str, port: int) -> list[socket.socket]:
    """A socket on each address that this machine has, all on one port. `localhost` often names `::1` without IPv6."""
    sockets: list[socket.socket] = []
    failure = errno.EADDRNOTAVAIL
    for address in addresses:
        try:
            family, *_, place = socket.getaddrinfo(address, port, flags=socket.AI_NUMERICHOST)[0]
            sockets.append(socket.create_server(place, family=family))
            port = sockets[0].getsockname()[1]
        except OSError as error:
            failure = error.errno or failure
            if failure not in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
                break
    else:
        if sockets:
            return sockets
    raise bad_input("ssh-cannot-listen", host=host, port=str(port), cause=os.strerror(failure))


def within_file_limit(limits: Limits, say: Language) -> Limits:
    """Ask the system for as many open files as the sessions need, and admit fewer if it will not allow them."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = limits.max_sessions * FILES_A_SESSION + OTHER_FILES
    if soft == resource.RLIM_INFINITY or needed <= soft:
        return limits
    with suppress(ValueError, OSError):
        wanted = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        soft = wanted
    most = max(1, (soft - OTHER_FILES) // FILES_A_SESSION)
    if most < limits.max_sessions:
        log.warning(say("ssh-fewer-sessions", most=most))
    return replace(limits, max_sessions=most)


def _host_key(path: Path) -> asyncssh.SSHKey:
    if not path.exists():
        # If another server has just made one, that one stands.
        with suppress(FileChanged):
            replace_file(path, None, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    if path.stat().st_mode & 0o077:
        path.chmod(0o600)
    try:
        return asyncssh.import_private_key(path.read_bytes())
    except ValueError:
        raise bad_input("ssh-bad-host-key", str(path)) from None


async def _listen(state: ServerState, bound: socket.socket, host_key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
    return await asyncssh.listen(
        sock=bound,
        server_factory=partial(Connection, state),
        server_host_keys=[host_key],
        server_version="Escarmouche",
        config=None,
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        keepalive_interval=KEEPALIVE_SECONDS,
        keepalive_count_max=KEEPALIVES_MISSED,
        # `Connection` has its own limits, which tell the player why. A client may offer any number of keys in its time.
        login_timeout=0,
        max_startups=None,
        max_auth_tries=None,
    )


async def _close(state: ServerState) -> None:
    """Each session tells its own player. Then clients have a moment to read that, and to hang up by themselves."""
    state.stopping = True
    for how, seconds in ((signal.SIGTERM, signals.GRACE + 0.5), (signal.SIGKILL, 1)):
        for process in state.processes:
            process.close(how)
        await _until(lambda: not state.processes, seconds)
    await _until(lambda: not any(client.open_channels for client in state.clients), 1)
    await _until(lambda: not state.clients, 0.3)
    for client in list(state.clients):
        client.disconnect("stopping")
    await _until(lambda: not state.clients, 1)


async def _until(condition: Callable[[], bool], seconds: float) -> None:
    loop = asyncio.get_running_loop()
    deadline = loop.time() + seconds
    while not condition() and loop.time() < deadline:
        await asyncio.sleep(0.02)
