"""Places to drop the monkey, so that it also meets the screens that lie many decisions away."""

from random import Random

from content.encounters import built_in, load_encounter
from content.i18n.language import LANGUAGES
from content.journeys.ai.autoplay import step
from content.journeys.choices import GIVE_UP
from content.journeys.journey import Journey
from content.journeys.loading import journey_paths, load_journey, skim_journey
from content.lessons.loading import courses, find_lesson, load_lesson
from content.library.user_content import UserContent
from content.rule_sets import RULE_SETS
from engine.core.ai.policies import veteran
from saves.encounter_files import draft_of
from saves.games.record import GameSetup
from saves.journeys.files import JourneyFile
from saves.parties import Party, new_party_id
from tests.monkey.table_guest import TableGuest
from tests.support.tables import CODE, OWNER, LocalTable, heroes
from tui.destinations import ToReview, ToRoad, ToTable
from tui.editor.builder import BuilderPage
from tui.editor.parties import PartiesPage, PartyPage
from tui.fight.screens.replay import ReplayPage, ai_fight
from tui.fight.session.game_session import TABLE_DICE, GameSession, TableMode
from tui.fight.session.sharing import as_shown
from tui.journey.daily import DailyPage
from tui.journey.ranks import RankPage
from tui.open_journey import start_journey
from tui.screens.encounters import EncountersPage
from tui.screens.rule_options import RuleOptionsPage
from tui.simulator.screen import SimulatorPage
from tui.table.broadcast import Broadcast
from tui.table.local import seat_at
from tui.table.messages import Hello, Start, TakeSeat
from tui.table.table import Table, new_table
from tui.table.watching import Caption, MenuLineShown
from tui.teaching.lesson import LessonPage


def _encounter(chance):
    return load_encounter(chance.choice(list(built_in())))


def title(app, chance):
    """It is there already."""


def title_line(app, chance):
    page = app.screen
    chance.choice([row for row in page.choices.rows if row.open and row.choose != page.action_quit]).choose()


def encounters(app, chance):
    app.show(EncountersPage())


def set_up(app, chance):
    app.show(RuleOptionsPage(_encounter(chance)))


def simulator(app, chance):
    app.show(SimulatorPage(_encounter(chance)))


def _builder(app, encounter):
    """A stored draft of that name is opened in its place, so each rule set has its own name."""
    app.show(builder := BuilderPage(f"monkey-{encounter.rules.id}", draft_of(encounter, "")))
    return builder


def pasting(app, chance):
    """Not every rule set has stat lines to paste."""
    builder = _builder(app, load_encounter("corridor"))
    builder.call_next(builder._paste)


def reading_a_draft(app, chance):
    builder = _builder(app, _encounter(chance))
    builder.call_next(builder._read_file)


def parties(app, chance):
    app.show(PartiesPage())


def party(app, chance):
    app.show(PartyPage(new_party_id(), Party(f"Gob [/ {chance.randrange(1000)}", chance.choice(list(RULE_SETS)), [])))


def fight(app, chance):
    table = TableMode(chance.choice([(), (), *TABLE_DICE.values()]), chance.random() < 0.2)
    app.fight(GameSession.new(app.home, _encounter(chance), chance.randrange(1000), app.settings, table))


def last_decision(app, chance):
    encounter = _encounter(chance)
    game = encounter.game(chance.randrange(1000), None, "veteran")
    game.advance()
    while game.request:
        game.answer(game.advice(veteran).order)
    game = game.rewound(game.decisions()[-1]) if game.decisions() else game
    app.fight(
        GameSession.begun(app.home, GameSetup(encounter.playbill, "veteran", encounter.source), game, app.settings)
    )


def demo(app, chance):
    app.show(ReplayPage(*ai_fight(_encounter(chance), chance.randrange(1000)), commentary=True))


def review(app, chance):
    fight = ai_fight(_encounter(chance), chance.randrange(1000), chance.choice(["random", "brute"]))
    app.show(ToReview(*fight, journey=chance.random() < 0.3))


def lesson(app, chance):
    known = courses(UserContent(app.home))
    lesson_id, path = find_lesson(chance.choice([name for course in known.values() for name in course]), known)
    app.show(LessonPage(load_lesson(path, app.code, lesson_id, None)))


def road(app, chance, wanted=None):
    name = chance.choice(list(journey_paths()))
    journey = Journey.begun(
        skim_journey(name), chance.randrange(1000), chance.random() < 0.3, rank=chance.randrange(11)
    )
    wanted = wanted or chance.choice(["draft", "reward", "level", "over", "any", "any", "any"])
    for _ in range(chance.randrange(45) if wanted == "any" else 500):
        if not journey.over and journey.question != wanted:
            step(journey, "veteran")
    start_journey(app, name, journey)


