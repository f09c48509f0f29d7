"""Who may do what at a table."""

import pytest

from content.encounters import catalogue_of, load_encounter
from content.hand.newcomers import addition
from engine.core.ai.policies import POLICIES
from engine.core.hand.acts import Wound
from engine.core.orders import Order
from tests.support.tables import OWNER, LocalTable, answer_of, heroes
from tui.table import messages
from tui.table.messages import GAME_MASTER_SEAT, Chat, GiveOrder, HandOver, LetAiPlay, TakeSeat, Undo
from tui.table.seating import MOST_MEMBERS

WAIT = Order("wait")


def declaring(game_master=False):
    """The owner holds Guildur and a friend Ragnak, and the party is to declare its first round."""
    table = LocalTable("corridor", game_master)
    table.send(table.owner, TakeSeat("guildur"))
    friend = table.join("friend", "ragnak", name="Bo")
    table.start()
    table.play([table.owner, friend], lambda: table.game.request.question == table.game.rules.questions[0].id)
    return table, friend


def waits(client):
    return GiveOrder(client.asked[0].serial, client.asked[0].who, WAIT)


def test_all_declare_at_once_see_each_others_orders_and_can_take_them_back():
    table, friend = declaring()
    owner, round_ = table.owner, table.game.fight.round
    assert (owner.room.choosing, [request.who for request in friend.asked]) == ([1, 2], [1])
    table.send(friend, order := waits(friend))
    assert (owner.declared, owner.view.fight.combatants[1].order, owner.room.choosing) == ({1: WAIT}, WAIT, [1])
    assert table.send(owner, messages.TakeBack(order.serial, 1)) == "table-not-asked"
    table.send(friend, messages.TakeBack(order.serial, 1))
    table.send(owner, waits(owner))
    assert (friend.declared, table.game.fight.round) == ({0: WAIT}, round_)
    table.send(friend, order)
    assert table.game.fight.round > round_
    assert table.send(friend, messages.TakeBack(order.serial, 1)) == "late-answer"


def test_no_seat_answers_for_another_or_uses_the_hand_or_runs_the_table():
    table, friend = declaring(game_master=True)
    watcher, serial = table.join("watcher"), friend.asked[0].serial
    stored = table.stored
    for client in (friend, watcher):
        assert table.send(client, waits(table.owner)) == "table-not-asked"
        assert table.send(client, GiveOrder(serial, 4, WAIT)) == "table-not-asked"
        assert table.send(client, messages.GiveDie(serial, 20)) == "table-not-asked"
        for message in (messages.UseHand(Wound(4, 9)), messages.HideFigures(True)):
            assert table.send(client, message) == "table-game-master-only"
        for message in (HandOver("guildur", 2), messages.Remove(1), messages.Admit(False), LetAiPlay(1)):
            assert table.send(client, message) == "table-owner-only"
        assert table.send(client, TakeSeat(GAME_MASTER_SEAT)) == table.send(client, TakeSeat("guildur"))
    assert table.send(friend, TakeSeat("enemies")) == "table-one-side-only"
    assert table.send(watcher, TakeSeat("enemies")) == "table-ask-the-owner"
    assert table.send(friend, GiveOrder(serial, 1, Order("attack", (999,), "nothing")))
    assert table.stored == stored
    health = table.game.fight.combatants[1].health
    assert table.send(table.owner, messages.UseHand(Wound(1, 3))) is None
    assert friend.view.fight.combatants[1].health == health - 3


def test_a_foe_added_during_a_parry_is_kept_secret_and_comes_after_it_even_through_a_restart():
    table = LocalTable("ant-column", game_master=True)
    player = table.join("player", *heroes(table.owner))
    table.start()
    table.play([player], lambda: table.game.request.question == "parry")
    size, labels = len(table.game.fight.combatants), table.owner.labels
    added = addition(labels, catalogue_of(labels.rules), [{"name": "Zorglub", "energy": 9}], "enemies")
    assert table.send(table.owner, messages.UseHand(added)) is None
    assert (table.owner.view.events[-1].key, b"Zorglub" in b"".join(player.received)) == ("hand-waits", False)
    table.restart()
    table.play([player := table.join("player")], lambda: table.game.request.question != "parry")
    assert len(player.view.fight.combatants) > size


