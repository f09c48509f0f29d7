"""Breaks the rule code in every small way, and lists the mutants that no test notices and no label excuses."""

import argparse
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.mutation.mutants import FILES, lines_changed, mutants_of
from tests.mutation.trial import Bench

LABELS = Path(__file__).with_name("survivors.txt")


def labels():
    """Each known survivor's class: the word in brackets that it stands under."""
    known, label = {}, None
    for line in LABELS.read_text("utf-8").splitlines():
        if line.startswith("["):
            label = line[1 : line.index("]")]
        elif line and not line.startswith("#"):
            known[line] = label
    return known


def chosen_mutants(arguments):
    """Also names the labels in those files that no mutant has any longer."""
    mutants = [mutant for file in arguments.files for mutant in mutants_of(file)]
    stale = labels().keys() - {mutant.name for mutant in mutants}
    for name in sorted(stale):
        if arguments.files is FILES or f"engine/{name.split()[0]}.py" in arguments.files:
            print("Labelled, but no longer a mutant:", name, file=sys.stderr)
    if arguments.since:
        changed = {file: lines_changed(file, arguments.since) for file in arguments.files}
        mutants = [mutant for mutant in mutants if mutant.line in changed[mutant.file]]
    if arguments.again:
        names = set(arguments.again.read_text("utf-8").splitlines())
        mutants = [mutant for mutant in mutants if mutant.name in names]
    return mutants


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    parser.add_argument("files", nargs="*", default=FILES, help="such as engine/core/field.py; by default, all rules")
    parser.add_argument("--since", metavar="COMMIT", help="only the lines that are new or changed since then")
    parser.add_argument("--again", type=Path, metavar="LIST", help="only the mutants that an earlier run printed")
    parser.add_argument("--tests", type=int, metavar="N", help="try only the N likeliest tests on each mutant")
    arguments = parser.parse_args()
    mutants = chosen_mutants(arguments)
    bench, known, fates = Bench(FILES), labels(), Counter()
    for control in {(m.file.split("/")[1], bool(m.function)): m for m in mutants}.values():
        failure = bench.killer(control._replace(end=control.start, new=""))
        assert failure is None, f"{failure} fails with nothing changed"
    for mutant in mutants:
        fate = "killed" if bench.killer(mutant, arguments.tests) else known.get(mutant.name, "unlabelled")
        fates[fate] += 1
        if fate == "unlabelled":
            print(mutant.name, flush=True)
        elif fate == "killed" and mutant.name in known:
            print("Killed, though labelled:", mutant.name, file=sys.stderr)
    print(f"{len(mutants)} mutants of {Path('engine').resolve()}, {len(bench.cases)} tests:", file=sys.stderr)
    print(", ".join(f"{number} {fate}" for fate, number in fates.most_common()), file=sys.stderr)
    return bool(fates["unlabelled"])


with tempfile.TemporaryDirectory() as home:
    os.environ["ESCARMOUCHE_HOME"] = home
    sys.exit(main())
