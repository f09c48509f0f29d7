"""The limits on what members say to each other."""

import time
from collections import deque

from tui.table.messages import LONGEST_CHAT
from tui.table.seating import refusal, tidied

CHAT_KEPT = 50
BURST, BURST_SECONDS = 5, 5
"""A member may say so many lines in so many seconds."""


class ChatLimit:
    """One member's."""

    def __init__(self) -> None:
        self._said: deque[float] = deque(maxlen=BURST)

    def checked(self, text: str) -> str:
        """The line as the others are to read it. Raises `IllegalOrder`."""
        if len(text) > LONGEST_CHAT:
            raise refusal("chat-too-long", LONGEST_CHAT)
        now = time.monotonic()
        if len(self._said) == BURST and now - self._said[0] < BURST_SECONDS:
            raise refusal("chat-too-fast")
        self._said.append(now)
        return tidied(text)
