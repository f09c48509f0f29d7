"""Reading an encounter's `[meeting]`: scenes of talk, the replies to them, and where each leads."""

from collections.abc import Collection, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from content.book import EncounterReader
from content.i18n.localized_text import Text
from content.parsing.validation import Id, Place
from engine.core.events import NOBODY
from engine.core.fight import PARTY, UP, Combatant, Outcome
from engine.core.meeting import Meeting, MeetingScene, Reply, Speech

LONGEST_LABEL = 40

Coins = Annotated[int, Meta(ge=0)]
Ending = Literal["settlement", "victory", "defeat"]

_OUTCOMES: dict[Ending, Outcome] = {
    "settlement": Outcome(None, "settlement"),
    "victory": Outcome("party", "talked-round"),
    "defeat": Outcome("enemies", "talked-round"),
}


class LineForm(Struct, frozen=True, kw_only=True):
    """Words in one language or both. Without `who` they are narration."""

    who: Id | None = None
    en: str = ""
    fr: str = ""


class ReplyForm(Struct, frozen=True, kw_only=True):
    id: Id
    label: Text | None = None
    """Its line in the menu. A reply that comes up again keeps the label that it first had."""
    hint: Text | None = None
    cost: Coins = 0
    lines: list[LineForm] = []
    scene: Id | None = None
    ends: Ending | None = None
    cues: list[Id] = []


class SceneForm(Struct, frozen=True, kw_only=True):
    id: Id
    lines: list[LineForm] = []
    replies: list[ReplyForm]


class MeetingForm(Struct, frozen=True, kw_only=True):
    """It opens with its first scene, if it has any."""

    spokesman: Id | None = None
    purse: Coins = 0
    scenes: list[SceneForm] = []
    offers: list[ReplyForm] = []


def read_meeting(
    form: MeetingForm, cast: Sequence[Combatant], cues: Collection[str], reader: EncounterReader, place: Place
) -> Meeting:
    """`cues` are those that the rule set knows. Mistakes are noted at `place`."""
    known_mistakes = len(place.mistakes)
    scene_reader = _SceneReader(form, cast, cues, reader)
    scenes: dict[str, MeetingScene] = {}
    for number, scene in enumerate(form.scenes):
        here = place.at("scenes", number)
        if scene.id in scenes:
            here.complain("meeting-id-twice", value=scene.id)
        scenes[scene.id] = MeetingScene(
            scene_reader.speeches(scene.lines, here), scene_reader.replies(scene.replies, here.at("replies"))
        )
    for number, offer in enumerate(form.offers):
        if not offer.ends:
            place.at("offers", number).complain("offer-must-end")
    offers = scene_reader.replies(form.offers, place.at("offers"))
    meeting = Meeting(scenes, next(iter(scenes), ""), _spokesman(form, cast, place), form.purse, offers)
    if len(place.mistakes) == known_mistakes:
        for number, scene_id in enumerate(scenes):
            if meeting.way_out(scene_id) is None:
                place.at("scenes", number).complain("dead-end", value=scene_id)
    return meeting


def _spokesman(form: MeetingForm, cast: Sequence[Combatant], place: Place) -> int:
    able: dict[str, int] = {c.id: c.index for c in cast if c.side == PARTY and c.status == UP}
    chosen = form.spokesman or next(iter(able), "")
    if chosen not in able:
        raise place.at("spokesman").complain("no-spokesman")
    return able[chosen]


class _SceneReader:
    def __init__(
        self, form: MeetingForm, cast: Sequence[Combatant], cues: Collection[str], reader: EncounterReader
    ) -> None:
        self._scenes: list[str] = [scene.id for scene in form.scenes]
        self._cast = {combatant.id: combatant.index for combatant in cast}
        self._cues = cues
        self._reader = reader

    def speeches(self, lines: Sequence[LineForm], place: Place) -> tuple[Speech, ...]:
        speeches = []
        for number, line in enumerate(lines):
            here = place.at("lines", number)
            if line.who and line.who not in self._cast:
                here.at("who").unknown("combatant", line.who, list(self._cast))
            if not (line.en or line.fr):
                here.complain("empty-text")
            speeches.append(Speech(self._words(Text(line.en, line.fr)), self._cast.get(line.who or "", NOBODY)))
        return tuple(speeches)

    def replies(self, forms: Sequence[ReplyForm], place: Place) -> tuple[Reply, ...]:
        ids = [form.id for form in forms]
        for number, reply_id in enumerate(ids):
            if reply_id in ids[:number]:
                place.at(number).complain("meeting-id-twice", value=reply_id)
        return tuple(self._reply(form, place.at(number)) for number, form in enumerate(forms))

    def _reply(self, form: ReplyForm, place: Place) -> Reply:
        self._label(form, place)
        if form.scene and form.scene not in self._scenes:
            place.at("scene").unknown("scene", form.scene, self._scenes)
        if form.ends and (form.scene or form.cues):
            place.at("ends").complain("ends-and-goes-on")
        for cue in form.cues:
            if cue not in self._cues:
                place.at("cues").unknown("cue", cue, list(self._cues))
        hint = self._words(form.hint) if form.hint else ""
        outcome = _OUTCOMES[form.ends] if form.ends else None
        speeches = self.speeches(form.lines, place)
        return Reply(form.id, hint, form.cost, speeches, form.scene or "", outcome, tuple(form.cues))

    def _label(self, form: ReplyForm, place: Place) -> None:
        label = form.label or self._reader.names.get(form.id) or Text(form.id)
        if max(len(label.en), len(label.fr)) > LONGEST_LABEL:
            place.at("label").complain("text-too-long", most=LONGEST_LABEL)
        self._reader.name(form.id, label)
        if self._reader.names[form.id] != label:
            place.at("label").complain("label-differs", value=form.id)

    def _words(self, text: Text) -> str:
        return self._reader.key_for("line", text)
