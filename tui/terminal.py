"""Guards against what real terminals do: vanish, or send bytes that are not UTF-8."""

import codecs
import os
import select
import sys
import threading
from functools import partial

HUNG_UP = 129


def is_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def guard_terminal() -> None:
    if sys.platform == "win32":
        return
    from textual.drivers import linux_driver

    # Textual decodes its input strictly, and one stray byte would stop the game.
    vars(linux_driver)["getincrementaldecoder"] = lambda name: partial(codecs.getincrementaldecoder(name), "ignore")
    # macOS reports a terminal as invalid to `poll`; there, SIGHUP alone ends the game.
    if sys.platform != "darwin":
        threading.Thread(target=_leave_on_hang_up, daemon=True).start()


def _leave_on_hang_up() -> None:
    """Without SIGHUP (under nohup, say) Textual would spin on a dead terminal. The game is always saved already."""
    watch = select.poll()
    watch.register(sys.stdin.fileno(), select.POLLHUP)
    watch.poll()
    os._exit(HUNG_UP)
