"""What a screen may ask of the app. `tui.app` implements it, so screens need not import the app."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from tui.terminal.trimmed_app import TrimmedApp

if TYPE_CHECKING:
    from content.encounters import Encounter
    from content.mistakes import BadInput
    from engine.core.play.script import ScriptError
    from saves.settings import Settings
    from saves.store.retry_queue import RetryQueue
    from tui.destinations import Destination
    from tui.fight.session.game_session import GameSession
    from tui.pages.held_game import HeldGame
    from tui.table.watching import Audience, Conversation
    from tui.widgets.choices import Row

PageT = TypeVar("PageT")
"""Always `Page`, whose module imports this one."""


class GameApp(TrimmedApp, Generic[PageT]):
    home: Path
    settings: Settings
    code: str
    """The language: `en` or `fr`."""
    retry_queue: RetryQueue
    unsaved_games: list[HeldGame]
    """Games whose screen was closed before their latest decisions could be written, the latest last."""

    has_files = True
    """Whether the player is at this machine, and so may be shown its paths and write to its disk."""
    most_jobs: int | None = None
    most_fights = 100_000
    """Limits on a simulation."""
    most_saves: int | None = None
    server_folder: Path | None = None
    """On a server: the folder that its players share."""
    player_key: str = ""
    """On a server: what tells this player from the others. Empty for a visitor with no key."""
    open_table: Callable[[Encounter], None] | None = None
    """On a server: opens a shared table, and goes to it."""
    hosts_on_loopback = False
    """The player runs the server, and no other machine can reach it."""
    offer_watching: Callable[[], None] | None = None
    """On a server: shows the code with which friends can watch."""
    audience: Audience | None = None
    """While friends may be watching: it is given each board as it is drawn."""
    conversation: Conversation | None = None
    """While there is someone to chat with."""
    last_key_at = 0.0
    """By `time.monotonic`."""
    announcement = ""
    """Shown in place of the top line."""

    def invitation(self, code: str) -> str:
        """The command with which a friend joins a table."""
        return f"ssh -t HOST join {code}"

    def on_activity(self) -> None:
        """Something has happened at the player's table, so they are not idle."""

    @abstractmethod
    def announce(self, text: str) -> None:
        """Show one line in place of the top line, where it hides no pane, until the next key or for a few seconds."""

    @abstractmethod
    def start_chat(self) -> None:
        """Keys now type a chat message, on any screen, until Enter or Escape."""

    @abstractmethod
    def chat_changed(self) -> None:
        """Call it at each new line of `conversation`."""

    @abstractmethod
    def page_resumed(self) -> None:
        """Another screen has come to the top."""

    @abstractmethod
    def back_to(self, page: PageT) -> None:
        """Close every screen that is over this one."""

    @abstractmethod
    def show(self, where: Destination | PageT) -> None:
        """Open a screen over this one. A page is passed only for a dialog, or a screen of the caller's own folder."""

    @abstractmethod
    def start_over(self, where: Destination | PageT) -> None:
        """Close every screen, and open this one."""

    @abstractmethod
    def go_back(self) -> None:
        """To the screen behind this one, or to the title if there is none."""

    @abstractmethod
    def to_title(self) -> None: ...

    @abstractmethod
    def fight(self, session: GameSession) -> None:
        """Close every screen, and play this game."""

    @abstractmethod
    def open_fight(self, opening: Callable[[], GameSession]) -> None:
        """Play the game that `opening` loads or starts, or show why it could not."""

    @abstractmethod
    def attempt(self, action: Callable[[], None]) -> None:
        """Run `action`. If it raises `BadInput` or `ScriptError`, show the message and stay on this screen."""

    @abstractmethod
    def quit_unless_unsaved(self) -> None:
        """If quitting would lose something, the player has to ask twice running."""

    def more_rows(self, page: PageT) -> Sequence[Row]:
        """Rows to add to the title's menu, or to that of a fight."""
        return ()

    def check_room_for_save(self) -> None:
        """Raises `BadInput` if the player may not start another saved game or journey."""

    @abstractmethod
    def unsaved_game(self, path: Path) -> HeldGame | None:
        """The game of that file, if this window has a later state of it than the disk has."""

    @abstractmethod
    def abandon_unsaved(self, path: Path) -> None:
        """Stop trying to write a game, before its file is deleted."""

    @abstractmethod
    def change_settings(self, **changes: Any) -> None: ...

    @abstractmethod
    def set_question(self, name: str, asked: bool) -> None:
        """Turn an optional question on or off."""

    @abstractmethod
    def remark(self, text: str) -> None:
        """Show a reply to a key. Unlike a warning, it goes with the next key, as it hides part of the screen."""

    @abstractmethod
    def warn(self, text: str) -> None: ...

    @abstractmethod
    def warn_unwritten(self, key: str, error: OSError) -> None:
        """Show the message `key`, with the `$cause` of a failed write."""

    @abstractmethod
    def warn_of_copy(self, key: str, **facts: str) -> None:
        """Say that two versions of something clashed, and that both are kept."""

    @abstractmethod
    def complain(self, error: BadInput | ScriptError) -> None:
        """Show an error's messages, if it has any."""
