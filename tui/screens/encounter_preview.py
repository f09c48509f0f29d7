"""What an encounter holds, shown before it begins, and how a saved fight stands."""

from collections.abc import Sequence
from itertools import groupby

from textual.content import Content

from content.encounters import Encounter
from content.i18n.grammar import capitalised
from content.narrator import Narrator
from content.reports.field import things_and_goals, zone_features
from content.reports.log import house_rules
from engine.core.fight import PARTY, SIDES, UP, AnyFight, Combatant
from tui.fight.panes.roster_entry import health_bar, short_name
from tui.widgets.difficulty_label import difficulty_label
from tui.widgets.lines import BLANK, apart, fitted, styled
from tui.widgets.pane import paragraphs

NAME, BAR = 12, 10


def encounter_preview(
    encounter: Encounter, code: str, width: int, rated: bool = False, own: bool = False, medals: Sequence[Content] = ()
) -> list[Content]:
    """It is `rated` if it is as it was when its difficulty was measured.

    Enemies who arrive unannounced are a surprise, unless the encounter is the user's `own`.
    """
    playbill = encounter.playbill
    narrator = encounter.narrator(code)
    summary = [styled(playbill.summary.into(code))] if playbill.summary else []
    labels = [narrator.say(f"preset-{playbill.preset}")] if playbill.preset else []
    labels += [difficulty_label(playbill.difficulty, narrator.say)] if rated and playbill.difficulty else []
    summary += [styled(capitalised(" · ".join(labels)), "$quiet")] if labels else []
    lines = paragraphs([styled(narrator.title, "bold $primary"), *summary], width)
    opening = encounter.opening
    unannounced = {len(opening.combatants) + n for n, arrival in enumerate(opening.to_come) if not arrival.announced}
    for side in SIDES:
        hidden = () if own or side == PARTY else unannounced
        members = [one for one in encounter.everyone.combatants if one.side == side and one.index not in hidden]
        lines += [BLANK, *_member_lines(encounter, narrator, members, width)]
    if field := _field_lines(encounter, narrator):
        lines += [BLANK, *(line for text in field for line in paragraphs([styled(text)], width))]
    lines += [BLANK, *(line for medal in medals for line in paragraphs([medal], width))] if medals else []
    for text, style in ((narrator.intro, "italic $quiet"), (house_rules(narrator), "$quiet")):
        lines += [BLANK, *paragraphs([styled(text, style)], width)] if text else []
    return lines


def _member_lines(encounter: Encounter, narrator: Narrator, members: Sequence[Combatant], width: int) -> list[Content]:
    """A line for each kind in each zone, and another for the round in which it arrives."""
    lines, say = [], narrator.say

    def group_of(one: Combatant) -> tuple[object, int, int | None, bool, str]:
        who = one.index
        return narrator.kind(who), one.zone, encounter.arrives(who), encounter.is_reserve(who), one.side

    for (_, zone, arrival, is_reserve, side), crowd in groupby(members, group_of):
        names = styled(narrator.crowd([member.index for member in crowd]), f"${side}")
        lines.append(apart(names, styled(say("ui-zone", zone=zone).lower(), "$quiet"), width))
        lines += [styled(f"  {say('arrives-in', round=arrival)}", "$quiet")] if arrival else []
        lines += [styled(f"  {say('in-reserve')}", "$quiet")] if is_reserve else []
    return lines


def _field_lines(encounter: Encounter, narrator: Narrator) -> list[str]:
    """Each zone that has anything to it, then the things to work and the goals."""
    lines, fight = [], encounter.opening
    for zone in range(1, fight.zones + 1):
        if features := zone_features(encounter.rules, fight, zone, narrator):
            lines.append(f"{narrator.say('ui-zone', zone=zone)} · {', '.join(features)}")
    return [*lines, *things_and_goals(fight, narrator)]


def standings(fight: AnyFight, narrator: Narrator, width: int) -> list[Content]:
    lines = []
    for side in SIDES:
        lines.append(BLANK)
        for one in (combatant for combatant in fight.combatants if combatant.side == side):
            name = short_name(narrator.names[one.index], NAME).stylize(f"${side}" if one.status == UP else "$quiet")
            health = Content.assemble(health_bar(one, 0, BAR), f" {one.health}/{one.max_health}")
            lines.append(
                fitted(name + " " + (health if one.status == UP else styled(narrator.status(one), "$quiet")), width)
            )
    return lines
