"""Plays the trials behind the offer to play out, so that they slow nobody's keys."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from typing import Any

from filelock import FileLock

from engine.core.review.settled import Settled
from tui.pages.game_app import GameApp

KEY_SECONDS = 0.15
"""How long after a key the trials go on."""
REST, BUSY_REST = 3, 12
"""On a server, a trial is followed by a pause so many times as long: the second if another session was playing some."""
BUSY_SECONDS = 1
"""How long to wait for that session before trying again."""


async def settle_between_keys(
    app: GameApp[Any], trials: Iterator[Settled | None], is_wanted: Callable[[], bool]
) -> Settled | None:
    """The result of `settling`. Its thread would hold up the screen's, so it pauses at each key."""
    results: list[Settled | None] = []

    def play_until_a_key(last_key_at: float, rest: float) -> None:
        with FileLock(app.server_folder / "trials.lock", blocking=False) if app.server_folder else nullcontext():
            began = time.thread_time()
            for result in trials:
                if result:
                    results.append(result)
                    return
                time.sleep(rest * (time.thread_time() - began))
                began = time.thread_time()
                if app.last_key_at != last_key_at or not (app.is_running and is_wanted()):
                    return
            results.append(None)

    rest = REST if app.server_folder else 0
    while is_wanted() and not results:
        await asyncio.sleep(KEY_SECONDS)
        if is_wanted() and time.monotonic() > app.last_key_at + KEY_SECONDS:
            try:
                await asyncio.to_thread(play_until_a_key, app.last_key_at, rest)
            except OSError:
                rest = BUSY_REST
                await asyncio.sleep(BUSY_SECONDS)
    return results[0] if results else None
