"""What a seat and its table say to each other. Each message is one line of JSON."""

from typing import Any, Literal

from msgspec import Raw, Struct

from content.i18n.localized_text import Text
from content.journeys.choices import Choice
from content.journeys.state import JourneyState
from content.scenario.labels import EncounterLabels
from engine.core.events import Event, Phrase
from engine.core.fight import Step
from engine.core.hand.acts import Act
from engine.core.orders import Order, Request
from engine.core.play.journal import Answer
from engine.core.ruleset import Tick
from engine.core.viewer import Viewer

GAME_MASTER_SEAT = "game master"
"""Any other seat's id is a hero's id, or `enemies`. No combatant's id has a space."""
LONGEST_NAME, LONGEST_CHAT = 20, 200
"""In characters."""


class Hello(Struct, frozen=True, tag=True):
    """The first message. The session sends it on the player's behalf, so a player cannot choose their `identity`."""

    identity: str
    name: str = ""


class Rename(Struct, frozen=True, tag=True):
    name: str


class Chat(Struct, frozen=True, tag=True):
    text: str


class TakeSeat(Struct, frozen=True, tag=True):
    seat: str


class LeaveSeat(Struct, frozen=True, tag=True):
    seat: str


class LeaveTable(Struct, frozen=True, tag=True):
    """For good. Someone who only disconnects keeps their seats."""


class Preferences(Struct, frozen=True, tag=True):
    types_dice: bool = False
    turned_off: tuple[str, ...] = ()
    """The ids of the optional questions that the AI answers for this member."""


class GiveOrder(Struct, frozen=True, tag=True):
    serial: int
    who: int
    order: Order
    group: bool = False
    """The others of its kind follow it for this round."""


class UseHand(Struct, frozen=True, tag=True):
    """The game master's. It applies to the fight as it then stands, so a player's order cannot make it late."""

    act: Act


class TakeBack(Struct, frozen=True, tag=True):
    """Withdraw a declared order while others are still choosing."""

    serial: int
    who: int


class GiveDie(Struct, frozen=True, tag=True):
    serial: int
    face: int | None
    """None has the table roll it."""


class Decide(Struct, frozen=True, tag=True):
    """On a journey's road."""

    serial: int
    choice: Choice


class Undo(Struct, frozen=True, tag=True):
    """Ask to take back the last decision, or agree to it. False refuses, or withdraws the request."""

    agree: bool = True


class Start(Struct, frozen=True, tag=True):
    """The owner's: begin the fight or, once it is over, the same one again.

    After a journey's fight, any of the `deciders` sends it to go back to the road.
    """


class HandOver(Struct, frozen=True, tag=True):
    """The owner's: give a seat to a member, or with None free it."""

    seat: str
    member: int | None


class LetAiPlay(Struct, frozen=True, tag=True):
    """The AI plays the seats of a member who is away, until they are back."""

    member: int


class Remove(Struct, frozen=True, tag=True):
    """The owner's. It also closes the table to newcomers, or the same person could return under another key."""

    member: int


class Admit(Struct, frozen=True, tag=True):
    """The owner's: open the table to newcomers, or close it."""

    newcomers: bool


class HideFigures(Struct, frozen=True, tag=True):
    """The game master's: keep the enemies' figures from the players."""

    hidden: bool


SeatMessage = (
    Hello
    | Rename
    | Chat
    | TakeSeat
    | LeaveSeat
    | LeaveTable
    | Preferences
    | GiveOrder
    | UseHand
    | TakeBack
    | GiveDie
    | Decide
    | Undo
    | Start
    | HandOver
    | LetAiPlay
    | Remove
    | Admit
    | HideFigures
)


class MemberInfo(Struct, frozen=True):
    number: int
    name: str
    """Empty until they give one."""
    present: bool = True
    ai_plays: bool = False
    types_dice: bool = False


class SeatInfo(Struct, frozen=True):
    id: str
    name: Text | None = None
    """A hero's."""
    holder: int | None = None
    """A member's number. The AI plays a seat that has none."""
    can_take: bool = False
    """Whether `TakeSeat` from the member who is sent this would succeed."""
    other_side: bool = False
    """It would not, and neither could the owner give them the seat: they play, or have played, against it."""


class Room(Struct, frozen=True, kw_only=True, tag=True):
    """Who is at the table, and who holds what."""

    code: str
    long_code: str = ""
    """It gets a friend in even while six-digit codes are being refused. Only the owner is sent it."""
    title: Text
    rules: str
    stage: Literal["lobby", "road", "fight", "over", "watching"]
    """`watching` is someone's own game, which has no seats."""
    journey: bool = False
    you: int
    owner: int
    members: list[MemberInfo] = []
    seats: list[SeatInfo] = []
    """The heroes, then the enemies, then the game master."""
    choosing: list[int] = []
    """The members whom the fight is waiting for."""
    deciders: list[int] = []
    """Those who may decide on a journey's road."""
    undo_agreed: list[int] = []
    """Those who agree to the undo that has been asked for, the asker first."""
    undo_awaited: list[int] = []
    admits_newcomers: bool = True
    figures_hidden: bool = False
    thinking: bool = False
    """The AI is."""


class ChatLine(Struct, frozen=True, tag=True):
    member: int
    name: str
    text: str


class ChatHistory(Struct, frozen=True, tag=True):
    lines: list[ChatLine]


class SentFrame(Struct, frozen=True, array_like=True):
    """The fight just after an event."""

    fight: Raw
    """Its `combatants` are only those that differ from the frame before's or, in the first frame, from the update's."""
    size: int
    """How many combatants it has."""
    track: list[Tick]


class Declared(Struct, frozen=True):
    who: int
    order: Order


class FightUpdate(Struct, frozen=True, kw_only=True, tag=True):
    """The fight as one viewer may know it."""

    number: int
    """It changes when another fight begins."""
    labels: EncounterLabels
    viewer: Viewer
    fight: Raw
    track: list[Tick]
    events_kept: int
    """How many of the events sent before still stand. `events` follow them."""
    events: list[Event]
    journal_kept: int
    journal: list[Answer]
    frames: list[SentFrame]
    """One for each of the last events."""
    asked: list[Request] = []
    """What this member is to answer, in any order."""
    step: Step | None = None
    """The step that asks."""
    declared: list[Declared] = []
    """The orders that the viewer's sides have declared in this round, and that can still be taken back."""
    choosing: list[int] = []
    """The combatants of the viewer's sides whose answers are awaited."""


class JourneyInSight(Struct, frozen=True, kw_only=True):
    """A journey as every seat may know it. See `journey_concealment`."""

    file: dict[str, Any]
    state: JourneyState
    candidates: list[str]
    """For the draft."""
    talents: list[str]
    """Those that the hero who has gained a level is offered."""
    foes: dict[str, str]
    """By language, the words for those who stand in the way."""


class JourneyUpdate(Struct, frozen=True, kw_only=True, tag=True):
    serial: int
    journey: JourneyInSight
    on_the_road: bool


class Refused(Struct, frozen=True, tag=True):
    reason: Phrase


Farewell = Literal["removed", "left", "replaced", "closed", "full", "over", "failed"]


class Goodbye(Struct, frozen=True, tag=True):
    """The last message. The words for it are `table-goodbye-REASON`."""

    reason: Farewell