def end_of_the_road(app, chance):
    road(app, chance, "over")


def ladder(app, chance):
    known = {name: skim_journey(name) for name in journey_paths()}
    app.server_folder, app.player_key = app.server_folder or app.home / "server", app.player_key or "key"
    app.show(RankPage(known, "jungle", lambda *_: None) if chance.random() < 0.5 else DailyPage(known, lambda _: None))


def table(app, chance):
    """With two others, who play, chat, ask to undo and drop."""
    played = load_journey(chance.choice(list(journey_paths()))) if chance.random() < 0.3 else _encounter(chance)
    record = new_table(played, chance.choice(["monkey", "a"]), "veteran", "1" * 16, chance.random() < 0.5)
    shared = Table("123456", record, lambda _: None)
    for identity in "ab":
        TableGuest(shared, identity, Random(chance.random()))
    app.start_over(ToTable(seat_at(shared, Hello("monkey"))))


def table_ending(app, chance):
    """Of a fight, or of a journey that its owner gives up."""
    if chance.random() < 0.5:
        shared = LocalTable(_encounter(chance), seed=chance.randrange(1000))
    else:
        shared = LocalTable(load_journey(chance.choice(list(journey_paths()))))
    owner = shared.owner
    shared.send(owner, TakeSeat(heroes(owner)[0]), Start())
    if owner.journey:
        owner.decide(GIVE_UP)
        shared.deliver()
    else:
        shared.play([owner])
    app.start_over(ToTable(seat_at(Table(CODE, shared.table.record, lambda _: None), Hello(OWNER))))


def table_dialog(app, chance):
    """The owner's own name, or what to do about another member."""
    shared = LocalTable(_encounter(chance))
    shared.join("a", heroes(shared.owner)[0], name="Gob [/")
    app.start_over(ToTable(client := seat_at(Table(CODE, shared.table.record, lambda _: None), Hello(OWNER))))
    lobby, hear, names = app.screen, client.on_room, chance.random() < 0.5

    def open_dialog():
        client.on_room = hear
        hear()
        app.call_later(lambda: lobby._ask_name("") if names else lobby._about_member(client.room, 2))

    client.on_room = open_dialog


def watching_code(app, chance):
    app.offer_watching() if chance.random() < 0.5 else app.ask_for_code(chance.choice(["join", "watch"]))


def road_fight(app, chance):
    """A journey's first fight, at its start or at its end."""
    name = chance.choice(list(journey_paths()))
    journey = Journey.begun(skim_journey(name), chance.randrange(1000))
    while journey.question != "fight":
        step(journey, "veteran")
    file, encounter = JourneyFile.new(app.home, name, journey), journey.encounter()
    game = journey.game(encounter)
    game.advance()
    if chance.random() < 0.5:
        while game.request:
            game.answer(game.advice(veteran).order)
    file.fighting = GameSetup(encounter.playbill, journey.state.enemies, encounter.source), game
    file.save()
    app.start_over(ToRoad(file))


def watching(app, chance):
    """Someone's fight, which stands still, with a menu and perhaps a coach."""
    session = GameSession.new(app.home, _encounter(chance), chance.randrange(1000), app.settings)
    session.catch_up()
    session.close()
    coach = ("Gob [/ " * chance.randint(1, 60),) * chance.randrange(2)
    broadcast = Broadcast("123456", lambda: None)
    caption = Caption(coach=coach, menu=(MenuLineShown("Wait"), MenuLineShown("Move", "[b]no")), highlighted=1)
    broadcast.show(as_shown(session, dict.fromkeys(LANGUAGES, caption)))
    app.start_over(ToTable(seat_at(broadcast, Hello("monkey"))))


def _game_masters_fight(app, chance):
    app.fight(GameSession.new(app.home, _encounter(chance), 1, app.settings, TableMode(enemies_by_hand=True)))
    app.screen.call_later(app.screen.action_skip)
    return app.screen


def hand(app, chance):
    page = _game_masters_fight(app, chance)
    page.call_later(page.action_hand)


def improvising(app, chance):
    page = _game_masters_fight(app, chance)
    page.call_later(page.action_improvise)


LOCAL = (title_line,) * 5 + (title, encounters, encounters, fight, fight, last_decision, demo, lesson, road, road, road)
LOCAL += (set_up, simulator, ladder, table, table, hand, improvising, review, review, pasting, reading_a_draft)
LOCAL += (table_ending, table_ending, table_dialog, table_dialog, road_fight, end_of_the_road, parties, party)
REMOTE = (title, title_line, title_line, fight, last_decision, road, table, watching, review, *(watching_code,) * 2)
