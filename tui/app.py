"""The application: the player's settings, and the stack of screens."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from textual import events
from textual.timer import Timer

from content.i18n.grammar import capitalised
from content.i18n.language import language
from content.mistakes import BadInput, Mistake
from saves.settings import Settings, amend_settings, save_question, with_question
from saves.store.errors import cause, damage_listeners
from saves.store.retry_queue import RetryQueue
from tui import keys
from tui.destinations import Destination, ToFight, ToTitle
from tui.pages.game_app import GameApp
from tui.pages.held_game import HeldGame
from tui.pages.page import Page
from tui.router import page_for
from tui.themes import THEMES

if TYPE_CHECKING:
    from engine.core.play.script import ScriptError
    from tui.fight.session.game_session import GameSession
    from tui.widgets.chat_bar import ChatBar
    from tui.widgets.text_box import TextBox

RETRY_SECONDS = 2
ANNOUNCEMENT_SECONDS = 10


class Escarmouche(GameApp[Page], inherit_bindings=False):
    TITLE = "Escarmouche"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self, home: Path, settings: Settings, code: str, opening: Callable[[Escarmouche], None] | None = None
    ) -> None:
        """`settings` and `code` may differ from the saved ones, for this run. `opening` replaces the title screen."""
        super().__init__()
        self.home = home
        self.settings = settings
        self.code = code
        self._opening = opening or Escarmouche.to_title
        self._remark_shown = False
        self._announcement_timer: Timer | None = None
        self._chat_bar: ChatBar | None = None
        self.retry_queue = RetryQueue()
        self.unsaved_games = []
        self._copies_made = 0
        self._keys_since_warning: int | None = None
        """Keys pressed since the player was told that quitting would lose something."""
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = settings.theme

    def on_mount(self) -> None:
        self.set_interval(RETRY_SECONDS, self._retry_writes)
        damage_listeners.append(self.report_damage)
        self._opening(self)

    def on_unmount(self) -> None:
        if self.report_damage in damage_listeners:
            damage_listeners.remove(self.report_damage)

    def report_damage(self, path: Path, mistake: Mistake) -> None:
        """A player hears only of their own files. A server's are for its host's log."""
        if path.is_relative_to(self.home):
            self.complain(BadInput([mistake]))

    async def on_event(self, event: events.Event) -> None:
        """Typed text goes straight to the screen's box: `tui.widgets.text_box` says why."""
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded and self.screen_stack:
            page, self.last_key_at = self.screen, time.monotonic()
            self._retry_closed_screens()
            if self._keys_since_warning is not None:
                self._keys_since_warning += 1
            if self._remark_shown:
                self._remark_shown = False
                self.clear_notifications()
            if self.announcement:
                self.announce("")
            if self._chat_bar and not (isinstance(event, events.Key) and event.key in keys.QUIT.keys.split(",")):
                await self._type_chat(self._chat_bar, event)
                return
            box = page.text_box(event) if isinstance(page, Page) and not page.too_small else None
            if box is not None and await self._type(box, event):
                return
        await super().on_event(event)

    async def _type(self, box: TextBox, event: events.Key | events.Paste) -> bool:
        taken = await box.take(event)
        if taken and box.overflowed:
            self.remark(capitalised(language(self.code)("mistake-text-too-long", most=box.most)))
        return taken

    async def _type_chat(self, bar: ChatBar, event: events.Key | events.Paste) -> None:
        """No other key reaches the screen, so a message cannot give an order."""
        from tui.table.messages import Chat

        if not (isinstance(event, events.Key) and event.key in ("enter", "escape")):
            await self._type(bar.box, event)
            return
        self._chat_bar = None
        bar.remove()
        if event.key == "enter" and self.conversation and (text := bar.box.value.strip()):
            self.conversation.send(Chat(text))

    def start_chat(self) -> None:
        from tui.widgets.chat_bar import ChatBar

        earlier = self._chat_bar
        self._chat_bar = ChatBar(language(self.code), earlier.box.value if earlier else "")
        self.screen.mount(self._chat_bar)
        if earlier and earlier.is_attached:
            earlier.remove()

    def page_resumed(self) -> None:
        """A message that is being typed follows to the new screen."""
        if self._chat_bar and self._chat_bar.parent is not self.screen and self.screen.is_mounted:
            self.start_chat()

    def chat_changed(self) -> None:
        from tui.table.watching import name_of

        if self.conversation and self.conversation.chat and not getattr(self.screen, "shows_chat", False):
            say, line = language(self.code), self.conversation.chat[-1]
            self.announce(say("chat-line", name=name_of(line.member, line.name, say), text=line.text))
        self._redraw()

    def announce(self, text: str) -> None:
        if self._announcement_timer:
            self._announcement_timer.stop()
        self.announcement = text
        self._announcement_timer = self.set_timer(ANNOUNCEMENT_SECONDS, partial(self.announce, "")) if text else None
        self._redraw()

    def back_to(self, page: Page) -> None:
        while page in self.screen_stack[:-1]:
            if isinstance(self.screen, Page):
                self.screen.leave()
            self.pop_screen()

    def go_back(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.to_title()

    def show(self, where: Destination | Page) -> None:
        page = _as_page(where)
        self.push_page(page)
        page.opened()

    def push_page(self, page: Page) -> None:
        if held := page.held_game():
            self._stop_waiting_for(held)
            held.file.on_copy = partial(self.warn_of_copy, "save-copied")
        page.redraw()
        self.push_screen(page)

    def start_over(self, where: Destination | Page) -> None:
        page = _as_page(where)
        self._leave_all()
        self.show(page)

    def _leave_all(self) -> None:
        """Close every screen. A game's file is unlocked, unless decisions still wait to be written."""
        waiting = len(self.unsaved_games)
        while len(self.screen_stack) > 1:
            leaving = self.screen
            if isinstance(leaving, Page):
                leaving.leave()
                # A journey's fight and its road hold the same file. The road is left last, and leads back to both.
                if held := leaving.held_game():
                    self._stop_waiting_for(held)
                    self.unsaved_games += [held] if held.file.error else []
            self.pop_screen()
        for held in self.unsaved_games[waiting:]:
            if held.file.error:
                self.clear_notifications()
                self.warn_unwritten("save-waiting", held.file.error)

    def _stop_waiting_for(self, held: HeldGame) -> None:
        self.unsaved_games = [other for other in self.unsaved_games if other.file is not held.file]

    def unsaved_game(self, path: Path) -> HeldGame | None:
        return next((held for held in self.unsaved_games if held.file.path == path), None)

    def abandon_unsaved(self, path: Path) -> None:
        if held := self.unsaved_game(path):
            held.file.abandon()
            self._stop_waiting_for(held)

    def to_title(self) -> None:
        # The title lists the games, so they are closed first.
        self._leave_all()
        self.show(ToTitle())

    def fight(self, session: GameSession) -> None:
        self.start_over(ToFight(session))

    def open_fight(self, opening: Callable[[], GameSession]) -> None:
        self.attempt(lambda: self.fight(opening()))

    def attempt(self, action: Callable[[], None]) -> None:
        from engine.core.play.script import ScriptError

        try:
            action()
        except (BadInput, ScriptError) as error:
            self.complain(error)
            self._redraw()

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.code = changes.get("language", self.code)
        self.theme = self.settings.theme
        self._write_settings(f"settings {sorted(changes)}", partial(amend_settings, self.home, changes))

    def set_question(self, name: str, asked: bool) -> None:
        self.settings = with_question(self.settings, name, asked)
        self._write_settings(f"question {name}", partial(save_question, self.home, name, asked))

    def _write_settings(self, name: str, write: Callable[[], None]) -> None:
        try:
            self.retry_queue.write(name, write)
        except OSError as error:
            self.warn_unwritten("ui-settings-not-saved", error)
        self._redraw()

    def _open_games(self) -> list[HeldGame]:
        return [held for page in self.screen_stack if isinstance(page, Page) and (held := page.held_game())]

    def _retry_closed_screens(self) -> OSError | None:
        """Returns why something still cannot be written."""
        waiting = self.unsaved_games
        for held in waiting:
            held.file.close()
        self.unsaved_games = [held for held in waiting if held.file.error]
        error = self.retry_queue.try_again()
        if len(self.unsaved_games) < len(waiting):
            for page in self.screen_stack:
                if isinstance(page, Page):
                    page.saves_changed()
        return self.unsaved_games[0].file.error if self.unsaved_games else error

    def _retry_writes(self) -> None:
        failing = any(held.file.error for held in self._open_games())
        if self.save_again() is None and failing:
            self._redraw()

    def save_again(self) -> OSError | None:
        """Try once more to write all that could not be, and return why any of it still cannot."""
        errors = [held.file.save_again() for held in self._open_games()]
        return next(filter(None, [*errors, self._retry_closed_screens()]), None)

    def exit(self, *arguments: Any, **details: Any) -> None:
        """Whatever ends the program, be it a signal or a dropped connection, what is unsaved gets a last try."""
        self.save_again()
        super().exit(*arguments, **details)

    def quit_unless_unsaved(self) -> None:
        copies = self._copies_made
        error = self.save_again()
        if self._copies_made > copies:
            return  # The player has yet to read where their work went.
        if error is None or self._keys_since_warning in (0, 1):
            self.exit()
        else:
            self._keys_since_warning = 0
            self.clear_notifications()
            self.warn_unwritten("ui-quit-unsaved", error)

    def warn_of_copy(self, key: str, **facts: str) -> None:
        self._copies_made += 1
        self.warn(language(self.code)(key, **facts))

    def warn_unwritten(self, key: str, error: OSError) -> None:
        say = language(self.code)
        self.warn(say(key, cause=cause(error, say)))

    def complain(self, error: BadInput | ScriptError) -> None:
        if not isinstance(error, BadInput):
            self.warn(language(self.code)("ui-script-stuck", line=str(error.line.value)))
        elif error.mistakes:
            from content.complaints import explain

            self.warn("\n".join(explain(error, self.code)))

    def warn(self, text: str) -> None:
        self.notify(text, severity="warning", timeout=10, markup=False)

    def remark(self, text: str) -> None:
        self._remark_shown = True
        self.notify(text, markup=False)

    def _redraw(self) -> None:
        if isinstance(self.screen, Page):
            self.screen.redraw()


def _as_page(where: Destination | Page) -> Page:
    return where if isinstance(where, Page) else page_for(where)
