"""The screens of a run: the draft, rewards, levels, rewinds, its ending, the ranks and the ladder."""

from content.journeys.choices import GIVE_UP
from content.journeys.journey import Journey
from content.journeys.ranks import daily_seed, today
from saves.journeys.files import JourneyFile, read_saved_journey
from saves.journeys.hall import Hall
from saves.journeys.ladder import Ladder
from saves.journeys.listing import journey_files, list_journeys
from tests.content.journeys.small_journeys import BUILD, EXISTENCE, after_a_fight, definition, drafted
from tests.support.pilot import launched
from tests.tui.journey.test_screens import TOUGH, in_a_fight, travelling
from tui.destinations import ToJourneys
from tui.journey.map import MapLayout, _label


def on_disk(home):
    return read_saved_journey(*journey_files(home).values())[0].state


async def test_each_pick_of_a_draft_is_saved_before_it_is_shown(home):
    journey = Journey.begun(definition(BUILD), 1)
    async with travelling(home, journey) as player:
        for shown in ("Who goes? 1/2", "Who goes? 2/2", "Which way?"):
            await player.press("enter")
            assert (shown in player.text, on_disk(home)) == (True, journey.state)


async def test_a_reward_by_the_hint_and_then_a_level(home):
    journey = after_a_fight("", journey=drafted())
    journey.state.offered = ["wind", "glove", "cure"]
    async with travelling(home, journey) as player:
        await player.press("right")
        assert (player.highlighted, "relic (ours)" in player.text) == ("Glove", True)
        await player.press("h")
        assert (player.highlighted, journey.state.relics) == ("Wind", [])
        await player.press("enter")
        assert ("Ada reaches level 2" in player.text, on_disk(home).relics) == (True, ["wind"])


async def test_the_third_rewind_is_the_last(home):
    async with travelling(home, in_a_fight(TOUGH)) as player:
        await player.press("enter", "u")
        assert on_disk(home).rewound == 0
        while len(player.game.decisions()) < 5:
            await player.press("enter")
        await player.press("u", "u", "u", "u")
        assert (len(player.game.decisions()), on_disk(home).rewound) == (2, 3)


async def test_a_victory_shows_its_score_and_turning_point_and_opens_a_rank(home):
    (folder := home / "content" / "journeys").mkdir(parents=True)
    text = EXISTENCE.replace('[[["first"]], [["camp"]], [["shop"]],', "[")
    (folder / "trail.toml").write_text(text)
    async with travelling(home, in_a_fight(text)) as player:
        await player.press("enter", "a")
        await player.until(lambda: "VICTORY" in player.text)
        await player.press("escape")
        # A stop, a fight, the finish, 16 coins and three rewinds.
        assert all(words in player.text for words in ("YOU MADE IT", "Score 221", "Rank 1 is open"))
        await player.until(lambda: "Playing it out" not in player.text)
        assert "Brawl" in player.text
        assert Hall(home).records("trail") == {0: (1, 1, 221)}
        await player.choose("Another journey")
        await player.choose("Trail")
        await player.press("down", "enter", "up", "enter")
        assert player.app.screen.journey.state.rank == 1


async def test_the_ending_says_where_the_fallen_fell_and_what_they_had_learned(home):
    journey = after_a_fight("", journey=drafted())
    journey.train("quick")
    journey.state.phase = "fight"
    after_a_fight("", lambda ada, bo: setattr(ada, "status", "dead"), journey=journey)
    journey.give_up()
    async with travelling(home, journey) as player:
        assert "Ada, level 2. Fell in “Brawl”. Quick" in player.text


async def test_a_finished_run_that_the_hall_missed_is_entered_later(home):
    journey = Journey.begun(definition(BUILD), 1)
    journey.give_up()
    journey_file = JourneyFile.new(home, "trail", journey)
    journey_file.save()
    journey_file.close()
    async with launched(home, lambda app: app.show(ToJourneys()), code="fr") as player:
        await player.press("end", "enter")
        assert "Score 0" in player.text
    assert Hall(home).records("trail") == {0: (1, 0, 0)}


async def test_on_a_server_a_named_player_enters_the_days_ladder(home, tmp_path):
    def opening(app):
        app.server_folder, app.player_key = tmp_path / "server", "key"
        app.show(ToJourneys())

    async with launched(home, opening) as player:
        await player.choose("Today’s run")
        await player.press("end", "A", "l", "enter", "enter", "escape", "4", "4")
        assert "no. 1 of 1 on the day’s ladder" in player.text
    (summary,) = list_journeys(home).summaries.values()
    ((name, attempt),) = Ladder(tmp_path / "server", "").standings(today(), summary.name)
    assert (name, attempt.ending, summary.seed) == ("Al", "lost", str(daily_seed(today())))


def test_the_map_shows_which_way_a_turning_goes():
    journey = Journey.begun(definition(EXISTENCE), 1)
    journey.state.route[:3] = [["first"], ["first", "camp"], ["shop", "camp"]]
    journey.state.links = {1: [(0, 0), (0, 1), (1, 1)]}
    rows = [line.plain for line in MapLayout(journey, 40, None).lines(None)]
    # The top lane leads down to the bottom one, and nothing leads up.
    between = slice(rows[0].index("×"), rows[0].index("$"))
    assert [("╲" in row[between], "╱" in row[between]) for row in (rows[1], rows[3])] == [(True, False)] * 2
    journey.state.path = [0, 1]
    assert journey.lanes == [1]


async def test_a_player_is_told_of_a_hall_that_is_damaged_while_they_play(home):
    async with travelling(home, drafted()) as player:
        home.mkdir(exist_ok=True)
        (home / "hall.json").write_text("{")
        player.app.screen.decide(GIVE_UP)
        await player.until(lambda: any("hall.json: this file is damaged" in warning for warning in player.warnings))


async def test_a_choice_that_is_cut_short_is_given_whole_in_its_note(home):
    title = "The long and winding way round the back"
    journey = Journey.begun(definition(EXISTENCE.replace('"First"', f'"{title}"')), 1)
    async with travelling(home, journey) as player:
        assert ("…" in player.text, "back" in player.text) == (True, True)


def test_a_name_on_the_map_is_not_cut_before_its_last_letter():
    assert _label("Explorer’s sale", 9) == ["Explo-", "rer’s", "sale"]
