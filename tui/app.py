"""The application: the player's settings, and the stack of screens."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from textual.app import App

from content.language import language
from content.mistakes import BadInput
from saves.settings import Settings, Speed, load_settings, save_settings
from saves.storage import TooNew
from tui.screens.page import Page
from tui.screens.title import TitlePage
from tui.themes import DARK, LIGHT

if TYPE_CHECKING:
    from tui.fight.sitting import Sitting


class Escarmouche(App[None], inherit_bindings=False):
    TITLE = "Escarmouche"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self, home: Path, settings: Settings, code: str, speed: Speed | None = None, sitting: Sitting | None = None
    ) -> None:
        """`code` and `speed` hold for this run, over the saved settings. A `sitting` opens in place of the title."""
        super().__init__()
        self.home = home
        self.settings = replace(settings, speed=speed or settings.speed)
        self.code = code
        self._first_sitting = sitting
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = settings.theme

    def on_mount(self) -> None:
        if self._first_sitting:
            self.fight(self._first_sitting)
        else:
            self.show(TitlePage())

    def show(self, page: Page) -> None:
        page.retell()
        self.push_screen(page)

    def start_over(self, page: Page) -> None:
        """Leave every screen for this one. Leaving a fight frees its save."""
        while len(self.screen_stack) > 1:
            leaving = self.screen
            if isinstance(leaving, Page):
                leaving.leave()
            self.pop_screen()
        self.show(page)

    def to_title(self) -> None:
        self.start_over(TitlePage())

    def fight(self, sitting: Sitting) -> None:
        from tui.fight.screen import FightPage

        self.start_over(FightPage(sitting))

    def open_fight(self, opening: Callable[[], Sitting]) -> None:
        """Go into a fight, or say why not and stay."""
        try:
            self.fight(opening())
        except BadInput as error:
            self.complain(error)
            self._retell()

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.code = changes.get("language", self.code)
        self.theme = self.settings.theme
        try:
            # Only what has changed is saved: not this run's flags, and not over another window's choices.
            save_settings(self.home, replace(load_settings(self.home), **changes))
        except (OSError, TooNew):
            self.warn(language(self.code)("ui-settings-not-saved"))
        self._retell()

    def complain(self, error: BadInput) -> None:
        if error.mistakes:
            from content.complaints import explain

            self.warn("\n".join(explain(error, self.code)))

    def warn(self, text: str) -> None:
        self.notify(text, severity="warning", timeout=10, markup=False)

    def _retell(self) -> None:
        if isinstance(self.screen, Page):
            self.screen.retell()
