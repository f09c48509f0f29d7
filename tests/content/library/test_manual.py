"""The pages on own content are followed as a reader would, and the schema beside them is current and true."""

import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from content.encounters import built_in
from content.parsing.schema import schema
from content.rule_sets import HOME, RULE_SETS
from tests.support.commands import run, shelve

DOCS = Path(__file__).parents[3] / "docs"
VALIDATOR = Draft7Validator(schema())


@pytest.mark.parametrize("page", ["content.md", "field.md"])
def test_the_pages_examples(page, home, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```(\w+)\n(.*?)```", (DOCS / "game-master" / page).read_text("utf-8"), re.DOTALL)
    assert {kind for kind, _ in blocks} == {"toml", "console"}
    for kind, text in blocks:
        if kind == "toml":
            name = text.split("\n")[0].removeprefix("# ")
            VALIDATOR.validate(tomllib.loads(text))
            if name.startswith("content/"):
                shelve(home, name.removeprefix("content/"), text)
            else:
                Path(name).write_text(text, "utf-8")
                assert run(capsys, "show", name).status == 0
            continue
        for command, *expected in (step.splitlines() for step in text.split("$ escarmouche ")[1:]):
            words, _, appended = command.partition(" >> ")
            result = run(capsys, *shlex.split(words))
            assert (result.status, result.err) == (0, "")
            assert [line for line in expected if line not in result.out] == []
            if appended:
                Path(appended).write_text(Path(appended).read_text("utf-8") + result.out, "utf-8")


def test_the_published_schema_is_current(capsys):
    Draft7Validator.check_schema(schema())
    published = json.loads((DOCS / "content.schema.json").read_text("utf-8"))
    assert published == run(capsys, "schema").json, "run: escarmouche schema > docs/content.schema.json"


def test_the_schema_accepts_all_built_in_content():
    for path in built_in().values():
        VALIDATOR.validate(tomllib.loads(path.read_text("utf-8")))
    for rules in RULE_SETS:
        for path in (HOME / rules / "data").glob("*.toml"):
            VALIDATOR.validate({"rules": rules} | tomllib.loads(path.read_text("utf-8")))


@pytest.mark.parametrize(
    ("rules", "foe"),
    [
        ("adnd2e", {"levle": 3}),
        ("adnd2e", {"count": 201}),
        ("adnd2e", {"energy": 5}),
        ("adnd2e", {"weapons": [{"name": "Pike"}]}),
        ("existence", {"thac0": 5}),
        ("existence", {"size": "tiny"}),
    ],
)
def test_the_schema_refuses_what_the_loader_does(rules, foe):
    file = {"rules": rules, "party": "some", "enemies": [{"use": "one"}]}
    assert VALIDATOR.is_valid(file)
    assert not VALIDATOR.is_valid(file | {"enemies": [{"use": "one"} | foe]})