def test_in_existence_the_defenders_own_player_chooses_whom_to_parry():
    table, asked = LocalTable("ant-column"), set()
    clients = {hero: table.join(hero, hero) for hero in heroes(table.owner)}
    table.start()
    while not asked:
        request = table.game.request
        defender = table.game.fight.combatants[request.who].id
        assert [hero for hero, client in clients.items() if client.asked] == [defender]
        asked = {defender} if request.about and request.question != table.game.rules.questions[0].id else set()
        question = request.question
        table.answer(clients[defender])
    assert "parry" in question


def test_each_seat_chooses_whether_to_type_its_dice():
    table, friend = declaring()
    table.send(friend, messages.Preferences(types_dice=True))
    table.play([table.owner, friend], lambda: table.game.request.die and table.game.request.die.purpose == "attack")
    request = friend.asked[0]
    assert (request.die.roller, table.owner.asked) == ("ragnak", [])
    assert table.send(friend, messages.GiveDie(request.serial, 21)) == "no-such-face"
    table.send(friend, messages.GiveDie(request.serial, 17), messages.Preferences(types_dice=False))
    rolls = [roll for event in table.owner.view.events for roll in event.rolls]
    assert next(roll.faces for roll in rolls if (roll.who, roll.purpose) == ("ragnak", "attack")) == (17,)
    assert not table.game.request.die


def test_a_seat_that_drops_is_waited_for_played_by_the_ai_or_handed_over():
    table, friend = declaring()
    owner, round_ = table.owner, table.game.fight.round
    assert table.send(owner, LetAiPlay(2)) == "table-not-away"
    table.drop(friend)
    table.answer(owner)
    assert (table.game.fight.round, owner.room.choosing, owner.room.members[1].present) == (round_, [2], False)
    table.send(owner, LetAiPlay(2))
    assert table.game.fight.round == round_ + 1
    back = table.join("friend")
    assert (back.seats, [request.who for request in back.asked]) == (["ragnak"], [1])
    assert back.view.events == owner.view.events
    twin = table.join("friend")
    table.send(owner, HandOver("ragnak", 1))
    assert (back.goodbye, twin.asked, [request.who for request in owner.asked]) == ("replaced", [], [0, 1])


def test_someone_removed_stays_out_and_the_last_owner_passes_the_table_on():
    table, friend = declaring()
    third = table.join("third")
    table.send(table.owner, messages.Remove(2))
    assert (friend.goodbye, table.join("stranger").goodbye) == ("removed", "closed")
    table.send(table.owner, messages.Admit(True))
    assert (table.join("friend").goodbye, table.join("stranger").goodbye) == ("removed", None)
    table.send(third, TakeSeat("dori"))
    table.send(table.owner, messages.LeaveTable())
    assert (table.owner.goodbye, third.is_owner) == ("left", True)


def test_a_full_table_forgets_absent_watchers_first():
    table = LocalTable()
    watchers = [table.join(f"watcher {number}") for number in range(MOST_MEMBERS - 1)]
    assert table.join("late").goodbye == "full"
    table.drop(watchers[0])
    assert table.join("late").goodbye is None


@pytest.mark.parametrize("game_master", [False, True])
def test_undo_is_the_game_masters_or_needs_everyone(game_master):
    table, friend = declaring(game_master)
    owner, before = table.owner, friend.view.events
    table.answer(friend)
    table.answer(owner)
    assert table.send(table.join("watcher"), Undo()) == "table-seated-only"
    table.send(friend, Undo())
    assert (friend.view.events != before, owner.room.undo_awaited) == (True, [1])
    table.send(owner, Undo(agree=False))
    table.send(owner, Undo())
    assert (friend.view.events == before) == game_master
    if not game_master:
        table.send(friend, Undo())
    assert (friend.view.events, friend.changes[-1].rewound, owner.room.choosing) == (before, True, [1, 2])


def test_with_a_game_master_nobody_else_is_asked_about_an_undo():
    table = LocalTable(game_master=True)
    one, other = (table.join(hero, hero) for hero in heroes(table.owner)[:2])
    table.start()
    table.answer(one)
    table.send(one, Undo())
    assert other.room.undo_awaited == [table.owner.room.you]
    assert [seat.id for seat in other.room.seats if seat.other_side] == ["enemies"]


def test_an_undo_that_waits_for_someone_who_gives_up_their_seat_lapses():
    table, friend = declaring(False)
    table.answer(friend)
    table.answer(table.owner)
    table.send(table.owner, Undo())
    table.send(friend, *map(messages.LeaveSeat, friend.seats))
    assert (table.owner.room.undo_agreed, table.owner.room.undo_awaited) == ([], [])


