"""Change what is hidden from a seat, and the bytes that it is sent stay the same."""

import pytest

from content.encounters import built_in, catalogue_of, parse_encounter
from content.hand.newcomers import addition
from content.narrator import Narrator
from content.reports.rolls import in_brief, in_full
from engine.core.hand.acts import SetHealth
from engine.core.orders import Order
from tests.support.tables import LocalTable, heroes
from tui.table import messages

ADND = """
rules = "adnd2e"
field = {{ surprise = "none", zones = 2 }}
party = [{{ name = "Ada", hp = 50, thac0 = 15, ac = 5, damage = "1d2", notes = "{notes}" }}]
[[enemies]]
name = "Ogre"
zone = 1
notes = "{notes}"
{figures}
[[enemies]]
zone = 2
{late}
"""
EXISTENCE = """
rules = "existence"
field = {{ surprise = "none", zones = 2 }}
party = [{{ name = "Ada", energy = 90, initiative = 50, weapons = ["dagger"] }}]
[[enemies]]
name = "Ogre"
zone = 1
{figures}
[[enemies]]
zone = 2
{late}
"""
USUAL = {
    ADND: {
        "notes": "A friend of the duke",
        "figures": 'hp = 40\nthac0 = 16\nac = 6\ndamage = "1d4"',
        "late": 'name = "Wolf"\nhd = 1\nac = 7\ndamage = "1d4"\narrives = 9',
    },
    EXISTENCE: {"figures": "energy = 80\nattack = 1\nparry = 1", "late": 'name = "Wolf"\nenergy = 9\narrives = 9'},
}
OTHER = [
    (ADND, "notes", "The duke himself"),
    (ADND, "late", 'name = "Witch"\nclass = "mage"\nlevel = 5\nspells = ["fireball"]\narrives = 7'),
    (EXISTENCE, "late", 'name = "Witch"\nenergy = 70\nweapons = ["dagger"]\narrives = 7'),
    (ADND, "figures", 'hp = 61\nthac0 = 11\nac = 2\ndamage = "2d6"\nmove = 9\nmorale = 5\nmagic_resistance = 30'),
    (EXISTENCE, "figures", "energy = 95\nattack = 3\nparry = 2\ninitiative = 2\nstrength = 70\nassaults = 2"),
]
WAIT = Order("wait")


def seated(template, hidden=False, seed=1, **changes):
    """The game master holds the enemies, so their orders can be made to match."""
    table = LocalTable(parse_encounter(template.format(**USUAL[template] | changes)), game_master=True, seed=seed)
    table.send(table.owner, messages.TakeSeat("enemies"), messages.HideFigures(hidden))
    player, watcher = table.join("player", "ada"), table.join("watcher")
    table.start()
    return table, player, watcher


def give(table, client, order=WAIT):
    request = client.asked[0]
    main = request.question == table.game.rules.questions[0].id
    assert (
        table.send(client, messages.GiveOrder(request.serial, request.who, order)) if main else table.answer(client)
    ) is None


def after_two_quiet_rounds(template, hidden, **changes):
    table, player, watcher = seated(template, hidden, **changes)
    while table.game.fight.round < 3:
        give(table, player if player.asked else table.owner)
    return player.received, watcher.received, table.owner.received


@pytest.mark.parametrize(("template", "secret", "other"), OTHER, ids=[secret for _, secret, _ in OTHER])
def test_notes_those_to_come_and_hidden_figures_change_nothing(template, secret, other):
    hidden = secret == "figures"
    *usual, masters = after_two_quiet_rounds(template, hidden)
    *changed, masters_changed = after_two_quiet_rounds(template, hidden, **{secret: other})
    assert changed == usual
    assert masters_changed != masters
    if hidden:
        assert after_two_quiet_rounds(template, False)[0] != after_two_quiet_rounds(template, False, figures=other)[0]


