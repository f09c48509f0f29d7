"""The ways to break the rule code: mutmut's operators and three more, applied to tables as well as to functions."""

import re
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

SCOPE = {
    "adnd2e": "hand monster_stats questions state stats tables travel weapons */*",
    "core": "actions areas dice effects field fight legality meeting referee roller travel viewer",
    "core/hand": "*",
    "core/odds": "*",
    "core/play": "game groups master_acts typed_dice",
    "core/tactics": "*",
    "existence": "conditions effects field_hooks hand questions state stats travel */*",
}
"""By folder of `engine`, patterns for the modules that hold rules."""
OUT_OF_SCOPE = re.compile(r"/ai/(?!brute)|/(__init__|description|display|events|notation|previews)\.py")
ONLY = {"engine/core/play/simulation.py": "interval|Z_95"}
"""Files of which only these names are rules."""
PATTERNS = [f"{folder}/{name}.py" for folder, names in SCOPE.items() for name in names.split()]
MATCHES = sorted(path.as_posix() for pattern in PATTERNS for path in Path("engine").glob(pattern))
FILES = [*(file for file in MATCHES if not OUT_OF_SCOPE.search(file)), *ONLY]

DISPLAY = r"tag|\w*working|\w*preview|summary|\w+_lines|stat_line|slot_notes|_free_attacks|_chances|_foe_marks|critical"
WORDING = r"announce|_?tell(_\w+)?|_damage(_text)?|_(hit|miss)_event|_whom|_percent|_was_close|ends_silently|__str__"
TASTES = (
    r"_advise\w*|\w*worth\w*|\w*prowess\w*|harm_with_arms|mean_damage|expected_\w+|rough_\w+|is_poorly_armoured|shares"
    r"|\w*gets?_through|resists_spell|stops_spells|_chance_to_fail|_delayed|_harder_to_hit|_in_danger|_out_of_the_fight"
)
STORAGE = "frozen|kw_only|omit_defaults|array_like|gc|cache_hash|strict|maxsize"
NOT_RULES = re.compile(f"{DISPLAY}|{WORDING}|{TASTES}|{STORAGE}")
"""The names of functions and of keyword arguments."""
WORDS = ("tell", "_tell", "Phrase")
"""What is passed to these only chooses the words of a message."""

# mutmut's other operators garble a string or put None for a value, which nearly always just crashes.
OPERATORS = [
    (kind, operator)
    for kind, name, operator in mutation_operators
    if name in ("number", "name", "assignment.augmented", "operator.unary", "keyword", "operator", "match")
]
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}


class Mutant(NamedTuple):
    file: str
    function: str
    """The outermost one, "lambda" for one in a definition, or "" for code that runs on import."""
    line: int
    statement: int
    """The first line of the statement that it is in."""
    name: str
    """Says what changes. It has no line number, so that it outlasts edits elsewhere in the file."""
    start: int
    end: int
    new: str

    def source(self):
        text = Path(self.file).read_text("utf-8")
        return text[: self.start] + self.new + text[self.end :]


def _changes(node):
    if isinstance(node, cst.BooleanOperation):
        # Forgetting one of a rule's conditions is harder to notice than mutmut's swap of `and` for `or`.
        yield from (node.left, node.right)
        return
    for kind, operator in OPERATORS:
        if isinstance(node, kind):
            yield from operator(node)
    if isinstance(node, cst.Name) and node.value in OPPOSITES:
        yield cst.Name(OPPOSITES[node.value])
    if _changes_the_state(node):
        yield cst.Pass()


def _changes_the_state(node):
    if isinstance(node, cst.Assign):
        return not isinstance(node.targets[0].target, cst.Name | cst.Tuple | cst.List)
    return isinstance(node, cst.Del) or (isinstance(node, cst.Expr) and _called(node.value) not in ("", *WORDS))


def _called(node):
    if not isinstance(node, cst.Call):
        return ""
    return node.func.attr.value if isinstance(node.func, cst.Attribute) else getattr(node.func, "value", "")


def _is_no_rule(node):
    if isinstance(node, cst.FunctionDef):
        return NOT_RULES.fullmatch(node.name.value)
    if isinstance(node, cst.Arg) and node.keyword:
        return NOT_RULES.fullmatch(node.keyword.value)
    return isinstance(node, cst.Annotation | cst.Assert | cst.Decorator) or _called(node) in WORDS


def _walk(node, owners=(), function="", statement=None):
    """Each node of rule code, with the names around it, the function whose body holds it, and its statement."""
    if _is_no_rule(node):
        return
    statement = node if isinstance(node, cst.BaseStatement) else statement
    yield node, owners, function, statement
    if isinstance(node, cst.FunctionDef | cst.ClassDef):
        owners = (*owners, node.name.value)
    for child in node.children:
        is_body = isinstance(node, cst.FunctionDef | cst.Lambda) and child is node.body
        is_field_default = owners and not function and isinstance(child, cst.AnnAssign)
        if not is_field_default:
            yield from _walk(child, owners, function or (".".join(owners) or "lambda" if is_body else ""), statement)


def mutants_of(file):
    text = Path(file).read_text("utf-8")
    wrapper = MetadataWrapper(cst.parse_module(text))
    places, names = wrapper.resolve(PositionProvider), set()
    starts = [0, 0, *(match.end() for match in re.finditer("\n", text))]
    for node, owners, function, statement in _walk(wrapper.module):
        for changed in _changes(node):
            first, last = places[node].start, places[node].end
            start, end = starts[first.line] + first.column, starts[last.line] + last.column
            # A node's place leaves out its brackets.
            same_brackets = getattr(node, "lpar", ()) and node.lpar == changed.lpar
            bare = changed.with_changes(lpar=(), rpar=()) if same_brackets else changed
            new = wrapper.module.code_for_node(bare)
            if isinstance(node, cst.BaseCompoundStatement):
                new = new.rstrip().replace("\n", "\n" + " " * first.column)
            else:
                new = new.strip()
            name = f"{file[7:-3]} {'.'.join(owners)}: {_marked(text, start, end, new)}"
            while name in names:
                name += "'"
            names.add(name)
            if re.search(ONLY.get(file, ""), ".".join(owners) or name):
                yield Mutant(file, function, first.line, places[statement].start.line, name, start, end, new)


def _marked(text, start, end, new):
    """The line, with the words that change as `«old→new»`."""
    before, after = text[text.rfind("\n", 0, start) + 1 : start], text[end : text.find("\n", end)]
    old, new = (re.findall(r"\s+|\w+|[<>=!+*/-]+|.", part) for part in (text[start:end], new))
    while old and new and old[0] == new[0]:
        before += new.pop(0)
        del old[0]
    while old and new and old[-1] == new[-1]:
        after = new.pop() + after
        del old[-1]
    return " ".join(f"{before[-40:]}«{''.join(old)}→{''.join(new)}»{after[:25]}".split())


def lines_changed(file, commit):
    """The numbers of the lines that stood nowhere in that commit's engine between the same two neighbours."""
    lines = enumerate(Path(file).read_text("utf-8").splitlines(), 1)
    numbers, texts = zip(*((number, line.strip()) for number, line in lines if line.strip()), strict=True)
    return {number for number, trio in zip(numbers, _trios(texts), strict=True) if trio not in _trios_at(commit)}


@cache
def _trios_at(commit):
    text = subprocess.check_output(["git", "grep", "-h", "[^ ]", commit, "--", "engine/*.py"], encoding="utf-8")
    return set(_trios([line.strip() for line in text.splitlines()]))


def _trios(lines):
    return zip(["", *lines], lines, [*lines[1:], ""], strict=False)
