"""The Textual driver for every terminal on Linux and macOS, local or over SSH."""

import codecs
import os
import re
import select
import signal
import socket
import sys
import time
from typing import Any

from textual import constants, events
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.geometry import Size
from textual.message import Message

from tui.terminal.capabilities import HUNG_UP, abilities, drawn_size
from tui.terminal.input_parser import InputParser
from tui.terminal.painter import Painter
from tui.terminal.repaint import repaint

_DRAGS_FOR_MOVES = {"\x1b[?1003h": "\x1b[?1002h", "\x1b[?1003l": "\x1b[?1002l"}
_ALTERNATE_SCREEN, _NORMAL_SCREEN, _CLEAR = "\x1b[?1049h", "\x1b[?1049l", "\x1b[H\x1b[2J"
_MODERN_QUERY = re.compile(r"\x1b\[(\?\d+\$p|[<>]\d*u)")
"""Queries of modes, and kitty's keyboard protocol. Old terminals print these instead of ignoring them."""


class PaintingDriver(LinuxDriver):
    """Reads through `InputParser` and writes through `Painter`."""

    def __init__(self, app: App[Any], **details: Any) -> None:
        super().__init__(app, **details)
        # Textual draws on standard error, which on a server is the log.
        self._file = sys.__stdout__
        self._abilities = abilities(os.environ)
        self._painter = Painter(self._abilities)
        self._painted_size = Size()
        self._suspended = False

    def start_application_mode(self) -> None:
        self._stop_receiver, self._stop_sender = socket.socketpair()
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        """Sleep until there is input. Textual's own loop wakes ten times a second, a tenth of a full server's work."""
        parser, decode = InputParser(), codecs.getincrementaldecoder("utf-8")("ignore").decode
        sources: list[int | socket.socket] = [self.fileno, self._stop_receiver]
        while self._stop_receiver not in (ready := select.select(sources, [], [], parser.timeout)[0]):
            for message in parser.feed(decode(os.read(self.fileno, 4096))) if ready else parser.tick():
                self.process_message(message)
        # Let reports that the terminal has already sent arrive, so that they are discarded and never reach the shell.
        time.sleep(constants.ESCAPE_DELAY)

    def disable_input(self) -> None:
        # Closing one end of the pair makes the other readable, which stops the input thread.
        self._stop_sender.close()
        super().disable_input()
        self._stop_receiver.close()

    def close(self) -> None:
        super().close()
        self._writer_thread = None

    def write(self, data: str) -> None:
        if self._writer_thread is None or (not self._abilities.unicode and _MODERN_QUERY.fullmatch(data)):
            return
        # A frame of the old size may still be drawn after a resize, so it is the screen's own size that counts.
        size = (self._app.screen.outer_size if self._app.screen_stack else None) or self._painted_size
        if data == _ALTERNATE_SCREEN or size != self._painted_size:
            self._painted_size = size
            self._painter.forget()
        # A terminal with no alternate screen would keep the last frame under whatever comes next.
        if output := _CLEAR + data if data == _NORMAL_SCREEN else self._painter.paint(data):
            self._send(output)

    def _send(self, output: str) -> None:
        super().write(output)

    def process_message(self, message: Message) -> None:
        if isinstance(message, events.Resize):
            self._loop.call_soon_threadsafe(self._repaint, message.size)
        super().process_message(message)

    def _get_terminal_size(self) -> tuple[int, int]:
        """Textual calls this at start-up, on resuming, and at each SIGWINCH."""
        size = Size(*drawn_size(*super()._get_terminal_size()))
        self._loop.call_soon_threadsafe(self._repaint, size)
        return size

    def _repaint(self, size: Size) -> None:
        """The terminal may have lost what it showed. Textual draws again by itself only if the size is a new one."""
        self._painter.forget()
        if size == self._painted_size and self._app.screen_stack:
            repaint(self._app.screen)

    def _enable_mouse_pixels(self) -> None:
        """Mouse positions stay in cells: nothing here needs pixels, and not every terminal knows its size in them."""

    # A signal handler may interrupt a write that holds the output queue's lock, so the work is left to the event loop.

    def _sigtstp_application(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._suspend)

    def _sigcont_application(self, *_: object) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._resume)

    def _suspend(self) -> None:
        self._release_terminal()
        os.kill(os.getpid(), signal.SIGSTOP)

    def _resume(self) -> None:
        # SIGSTOP cannot be caught, so the terminal may never have been released, while the shell has changed its modes.
        self._release_terminal()
        if self._suspended:
            self.resume_application_mode()
            # In the background, Textual stops the process again without taking the terminal.
            self._suspended = self._writer_thread is None

    def _release_terminal(self) -> None:
        if self._writer_thread is not None:
            self._suspended = True
            self.suspend_application_mode()


class RemoteDriver(PaintingDriver):
    """Over SSH the mouse reports clicks, drags and the wheel: other moves would each cost a packet."""

    def write(self, data: str) -> None:
        super().write(_DRAGS_FOR_MOVES.get(data, data))

    def _send(self, output: str) -> None:
        """The server reads at once. On a busy machine, Textual's writing thread would have to wait for its turn."""
        try:
            print(output, end="", file=self._file, flush=True)
        except OSError:
            os._exit(HUNG_UP)
