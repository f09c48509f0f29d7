"""Plays the trials behind the offer to play out, so that they slow nobody's keys."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from typing import Any

from filelock import FileLock

from engine.core.review.settled import Settled
from tui.pages.game_app import GameApp

KEY_SECONDS = 0.15
"""How long after a key the trials go on."""
SERVER_REST = 3
"""On a server, a trial is followed by a pause so many times as long. All sessions' trials take a quarter of a core."""


async def settle_between_keys(
    app: GameApp[Any], trials: Iterator[Settled | None], is_wanted: Callable[[], bool]
) -> Settled | None:
    """The result of `settling`. Its thread would hold up the screen's, so it pauses at each key."""
    results: list[Settled | None] = []

    def play_until_a_key(last_key_at: float) -> None:
        # On a server, one session plays them at a time.
        turn = FileLock(app.server_folder / "trials.lock", blocking=False) if app.server_folder else nullcontext()
        with suppress(OSError), turn:
            began = time.thread_time()
            for result in trials:
                if result:
                    results.append(result)
                    return
                if app.server_folder:
                    time.sleep(SERVER_REST * (time.thread_time() - began))
                    began = time.thread_time()
                if app.last_key_at != last_key_at or not app.is_running:
                    return
            results.append(None)

    while is_wanted() and not results:
        await asyncio.sleep(KEY_SECONDS)
        if is_wanted() and time.monotonic() > app.last_key_at + KEY_SECONDS:
            await asyncio.to_thread(play_until_a_key, app.last_key_at)
    return results[0] if results else None