@pytest.mark.parametrize(
    ("template", "one", "other"),
    [
        (ADND, 'hp = 40\nthac0 = 16\nac = 6\ndamage = "1d4"', 'hp = 55\nthac0 = 9\nac = 3\ndamage = "1d8"'),
        (EXISTENCE, "energy = 80\nparry = 0", "energy = 95\nparry = 1\nattack = 4"),
    ],
    ids=["adnd2e", "existence"],
)
def test_neither_a_typed_die_nor_the_log_gives_a_hidden_figure_away(template, one, other):
    """Ada's best die hits either ogre, and the game master then sets its health to all but a few points."""

    def received(figures):
        table, player, _ = seated(template, hidden=True, figures=figures)
        table.send(player, messages.Preferences(types_dice=True))
        while not any(event.harms for event in table.game.events):
            if not player.asked:
                give(table, table.owner)
            elif die := player.asked[0].die:
                best = die.sides - 1 if die.purpose == "attack" else die.lowest
                table.send(player, messages.GiveDie(player.asked[0].serial, best))
            else:
                give(table, player, Order("attack", (1,)))
        health = table.game.fight.combatants[1].max_health - 4
        assert table.send(table.owner, messages.UseHand(SetHealth(1, health))) is None
        return player.received

    assert received(one) == received(other)


def test_only_the_game_master_reads_notes_even_a_newcomers():
    def after_adding(notes):
        table, player, _ = seated(ADND)
        entry = {"use": "goblin", "notes": {"en": notes, "fr": f"{notes} (fr)"}}
        added = addition(table.owner.labels, catalogue_of("adnd2e"), [entry], "enemies")
        assert table.send(table.owner, messages.UseHand(added)) is None
        assert len(player.view.fight.combatants) == 3
        return table.owner, player

    master, player = after_adding("A spy")
    assert player.received == after_adding("A prince")[1].received
    narrator, fight = Narrator("fr", master.labels, master.view.fight.combatants), master.view.fight
    lines = {narrator.phrase(line) for who in (1, 2) for line in master.view.rules.stat_block(fight, who)}
    assert {"Notes\xa0: A friend of the duke", "Notes\xa0: A spy (fr)"} <= lines


def test_the_seed_changes_nothing_before_a_die_is_shown():
    assert seated(ADND, seed=1)[1].received == seated(ADND, seed=2)[1].received


@pytest.mark.parametrize("first", ["rival", "player"])
def test_in_a_duel_neither_side_nor_a_watcher_learns_the_others_order(first):
    def received(verb):
        table = LocalTable(parse_encounter(ADND.format(**USUAL[ADND])))
        seats = {"rival": table.join("rival", "enemies"), "player": table.join("player", "ada")}
        table.start()
        table.play(seats.values(), lambda: table.game.fight.round)
        assert all(client.asked for client in seats.values())
        chooser = seats.pop(first)
        give(table, chooser, Order(verb, (1 - chooser.asked[0].who,) if verb == "attack" else ()))
        assert chooser.declared
        return [client.received for client in (*seats.values(), table.owner)]

    assert received("attack") == received("wait")


def test_the_enemies_ai_keeps_its_orders_and_its_reasons():
    def received(policy):
        table = LocalTable("kobold-cellar", enemies=policy)
        player = table.join("player", heroes(table.owner)[0])
        table.start()
        table.play([player], lambda: any(a.reason and a.who >= len(heroes(player)) for a in table.game.journal))
        return player.received, table.game.journal

    (one, journal), (other, other_journal) = received("brute"), received("veteran")
    assert (one == other, journal == other_journal) == (True, False)


@pytest.mark.parametrize("name", sorted(built_in())[::4])
def test_a_fight_can_be_played_and_told_with_its_figures_hidden(name):
    table = LocalTable(name, game_master=True)
    player = table.join("player", *heroes(table.owner))
    table.send(table.owner, messages.HideFigures(True))
    table.start()
    table.play([player], lambda: table.game.fight.round > 3)
    narrator = Narrator("fr", player.labels, player.view.fight.combatants)
    for event in player.view.events:
        assert narrator.phrase(event)
        assert len(in_brief(event.rolls, narrator)) <= len(event.rolls)
        assert all(list(in_full(roll, narrator)) and roll.needed is None for roll in event.rolls)
    assert {c.max_health for c in player.view.fight.combatants if c.side == "enemies"} == {3}
