"""What a seat is shown of the others: who is still choosing, what allies have declared, and who has dropped."""

from collections import defaultdict

from textual.content import Content

from content.i18n.language import Language
from engine.core.hand.ruling import RULING
from engine.core.orders import Order
from tui.fight.panes.moment import Moment
from tui.multiplayer.member import may_decide_about
from tui.multiplayer.room_words import awaited_and_away, member_name, member_names, undo_request
from tui.table.client import TableClient
from tui.table.messages import Room
from tui.widgets.lines import fitted, styled
from tui.widgets.pane import paragraphs


def waiting_for(room: Room, say: Language) -> str:
    if others := [number for number in room.choosing if number != room.you]:
        return say("seat-waiting", names=member_names(room, others, say))
    return say("ui-thinking" if room.thinking else "rules-name")


def notes_on_allies(client: TableClient, moment: Moment) -> dict[int, str]:
    """A word or two beside each. The viewer knows already for whom they are choosing."""
    own = {request.who for request in client.asked}
    choosing = [] if _awaits_ruling(moment) else [who for who in client.choosing if who not in own]
    notes = dict.fromkeys(choosing, moment.narrator.say("seat-choosing.short"))
    return notes | {who: _in_brief(moment, who, order) for who, order in client.declared.items()}


def _in_brief(moment: Moment, who: int, order: Order) -> str:
    """A plain action is told by its target, and a spell or a manoeuvre by its name."""
    plain = order.targets and not moment.rules.verbs[order.verb].group
    return f"→{moment.narrator.names[order.targets[0]]}" if plain else moment.narrator.action(who, order)


def warnings(room: Room, say: Language) -> list[Content]:
    texts = [styled(request, "bold $success")] if (request := undo_request(room, say)) else []
    for member in awaited_and_away(room):
        key = "seat-away.decide" if may_decide_about(room, member) else "seat-away"
        texts.append(styled(say(key, name=member_name(room, member.number, say)), "bold $warning"))
    return texts


def declaration_lines(client: TableClient, room: Room, moment: Moment, width: int) -> list[Content]:
    """A line for each player who is choosing, and then one for each order that the viewer's side has declared."""
    narrator, say, choosing = moment.narrator, moment.narrator.say, defaultdict(list)
    for who in client.choosing:
        choosing[_player_of(room, moment, who)].append(who)
    away = {member.number for member in awaited_and_away(room)}
    key = "seat-choosing.ruling" if _awaits_ruling(moment) else "seat-choosing"
    lines = [
        styled(say(key, name=member_name(room, player, say), who=narrator.crowd(crowd)))
        for player, crowd in choosing.items()
        if player not in away
    ]
    lines = paragraphs(lines, width, 2)
    for who, order in sorted(client.declared.items()):
        name = styled(f"{narrator.names[who]}  ", moment.colour(who))
        whole = name + styled(narrator.order(who, order))
        brief = whole if whole.cell_length <= width else name + styled(narrator.order(who, order, brief=True))
        lines.append(fitted(brief, width))
    return lines


def _awaits_ruling(moment: Moment) -> bool:
    request = moment.view.fight.request
    return request is not None and request.question == RULING.id


def _player_of(room: Room, moment: Moment, who: int) -> int:
    """One who has no seat of their own, such as a summoned ally, is played by whoever is awaited."""
    combatant = moment.fight.combatants[who]
    holders = (seat.holder for seat in room.seats if seat.id in (combatant.id, combatant.side))
    return next((holder for holder in holders if holder in room.choosing), None) or [*room.choosing, room.owner][0]
