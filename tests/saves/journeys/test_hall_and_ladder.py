"""The hall's records, and a server's daily ladder."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest

from content.i18n.localized_text import Text
from content.mistakes import BadInput
from saves.journeys.hall import Hall
from saves.journeys.ladder import Ladder
from saves.journeys.listing import JourneySummary

DAY = "2027-01-31"


def run(ending="", score=0, **facts):
    plain = {"title": Text("Trail"), "seed": "1", "iron": False, "enemies": "veteran", "stop": 1, "stops": 4}
    return JourneySummary(
        **plain, living=[], dead=[], saved=1.0, ending=ending, score=score, **{"name": "trail"} | facts
    )


def test_winning_a_rank_opens_the_next_of_that_journey_for_good(home):
    runs = {"a": run("won", 300), "b": run("lost", 40, rank=1), "c": run("lost", 90, rank=1), "d": run(rank=1)}
    for summaries in (runs, runs, {}):
        Hall(home).catch_up(summaries)
    hall = Hall(home)
    assert (hall.highest_open("trail"), hall.highest_open("ford")) == (1, 0)
    assert hall.records("trail") == {0: (1, 1, 300), 1: (2, 0, 90)}
    assert [row.run for row in hall.best_first()] == ["a", "c", "b"]


def test_a_damaged_hall_is_written_again_and_an_older_run_counts(home):
    home.mkdir()
    (home / "hall.json").write_text("{")
    Hall(home).catch_up({"my-ford-1a2b3c": run("won", name="")})
    assert Hall(home).highest_open("my-ford") == 1


def scores(ladder):
    return [(name, attempt.score) for name, attempt in ladder.standings(DAY, "trail")]


def test_only_a_keys_first_try_is_scored_even_if_it_was_made_with_no_name(tmp_path):
    ada, visitor = Ladder(tmp_path, "key"), Ladder(tmp_path, "")
    ada.report("first", run(daily=DAY), DAY)
    ada.report("second", run("won", 500, daily=DAY), DAY)
    ada.report("first", run("lost", 60, daily=DAY), DAY)
    visitor.report("any", run("won", 900, daily=DAY), DAY)
    assert scores(visitor) == []
    ada.take_name(" [b]Ada  ")
    assert scores(visitor) == [("[b]Ada", 60)]
    assert visitor.standings("2027-02-01", "trail") == []


@pytest.mark.parametrize("name", ["ADA", "a.d a", "Àda", "", "!!", "x" * 21, "a\x1b[2J", "a\u202eb"])
def test_a_name_belongs_to_its_key_and_is_plain_text(tmp_path, name):
    Ladder(tmp_path, "one").take_name("Ada")
    with pytest.raises(BadInput):
        Ladder(tmp_path, "other").take_name(name)
    Ladder(tmp_path, "one").take_name("ADA")


def enter(folder, number):
    ladder = Ladder(folder, f"key{number}")
    ladder.take_name(f"P{number}")
    ladder.report("run", run("won", number, daily=DAY), DAY)


def test_several_processes_lose_no_try(tmp_path):
    with ProcessPoolExecutor(3) as pool:
        list(pool.map(partial(enter, tmp_path), range(9)))
    assert scores(Ladder(tmp_path, "")) == [(f"P{number}", number) for number in reversed(range(9))]


def test_a_damaged_ladder_is_named_and_set_aside_when_it_is_checked(tmp_path):
    Ladder(tmp_path, "key").take_name("Ada")
    (tmp_path / "ladder.json").write_text("{")
    ladder = Ladder(tmp_path, "key")
    assert [(problem.source, problem.facts) for problem in ladder.check()] == [
        (str(tmp_path / "ladder.json"), {"kept": "ladder.damaged"})
    ]
    assert (ladder.check(), ladder.name) == ([], "Ada")


def test_a_players_place_counts_named_runs_that_have_ended_and_ties_share_it(tmp_path):
    ladders = [Ladder(tmp_path, key) for key in "abcde"]
    for ladder, ending, score in zip(ladders, ("won", "lost", "lost", "", "won"), (300, 50, 50, 0, 900), strict=True):
        ladder.report("run", run(ending, score, daily=DAY), DAY)
    for ladder in ladders[:4]:
        ladder.take_name(ladder.key)
    assert [ladder.own_place(DAY, "trail") for ladder in ladders] == [(1, 3), (2, 3), (2, 3), None, None]
