"""Someone's own game, as a table with only watchers: they are sent what is on the player's screen, and can chat."""

import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from content.i18n.localized_text import Text
from engine.core.orders import BadAnswer
from tui.table.chat import CHAT_KEPT, ChatLimit
from tui.table.concealment import with_words, without_notes, without_words
from tui.table.feed import Feed, Picture, Questions, decoded
from tui.table.messages import Chat, ChatHistory, ChatLine, Goodbye, Hello, MemberInfo, Refused, Rename, Room
from tui.table.seating import MOST_MEMBERS, checked_name
from tui.table.watching import Captions, Shown

PLAYER = 1
"""The member's number of the one who is watched."""


@dataclass
class _Watcher:
    number: int
    name: str = ""
    chat_limit: ChatLimit = field(default_factory=ChatLimit)
    captions: Captions | None = None


class Broadcast:
    def __init__(self, code: str, on_chat: Callable[[], object]) -> None:
        self.code = code
        self.chat: deque[ChatLine] = deque(maxlen=CHAT_KEPT)
        self._on_chat = on_chat
        self._watchers: dict[Feed, _Watcher] = {}
        self._last_number = PLAYER
        self._shown: Shown | None = None
        self._picture: Picture | None = None
        self._fights = secrets.randbits(32)
        """It starts anywhere, so that a watcher takes no fight of the player's next session for one of this."""

    def show(self, shown: Shown) -> None:
        """With nobody watching, it costs nothing."""
        last, self._shown = self._shown, shown
        self._fights += last is None or last.playback is not shown.playback
        if last is None or last.playback is not shown.playback or not _same_moment(last, shown):
            self._picture = None
        self._show_all()

    def send(self, message: Chat) -> None:
        """The player's own line."""
        self._say(ChatLine(PLAYER, "", ChatLimit().checked(message.text)))

    def end(self) -> None:
        for feed in self._watchers:
            feed.send(Goodbye("over"))
        self._watchers.clear()

    def receive(self, feed: Feed, line: bytes) -> None:
        message, watcher = decoded(line), self._watchers.get(feed)
        try:
            if watcher is None:
                self._greet(feed, isinstance(message, Hello))
            elif isinstance(message, Rename):
                others = [other.name for other in self._watchers.values() if other is not watcher]
                watcher.name = checked_name(message.name, others)
            elif isinstance(message, Chat):
                self._say(ChatLine(watcher.number, watcher.name, watcher.chat_limit.checked(message.text)))
        except BadAnswer as error:
            feed.send(Refused(error.reason))
        self._show_all()

    def disconnect(self, feed: Feed) -> None:
        self._watchers.pop(feed, None)
        self._show_all()

    def _greet(self, feed: Feed, is_hello: bool) -> None:
        if is_hello and len(self._watchers) < MOST_MEMBERS:
            self._last_number += 1
            self._watchers[feed] = _Watcher(self._last_number)
            feed.send(ChatHistory(list(self.chat)))
        else:
            feed.send(Goodbye("full"))
            feed.close()

    def _say(self, line: ChatLine) -> None:
        if line.text:
            self.chat.append(line)
            for feed in self._watchers:
                feed.send(line)
            self._on_chat()

    def _show_all(self) -> None:
        shown = self._shown
        members = [MemberInfo(PLAYER, ""), *(MemberInfo(each.number, each.name) for each in self._watchers.values())]
        title, rules = (shown.labels.title, shown.labels.rules) if shown else (Text(), "")
        for feed, watcher in self._watchers.items():
            you = watcher.number
            feed.show_room(
                Room(code=self.code, title=title, rules=rules, stage="watching", you=you, owner=PLAYER, members=members)
            )
            if shown:
                self._picture = self._picture or _picture_of(shown)
                feed.show_fight(self._fights, self._picture, Questions())
                if watcher.captions != shown.captions:
                    watcher.captions = shown.captions
                    feed.send(shown.captions)


def _same_moment(one: Shown, other: Shown) -> bool:
    return one.view.fight is other.view.fight and len(one.view.events) == len(other.view.events)


def _picture_of(shown: Shown) -> Picture:
    """A watcher learns the AI's reasons with the player, so the journal is the one on the player's screen."""
    view = shown.view
    labels, fight = with_words(shown.labels, view.fight), without_notes(view.rules, view.fight.copy())
    return Picture(labels, view.viewer, fight, view.track, without_words(view.events), list(view.journal), ())
