"""Breaks the rule code in every small way, and lists the mutants that no test notices and no label excuses."""

import argparse
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.mutation.mutants import FILES, mutants_of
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


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    parser.add_argument("files", nargs="*", default=FILES, help="such as engine/core/field.py; by default, all rules")
    parser.add_argument("--again", type=Path, metavar="LIST", help="only the mutants that an earlier run printed")
    arguments = parser.parse_args()
    mutants = [mutant for file in arguments.files for mutant in mutants_of(file)]
    if arguments.again:
        names = set(arguments.again.read_text("utf-8").splitlines())
        mutants = [mutant for mutant in mutants if mutant.name in names]
    bench, known, fates = Bench(FILES), labels(), Counter()
    for control in {(m.file.split("/")[1], bool(m.function)): m for m in mutants}.values():
        failure = bench.killer(control._replace(end=control.start, new=""))
        assert failure is None, f"{failure} fails with nothing changed"
    for mutant in mutants:
        fate = "killed" if bench.killer(mutant) else known.get(mutant.name, "unlabelled")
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
