"""The offer to play out a fight that is as good as won or lost."""

from typing import Any

from engine.core.fight import ENEMIES, PARTY, AnyFight
from engine.core.play.game import Game
from engine.core.review.settled import Settled, settled_as
from tui.fight.session.game_session import GameSession


def can_be_offered(game: Game[Any]) -> bool:
    """At the party's main question, unless dice are typed in: those are not the computer's to roll."""
    request = game.request
    if request is None or game.table or request.question != game.rules.questions[0].id:
        return False
    return bool(game.fight.combatants[request.who].side == PARTY)


def _who_stands(fight: AnyFight) -> object:
    return [c.status for c in fight.combatants]


def _heroes_standing(fight: AnyFight) -> object:
    return [c.status for c in fight.combatants if c.side == PARTY], len(fight.combatants)


def _heroes_health(fight: AnyFight) -> object:
    return [(c.health, c.conditions) for c in fight.combatants if c.side == PARTY], _heroes_standing(fight)


class PlayOut:
    """Whether the offer stands, has been declined or is being carried out. It keeps the costly trials' result."""

    def __init__(self) -> None:
        self.result: Settled | None = None
        self.running = False
        self.accepted_at: int | None = None
        """The serial number of the request at which it was accepted, until the player next gives an order."""
        self._has_begun = False
        self.being_tried: AnyFight | None = None
        """The state of the fight whose trials are under way."""
        self._tried: AnyFight | None = None
        """The state of the fight that gave `result`."""
        self._announced: tuple[Settled, int] | None = None
        """The last offer that was put in words, and its round."""

    def may_be_risky(self, fight: AnyFight) -> bool:
        """A player who has declined to risk a life is not asked again."""
        return not self._has_declined("risky", fight)

    def _has_declined(self, result: Settled | None, fight: AnyFight) -> bool:
        return self._announced is not None and self._announced[0] == result and self._announced[1] != fight.round

    def needs_trials(self, game: Game[Any]) -> bool:
        return can_be_offered(game) and not self.holds_for(game.fight)

    def holds_for(self, fight: AnyFight) -> bool:
        """Whether the last trials still serve.

        Doubt lasts until the round ends or someone falls, and an offer until the round ends or a hero's health changes.
        A declined offer is checked when its key is pressed, so it lasts until a hero falls or someone joins.
        """
        tried = self._tried
        if tried is None:
            return False
        if self._has_declined(self.result, fight) and self.result != "risky":
            return _heroes_standing(tried) == _heroes_standing(fight)
        state = _heroes_health if self.result else _who_stands
        return tried.round == fight.round and state(tried) == state(fight)

    def awaits(self, tried: AnyFight, now: AnyFight) -> bool:
        """Whether the trials of an earlier state would still serve, as they do while the heroes declare."""
        return tried is self.being_tried and (tried.round, _heroes_health(tried)) == (now.round, _heroes_health(now))

    def note(self, fight: AnyFight, result: Settled | None) -> None:
        """An offer's key works at once. It is not announced while a foe winds up: that is the player's to answer."""
        self._tried, self.result = fight.copy(), result
        is_news = self._announced is None or self._announced[0] != result
        if result and is_news and not any(foe.winding for foe in fight.standing(ENEMIES)):
            self._announced = result, fight.round

    def forget(self) -> None:
        """After an undo or an act of the game master's."""
        self._tried, self.being_tried, self.running, self.accepted_at = None, None, False, None

    def stands(self, game: Game[Any]) -> bool:
        return self.result is not None and can_be_offered(game) and self.holds_for(game.fight)

    def is_announced(self, game: Game[Any]) -> bool:
        """A player who plays on past the round of the first offer has declined it. Its key still works."""
        return self.stands(game) and self._announced == (self.result, game.fight.round) and not self.running

    def accept(self) -> None:
        """Nothing is noted yet: `go_on` may find that the offer no longer holds."""
        self.running, self._has_begun = True, False

    def result_now(self, game: Game[Any]) -> Settled | None:
        """Before each order that is played out. It changes nothing, so any thread may call it."""
        is_current = self._tried is not None and _heroes_health(self._tried) == _heroes_health(game.fight)
        return self.result if is_current or not can_be_offered(game) else settled_as(game.situation())

    def allows(self, result: Settled | None) -> bool:
        """Whether the player has agreed to play out such a fight."""
        return result == self.result or (self.result, result) == ("risky", "won")

    def go_on(self, session: GameSession, result: Settled | None) -> None:
        """With `result_now`. If it is not what the player agreed to, the next offer is announced again."""
        game = session.game
        if not self.allows(result):
            self.running, self._announced = False, None
            self.note(game.fight, result)
        elif can_be_offered(game):
            self._tried = game.fight.copy()
        if self.running and not self._has_begun:
            self._has_begun, self.accepted_at = True, game.fight.answered
            # The tactician may still save a lost fight, so that counts as auto-play.
            if self.result == "lost":
                session.note_aid("auto")
