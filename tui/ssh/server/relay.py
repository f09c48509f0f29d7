"""One SSH session: it starts the player's process, and copies bytes between the client and that process's terminal."""

import asyncio
import os
import signal
import termios
import traceback
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import cast

import asyncssh

from content.i18n.language import language
from saves.settings import load_settings
from tui.cli.invocation import BAD_INPUT, locale_language
from tui.ssh.notices import notice, prepare_terminal
from tui.ssh.profiles import home_of, throwaway_home
from tui.ssh.server.state import Client, ServerState, SessionProcess
from tui.ssh.session.player_lock import TAKEN_OVER, PlayerLock
from tui.ssh.session_request import (
    TAKING_OVER,
    Ending,
    Refusal,
    SessionRequest,
    closing_message,
    network_of,
    parse_command,
    safe_variables,
)
from tui.terminal.capabilities import LARGEST_WINDOW

GRACE = 1.0
"""Seconds that a process may outlive its client."""
CHUNK = 1 << 16
REFUSED = 1

_RESET_TERMINAL = b"\x1b[0m\x1b[?1000l\x1b[?1006l\x1b[?1004l\x1b[?2004l\x1b[?2048l\x1b[<u\x1b[?7h\x1b[?1049l\x1b[?25h"


class Relay(asyncssh.SSHServerSession[bytes]):
    def __init__(self, state: ServerState, client: Client, on_change: Callable[[], None]) -> None:
        """`on_change` is called when the process has started, and when it has ended."""
        self._state, self._client, self._on_change = state, client, on_change
        self._loop = asyncio.get_running_loop()
        self._home = home_of(state.root, client.key.public_data) if client.key else None
        self._process = SessionProcess(client)
        self._cleanup = ExitStack()
        self._variables: dict[str, str] = {}
        self._terminal: int | None = None
        self._unwritten = bytearray()
        """Input for which the terminal has had no room yet."""
        client.open_channels += 1

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        self._client.outcome = "not-the-game"
        return False

    def session_started(self) -> None:
        channel, command = self._channel, self._channel.get_command() or ""
        sent = {
            name.decode("latin-1"): text.decode("latin-1") for name, text in channel.get_environment_bytes().items()
        }
        self._variables = safe_variables(sent | {"TERM": channel.get_terminal_type() or ""}, command)
        words = parse_command(command)
        if words is None:
            self._refuse("not-the-game", BAD_INPUT)
        elif channel.get_terminal_type() is None:
            allowed = cast(asyncssh.SSHServerConnection, channel.get_connection()).check_key_permission("pty")
            self._refuse("no-terminal" if allowed else "no-pty", BAD_INPUT)
        elif refusal := "stopping" if self._state.stopping else self._make_room(words):
            self._refuse(refusal)
        else:
            try:
                self._start(words)
            except OSError:
                traceback.print_exc()
                self._clean_up()
                self._refuse("fault")

    def _make_room(self, words: list[str]) -> Refusal | None:
        """Why there is none, if so. On a full server, a player replaces their own session that has a fight open."""
        state, address = self._state, self._client.address
        present = [process for process in state.processes if not process.closing]
        refusal = state.refusal(address, [process.client.address for process in present])
        if refusal and self._home and words[:1] in TAKING_OVER and (holder := PlayerLock(self._home).holder()):
            for old in (process for process in present if process.pid == holder):
                refusal = state.refusal(address, [process.client.address for process in present if process is not old])
                if not refusal:
                    old.close(TAKEN_OVER)
        return refusal

    def _start(self, words: list[str]) -> None:
        state, client = self._state, self._client
        self._home = self._home or self._cleanup.enter_context(throwaway_home(state.root))
        request = SessionRequest(
            str(state.root),
            str(self._home),
            bool(client.key),
            words,
            self._variables,
            state.limits,
            client.is_guest,
            network_of(client.address),
            state.ssh_command,
            state.content,
            state.code,
        )
        with ExitStack() as theirs, ExitStack() as on_failure:
            self._terminal, far_end = os.openpty()
            theirs.callback(os.close, far_end)
            prepare_terminal(far_end)
            os.set_blocking(self._terminal, False)
            self.terminal_size_changed(*self._channel.get_terminal_size())
            reports, their_reports = os.pipe()
            theirs.callback(os.close, their_reports)
            on_failure.callback(os.close, reports)
            state.fork_server.start_session(request, far_end, their_reports)
            on_failure.pop_all()
        self._loop.add_reader(reports, self._read_reports, reports)
        self.resume_writing()
        state.processes.add(self._process)
        client.outcome = "dropped"
        self._on_change()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._terminal is not None:
            self._unwritten += data
            self._forward_input()

    def _forward_input(self) -> None:
        """A terminal takes a few kilobytes at a time. Until it has taken everything, the client is made to wait."""
        assert self._terminal is not None
        try:
            del self._unwritten[: os.write(self._terminal, self._unwritten)]
        except BlockingIOError:
            pass
        except OSError:
            self._unwritten.clear()
        if self._unwritten:
            self._channel.pause_reading()
            self._loop.add_writer(self._terminal, self._forward_input)
        elif self._loop.remove_writer(self._terminal):
            self._channel.resume_reading()

    def eof_received(self) -> bool:
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._terminal is not None:
            most_columns, most_rows = LARGEST_WINDOW
            termios.tcsetwinsize(self._terminal, (min(height, most_rows), min(width, most_columns)))

    def pause_writing(self) -> None:
        """A slow client holds up its own process, and nothing else."""
        if self._terminal is not None:
            self._loop.remove_reader(self._terminal)

    def resume_writing(self) -> None:
        if self._terminal is not None:
            self._loop.add_reader(self._terminal, self._forward_output)

    def connection_lost(self, exc: Exception | None) -> None:
        self._client.open_channels -= 1
        self._process.closing = True
        self._close_terminal()
        if self._process in self._state.processes:
            self._loop.call_later(GRACE, self._process.close, signal.SIGKILL)

    def _forward_output(self) -> bool:
        """Returns whether there was any."""
        try:
            output = os.read(self._terminal, CHUNK) if self._terminal is not None else b""
        except BlockingIOError:
            return False
        except OSError:
            output = b""
        if output:
            self._send(output)
        else:
            self.pause_writing()
        return bool(output)

    def _read_reports(self, pipe: int) -> None:
        """The end of the pipe means that the process has ended."""
        reports, client = self._process.reports, self._client
        if lines := os.read(pipe, CHUNK).decode().splitlines():
            reports.update(dict(line.split() for line in lines))
            if self._terminal is not None:
                client.outcome = reports.get("reason", client.outcome)
            return
        self._loop.remove_reader(pipe)
        os.close(pipe)
        self._process.ended = True
        self._state.processes.discard(self._process)
        while self._forward_output():
            pass
        if self._terminal is not None and "status" not in reports:
            # It was killed, and has left the client's terminal as the game had it.
            self._send(_RESET_TERMINAL)
            self._refuse(cast(Ending, reports.get("reason", "fault")))
        elif self._terminal is not None:
            client.outcome = reports.get("reason", "bad-command")
            self._channel.exit(int(reports["status"]))
        self._clean_up()
        self._on_change()

    def _refuse(self, reason: Refusal | Ending, status: int = REFUSED) -> None:
        chosen = load_settings(self._home).language if self._home else None
        message = closing_message(reason, language(chosen or locale_language(self._variables)))
        self._client.outcome = reason
        on_terminal = self._channel.get_terminal_type() is not None
        self._send(notice(message, self._variables), None if on_terminal else asyncssh.EXTENDED_DATA_STDERR)
        self._channel.exit(status)

    def _send(self, output: bytes, datatype: int | None = None) -> None:
        with suppress(BrokenPipeError):
            self._channel.write(output, datatype)

    def _close_terminal(self) -> None:
        if self._terminal is not None:
            self._loop.remove_reader(self._terminal)
            self._loop.remove_writer(self._terminal)
            os.close(self._terminal)
        self._terminal = None

    def _clean_up(self) -> None:
        self._close_terminal()
        self._cleanup.close()
