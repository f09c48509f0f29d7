"""The game for someone who can reach a server's tables: a remote player, or the host at their own terminal."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from content.i18n.language import language
from content.mistakes import bad_input
from saves.settings import Settings
from saves.store.errors import cause
from tui.app import Escarmouche
from tui.destinations import ToTable
from tui.fight.session.game_session import ENEMIES_AT
from tui.pages.page import Page
from tui.screens.title import TitlePage
from tui.ssh.sharing.code_screens import CodeEntryPage, Purpose
from tui.ssh.sharing.codes import DIGITS, LONG_DIGITS
from tui.ssh.sharing.visitor import CodeRefused, Visitor
from tui.table.shared_play import Playable
from tui.widgets.choices import Row, plain_note


class SharingEscarmouche(Escarmouche, inherit_bindings=False):
    CSS_PATH = str(Path(__file__).parents[2] / "app.tcss")

    def __init__(
        self,
        home: Path,
        settings: Settings,
        code: str,
        opening: Callable[[Escarmouche], None],
        visitor: Visitor,
        ssh_command: str = "",
        hosts_on_loopback: bool = False,
    ) -> None:
        """`ssh_command` is how friends reach the server, if that is known."""
        super().__init__(home, settings, code, opening)
        self.visitor, self._ssh_command = visitor, ssh_command
        self.open_table, self.hosts_on_loopback = self.host_table, hosts_on_loopback

    def invitation(self, code: str) -> str:
        return f"{self._ssh_command} join {code}" if self._ssh_command else super().invitation(code)

    def more_rows(self, page: Page) -> Sequence[Row]:
        if not isinstance(page, TitlePage):
            return ()
        note = plain_note(page.say("ssh-join.help"))
        return [Row(page.say("ssh-join"), partial(self.ask_for_code, "join"), note=note)]

    def host_table(self, what: Playable, afresh: bool = False) -> None:
        """Unless `afresh`, the player's unfinished table for the same encounter or journey goes on."""
        unfinished = None if afresh else self.visitor.unfinished(what)
        self.attempt(lambda: self.go_to_table(unfinished or self.new_table(what)))

    def new_table(self, what: Playable) -> str:
        """Its code. Raises `BadInput` or `ScriptError`. The player at the server's own terminal is game master."""
        try:
            return self.visitor.new_table(what, ENEMIES_AT[self.settings.level], as_game_master=self.has_files)
        except OSError as error:
            raise bad_input("ssh-table-not-made", cause=cause(error, language(self.code))) from None

    def go_to_table(self, code: str) -> None:
        self.start_over(ToTable(self.visitor.client(code)))

    def ask_for_code(self, purpose: Purpose, code: str = "") -> None:
        refusal = self._try_code(code) if code else None
        if refusal or not code:
            usual = self.visitor.latest_table() if purpose == "join" else ""
            self.show(CodeEntryPage(purpose, self._try_code, refusal, usual))

    def _try_code(self, typed: str) -> Callable[[], str] | None:
        """Go to the table, or return what words the refusal, in whichever language is then chosen."""
        try:
            self.go_to_table(self.visitor.check(typed))
        except CodeRefused as refused:
            key, facts = f"ssh-code.{refused.key}", {"minutes": refused.minutes, "digits": DIGITS, "long": LONG_DIGITS}
            return lambda: language(self.code)(key, **facts)
        return None
