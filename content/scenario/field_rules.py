"""Reading an encounter's ground and things, and its combatants' wind-ups and bosses."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import TypeVar
from zlib import crc32

import msgspec

from content.book import Book, CombatantForm, EncounterForm, EncounterReader
from content.i18n.localized_text import Text
from content.parsing.validation import Place, Unreadable, one_of
from content.scenario.field_forms import (
    RESULT_KEYS,
    BossForm,
    FeaturesForm,
    PhaseForm,
    ResultForm,
    ThingForm,
    WindUpForm,
)
from content.scenario.goals import check_keys
from content.scenario.sides import LONGEST_LIST, Member, checked_name
from engine.core.field import MOST_ZONES, is_full, rear, zones_towards
from engine.core.fight import AnyFight
from engine.core.notation import slug, without_number
from engine.core.tactics.ground import change_ground
from engine.core.tactics.records import COVER, HIGH_GROUND, Boss, Ground, Phase, Result, Thing, WindUp
from engine.core.tactics.results import AnyHooks

LONGEST_NAME = 40

FormT = TypeVar("FormT")
Record = TypeVar("Record")


def read_field_rules(
    book: Book, form: EncounterForm, fight: AnyFight, members: Sequence[Member], reader: EncounterReader, place: Place
) -> None:
    """Complete the fight and its members, if the file uses any of these rules. Mistakes are noted at their places."""
    uses = [place.at(key) for key in ("ground", "things") if getattr(form, key)]
    uses += [place.at("field", "tactics")] if form.field.tactics else []
    uses += [m.place.at(key) for m in members for key in ("boss", "wind_ups", "reserve") if getattr(m.form, key)]
    if not uses:
        return
    if book.field_hooks is None:
        raise uses[0].complain("no-field-rules")
    fight.field_rules = True
    field_reader = _FieldReader(book, form, fight, members, reader)
    field_reader.lay_ground(form, place.at("ground"))
    moved = _spill_over(fight, book.field_hooks)
    if moved or any(zone.cover or zone.high_ground for zone in form.ground):
        book.field_hooks.terrain_changed(fight)
    fight.things = _each(field_reader.thing, form.things, place.at("things"))
    read: dict[int, tuple[Boss | None, tuple[WindUp, ...]]] = {}
    for member in members:
        with suppress(Unreadable):
            if id(member.form) not in read:
                read[id(member.form)] = field_reader.threat(member.form, member.place)
            member.combatant.boss, member.combatant.wind_ups = read[id(member.form)]
    for member in members:
        if member.form.reserve and member.combatant.id not in field_reader.brought and not place.mistakes:
            member.place.at("reserve").complain("never-called")


def read_threat(book: Book, member: Member, reader: EncounterReader) -> None:
    """Complete someone whom the game master adds. Raises `Unreadable`, or notes mistakes at their places."""
    if member.form.boss or member.form.wind_ups:
        if book.field_hooks is None:
            raise member.place.complain("no-field-rules")
        field_reader = _NewcomerReader(book, MOST_ZONES, [member], reader)
        member.combatant.boss, member.combatant.wind_ups = field_reader.threat(member.form, member.place)


def _spill_over(fight: AnyFight, hooks: AnyHooks) -> bool:
    """The last listed of those who overfill a narrow zone start behind it, as a larger party or horde may have to."""
    moved = False
    for who in reversed(fight.combatants):
        if is_full(fight, who, who.zone):
            behind = zones_towards(who.zone, rear(fight, who.side), fight.zones)
            way = takewhile(partial(hooks.can_stand_in, fight, who), behind)
            free = (zone for zone in way if not (is_full(fight, who, zone) or fight.ground_at(zone).closed))
            who.zone, moved = next(free, who.zone), True
    return moved


def _each(read: Callable[[FormT, Place], Record], forms: Sequence[FormT], place: Place) -> tuple[Record, ...]:
    if len(forms) > LONGEST_LIST:
        raise place.complain("list-too-long", most=LONGEST_LIST)
    records = []
    for number, form in enumerate(forms):
        with suppress(Unreadable):
            records.append(read(form, place.at(number)))
    return tuple(records)


def _thing_id(form: ThingForm) -> str:
    return form.id or slug(form.name.into("en"))


def _terrain(form: FeaturesForm) -> tuple[str, ...]:
    return (COVER,) * form.cover + (HIGH_GROUND,) * form.high_ground


class _ThreatReader:
    """Reads bosses, wind-ups and results."""

    def __init__(self, book: Book, zones: int, members: Sequence[Member], reader: EncounterReader) -> None:
        self._book, self._zones, self._members, self._reader = book, zones, members, reader
        self._things: list[str] = []
        self.brought: set[str] = set()
        """The reserves that some result calls."""

    def threat(self, form: CombatantForm, place: Place) -> tuple[Boss | None, tuple[WindUp, ...]]:
        wind_ups = _each(self._wind_up, form.wind_ups, place.at("wind_ups"))
        keys = BossForm() if form.boss is True else form.boss
        side = next(member.combatant.side for member in self._members if member.form is form)
        others = [member for member in self._members if member.form is not form and member.combatant.side == side]
        return self._boss(keys, others, place.at("boss")) if keys else None, wind_ups

    def _wind_up(self, form: WindUpForm, place: Place) -> WindUp:
        if not form.results:
            raise place.complain("missing-key", value="results")
        return WindUp(
            name=self._name(form.name, place),
            results=_each(self._result, form.results, place.at("results")),
            at=form.at,
            reach=form.reach,
            every=form.every,
            ready=form.first,
            breaks_at=form.breaks_at or 0,
            steady=form.steady,
            keeps_fighting=form.keeps_fighting,
        )

    def _boss(self, form: BossForm, others: Sequence[Member], place: Place) -> Boss:
        if bool(form.feeds) != bool(form.feeds_on):
            given, other = ("feeds", "feeds_on") if form.feeds else ("feeds_on", "feeds")
            place.at(given).complain("needs-key", value=given, other=other)
        return Boss(
            resolve=form.resolve,
            warded_by=self._ids(form.warded_by, others, place.at("warded_by"), self._things),
            feeds_on=self._ids(form.feeds_on, others, place.at("feeds_on"), self._things),
            feeds=form.feeds or 0,
            phase=self._phase(form.second_phase, others, place.at("second_phase")) if form.second_phase else None,
        )

    def _phase(self, form: PhaseForm, others: Sequence[Member], place: Place) -> Phase:
        return Phase(
            at=form.at,
            story=self._words(form.story) if form.story else "",
            results=_each(self._result, form.results, place.at("results")),
            wind_ups=_each(self._wind_up, form.wind_ups, place.at("wind_ups")),
            warded_by=self._ids(form.warded_by, others, place.at("warded_by"), self._things),
            resolve=form.resolve,
        )

    def _result(self, form: ResultForm, place: Place) -> Result:
        check_keys(form, form.__struct_fields__[1:], RESULT_KEYS[form.do], form.do, place)
        word = ""
        if form.element:
            word = one_of(tuple(self._book.elements), form.element, place.at("element"))
        elif form.condition:
            word = one_of(tuple(self._book.afflictions), form.condition, place.at("condition"))
        late = [m for m in self._members if m.form.reserve or (m.form.arrives and form.do == "stop")]
        who = self._ids(form.who or (), late, place.at("who"), kind="reserve" if form.do == "bring" else "latecomer")
        self.brought.update(who if form.do == "bring" else ())
        becomes = form.becomes or FeaturesForm()
        return Result(
            kind=form.do,
            zone=self._zone(form.zone, place) if form.zone else 0,
            dice=form.dice,
            word=word,
            amount=(form.rounds or 1) if form.condition else form.count or 0,
            spares_allies=bool(form.spares_allies),
            who=who,
            ground=self._ground(becomes, place.at("becomes")) if form.do == "ground" else None,
            terrain=_terrain(becomes),
        )

    def _ground(self, form: FeaturesForm, place: Place) -> Ground:
        if form.burning and not form.fuel:
            raise place.at("burning").complain("needs-key", value="burning", other="fuel")
        return Ground(
            name=self._name(form.name, place) if form.name else "",
            abreast=form.abreast or 0,
            closed=form.closed,
            hazard=form.hazard,
            fuel=form.fuel,
            burns_for=form.burns_for,
            burning=form.burns_for if form.burning else 0,
            drop=form.drop,
        )

    def _zone(self, zone: int, place: Place) -> int:
        if zone > self._zones:
            raise place.at("zone").complain("zone-off-the-field", value=zone, zones=self._zones)
        return zone

    def _ids(
        self, words: Sequence[str], among: Sequence[Member], place: Place, things: Sequence[str] = (), kind: str = ""
    ) -> tuple[str, ...]:
        """`goblin` stands for `goblin-1`, `goblin-2` and so on."""
        if not words:
            return ()
        known: dict[str, list[str]] = {thing: [thing] for thing in things}
        for member in among:
            who = member.combatant.id
            for word in dict.fromkeys((without_number(who), who)):
                known.setdefault(word, []).append(who)
        for word in words:
            if word not in known:
                place.unknown(kind or ("combatant-or-thing" if things else "combatant"), word, list(known))
        return tuple(dict.fromkeys(who for word in words for who in known.get(word, ())))

    def _name(self, name: Text, place: Place) -> str:
        return self._words(checked_name(name, LONGEST_NAME, place))

    def _words(self, text: Text) -> str:
        return self._reader.key_for("field", text)


class _FieldReader(_ThreatReader):
    def __init__(
        self, book: Book, form: EncounterForm, fight: AnyFight, members: Sequence[Member], reader: EncounterReader
    ) -> None:
        super().__init__(book, fight.zones, members, reader)
        self._fight = fight
        self._things = [_thing_id(thing) for thing in form.things]
        results = [result for thing in form.things for result in thing.results]
        spills = any(result.becomes and result.becomes.fuel for result in results)
        spills = spills or any(member.form.wind_ups or member.form.boss for member in members)
        self._may_burn = range(1, fight.zones + 1) if spills else [zone.zone for zone in form.ground if zone.fuel]
        """Where the ground can change in mid-fight, any zone might come to have fuel."""

    def lay_ground(self, form: EncounterForm, place: Place) -> None:
        fight, terrain, seen = self._fight, dict(self._fight.terrain), set()
        for number, features in enumerate(form.ground):
            here = place.at(number)
            with suppress(Unreadable):
                zone = self._zone(features.zone, here)
                if zone in seen:
                    raise here.at("zone").complain("zone-twice", value=zone)
                seen.add(zone)
                change_ground(fight, zone, self._ground(features, here))
                for kind in _terrain(features):
                    if kind == COVER and any(k.startswith("cover-") and zone in zones for k, zones in terrain.items()):
                        raise here.at("cover").complain("cover-twice", value=zone)
                    terrain[kind] = tuple(sorted({*terrain.get(kind, ()), zone}))
        fight.terrain = tuple(terrain.items())

    def thing(self, form: ThingForm, place: Place) -> Thing:
        thing_id = _thing_id(form)
        if not thing_id:
            raise place.at("name").complain("needs-id", value=form.name.into("en"))
        taken = thing_id in self._reader.names or any(m.combatant.id == thing_id for m in self._members)
        if taken:
            raise place.at("id" if form.id else "name").complain("thing-id-taken", value=thing_id)
        if form.actions and form.rounds:
            raise place.at("rounds").complain("actions-or-rounds")
        self._reader.name(thing_id, checked_name(form.name, LONGEST_NAME, place))
        for number, result in enumerate(form.results):
            if result.do == "light" and (zone := result.zone or form.zone) not in self._may_burn:
                place.at("results", number).complain("nothing-to-burn", value=zone)
        return Thing(
            id=thing_id,
            zone=self._zone(form.zone, place),
            results=_each(self._result, form.results, place.at("results")),
            needed=form.actions or form.rounds or 1,
            once_a_round=form.rounds is not None,
            side=form.side,
            who=self._ids(form.who, self._members, place.at("who")),
            repeats=form.repeats,
            story=self._words(form.story) if form.story else "",
        )


class _NewcomerReader(_ThreatReader):
    """It knows no fight, so `engine.core.hand.joining` finds those whom a key names."""

    def _ids(
        self, words: Sequence[str], among: Sequence[Member], place: Place, things: Sequence[str] = (), kind: str = ""
    ) -> tuple[str, ...]:
        return tuple(words)

    def _words(self, text: Text) -> str:
        # The key is made from the text, so that it is neither one of the fight's nor another newcomer's.
        key = f"newcomer:{crc32(msgspec.json.encode(text))}"
        self._reader.name(key, text)
        return key
