"""The real program on a real pseudo-terminal."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

ESCARMOUCHE = str(Path(sys.executable).with_name("escarmouche"))
PATIENCE = 60
ENTER, UP, DOWN, RIGHT, QUIT = "\r", "\x1b[A", "\x1b[B", "\x1b[C", "\x11"


def run(*arguments, **details):
    """The command with no terminal."""
    command = [ESCARMOUCHE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE, **details)


class Screen(pyte.Screen):
    """Tests look at the screen far more often than it changes, and pyte would spell it out again at each look."""

    @property
    def display(self):
        if self.dirty:
            self._lines = super().display
            self.dirty.clear()
        return self._lines


class Terminal:
    def __init__(self, *arguments, program=(ESCARMOUCHE,), size=(80, 24), controlling=True, variables=None):
        self.screen = Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._master, slave = os.openpty()
        self.resize(*size)
        environment = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}

        def prepare():
            # A shell ignores SIGINT in its background jobs, and their children inherit that.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            if controlling:
                fcntl.ioctl(0, termios.TIOCSCTTY, 0)

        self.process = subprocess.Popen(
            [*program, *map(str, arguments)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=environment | {"TERM": "xterm-256color"} | (variables or {}),
            start_new_session=True,
            preexec_fn=prepare,
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def modes(self):
        """Echo, whole lines and so on, as `stty` would report them."""
        return termios.tcgetattr(self._master)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.report_size(columns, lines)

    def report_size(self, columns, lines):
        """Tell the program of a new size, and leave the emulated screen as it is."""
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", lines, columns, 0, 0))

    def send(self, keys):
        os.write(self._master, keys if isinstance(keys, bytes) else keys.encode())

    def press(self, keys):
        """Send keys, and read until the program is quiet."""
        self.send(keys)
        while self.read(0.1):
            pass

    def read_raw(self, seconds):
        """What the program has written, or nothing if it stays quiet that long."""
        try:
            return os.read(self._master, 1 << 16) if select.select([self._master], [], [], seconds)[0] else b""
        except OSError:
            time.sleep(seconds)
            return b""

    def read(self, seconds=0.05):
        output = self.read_raw(seconds)
        self._stream.feed(output)
        return output

    def wait_until(self, condition, read=True):
        """Without `read`, the condition must read the output itself."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting at:\n{self.text}"
            running = (read and self.read()) or self.process.poll() is None
            assert running or condition(), f"it ended at:\n{self.text}"

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
        self._master = None
