"""Lessons that people write, and the `learn` command."""

import json

import pytest

from content.complaints import explain
from content.i18n.language import LANGUAGES
from content.i18n.localized_text import Text
from content.lessons.loading import load_lesson
from content.mistakes import BadInput
from content.rule_sets import HOME
from tui.cli.main import main
from tui.teaching.coach import lesson_text

FIGHT = """\
rules = "existence"
party = [{ name = "Ana", energy = 20, attack = 2, initiative = 20 }]
enemies = [{ name = "Bob", energy = 5, parry = 1 }]
script.dice = { ana.attack = [9], bob.parry = [4], ana.damage = [3] }
"""
ASKS = '[[steps]]\nen = "?"\nbecause = "So."\n'


@pytest.fixture
def written(tmp_path):
    def write(steps):
        (tmp_path / "mine.toml").write_text(FIGHT + steps, "utf-8")
        return tmp_path / "mine.toml"

    return write


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("ana.attack.total", 11),
        ("ana.attack.needed", 6),
        ("ana.attack.die", 4),
        ("ana.attack.success", True),
        ("bob.parry.total", 5),
        ("bob.health", 2),
    ],
)
def test_an_answer_comes_from_the_fight_even_where_no_step_gives_the_order(written, asked, answer):
    assert load_lesson(written(f'{ASKS}answer = "{asked}"')).steps[0].answer == answer


@pytest.mark.parametrize(
    ("steps", "complaint"),
    [
        ("", "at least one [[steps]]"),
        ("[[steps]]\npane = 'log'", "line 5, steps[1]: this text is empty"),
        ("[[steps]]\nen = 'x'\npain = 'log'", "line 7, steps[1].pain: unknown key “pain”; did you mean “pane”?"),
        (f"[[steps]]\nen = '{'x' * 451}'", "450 characters at most"),
        ("[[steps]]\nen = 'x'\nwho = 'anna'", "unknown combatant “anna”; did you mean “ana”?"),
        ("[[steps]]\nen = 'x'\nrules = 'trips'", "unknown rule “trips”; did you mean “trip”?"),
        ("[[steps]]\nen = 'x'\nafter = 'rond'", "did you mean “round”?"),
        ("[[steps]]\nen = 'x'\nafter = 'ana.riding'", "“ana.riding” does not happen"),
        ("[[steps]]\nen = 'x'\norder = 'attack ana'", "“attack ana” cannot be given here: Ana is not a foe"),
        ("[[steps]]\nen = 'x'\norder = 'dance'", "“dance” is not an order"),
        ("[[steps]]\nen = 'x'\nafter = 'ended'\norder = 'wait'", "the fight is over before this order"),
        ("[[steps]]\nen = 'x'\nanswer = 3", "the key “because” is missing"),
        (ASKS, "steps[1].because: this goes with a question"),
        (f"{ASKS}answer = 1\norder = 'wait'", "an order or an answer, not both"),
        (f"{ASKS}answer = 3\nchoices = ['a', 'b']", "the number of the right one"),
        (f"{ASKS}answer = 'eleven'", "write a number, WHO.health"),
        (f"{ASKS}answer = 'ana.attack.totl'", "did you mean “total”?"),
        (f"{ASKS}answer = 'ana.damage.needed'", "that roll has no “needed”"),
        ("script.orders.ana = ['pick-up']\n[[steps]]\nen = 'x'", "script.orders.ana[1]"),
    ],
)
def test_a_mistake_is_named_with_its_place(written, steps, complaint):
    with pytest.raises(BadInput) as caught:
        load_lesson(written(steps))
    assert all(explain(caught.value, code) for code in LANGUAGES)
    assert complaint in explain(caught.value, "en")[0]
    assert "mine.toml" in explain(caught.value, "en")[0]


def test_the_lesson_in_the_manual_works(tmp_path):
    manual = (HOME.parent / "docs" / "game-master" / "lessons.md").read_text("utf-8")
    (tmp_path / "gate.toml").write_text(manual.split("```toml")[1].split("```")[0], "utf-8")
    assert [step.answer for step in load_lesson(tmp_path / "gate.toml").steps] == [None, 18 - 4, None, None]


def test_a_lessons_words_are_never_markup():
    assert lesson_text(Text("[b]2 * 3[/b] is *six*\n  or so"), "fr").plain == "[b]2 * 3[/b] is six or so"


def listed(capsys, *arguments):
    assert main(["learn", "--json", *arguments]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_players_own_lessons_are_listed_and_a_broken_one_hides_no_other(home, capsys):
    folder = home / "content" / "lessons"
    folder.mkdir(parents=True)
    (folder / "1-Duel.toml").write_text(FIGHT + "[[steps]]\nen = 'Hello.'")
    (folder / "2-duel.toml").write_text("oops")
    assert [(each["id"], each["readable"]) for each in listed(capsys)[-3:]] == [
        ("existence-underwater", True),
        ("own-duel", True),
        ("own-duel-2", False),
    ]


@pytest.mark.parametrize(
    ("name", "found"),
    [("adnd2e", "adnd2e-attack"), ("existence-2", "existence-wounds"), ("ADnD2e-Magic", "adnd2e-magic")],
)
def test_a_lesson_is_named_by_id_number_or_rule_set(capsys, name, found):
    assert [each["id"] for each in listed(capsys, name)] == [found]


@pytest.mark.parametrize(("name", "said"), [("ambush", "“adnd2e-ambush”?"), ("gone.toml", "no such file")])
def test_an_unknown_lesson_is_bad_input(capsys, name, said):
    assert main(["learn", name]) == 2
    assert said in capsys.readouterr().err
