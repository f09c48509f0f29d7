"""Puts a mutant to the tests that reach it, in a forked process. No file is ever changed."""

import gc
import os
import pickle
import re
import resource
import signal
import sys
import tomllib
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache, cached_property, partial
from importlib import import_module
from importlib.machinery import SourceFileLoader
from itertools import chain
from pathlib import Path
from time import process_time
from types import CodeType, FunctionType

import pytest

from content.rule_sets import RULE_SETS
from tests.mutation.cases import cases_of, modules_of_tests

ENGINE = str(Path("engine").resolve())
OUR_MODULES = re.compile(r"engine|saves|tests|content(?!\.(i18n|rule_sets|mistakes|parsing\.toml))")
"""Those that may hold something of the engine's."""
HUNG = 2
"""Seconds of processor time for one test, which a busy machine does not stretch."""
MEMORY = 2**30


def _traced(work):
    """The result of some work, and the lines of the engine that it ran, by file."""
    lines, tracers = {}, {}

    def tracer_for(file):
        def note(frame, *_):
            add(frame.f_lineno)
            return note

        add = lines.setdefault(file, set()).add
        return note

    def on_call(frame, *_):
        if (file := frame.f_code.co_filename) not in tracers:
            tracers[file] = tracer_for(file) if file.startswith(ENGINE) else None
        return tracers[file]

    outer = sys.gettrace()
    sys.settrace(on_call)
    try:
        return work(), lines
    finally:
        sys.settrace(outer)


def _skip_the_words():
    """Most scripted tests also tell their fight in each language, which takes long and proves no rule."""
    import_module("tests.support.fights").LANGUAGES = ()


