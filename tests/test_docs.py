"""The manual's examples run, its links lead somewhere, and it names every page, command and flag."""

import re
from pathlib import Path

import pytest

from content.i18n.language import language
from content.journeys.ai.autoplay import played_out
from content.journeys.journey import Journey
from tests.content.journeys.small_journeys import definition
from tui.cli.arguments import build_parser

ROOT = Path(__file__).parents[1]
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [*sorted(ROOT.glob("README*.md")), ROOT / "CHANGELOG.md", *MANUAL]


def example(page, kind):
    (text,) = re.findall(rf"```{kind}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    return text


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Each as the file that it leads to, and its anchor."""
    targets = (target.partition("#") for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)))
    return [((page.parent / name).resolve() if name else page, anchor) for name, _, anchor in targets]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def commands_and_flags(parser):
    for action in parser._actions:
        yield from (flag for flag in action.option_strings if flag.startswith("--"))
        if isinstance(action.choices, dict):
            for name, command in action.choices.items():
                yield name
                yield from commands_and_flags(command)


def test_the_python_example(capsys):
    exec(example("README.md", "python"), {})
    assert "12" in capsys.readouterr().out


def test_the_journey_example_can_be_finished():
    journey = Journey.begun(definition(example("docs/game-master/journeys.md", "toml")), 1)
    state = played_out(journey, "veteran").state
    assert (state.phase, state.purse) == ("won", 0)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links(page):
    assert [target for target, _ in links(page) if not target.exists()] == []
    assert [(target.name, anchor) for target, anchor in links(page) if anchor and anchor not in anchors(target)] == []


def test_the_readme_lists_every_page():
    assert set(MANUAL) - {target for target, _ in links(ROOT / "README.md")} == set()


@pytest.mark.parametrize("remote", [False, True])
def test_every_command_and_flag_is_in_the_manual(remote):
    quoted = " ".join(code for page in MANUAL for code in re.findall(r"`([^`]+)`", prose(page)))
    offered = set(commands_and_flags(build_parser(language("en"), remote)))
    assert {"play", "--seed"} <= offered
    assert offered - set(re.findall(r"[\w-]+", quoted)) == set()
