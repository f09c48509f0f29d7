"""A sitting: a saved game in play, and how much of it the player has been shown so far."""

from collections import deque
from pathlib import Path
from typing import Any, Self

from content.encounters import Encounter
from engine.core.events import Event
from engine.core.fight import PARTY, AnyFight
from engine.core.game import Frame, Game
from engine.core.orders import Order
from saves.games import SavedGame
from saves.settings import Settings

ENEMY_POLICY = "veteran"


class Sitting:
    """The game runs ahead and is saved at once; the screen then catches up, a frame at a time."""

    def __init__(self, saved: SavedGame, frames: list[Frame]) -> None:
        self.saved = saved
        self.save_error: OSError | None = None
        self._to_come = deque(frames)
        self.shown: AnyFight = frames[0].fight if frames else self.game.fight
        self.before: AnyFight = self.shown
        self.event: Event | None = None
        """The event on show, while the screen is catching up."""

    @classmethod
    def new(cls, home: Path, encounter: Encounter, seed: int, settings: Settings) -> Self:
        """Raises `ScriptError`."""
        game = encounter.game(seed, enemies=ENEMY_POLICY)
        return cls._begun(SavedGame.new(home, encounter.playbill, game, ENEMY_POLICY), settings)

    @classmethod
    def resumed(cls, home: Path, game_id: str) -> Self:
        """Raises `BadInput`."""
        return cls(SavedGame.open(home, game_id), [])

    def again(self, seed: int, settings: Settings) -> Self:
        """Raises `ScriptError`."""
        return self._begun(self.saved.again(seed), settings)

    @classmethod
    def _begun(cls, saved: SavedGame, settings: Settings) -> Self:
        _apply(settings, saved.game)
        return cls(saved, saved.game.advance())

    @property
    def game(self) -> Game[Any]:
        return self.saved.game

    @property
    def catching_up(self) -> bool:
        return self.event is not None or bool(self._to_come)

    @property
    def told(self) -> int:
        """How many of the game's events the player has been shown."""
        return len(self.game.events) - len(self._to_come)

    def next_frame(self) -> None:
        """Show the next event that the party can see or, if there is none, the fight as it stands."""
        self.before = self.shown
        while self._to_come:
            self.event, self.shown = self._to_come.popleft()
            if is_seen(self.event):
                return
        self.catch_up()

    def catch_up(self) -> None:
        self._to_come.clear()
        self.event, self.shown, self.before = None, self.game.fight, self.game.fight

    def answer(self, order: Order, settings: Settings) -> None:
        """Raises `BadAnswer`, and then nothing has changed."""
        _apply(settings, self.game)
        self._to_come += self.game.answer(order)
        self.save()

    def undo(self) -> bool:
        """Take back the player's last decision, if the game can be played up to it again."""
        decisions = self.game.decisions()
        earlier = self.game.rewound(decisions[-1]) if decisions else None
        if earlier is not None:
            self.saved.game = earlier
            self.catch_up()
            self.save()
        return earlier is not None

    @property
    def mid_declaration(self) -> bool:
        """Whether the last answer only declared an earlier hero's order, so that going back gives nothing away."""
        game = self.game
        if not (game.request and game.journal and game.events):
            return False
        last = game.journal[-1]
        same_moment = (last.question, last.rolled) == (game.request.question, game.fight.rolled)
        return last.by_player and same_moment and (game.events[-1].tone, game.events[-1].who) == ("order", last.who)

    def save(self, ending_seen: bool = False) -> None:
        """A failure is kept in `save_error`, and play goes on."""
        try:
            self.saved.save(ending_seen)
        except OSError as error:
            self.save_error = error
        else:
            self.save_error = None


def is_seen(event: Event) -> bool:
    return event.secret in ("", PARTY)


def _apply(settings: Settings, game: Game[Any]) -> None:
    named = (name.partition(".") for name in settings.turned_off)
    game.turn_off(frozenset(question for rules, _, question in named if rules == game.rules.id))
