"""Puts a moment of a fight into the words and marks of the field's picture."""

from collections import Counter
from collections.abc import Iterator, Sequence

from content.i18n.grammar import capitalised, uncapitalised
from content.reports.status import briefly, critical_condition
from engine.core.events import NOBODY, Event, Phrase
from engine.core.fight import FLED, UP, Combatant
from engine.core.ruleset import Gear
from engine.core.tactics.description import ZoneDescription, describe_goal, describe_results, describe_zone, marks_of
from engine.core.tactics.wind_ups import struck_by
from tui.fight.panes.field.names import short_names
from tui.fight.panes.field.picture import (
    ACTING,
    AIMED,
    ENDANGERED,
    GOAL,
    LEADER,
    Details,
    FieldPicture,
    Token,
    Trail,
    Words,
    ZonePicture,
)
from tui.fight.panes.field.reserves import reserves_called
from tui.fight.panes.field.timing_line import timing_lines
from tui.fight.panes.moment import Moment
from tui.fight.panes.roster_packing import number_of

TEXTURES: dict[str, Words] = {
    "zone-closed": ("▓", "$frame"),
    "zone-burning": ("≈", "bold $error"),
    "zone-hazard": ("≈", "$warning"),
    "zone-fuel": ("~", "$quiet"),
    "zone-drop": ("v", "$frame"),
    "zone-narrow": ("═", "$frame"),
    "ground-high-ground": ("^", "$frame"),
}
OTHER_GROUND = ("·", "$effect")
ALARMS = ("mark-winding", "mark-aimed-at")
STANCES = ("mark-guards-way", "mark-guards-ally", "mark-warded")
BLASTS = ("throws", "blasted", "wind-up-hurts")
"""Events that strike a whole zone, though no order names it."""
UNSEEN = ("heading", "aside", "order", "speech")


def picture_of(moment: Moment, detailed: bool = False) -> FieldPicture:
    fight = moment.fight
    zones = [describe_zone(moment.rules, fight, zone) for zone in range(1, fight.zones + 1)]
    return FieldPicture(
        tuple(_Tokens(moment, detailed).all()),
        tuple(_zone(moment, number, zone) for number, zone in enumerate(zones, 1)),
        _aim(moment) if moment.menu else _trail(moment, moment.event) if moment.event else None,
        tuple(_notices(moment, zones)),
        tuple(_goals(moment)),
        tuple(_things(moment)),
        timing_lines(moment),
    )


