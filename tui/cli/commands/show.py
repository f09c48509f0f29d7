"""`show`: how an encounter was read, or the list of encounters."""

from collections.abc import Iterator
from typing import Any

from content.complaints import explain
from content.encounters import Encounter, built_in_encounters
from content.i18n.grammar import capitalised
from content.i18n.language import language
from content.library.browse import own_encounters
from content.library.user_content import UserContent
from content.narrator import Narrator
from content.reports.field import things_and_goals, threat_lines, zone_features
from content.reports.log import house_rules
from engine.core.fight import SIDES
from tui.cli.commands.columns import columns
from tui.cli.commands.encounter_argument import chosen_encounter
from tui.cli.invocation import Invocation, print_json, warn
from tui.terminal.text import one_line


def show(call: Invocation) -> None:
    if call.arguments.encounter is None:
        _list_encounters(call)
        return
    encounter = chosen_encounter(call)
    narrator = encounter.narrator(call.code)
    if call.arguments.json:
        print_json(_as_read(encounter, narrator))
    else:
        print("\n".join(map(one_line, _in_words(encounter, narrator))))


def _list_encounters(call: Invocation) -> None:
    own, errors = own_encounters(UserContent(call.home))
    for error in errors:
        warn(explain(error, call.code))
    playbills = {name: encounter.playbill for name, encounter in (built_in_encounters() | own).items()}
    if call.arguments.json:
        print_json(
            [
                {
                    "id": name,
                    "title": playbill.title.into(call.code),
                    "rules": playbill.rules,
                    "preset": playbill.preset or None,
                    "difficulty": playbill.difficulty,
                }
                for name, playbill in playbills.items()
            ]
        )
        return
    rows = [
        [
            name,
            language(call.code, playbill.rules)("rules-name"),
            language(call.code, playbill.rules)(f"preset-{playbill.preset}") if playbill.preset else "",
            call.say(f"ui-difficulty-{playbill.difficulty}") if playbill.difficulty else "",
            playbill.title.into(call.code),
        ]
        for name, playbill in playbills.items()
    ]
    print("\n".join(columns(rows)))


def _as_read(encounter: Encounter, narrator: Narrator) -> dict[str, Any]:
    fight, playbill = encounter.everyone, encounter.playbill
    return {
        "title": narrator.title,
        "rules": playbill.rules,
        "preset": playbill.preset or None,
        "options": playbill.options,
        "field": {"zones": fight.zones, "surprise": fight.surprise},
        "combatants": {
            c.id: {"name": narrator.names[c.index], "side": c.side, "zone": c.zone, "sex": c.sex}
            | {"conditions": list(c.conditions), "arrives": encounter.arrives(c.index)}
            | {"reserve": encounter.is_reserve(c.index)}
            | encounter.rules.figures(fight, c.index)
            for c in fight.combatants
        },
    }


def _in_words(encounter: Encounter, narrator: Narrator) -> Iterator[str]:
    fight, say, preset = encounter.everyone, narrator.say, encounter.playbill.preset
    yield " · ".join([narrator.title, say("rules-name"), *([say(f"preset-{preset}")] if preset else [])])
    yield say("cli-field", zones=fight.zones, surprise=fight.surprise)
    if changed := house_rules(narrator):
        yield changed
    for zone in range(1, fight.zones + 1):
        if features := zone_features(encounter.rules, encounter.opening, zone, narrator):
            yield f"  {say('mistake-located', place=say('ui-zone', zone=zone), cause=', '.join(features))}"
    yield from (f"  {line}" for line in things_and_goals(encounter.opening, narrator))
    for side in SIDES:
        yield from ("", say(f"side-{side}"))
        for combatant in (c for c in fight.combatants if c.side == side):
            who = combatant.index
            health = f"{combatant.health}/{combatant.max_health}" if combatant.max_health else "none"
            yield "  " + say(
                "cli-combatant", name=narrator.names[who], id=combatant.id, zone=combatant.zone, health=health
            )
            if arrives := encounter.arrives(who):
                yield f"    {capitalised(say('arrives-in', round=arrives))}"
            elif encounter.is_reserve(who):
                yield f"    {capitalised(say('in-reserve'))}"
            yield from (f"    {narrator.phrase(line)}" for line in encounter.rules.stat_block(fight, who))
            yield from (f"    {capitalised(line)}" for line in threat_lines(fight, combatant, narrator))
            yield from (f"    {narrator.condition(who, condition)}" for condition in combatant.conditions)
