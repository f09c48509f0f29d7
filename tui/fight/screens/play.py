"""The fight screen of a game on this machine: it makes the player's moves, and plays what follows."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, cast

from content.i18n.grammar import capitalised
from content.reports.review import hint_worth
from engine.core.ai.policies import SLOW_POLICIES, tactician
from engine.core.events import Event
from engine.core.hand.acts import Act
from engine.core.hand.ruling import RULING
from engine.core.orders import Advice, BadAnswer, Order
from engine.core.play.game import Frame, Game
from engine.core.play.script import ScriptError
from engine.core.play.view import View, view_of
from engine.core.review.hint import worth_of_hint
from engine.core.review.settled import Settled, settling
from engine.core.viewer import GAME_MASTER
from saves.medal_table import Medal
from saves.medals import award
from saves.store.database import TooNew
from tui import keys
from tui.fight.orders.controller import OrderController
from tui.fight.screens.background_trials import settle_between_keys
from tui.fight.screens.base import RETRY_SECONDS
from tui.fight.screens.ending import EndingPage
from tui.fight.screens.ordering import OrderingPage
from tui.fight.screens.pause import PausePage
from tui.fight.session import autoplay
from tui.fight.session.game_session import GameSession, Move
from tui.fight.session.play_out import PlayOut
from tui.pages.held_game import HeldGame
from tui.widgets.choices import Row

Result = TypeVar("Result")

PLAY_OUT_PACE = 0.4
SLOW_CROWD = 250
"""With more combatants than this, a round would freeze the screen for a noticeable time under any policy."""


class FightPage(OrderingPage):
    BINDINGS = keys.bindings(keys.AUTO, keys.PLAY_OUT)

    def __init__(self, session: GameSession) -> None:
        super().__init__(session)
        self.session = session
        self.holds_a_save = session.saved is not None
        self._thinking = False
        self._auto = False
        self._play_out = PlayOut()
        self._looking = False
        self._warned = False
        self._weighed: Game[Any] | None = None
        """The state of the game for which the hint's chance was last asked."""
        self._repeating: int | None = None
        """The round in which the player has asked for the same orders again."""
        session.save()

    def on_mount(self) -> None:
        if self.asking is None and not self._thinking:
            self._look_for_offer()
            self.play_on()

    def leave(self) -> None:
        super().leave()
        self.workers.cancel_node(self)
        self.session.close()

    def held_game(self) -> HeldGame | None:
        if (saved := self.session.saved) is None:
            return None
        return HeldGame(saved.file, self.session.playbill.title, partial(self.app.fight, self.session))

    def status_text(self) -> str:
        if self.session.save_error:
            return self.say("ui-not-saved")
        if self._play_out.running:
            return self.say("ui-playing-out")
        return (
            self.say("ui-thinking") if self._thinking else self.say("ui-auto") if self._auto else super().status_text()
        )

    def hints(self) -> Sequence[keys.Key]:
        if self._auto or self._play_out.running:
            return keys.AUTO if self._auto else keys.PLAY_OUT, keys.SKIP, keys.WHY, keys.INSPECT
        usual = super().hints()
        if not self.ordering or self.ordering.begun:
            return usual
        play_out = [keys.PLAY_OUT] if self._play_out.stands(self.session.game) else []
        return usual[0], *play_out, *usual[1:], keys.AUTO

    def notice(self) -> str:
        announced = self._play_out.is_announced(self.session.game)
        return self.say("ui-play-out-offer", result=self._play_out.result or "") if announced else ""

    def key_name(self, key: keys.Key) -> str:
        if (key == keys.AUTO and self._auto) or (key == keys.PLAY_OUT and self._play_out.running):
            return self.say("ui-key-auto.stop")
        if key == keys.BACK and self.asking and not self.asking.begun and not self.session.mid_declaration:
            return self.say("ui-key-back.menu")
        return super().key_name(key)

    def pause_after(self, event: Event) -> float:
        return super().pause_after(event) * (PLAY_OUT_PACE if self._play_out.running else 1)

    def caught_up(self) -> None:
        session, request = self.session, self.session.game.request
        if session.save_error and not self._warned:
            self.app.warn_unwritten("ui-save-failed", session.save_error)
        self._warned = session.save_error is not None
        playable = request is not None and request.question != RULING.id
        self._auto = self._auto and playable
        if self._auto:
            session.note_aid("auto")
            self.make(autoplay.automatic, slow=True)
            return
        self._play_out.running = self._play_out.running and playable
        if self._play_out.running:
            self._compute(self._next_played_out, self._follow_played_out, slow=True)
            return
        if self._repeating == session.game.fight.round and autoplay.repeated_order(session.game):
            self.make(autoplay.repeat)
            return
        if request is None:
            self.asking = None
        else:
            self.ask(request, partial(session.selection, self.app.settings.assist))
        self.redraw()
        if request is None:
            self.finish()

    def finish(self) -> None:
        """The ending counts as seen only once its medals are stored, so that Continue can still award them."""
        session, medals, is_done = self.session, list[Medal](), True
        aids = session.set_up.aids
        # A fork, since the ending may be undone before the disk takes them.
        store = partial(award, self.app.home, session.set_up, session.game.fork(), aided=bool(aids))
        try:
            self.app.retry_queue.write(f"medals {session.path} {aids}", lambda: medals.extend(store()))
        except OSError as error:
            self.app.warn_unwritten("ui-medals-not-saved", error)
            is_done = isinstance(error, TooNew)
        session.save(ending_seen=is_done)
        self.app.show(EndingPage(self, medals))

    def give(self, order: Order, group: bool = False) -> None:
        self.make(lambda game: game.answer(order, group=group))

    def act(self, act: Act) -> None:
        self._auto = False
        self._play_out.forget()
        self.make(lambda game: game.act(act))

    @property
    def has_master(self) -> bool:
        return self.session.game.master

    def master_view(self) -> View:
        self.session.note_aid("hand")
        return view_of(self.session.game, GAME_MASTER)

    def action_hand(self) -> None:
        if self.has_master and not (self._thinking or self._auto or self._play_out.running):
            super().action_hand()
        elif self.session.can_take_hand:
            self.app.remark(self.say("ui-hand-off"))

    def take_hand(self) -> None:
        if not self._thinking:
            self.session.take_hand()
            self.action_hand()

    def action_improvise(self) -> None:
        """While the computer thinks, no order is taken, so what the player typed would be lost."""
        if not self._thinking:
            super().action_improvise()

    def unlisted_orders(self) -> list[tuple[int, Order]]:
        return [] if self._thinking else super().unlisted_orders()

    def give_face(self, face: int | None) -> None:
        self.make(lambda game: game.roll(face))

    def make(self, move: Move, slow: bool = False) -> None:
        """Make a move, save the game, and play what follows."""
        self._play_out.accepted_at = None
        crowded = len(self.session.view.fight.combatants) > SLOW_CROWD
        slow = slow or crowded or self.session.set_up.enemies in SLOW_POLICIES
        self._compute(partial(self.session.after, move, self.app.settings), self._follow, slow)

    def _follow(self, result: tuple[Game[Any], list[Frame]]) -> None:
        self.asking = None
        self.session.follow(*result)
        self._look_for_offer()
        self.play_on()

    def _look_for_offer(self) -> None:
        async def look(game: Game[Any]) -> None:
            def is_wanted() -> bool:
                return self._play_out.awaits(game.fight, self.session.game.fight)

            trials = settling(game.situation(), self._play_out.may_be_risky(game.fight))
            result = await settle_between_keys(self.app, trials, is_wanted)
            self._looking = False
            if is_wanted():
                self._play_out.note(game.fight, result)
                if result:
                    self.redraw()
            self._look_for_offer()

        alone = self.session.saved and self.session.set_up.enemies and not (self._auto or self._play_out.running)
        if alone and not self._looking and self._play_out.needs_trials(self.session.game):
            self._looking, self._play_out.being_tried = True, self.session.game.fight
            self.run_worker(cast("Callable[[], Any]", partial(look, self.session.game)))

    def action_play_out(self) -> None:
        if self._play_out.running:
            self._play_out.running = False
            self.redraw()
        elif not self._play_out.stands(self.session.game):
            self.app.remark(self.say("ui-play-out-too-soon"))
        elif not self._thinking:
            self._play_out.accept()
            self.play_on()

    def _next_played_out(self) -> tuple[Settled | None, tuple[Game[Any], list[Frame]] | None]:
        result = self._play_out.result_now(self.session.game)
        allowed = self._play_out.allows(result)
        return result, self.session.after(autoplay.automatic, self.app.settings) if allowed else None

    def _follow_played_out(self, found: tuple[Settled | None, tuple[Game[Any], list[Frame]] | None]) -> None:
        result, played = found
        if played is None:
            self.app.remark(self.say("ui-play-out-stopped", result=self._play_out.result or ""))
        self._play_out.go_on(self.session, result)
        if played and self._play_out.running:
            self._follow(played)
        else:
            self._look_for_offer()
            self.caught_up()

    def _compute(self, work: Callable[[], Result], then: Callable[[Result], None], slow: bool) -> None:
        """Slow work goes to another thread, so that the screen keeps responding. Until it is done, no move is taken."""

        def attempt() -> Callable[[], None]:
            try:
                return partial(then, work())
            except BadAnswer as error:
                return partial(self._refused, error)

        async def in_a_thread() -> None:
            conclude = await asyncio.to_thread(attempt)
            while not self.is_active:
                await asyncio.sleep(RETRY_SECONDS)
            self._thinking = False
            conclude()

        if self._thinking:
            return
        if not slow:
            attempt()()
            return
        self._thinking = True
        self.redraw()
        self.run_worker(cast("Callable[[], Any]", in_a_thread))

    def _refused(self, error: BadAnswer) -> None:
        reason = self.narrator.phrase(error.reason)
        if isinstance(error, ScriptError):
            self.app.warn(self.say("ui-script-refused", reason=reason))
        else:
            self.app.remark(capitalised(reason))
        self._auto, self._repeating, self._play_out.running = False, None, False
        self.caught_up()

    def action_back(self) -> None:
        if self._auto:
            self.action_auto()
        elif self._play_out.running:
            self.action_play_out()
        elif self.asking and self.asking.begun:
            self.asking.back()
        elif not (self.asking and self.session.mid_declaration and self._take_back()):
            self.open_menu()

    def more_rows(self) -> Sequence[Row]:
        """What the app adds to the pause menu."""
        return self.app.more_rows(self)

    def open_menu(self) -> None:
        self.app.show(PausePage(self))

    def action_undo(self) -> None:
        if not (self._thinking or self._take_back()):
            self.app.remark(self.say("ui-cannot-undo" if self.session.game.decisions() else "ui-nothing-to-undo"))

    def _take_back(self) -> bool:
        """All that was played out goes at once. An order that is only declared goes alone, as that is free."""
        serial = None if self.session.mid_declaration else self._play_out.accepted_at
        if self._thinking or not self.session.undo(serial):
            return False
        self._auto, self._repeating = False, None
        self._play_out.forget()
        self._look_for_offer()
        self.stop_timer()
        self.caught_up()
        return True

    def action_repeat(self) -> None:
        if self.ordering:
            game = self.session.game
            order = autoplay.repeated_order(game)
            if game.request and order is None and game.fight.round > 1 and not game.question.lesser:
                self.app.remark(self.say("ui-repeat-later", who=self.narrator.names[game.request.who]))
                self._repeating = game.fight.round
            else:
                self._repeating = game.fight.round if order else None
                self.make(autoplay.repeat)

    def action_hint(self) -> None:
        if (asking := self.ordering) and asking.selection.menu.question is not RULING:
            self._compute(partial(self.session.game.advice, tactician), partial(self._hint, asking), slow=True)

    def _hint(self, asking: OrderController, advice: Advice) -> None:
        """The hint shows at once. Its chance follows from another thread, and holds up no key."""

        async def weigh() -> None:
            worth = await asyncio.to_thread(worth_of_hint, game, advice.order, enemies)
            if worth and self.asking is asking:
                asking.show_hint_worth(partial(hint_worth, worth, enemies))

        self.session.note_aid("hint")
        asking.hint(advice)
        game, enemies = self.session.game, self.session.set_up.enemies
        if game is not self._weighed:
            self._weighed = game
            self.run_worker(cast("Callable[[], Any]", weigh))

    def action_auto(self) -> None:
        self._auto, self._play_out.running = not self._auto, False
        if self._auto and self.asking and not self._thinking:
            self.caught_up()
        self.redraw()