class _Tokens:
    def __init__(self, moment: Moment, detailed: bool) -> None:
        self._detailed = detailed
        self._moment, narrator = moment, moment.narrator
        kinds = frozenset((narrator.kind(c.index), narrator.is_common(c.index)) for c in moment.fight.combatants)
        self._short = short_names(kinds, narrator.say.code == "fr")
        self._attackers = Counter(moment.last_targets.values())
        self._goals = {goal.who for goal in moment.fight.goals}
        winding = (one for one in moment.fight.combatants if one.winding and one.status == UP)
        self._threatened = {struck.index for one in winding for struck in struck_by(moment.fight, one)}

    def all(self) -> Iterator[Token]:
        return (self._token(one) for one in self._moment.fight.combatants if one.status != FLED)

    def _token(self, one: Combatant) -> Token:
        moment, who = self._moment, one.index
        role = ENDANGERED if who in moment.endangered else ACTING if who == moment.acting else ""
        marks = marks_of(moment.fight, one) if moment.fight.field_rules else []
        masked = moment.is_masked(who)
        return Token(
            who,
            one.zone,
            one.side,
            str(moment.narrator.names[who]),
            self._short[moment.narrator.kind(who)],
            number_of(moment, who),
            LEADER * (one.leader or one.boss is not None) + GOAL * (who in self._goals),
            one.health,
            one.max_health,
            "" if masked else str(one.health),
            0 if moment.reduced_motion else moment.lost(who),
            one.status != UP,
            role or AIMED * (who in moment.aimed) or ENDANGERED * (who in self._threatened),
            tuple(self._states(one, marks)),
            tuple(self._remarks(one, marks)),
            moment.last_targets.get(who, NOBODY),
            self._details(one, marks) if self._detailed else None,
        )

    def _details(self, one: Combatant, marks: Sequence[Phrase]) -> Details:
        moment, phrase, who = self._moment, self._moment.narrator.phrase, one.index
        hidden = moment.is_masked(who) or one.status != UP
        gear = Gear() if hidden else moment.rules.gear(moment.fight, who)
        return Details(
            moment.health_in_writing(who),
            "" if hidden else phrase(moment.rules.badge(moment.fight, who)),
            tuple((phrase(worn), "$quiet") for worn in gear.protection),
            tuple((phrase(Phrase("field-weapon", thing=weapon, detail=damage)), "") for weapon, damage in gear.weapons),
            tuple(self._states(one, marks, in_full=True)),
            tuple(self._remarks(one, marks, in_full=True)),
        )

    def _states(self, one: Combatant, marks: Sequence[Phrase], in_full: bool = False) -> Iterator[Words]:
        moment, narrator = self._moment, self._moment.narrator
        if one.status != UP:
            status = moment.status(one.index) if in_full else moment.brief_status(one.index)
            yield status, "bold $error" if critical_condition(moment.rules, one) else "$quiet"
            return
        for mark in (mark for mark in marks if mark.key in ALARMS):
            named = in_full and mark.key == "mark-winding"
            yield (
                narrator.phrase(Phrase("field-winding", thing=mark.thing)) if named else briefly(mark, narrator),
                "bold $error",
            )
        yield from ((briefly(mark, narrator), "$primary") for mark in marks if mark.key in STANCES)
        for name in reversed(moment.own_conditions(one.index)):
            yield narrator.condition(one.index, name, "" if in_full else "short"), "$effect"

    def _remarks(self, one: Combatant, marks: Sequence[Phrase], in_full: bool = False) -> Iterator[Words]:
        moment, narrator, who = self._moment, self._moment.narrator, one.index
        if note := moment.notes.get(who):
            yield note, "italic"
        if (target := moment.last_targets.get(who)) is not None:
            name = f"{self._short[narrator.kind(target)]} {number_of(moment, target)}".strip()
            yield narrator.say("field-on", name=name) if in_full else f"→{name}", moment.colour(target)
        if self._attackers[who] > 1:
            yield narrator.phrase(Phrase("field-beset", who, amount=self._attackers[who])), "$warning"
        if one.wind_ups and one.status == UP:
            results = [result for wind_up in one.wind_ups for result in wind_up.results]
            if called := reserves_called(moment, results).counted:
                yield called, "$warning"
        others = (mark for mark in marks if mark.key not in (*ALARMS, *STANCES, "mark-leader"))
        yield from ((briefly(mark, narrator), "$primary") for mark in others)


def _zone(moment: Moment, number: int, zone: ZoneDescription) -> ZonePicture:
    narrator, aimed = moment.narrator, number == moment.zone or number in moment.other_zones
    threatened = any(threat.key == "zone-threatened" for threat in zone.threats)
    if not (zone.name or zone.features or zone.things):
        return ZonePicture(aimed=aimed, threatened=threatened)
    name = str(narrator.thing(zone.name)) if zone.name else ""
    long = ", ".join(uncapitalised(narrator.phrase(feature)) for feature in zone.features)
    short = [briefly(feature, narrator) for feature in zone.features]
    wordings = ((name, long), (name, ", ".join(short)), ("", ", ".join(short)), ("", short[0] if short else name))
    labels = (", ".join(filter(None, wording)) for wording in wordings)
    ground = [feature.key for feature in zone.features if feature.key != "zone-goal"]
    return ZonePicture(
        tuple(dict.fromkeys(filter(None, labels))),
        next((TEXTURES[key] for key in ground if key in TEXTURES), OTHER_GROUND if ground else (" ", "")),
        _things_in_lane(moment, zone.things),
        GOAL * (len(ground) < len(zone.features)),
        aimed,
        threatened,
    )


