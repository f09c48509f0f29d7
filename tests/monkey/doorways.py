"""Places to drop the monkey, so that it also meets the screens that lie many decisions away."""

from content.encounters import built_in, load_encounter
from content.journeys.journey import Journey
from content.journeys.loading import journey_paths, skim_journey
from content.lessons import courses, find_lesson, load_lesson
from content.shelf import Shelf
from engine.core.policies import veteran
from saves.records import SetUp
from tests.journey.wayfarer import step
from tui.fight.replay import ReplayPage, played
from tui.fight.sitting import TABLE_DICE, Sitting, Table
from tui.journey.crossroads import set_out
from tui.screens.encounters import EncountersPage
from tui.screens.set_up import SetUpPage
from tui.screens.simulator import SimulatorPage
from tui.teaching.lesson import LessonPage
from tui.workshop.builder import BuilderPage
from tui.workshop.plan import draft_of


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
    app.show(SetUpPage(_encounter(chance)))


def simulator(app, chance):
    app.show(SimulatorPage(_encounter(chance)))


def behind_the_builder(app, chance):
    builder = BuilderPage("monkey", draft_of(_encounter(chance), ""))
    app.show(builder)
    # Not every rule set has stat lines to paste.
    offered = [row.choose for row in builder.lines() if row.open and row.choose in (builder._paste, builder._read_file)]
    builder.call_next(chance.choice(offered))


def fight(app, chance):
    table = Table(chance.choice([(), (), *TABLE_DICE.values()]), chance.random() < 0.2)
    app.fight(Sitting.new(app.home, _encounter(chance), chance.randrange(1000), app.settings, table))


def last_blows(app, chance):
    encounter = _encounter(chance)
    game = encounter.game(chance.randrange(1000), None, "veteran")
    game.advance()
    while game.request:
        game.answer(game.advice(veteran).order)
    game = game.rewound(game.decisions()[-1]) if game.decisions() else game
    app.fight(Sitting.begun(app.home, SetUp(encounter.playbill, "veteran", encounter.source), game, app.settings))


def demo(app, chance):
    app.show(ReplayPage(*played(_encounter(chance), chance.randrange(1000)), commentary=True))


def lesson(app, chance):
    known = courses(Shelf(app.home))
    lesson_id, path = find_lesson(chance.choice([name for course in known.values() for name in course]), known)
    app.show(LessonPage(load_lesson(path, app.code, lesson_id, None)))


def road(app, chance):
    name = chance.choice(list(journey_paths()))
    journey = Journey.begun(skim_journey(name), chance.randrange(1000), chance.random() < 0.3)
    for _ in range(chance.randrange(45)):
        if not journey.over:
            step(journey, "veteran")
    set_out(app, name, journey)


def watching(app, chance):
    """Only over SSH. The player watches a fight of their own, which stands still."""
    sitting = Sitting.new(app.home, _encounter(chance), chance.randrange(1000), app.settings)
    sitting.save()
    sitting.close()
    app.ask_for_code(app.shows.put_on(app.home, sitting.saved.path))


LOCAL = (title_line,) * 6 + (title, encounters, encounters, fight, fight, last_blows, demo, lesson, road, road, road)
LOCAL += (set_up, simulator, *(behind_the_builder,) * 3)
REMOTE = (title, title_line, title_line, fight, last_blows, road, watching)
