"""What a screen needs in order to be watched and to chat, whoever carries it to the others."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from msgspec import Struct

from content.lessons.forms import PaneName

if TYPE_CHECKING:
    from content.i18n.language import Language
    from content.scenario.labels import EncounterLabels
    from engine.core.play.view import View
    from tui.table.messages import Chat, ChatLine


class MenuLineShown(Struct, frozen=True, array_like=True):
    label: str
    refusal: str = ""
    tag: str = ""
    figures: tuple[str, ...] = ()
    """Its odds."""


class Caption(Struct, frozen=True):
    """What the watched player has before them besides the fight, in one language."""

    coach_title: str = ""
    coach: tuple[str, ...] = ()
    pointed_at: PaneName | None = None
    menu_title: str = ""
    menu: tuple[MenuLineShown, ...] = ()
    highlighted: int = 0
    note: tuple[str, ...] = ()
    """The highlighted line's."""


class Captions(Struct, frozen=True, tag=True):
    playing: bool = False
    """The last event is on show."""
    by_language: dict[str, Caption] = {}

    @property
    def has_coach(self) -> bool:
        return any(caption.coach for caption in self.by_language.values())


class Shown(NamedTuple):
    """A fight, only as far as its player has been shown it."""

    playback: object
    """Another object means another fight."""
    labels: "EncounterLabels"
    view: "View"
    captions: Captions


Audience = Callable[[Shown], object]


class Conversation(Protocol):
    chat: "deque[ChatLine]"

    def send(self, message: "Chat") -> None: ...


def name_of(member: int, name: str, say: "Language") -> str:
    """What to call a member, who may not have given a name."""
    return name or say("lobby-nameless", number=member)