class Bench:
    def __init__(self, files):
        self.cases, self.cost, self.killers = {}, {}, defaultdict(list)
        self.reach = defaultdict(lambda: defaultdict(list))
        """By file and line, the tests that run it."""
        self._encounters, self._loaded, self._on_loading = {}, [], {}
        gc.set_threshold(50_000)
        self._remember_files()
        modules = [*(file[:-3].replace("/", ".") for file in files), *RULE_SETS.values()]
        self._on_import = _traced(lambda: [import_module(module) for module in modules])[1]
        assert sys.modules["engine"].__path__[0] == ENGINE, "another checkout is being tested"
        self._remember_encounters()
        _skip_the_words()
        self._functions, self._caches, self._kept_on_objects = defaultdict(list), [], set()
        for thing in gc.get_objects():
            if type(thing) is FunctionType and thing.__code__.co_filename.startswith(ENGINE):
                self._functions[thing.__code__.co_filename, thing.__code__].append(thing)
            elif type(thing) is cached_property:
                self._kept_on_objects.add(thing.func)
            elif hasattr(type(thing), "cache_clear") and thing.__module__.startswith("engine"):
                self._caches.append(thing)
        for module in modules_of_tests():
            self.add_tests(module)
        gc.freeze()

    def _remember_files(self):
        """A fresh import of the game then neither reads its modules nor parses its catalogues again."""
        loads, get_code, codes = tomllib.loads, SourceFileLoader.get_code, {}
        pickled = cache(lambda text: pickle.dumps(loads(text)))
        tomllib.loads = lambda text: pickle.loads(pickled(text))
        SourceFileLoader.get_code = lambda loader, name: (
            codes.get(loader.path) or codes.setdefault(loader.path, get_code(loader, name))
        )
        self._codes = codes

    def _remember_encounters(self):
        """A test's encounter is read once, unless the mutant may change what reading it gives."""
        module = import_module("content.encounters")
        parse = module.parse_encounter

        def parse_once(text, *more, **details):
            if more or details:
                return parse(text, *more, **details)
            if text not in self._encounters:
                self._encounters[text] = _traced(partial(parse, text)) if sys.gettrace() else (parse(text), {})
            encounter, lines = self._encounters[text]
            self._loaded.append(lines)
            return replace(encounter, opening=encounter.opening.copy())

        module.parse_encounter = parse_once

    def add_tests(self, module):
        """Runs each of them twice, to learn which lines it reaches and what it costs."""
        cases, on_import = _traced(partial(cases_of, module))
        _merge(self._on_import, on_import)
        self._focus.cache_clear()
        self._holding.cache_clear()
        for key, case in cases.items():
            self._forget()
            self._loaded.clear()
            try:
                reached, loaded, began = _traced(case)[1], list(self._loaded), process_time()
                case()
            except (Exception, pytest.fail.Exception) as error:
                print("Left out, as it fails with nothing changed:", *key, repr(error)[:200], file=sys.stderr)
                continue
            self.cases[key], self.cost[key] = case, process_time() - began
            for lines in loaded:
                _merge(reached, lines)
                _merge(self._on_loading, lines)
            for file, numbers in reached.items():
                for number in numbers:
                    self.reach[file][number].append(key)

    def _forget(self):
        for each in self._caches:
            each.cache_clear()

    def killer(self, mutant, most=None):
        """The first test to fail or hang, or None. `most` limits the tests to so many of the likeliest."""
        path = str(Path(mutant.file).resolve())
        reach, places = self.reach[path], [(path, mutant.statement), (path, mutant.function), path]
        line = mutant.line if mutant.line in reach else mutant.statement
        code = compile(mutant.source(), path, "exec")
        swap = self._swap(mutant, path, code, line)
        if swap or (mutant.function and line in reach):
            keys = reach.get(line, ())
        else:
            other = {"adnd2e": "existence", "existence": "adnd2e"}.get(mutant.file.split("/")[1])
            keys = [key for key in self.cases if key[0].split(".")[2] != other]
        keys = self._ranked(keys, mutant, path, places)[:most]
        killer = _first_failure(swap or partial(self._import_again, path, code), keys) if keys else None
        for place in places if killer else ():
            self.killers[place] = list(dict.fromkeys([killer, *self.killers[place]]))
        return killer

    def _ranked(self, keys, mutant, path, places):
        """First the latest killers nearby. Then, in turn, the test that is most about the file, and about the line."""
        recent = [key for place in places for key in self.killers[place][:4] if key in keys]
        text = " ".join(_lines_of(path)[max(mutant.statement, mutant.line - 8) - 1 : mutant.line])
        about_line, siblings = Counter(), {key[:2] for key in self.killers[places[0]]}
        for word in set(re.findall("[a-z]{4,}", f"{text} {mutant.function}".lower())):
            for key in (found := self._holding(word)):
                about_line[key] += 1 / len(found)
        by_line = sorted(keys, key=lambda key: (key[:2] not in siblings, -about_line[key], self.cost[key]))
        by_file = sorted(keys, key=self._focus(path).__getitem__, reverse=True)
        return list(dict.fromkeys([*recent, *chain(*zip(by_file, by_line, strict=True))]))

    @cache  # noqa: B019
    def _focus(self, path):
        """How much each test is about a file: a line counts for more if few tests run it, and a slow test for less."""
        focus = Counter()
        for keys in self.reach[path].values():
            for key in keys:
                focus[key] += 1 / len(keys)
        return Counter({key: share / (self.cost[key] + 0.005) for key, share in focus.items()})

    @cache  # noqa: B019
    def _holding(self, word):
        return [key for key, case in self.cases.items() if word in _text_of(case)]

    def _swap(self, mutant, path, code, line):
        """What puts the mutant in place with no new import, if it is in a line that importing does not run."""
        changed = _changed_functions(self._codes[path], code) if mutant.function else ()
        swaps = [(function, new) for old, new in changed for function in self._functions.get((path, old), ())]
        if not swaps or any(function.__code__.co_freevars != new.co_freevars for function, new in swaps):
            return None
        if swaps[-1][1].co_name != "<lambda>" and line in self._on_import.get(path, ()):
            return None

        def install():
            for function, new in swaps:
                function.__code__ = new
            self._forget()
            if line in self._on_loading.get(path, ()) or swaps[0][0] in self._kept_on_objects:
                self._encounters.clear()
            return self.cases.get

        return install

    def _import_again(self, path, code):
        # The old modules are kept, as freeing them would take as long as the tests.
        self._old_modules = [sys.modules.pop(name) for name in list(sys.modules) if OUR_MODULES.match(name)]
        self._codes[path], cases = code, {}

        def case(key):
            if key not in cases:
                _skip_the_words()
                cases.update(cases_of(key[0]))
            return cases[key]

        return case


def _merge(lines, more):
    for file, numbers in more.items():
        lines.setdefault(file, set()).update(numbers)


@cache
def _lines_of(file):
    return Path(file).read_text("utf-8").splitlines()


@cache
def _text_of(case):
    test, arguments, _ = case.args
    return f"{test.__name__} {test.__code__.co_consts} {test.__code__.co_names} {arguments}".lower()


def _changed_functions(old, new):
    """The code, before and after, of the first function that differs, then of the first such closure in it."""
    inner = ([each for each in code.co_consts if isinstance(each, CodeType)] for code in (old, new))
    for before, after in zip(*inner, strict=False):
        if _meaning(before) != _meaning(after):
            return [(before, after), *_changed_functions(before, after)] if before.co_name == after.co_name else []
    return []


def _meaning(code):
    """What a function does, wherever it stands in its file: a mutant also moves what comes after it."""
    constants = [_meaning(each) if isinstance(each, CodeType) else repr(each) for each in code.co_consts]
    return code.co_code, code.co_names, code.co_varnames, code.co_freevars, constants


def _first_failure(install, keys):
    """The child writes a byte as it begins each test, so the parent knows which one it died in."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        status = 1
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
            case = install()
            for key in keys:
                os.write(writing, b".")
                signal.setitimer(signal.ITIMER_PROF, HUNG)
                case(key)()
            status = 0
        finally:
            os._exit(status)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        begun = len(pipe.read())
    failed = os.waitpid(child, 0)[1]
    assert begun, f"could not install {install}"
    return keys[begun - 1] if failed else None
