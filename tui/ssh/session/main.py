"""One remote player's process. Its standard input and output are their terminal; its standard error is not."""

import os
import sys
import time
import traceback
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, redirect_stderr, redirect_stdout, suppress
from dataclasses import replace
from functools import cache
from importlib import import_module
from io import StringIO
from pathlib import Path

from content.complaints import explain
from content.encounters import built_in, own_encounter_files
from content.i18n.language import language
from content.journeys.loading import journey_paths
from content.library.user_content import UserContent, offer_content
from content.mistakes import BadInput, Mistake, bad_input
from engine.core.notation import slug
from saves.settings import load_settings
from saves.store.errors import damage_listeners
from saves.store.quota import add_limit
from tui.app import Escarmouche
from tui.cli.arguments import build_parser
from tui.cli.invocation import BAD_INPUT, Invocation, locale_language
from tui.simulator.quota import SharedSlots, share_machine
from tui.ssh.cpu_quota import CpuQuota, limit_memory
from tui.ssh.notices import encode_for_terminal, notice
from tui.ssh.profiles import mark_guest, without_paths
from tui.ssh.session.app import RemoteEscarmouche
from tui.ssh.session.disk_quota import DiskQuota
from tui.ssh.session.plain_io import PlainIO, line_mode
from tui.ssh.session.player_lock import PlayerLock
from tui.ssh.session.signals import SessionCloser
from tui.ssh.session_request import TAKING_OVER, SessionRequest, closing_message
from tui.terminal.capabilities import guard_terminal

FAULT = 1
LOG = 2
"""The descriptor of standard error."""
SPARE_SECONDS = 5
"""A simulation stops by itself when its time is up. Other work gets this much more before the session is closed."""


@cache
def remote_parser(code: str) -> ArgumentParser:
    """The fork server makes it once for all sessions."""
    return build_parser(language(code), remote=True)


class RemoteSession:
    def __init__(self, request: SessionRequest, closer: SessionCloser) -> None:
        self._request, self._closer = request, closer
        self._home = Path(request.home)
        self._player_lock = PlayerLock(self._home)
        os.environ.update(request.variables, ESCARMOUCHE_HOME=request.home)
        self._settings = load_settings(self._home)
        self._code = self._settings.language or locale_language()
        self._app: RemoteEscarmouche | None = None
        self._disk = DiskQuota(request)
        self._cpu = CpuQuota(request.limits.simulator_seconds + SPARE_SECONDS)

    def run(self) -> int:
        """The exit status. Whatever goes wrong, the player reads a sentence and the log gets the traceback."""
        try:
            self._disk.check_new_profile()
            self._home.mkdir(parents=True, exist_ok=True)
            mark_guest(self._home, self._request.is_guest)
            self._apply_quotas()
            damage_listeners.append(self._log_damage)
            if self._request.content:
                offer_content(Path(self._request.content))
            # A bare word that a command takes for a path then finds nothing of the server's.
            os.chdir(self._home)
            status = self._run_command(self._request.words)
        except BadInput as error:
            self._print("\n".join(f"escarmouche: {line}" for line in explain(error, self._code)))
            return BAD_INPUT
        except SystemExit as refusal:
            return BAD_INPUT if refusal.code else 0
        except Exception:
            traceback.print_exc()
            status = FAULT
        say, reason = language(self._code), self._closer.begin("fault" if status else "quit")
        self._print(f"{closing_message(reason, say)}\n{say('ssh-kept' if self._request.kept else 'ssh-not-kept')}")
        return status

    def _apply_quotas(self) -> None:
        self._disk.count_growth()
        add_limit(lambda path, size: self._disk.check_write(path, size, self._app.code if self._app else self._code))
        share_machine(SharedSlots(Path(self._request.root), self._request.limits.simulator_seconds))
        self._cpu.start()
        limit_memory()

    def _log_damage(self, path: Path, mistake: Mistake) -> None:
        """The log is written by its descriptor, as the screen replaces `sys.stderr`."""
        (line,) = explain(BadInput([replace(mistake, source=str(path))]), self._request.log_language)
        with suppress(OSError):
            os.write(LOG, os.fsencode(f"{time.strftime('%Y-%m-%dT%H:%M:%S')} {line}\n"))

    def _run_command(self, words: list[str]) -> int:
        arguments = self._parse(words)
        self._code = getattr(arguments, "lang", self._code)
        call = Invocation(arguments, self._home, self._settings, self._code, self._open_screen)
        if name := getattr(arguments, "encounter", None):
            known = [*built_in(), *own_encounter_files(UserContent(self._home))]
            known += journey_paths(UserContent(self._home)) if words[0] == "host" else ()
            if slug(name) not in known:
                raise bad_input("ssh-no-encounter", value=name, choices=", ".join(known))
        module, function = arguments.runs.split(":")
        if words[:1] in TAKING_OVER or function == "title":
            self._player_lock.take()
        with self._plain_mode(arguments) if getattr(arguments, "plain", False) else nullcontext():
            status: int | None = getattr(import_module(module), function)(call)
        return status or 0

    def _plain_mode(self, arguments: Namespace) -> AbstractContextManager[None]:
        request = self._request
        if not arguments.resume:
            self._disk.check_new_game()
        if not request.kept:
            self._print(language(self._code)("ssh-guest"))
        stream = PlainIO(
            self._closer,
            self._cpu,
            lambda text: encode_for_terminal(without_paths(text, self._home), request.variables),
        )
        return line_mode(stream)

    def _parse(self, words: list[str]) -> Namespace:
        """Raises `SystemExit`, once the player has read the help or the mistake."""
        if not words:
            return Namespace(runs="tui.cli.launch:title")
        output = StringIO()
        try:
            with redirect_stdout(output), redirect_stderr(output):
                return remote_parser(self._code).parse_args(words)
        except SystemExit:
            self._print(output.getvalue().rstrip())
            raise

    def _open_screen(self, call: Invocation, opening: Callable[[Escarmouche], None] | None) -> int:
        guard_terminal(remote=True)

        def open_first_screen(app: Escarmouche) -> None:
            self._cpu.watch_event_loop()
            (opening or Escarmouche.to_title)(app)

        self._app = app = RemoteEscarmouche(call, open_first_screen, self._request, self._player_lock, self._closer)
        app.run()
        self._code = app.code
        if self._closer.reason is None and not app.return_code:
            app.revoke_code_on_quit()
        return app.return_code or 0

    def _print(self, text: str) -> None:
        sys.stdout.flush()
        sys.stdout.buffer.write(notice(without_paths(text, self._home), self._request.variables))
        sys.stdout.buffer.flush()