def test_chat_and_names_are_bounded_and_stay_text():
    table = LocalTable()
    friend = table.join("friend", name="\x1b[2J[b]Bo\n")
    table.send(friend, Chat("\x1b]0;x\x07\u202e[red]hi\r\nthere { $x }"))
    assert list(table.owner.chat) == [
        messages.ChatLine(2, "\ufffd[2J[b]Bo", "\ufffd]0;x\ufffd\ufffd[red]hi there { $x }")
    ]
    assert table.send(friend, Chat("x" * 201)) == "table-chat-too-long"
    assert table.send(friend, messages.Rename("x" * 21)) == "table-name-too-long"
    table.send(friend, messages.Rename("Bo"))
    assert table.send(table.owner, messages.Rename(" bo ")) == "table-name-taken"
    assert table.send(friend, *[Chat("again")] * 5) == "table-chat-too-fast"
    friend.write(b"{not a message\n")
    table.deliver()
    assert (friend.connected, len(table.owner.chat)) == (False, 5)


def test_nothing_is_shown_that_is_not_stored_and_a_restart_loses_nothing():
    table, friend = declaring()
    table.send(friend, Chat("ready"), answer_of(friend))
    table.full_disk, heard = True, len(friend.received)
    assert table.answer(table.owner) == "table-not-stored"
    assert len(friend.received) == heard
    table.full_disk = False
    table.restart()
    owner, back = table.join(OWNER), table.join("friend")
    assert (back.view, back.declared, back.chat) == (friend.view, friend.declared, friend.chat)
    assert (owner.asked, back.asked) == (table.owner.asked, [])


@pytest.mark.parametrize("name", ["kobold-cellar", "sparring"])
def test_a_duel_plays_as_the_same_orders_would_alone(name):
    """The seats answer from what they are sent, and the policy from the game itself."""
    table = LocalTable(name, seed=5)
    table.send(table.owner, *map(TakeSeat, heroes(table.owner)))
    rival = table.join("rival", "enemies")
    assert table.send(rival, TakeSeat(GAME_MASTER_SEAT)) == "table-ask-the-owner"
    table.start()
    assert table.send(table.owner, TakeSeat(GAME_MASTER_SEAT)) == "table-one-side-only"
    while not table.game.outcome:
        assert table.answer(table.owner if table.owner.asked else rival, POLICIES["brute"]) is None
    alone = load_encounter(name).game(5, "brute", "brute")
    alone.run()
    assert (table.game.events, rival.view.fight.outcome) == (alone.events, alone.outcome)
    frames = [frame for change in rival.changes for frame in change.frames]
    seen = [frame for frame in alone.all_frames() if frame.event.secret != "party"]
    assert [[c.health for c in f.fight.combatants] for f in frames] == [
        [c.health for c in f.fight.combatants] for f in seen
    ]


def test_the_game_master_rules_on_something_else_and_the_ai_moves_on_without_one():
    table, friend = declaring(game_master=True)
    asked = friend.asked[0]
    table.send(friend, GiveOrder(asked.serial, asked.who, Order("improvise", text="swing on the lamp")))
    table.answer(table.owner)
    (ruling,) = table.owner.asked
    assert (ruling.question, ruling.who, friend.asked) == ("ruling", 1, [])
    assert table.send(friend, GiveOrder(ruling.serial, 1, Order("proceed"))) == "table-not-asked"
    table.drop(table.owner)
    table.send(friend, LetAiPlay(1))
    asked = friend.asked[0]
    assert table.send(friend, GiveOrder(asked.serial, 1, Order("improvise", text="again"))) == "no-game-master"


def test_figures_stay_hidden_when_the_game_masters_seat_changes_hands():
    table = LocalTable(game_master=True)
    friend = table.join("friend")
    table.send(table.owner, messages.HideFigures(True), messages.LeaveSeat(GAME_MASTER_SEAT))
    assert (friend.room.figures_hidden, table.send(friend, TakeSeat("enemies"))) == (True, "table-ask-the-owner")


def test_an_undo_of_the_ending_asks_whoever_now_holds_the_seats():
    table = LocalTable("sparring")
    table.send(table.owner, *map(TakeSeat, heroes(table.owner)))
    friend = table.join("friend")
    table.start()
    table.play([table.owner])
    table.send(friend, TakeSeat("enemies"), Undo())
    table.send(table.owner, Undo())
    assert (friend.room.stage, friend.view.viewer.sides) == ("fight", ("enemies",))
