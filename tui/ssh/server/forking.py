"""The life of a forked process."""

import os
import sys
import traceback
from collections.abc import Callable
from typing import NoReturn


def run_and_exit(work: Callable[[], object]) -> NoReturn:
    """Detached from any terminal. Whatever happens, it never returns to the code that forked."""
    try:
        os.setsid()
        work()
    except BaseException:
        traceback.print_exc()
    finally:
        sys.stderr.flush()
        os._exit(0)
