"""The real server on a free port of this machine, and real clients of it."""

import asyncio
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

import asyncssh
import pyte

from saves.games.files import read_saved_game
from saves.games.listing import list_games
from tests.support.processes import children
from tests.support.terminal import ESCARMOUCHE, PATIENCE, Screen
from tui.ssh.profiles import home_of

LOOPBACK = "127.0.0.1"
ESCAPE = "\x1b"
FIGHT = "play corridor --seed 1 --speed instant"
ASKED = "enter Choose"
CONTENT = Path(__file__).with_name("content")
"""For `--content`. It has the short journey `ford`."""


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


async def until(condition, what=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting at:\n{what()}"
        await asyncio.sleep(0.01)


def openssh(port, folder, key=None):
    """The command that connects with OpenSSH's client. It reads none of the user's own files."""
    options = [f"UserKnownHostsFile={folder}/known", "StrictHostKeyChecking=no", "IdentityAgent=none"]
    options += ["IdentitiesOnly=yes", f"IdentityFile={folder}/key" if key else "PubkeyAuthentication=no"]
    if key:
        key.write_private_key(folder / "key")
        (folder / "key").chmod(0o600)
    return "ssh", "-F", "none", "-t", "-p", str(port), *(f"-o{option}" for option in options), LOOPBACK


class Port:
    """Where a server listens."""

    def __init__(self, port):
        self.port, self.connections = port, []

    async def connect(self, key=None, username="anyone", **details):
        credentials = {"client_keys": [key]} if key else {"client_keys": None, "password": ""}
        private = {"known_hosts": None, "config": None, "agent_path": None, "gss_host": None}
        connection = await asyncssh.connect(LOOPBACK, self.port, username=username, **private | credentials | details)
        self.connections.append(connection)
        return connection

    async def join(self, key=None, command=None, username="anyone", term="xterm-256color", **variables):
        connection = await self.connect(key, username)
        _, client = await connection.create_session(
            Client, command, term_type=term, term_size=(80, 24), env=variables, encoding=None
        )
        return client


class Server(Port):
    def __init__(self, home, *flags, program=ESCARMOUCHE, environment=None):
        self.root = Path(home).resolve() / "ssh"
        self._log = tempfile.NamedTemporaryFile("a")  # noqa: SIM115
        self.process = subprocess.Popen(
            [program, "serve", "--port", "0", *map(str, flags)],
            stdout=subprocess.PIPE,
            stderr=self._log,
            encoding="utf-8",
            env=(environment or os.environ) | {"ESCARMOUCHE_HOME": str(home), "LC_ALL": "C.UTF-8"},
        )
        self.greeting = "".join(self.process.stdout.readline() for _ in range(4))
        found = re.search(r"ssh -p (\d+)", self.greeting)
        assert found, self.log
        super().__init__(int(found[1]))
        self._read = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=PATIENCE)
        self._log.close()

    @property
    def log(self):
        return Path(self._log.name).read_text()

    def new_log(self):
        """What the log has gained since it was last asked."""
        log = self.log
        news, self._read = log[self._read :], len(log)
        return news

    def admit(self, *keys):
        self.keys.write_bytes(b"".join(key.export_public_key() for key in keys))
        return keys

    def home(self, key):
        return home_of(self.root, key.public_data)

    def game(self, key):
        """The player's latest saved game."""
        return read_saved_game(self.home(key), next(iter(list_games(self.home(key)).summaries)))[1]

    def sessions(self):
        """Linux only."""
        return [pid for pid in self._forked() if not _listens(pid)]

    def tables(self):
        """Their processes. Linux only."""
        return list(filter(_listens, self._forked()))

    def _forked(self):
        return [pid for fork_server in children(self.process.pid) for pid in children(fork_server)]


def _listens(pid):
    """A table's standard input is its socket, and a session's is its terminal."""
    return Path(f"/proc/{pid}/fd/0").is_socket()


class Client(asyncssh.SSHClientSession):
    def __init__(self):
        self.raw = b""
        self.arrivals = []
        self.status = None
        self.closed = False
        self._screen = Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self._fed = 0

    def connection_made(self, channel):
        self.channel = channel
        self.connection = channel.get_connection()

    def data_received(self, data, datatype):
        self.raw += data
        self.arrivals.append((time.perf_counter(), len(data)))

    def exit_status_received(self, status):
        self.status = status

    def connection_lost(self, error):
        self.closed = True

    @property
    def screen(self):
        self._stream.feed(self.raw[self._fed :])
        self._fed = len(self.raw)
        return self._screen

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def send(self, keys):
        self.channel.write(keys if isinstance(keys, bytes) else keys.encode())

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.channel.change_terminal_size(columns, lines)

    def drop(self):
        self.connection.abort()

    async def sees(self, *texts):
        await until(lambda: self.closed or all(text in self.text for text in texts), lambda: self.text)
        assert all(text in self.text for text in texts), self.text

    async def press(self, keys):
        """For keys that change the screen."""
        frames = len(self.arrivals)
        self.send(keys)
        await until(lambda: len(self.arrivals) > frames, lambda: self.text)

    async def click(self, text):
        await self.sees(text)
        row, line = next((row, line) for row, line in enumerate(self.screen.display, 1) if text in line)
        place = f"0;{line.index(text) + 1};{row}"
        self.send(f"\x1b[<{place}M\x1b[<{place}m")

    async def last_words(self):
        """The last words, once the session has closed."""
        await until(lambda: self.closed, lambda: self.text)
        return " ".join(re.sub(r"\x1b\[\?\d+[hl]", "", self.raw.rpartition(b"\x1b[?1049l")[2].decode()).split())
