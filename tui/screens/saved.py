"""The saved games: open one, or delete one."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from content.mistakes import BadInput, bad_input
from content.names import printable
from saves.covers import Cover, list_games
from saves.games import delete_game, look_at
from saves.troubles import cause
from tui import keys
from tui.fight.replay import ReplayPage
from tui.fight.sitting import Sitting
from tui.screens.page import ListPage
from tui.widgets.choices import Row, plain_note
from tui.widgets.lines import styled


class SavedPage(ListPage):
    BINDINGS = keys.bindings(keys.DELETE, keys.WATCH)

    def __init__(self) -> None:
        super().__init__(note_height=2)
        self._covers = list_games(self.host.home).covers
        self._doomed: str | None = None

    def heading(self) -> tuple[str, str]:
        return self.say("ui-saved-games"), ""

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, keys.WATCH, keys.DELETE, keys.BACK

    def rows(self) -> Sequence[Row]:
        return [self._row(game_id, cover) for game_id, cover in self._covers.items()]

    def _row(self, game_id: str, cover: Cover) -> Row:
        progress = self.say("ui-finished-in-round" if cover.finished else "ui-in-round", round=cover.round)
        tag = f"{progress} · {datetime.fromtimestamp(cover.saved):%Y-%m-%d %H:%M}"
        opening = partial(Sitting.resumed, self.host.home, game_id)
        warning = [styled(self.say("ui-delete-again"), "bold $error")]
        note = (lambda: warning) if game_id == self._doomed else plain_note(printable(game_id))
        return Row(cover.title.into(self.host.code), partial(self.host.open_fight, opening), tag, note=note)

    def highlight_moved(self) -> None:
        if self._doomed:
            self._doomed = None
            self.retell()

    def action_watch(self) -> None:
        for game_id in list(self._covers)[self.choices.index :][:1]:
            self.host.attempt(partial(self._replay, game_id))

    def _replay(self, game_id: str) -> None:
        self.host.show(ReplayPage(*look_at(self.host.home, game_id)))

    def action_delete(self) -> None:
        """It takes the key twice, as a deleted game is gone for good."""
        if not self._covers:
            return
        game_id = list(self._covers)[self.choices.index]
        confirmed, self._doomed = self._doomed == game_id, game_id
        if confirmed:
            self._delete(game_id)
        self.retell()

    def _delete(self, game_id: str) -> None:
        self._doomed = None
        try:
            delete_game(self.host.home, game_id)
        except BadInput as error:
            self.host.complain(error)
        except OSError as error:
            self.host.complain(bad_input("unwritable", game_id, cause=cause(error, self.say)))
        self._covers = list_games(self.host.home).covers
        if not self._covers:
            self.host.to_title()
