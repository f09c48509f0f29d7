"""The `escarmouche` command."""

import gc
import io
import os
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from content.language import language
from content.mistakes import BadInput
from saves.home import home
from saves.settings import load_settings
from tui.invocation import BAD_INPUT, INTERRUPTED, Invocation, locale_language, warn


def main(argv: Sequence[str] | None = None) -> int:
    # Start-up makes many objects and frees few: at the default of 700, a tenth of it goes to looking for garbage.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _run(words: list[str]) -> int:
    settings = load_settings(home())
    # The parser itself has to speak, so the language is found first.
    asked = re.findall(r"(?i)(?:^|\0)--lang[\0=](en|fr)(?=\0|$)", "\0".join(words))
    code = asked[-1].lower() if asked else settings.language or locale_language()
    arguments = _parse(words, code)
    if getattr(arguments, "version", False):
        from importlib.metadata import version

        print("escarmouche", version("escarmouche"))
        return 0
    module, function = arguments.runs.split(":")
    try:
        status: int | None = getattr(import_module(module), function)(Invocation(arguments, home(), settings, code))
    except BadInput as error:
        from content.complaints import explain

        warn(explain(error, code))
        return BAD_INPUT
    return status or 0


def _parse(words: list[str], code: str) -> Namespace:
    if not words:
        return Namespace(runs="tui.launch:title")
    from tui.arguments import build_parser

    return build_parser(language(code)).parse_args(words)