def _things_in_lane(moment: Moment, things: Sequence[Phrase]) -> tuple[str, ...]:
    """Their wordings, the fullest first. Each is followed by the reserves that it would call, while there is room."""
    narrator, each = moment.narrator, []
    names = {thing.thing: capitalised(narrator.thing(thing.thing)) for thing in things}
    short = short_names(frozenset((name, True) for name in names.values()), narrator.say.code == "fr", enough=0)
    for thing in things:
        named, counted, figure = reserves_called(moment, moment.fight.thing(thing.thing).results)
        full, progress = narrator.phrase(thing), briefly(thing, narrator)
        brief = f"{short[names[thing.thing]]} {progress}"
        wordings = [(full, named), (full, counted), (brief, counted), (brief, figure), (brief, "")]
        wordings += [(progress, counted), (progress, "")]
        each.append([" ".join(filter(None, wording)) for wording in wordings])
    return tuple(dict.fromkeys(", ".join(wording) for wording in zip(*each, strict=True)))


def _notices(moment: Moment, zones: Sequence[ZoneDescription]) -> Iterator[Words]:
    narrator = moment.narrator
    for one in moment.fight.combatants:
        if one.winding and one.status == UP:
            yield (
                "! "
                + narrator.say(
                    "named-text", name=narrator.names[one.index], text=narrator.phrase(marks_of(moment.fight, one)[0])
                ),
                "bold $error",
            )
    for number, zone in enumerate(zones, 1):
        for coming in (threat for threat in zone.threats if threat.key == "zone-arrivals"):
            words = narrator.say("field-in-zone", zone=number, what=narrator.phrase(coming))
            yield f"+ {capitalised(words)}", f"${coming.detail}"


def _things(moment: Moment) -> Iterator[Words]:
    for thing in moment.fight.things:
        if not thing.spent:
            results = " ".join(map(moment.narrator.phrase, describe_results(moment.fight, thing)))
            name = capitalised(moment.narrator.thing(thing.id))
            yield moment.narrator.say("named-text", name=name, text=results), "$quiet"


def _goals(moment: Moment) -> Iterator[Words]:
    for goal in moment.fight.goals:
        yield f"{GOAL} {moment.narrator.phrase(describe_goal(goal))}", "$primary"


def _aim(moment: Moment) -> Trail | None:
    if moment.acting == NOBODY:
        return None
    if moment.zone:
        return Trail("aim", moment.acting, zone=moment.zone)
    targets = [who for who in moment.aimed if who != moment.acting]
    return Trail("aim", moment.acting, targets[-1]) if targets else None


def _trail(moment: Moment, event: Event) -> Trail | None:
    now, actor = moment.fight.combatants, moment.acting
    for was, one in zip(moment.before.combatants, now, strict=False):
        if was.zone != one.zone:
            return Trail("move", one.index, zone=was.zone)
    if event.tone in UNSEEN or event.who == NOBODY:
        return None
    if actor not in (event.who, event.target) and event.target != NOBODY:
        actor = event.who
    hurt = [who for who, _ in event.harms]
    target = next((who for who in (*hurt, event.target, event.who) if who not in (NOBODY, actor)), NOBODY)
    result: Words = ("", "")
    if event.harms and not moment.is_masked(hurt[0]):
        result = f"−{event.harms[0][1]}", "bold $error"
    elif event.tone == "miss":
        result = moment.narrator.say("field-missed"), "$quiet"
    order = moment.intent(actor) if actor == moment.fight.acting != NOBODY else None
    if zone := order.area if order and order.area else now[target].zone * (event.key in BLASTS and target != NOBODY):
        return Trail("blast", actor, target, zone, result)
    if target == NOBODY:
        return Trail("strike", actor, actor, result=result) if hurt else None
    return Trail("strike", actor, target, result=result)
