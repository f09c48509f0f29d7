"""Closes a session on a signal. Signals are used because they reach even a screen that is stuck."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tui.ssh.session.player_lock import TAKEN_OVER
from tui.ssh.session_request import Ending

GRACE = 1.5
"""Seconds to close the screen, after which the process is killed. Its game is saved after every decision."""

_SIGNALS: dict[int, Ending] = {
    signal.SIGTERM: "stopping",
    TAKEN_OVER: "taken-over",
    signal.SIGALRM: "idle",
    signal.SIGXCPU: "too-long",
}


class SessionCloser:
    def __init__(self, idle_seconds: int, report: Callable[[Ending], None]) -> None:
        self.reason: Ending | None = None
        self._idle_seconds = idle_seconds
        self._report = report
        self._close_screen: Callable[[], object] = lambda: None
        for number, reason in _SIGNALS.items():
            signal.signal(number, partial(self.begin, reason))
        self.restart_idle_timer()

    def restart_idle_timer(self) -> None:
        if self.reason is None:
            signal.setitimer(signal.ITIMER_REAL, self._idle_seconds)

    def on_closing_in_loop(self, close_screen: Callable[[], object]) -> None:
        """Like `on_closing`, but `close_screen` will run on the event loop from which this is called."""
        self.on_closing(partial(asyncio.get_running_loop().call_soon_threadsafe, close_screen))

    def on_closing(self, close_screen: Callable[[], object]) -> None:
        """`close_screen` will be called from a signal handler."""
        self._close_screen = close_screen
        if self.reason:
            self._close_screen()

    def begin(self, reason: Ending, *_: object) -> Ending:
        """Start closing, unless that has begun already. Returns the first reason given."""
        if self.reason is None:
            self.reason = reason
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.setitimer(signal.ITIMER_REAL, GRACE)
            self._report(reason)
            with suppress(RuntimeError):
                self._close_screen()
        return self.reason
