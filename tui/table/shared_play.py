"""What a table plays: one encounter, as often as it likes, or a journey and its fights."""

import secrets
from copy import copy
from typing import Any, Self

from msgspec.structs import astuple, replace

from content.encounters import Encounter
from content.i18n.localized_text import Text
from content.journeys.choices import FIGHT, GIVE_UP, Choice, NotAChoice, choose, open_choices
from content.journeys.definition import JourneyDefinition
from content.parsing.toml_files import Document
from engine.core.fight import PARTY
from engine.core.play.game import Game
from saves.games.record import GameSetup, game_of, record_of
from saves.store.database import Damaged, making_sense
from saves.tables import PlayRecord, SharedJourneyRecord, TableStage
from tui.table.seating import refusal
from tui.table.shared_fight import SharedFight
from tui.table.shared_journey import OwnedJourney

SEED_BITS = 128
"""The dice that players see would give a short seed away to anyone who tried them all."""

Playable = Encounter | JourneyDefinition


def new_play(what: Playable, enemies: str, seed: int | None) -> PlayRecord:
    """`enemies` is their policy. Raises `ScriptError` if an encounter's script cannot begin."""
    chosen = "" if seed is None else str(seed)
    if isinstance(what, JourneyDefinition):
        return PlayRecord(title=what.plan.title, enemies=enemies, seed=chosen, journey=SharedJourneyRecord(what.data))
    what.game(seed or 0, None, None).run()
    game = record_of(GameSetup(what.playbill, None, what.source), what.game(seed or 0, None, None))
    return PlayRecord(title=game.title, enemies=enemies, seed=chosen, game=game)


class SharedPlay:
    """Methods that refuse raise `BadAnswer`, and may then leave it half changed: call them on a `copy`."""

    def __init__(self, record: PlayRecord, intact: bool) -> None:
        """Raises `Damaged` or `TooNew`."""
        self._record = record
        self.title, self.enemies, self.begun, self.moves = record.title, record.enemies, record.begun, record.moves
        self.set_up = record.game.set_up if record.game else None
        self._stored = self._latest = game_of(record.game, intact) if record.game else None
        self.fight: SharedFight | None = None
        if self._latest and record.stage in ("fight", "over"):
            self.fight = SharedFight(self._latest, record.enemies, record.early_orders, record.decisions)
        self.definition: JourneyDefinition | None = None
        self.journey: OwnedJourney | None = None
        if record.journey:
            with making_sense(intact):
                self.definition = JourneyDefinition(Document("", "", record.journey.tale))
                self.journey = OwnedJourney(self.definition, state) if (state := record.journey.state) else None
        elif record.game is None:
            raise Damaged("nothing to play")

    def copy(self) -> Self:
        twin = copy(self)
        twin.fight = self.fight and self.fight.copy()
        return twin

    @property
    def stage(self) -> TableStage:
        if self.fight:
            return "over" if self.fight.game.outcome else "fight"
        return "road" if self.journey else "lobby"

    @property
    def finished(self) -> bool:
        return self.journey.over if self.journey else self.stage == "over"

    @property
    def rules(self) -> str:
        return self.definition.rules if self.definition else self._set_up().playbill.rules

    def heroes(self) -> dict[str, Text]:
        """Those who have a seat, by id. Someone who is yet to arrive has none, which would give them away."""
        definition, journey = self.definition, self.journey
        if definition and not self.fight:
            drafted = journey and journey.question not in ("draft", "over")
            everyone = [name for name, hero in definition.plan.heroes.items() if not hero.later]
            names = [hero.id for hero in journey.living] if journey and drafted else everyone
            return {name: definition.cast[name][0] for name in names}
        assert self._latest is not None
        cast, fight = self._set_up().playbill.cast, self.fight.game.fight if self.fight else self._latest.opening
        return {c.id: Text(*astuple(c.name)) if c.name else cast[c.index] for c in fight.combatants if c.side == PARTY}

    def begin(self, wanted: list[str]) -> None:
        """Start afresh. A journey drafts the heroes who are `wanted`, as far as there is room."""
        seed = int(self._record.seed) if self._record.seed and not self.begun else secrets.randbits(SEED_BITS)
        if self.definition:
            self.fight, self.journey = None, OwnedJourney.begun(self.definition, seed, enemies=self.enemies)
            self.begun += 1
            for pick in (Choice("pick", who=hero) for hero in wanted):
                if pick in open_choices(self.journey):
                    choose(self.journey, pick)
        else:
            old = self._latest
            assert old is not None
            self._fight(Game(old.rules, old.opening, seed, {}, old.script))

    def decide(self, serial: int, choice: Choice, by_owner: bool) -> None:
        if self.stage != "road" or serial != self.moves:
            raise refusal("road-moved-on")
        if choice == GIVE_UP and not by_owner:
            raise refusal("owner-only")
        journey = self._changed_journey()
        state, told, question = journey.state, len(journey.state.chronicle), journey.question
        try:
            choose(journey, journey.meant_by(choice))
        except NotAChoice:
            raise refusal("road-moved-on") from None
        if len(state.chronicle) > told and question not in ("reward", "share", "level"):
            state.fresh = told
        if choice == FIGHT:
            encounter = journey.encounter()
            self.set_up = GameSetup(encounter.playbill, None, encounter.source)
            self._fight(encounter.game(int(journey.seed_of("fight", state.fights)[: SEED_BITS // 4], 16), None, None))

    def go_on(self) -> None:
        """From a journey's finished fight, back to the road."""
        assert self.fight is not None
        journey = self._changed_journey()
        journey.state.fresh = len(journey.state.chronicle)
        journey.conclude(self.fight.game.fight)
        self.fight = self.set_up = self._latest = None

    def undo(self, free: bool) -> None:
        """On a journey it spends a rewind, unless it is `free`."""
        assert self.fight is not None
        self.fight.undo()
        if self.journey and not free:
            if not self.journey.rewinds:
                raise refusal("no-rewinds")
            self._changed_journey().state.rewound += 1

    def record(self) -> PlayRecord:
        fight, record, game = self.fight, self._record, self._record.game if self.set_up else None
        if fight and fight.game is not self._stored:
            game = record_of(self._set_up(), fight.game)
        self._stored = fight.game if fight else self._stored
        self._record = replace(
            record,
            stage=self.stage,
            finished=self.finished,
            begun=self.begun,
            moves=self.moves,
            game=game,
            early_orders=fight.early_orders if fight else {},
            decisions=fight.decisions if fight else [],
            journey=record.journey and replace(record.journey, state=self.journey.state if self.journey else None),
        )
        return self._record

    def _set_up(self) -> GameSetup:
        assert self.set_up is not None
        return self.set_up

    def _fight(self, game: Game[Any]) -> None:
        self._latest, self.fight = game, SharedFight(game, self.enemies, {}, [])
        self.begun += 1

    def _changed_journey(self) -> OwnedJourney:
        assert self.journey is not None
        self.journey = self.journey.copy()
        self.moves += 1
        return self.journey
