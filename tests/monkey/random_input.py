"""Random keys, clicks and resizes. After each walk the monkey must find its way back to the title by keys alone."""

import asyncio
import random
from argparse import Namespace
from collections import Counter, defaultdict
from types import SimpleNamespace

from textual import events

from content.i18n.language import LANGUAGES
from saves.settings import Settings
from tests.monkey import starting_points
from tests.monkey.paint_check import PaintCheck
from tests.support.pilot import Player
from tui.app import Escarmouche
from tui.cli.invocation import Invocation
from tui.fight.screens.play import FightPage
from tui.pages.page import Page
from tui.screens.title import TitlePage
from tui.ssh.session.app import RemoteEscarmouche
from tui.ssh.session.player_lock import PlayerLock
from tui.ssh.session_request import Limits, SessionRequest

USUAL_KEYS = ["enter"] * 6 + ["down"] * 4 + ["up", "left", "right", "right", "escape", "space", "1", "2", "3"]
LETTERS = list("0459é&[/龍\"'.,-+abcdefghijklmnopqrstuvwxyz") + ["backspace"] * 4 + ["delete", "f1", "ctrl+u", "ctrl+q"]
LETTERS += ["shift+left", "shift+home", "ctrl+left", "ctrl+w", "ctrl+x", "ctrl+v", "ctrl+z", "ctrl+j"]
PASTED = [
    "Gob [chef]",
    "[/",
    "Goblin: AC 6; MV 6; HD 1-1; hp 4; THAC0 20; #AT 1; Dmg 1-6",
    "9" * 50,
    "\x1b[31m\n\t",
    "2d6+1",
]
PLAYABLE = [(80, 24)] * 4 + [(120, 40), (200, 50), (81, 25), (150, 24), (80, 50)]
TOO_SMALL = [(20, 5), (79, 24), (80, 23), (40, 12)]
EVENTS_PER_WALK = 100
LOOK_EVERY = 3
"""Events. A look waits for the screen, and the events between must be free to meet one that is still busy."""
FAIR_SHARE = 0.06
MOST_KEYS_HOME = 40
HUNG = 240
"""Seconds, where a walk takes two or three."""


def app_for(home, chance, remote, code):
    settings = Settings(
        speed=chance.choice(["instant", "instant", "fast"]),
        theme=chance.choice(["dark", "light", "grey"]),
        level=chance.choice(["easy", "normal", "normal", "hard"]),
    )
    if remote:
        home.mkdir(parents=True, exist_ok=True)
        request = SessionRequest(str(home.parent), str(home), True, [], {}, Limits())
        # The real one sets alarms for the whole process.
        closing = SimpleNamespace(restart_idle_timer=lambda: None, on_closing_in_loop=lambda _: None)
        app = RemoteEscarmouche(Invocation(Namespace(), home, settings, code), None, request, PlayerLock(home), closing)
    else:
        app = Escarmouche(home, settings, code)
    app.most_fights, app.most_jobs = 40, 1
    return app


class Monkey:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.met = Counter()
        """Events, by screen and language."""
        self.ways_to = defaultdict(Counter)
        """By screen, how often each starting point has led there, and whether that was a remote player's."""
        self._tried = Counter()
        self._trail = []

    async def run_app(self, home, walks, remote=False, starting_point=None, code=None):
        """One run of the app. Any crash is raised as it closes, with the last things that the monkey did."""
        self.app = app = app_for(home, self.chance, remote, code or self.chance.choice(LANGUAGES))
        points = starting_points.REMOTE if remote else starting_points.LOCAL
        self._paint_check, self._callback_errors = PaintCheck(app), []
        # A table's messages are delivered by the event loop, which would only log what they raise.
        asyncio.get_running_loop().set_exception_handler(lambda _, context: self._callback_errors.append(context))
        try:
            async with app.run_test(size=(80, 24)) as self.pilot:
                app.exit = lambda *_, **__: None
                try:
                    for _ in range(walks):
                        async with asyncio.timeout(HUNG):
                            await self._walk(starting_point or self._least_tried(None, points), remote)
                finally:
                    del app.exit
        except BaseException as error:
            error.add_note("\n".join(self._trail[-25:]))
            raise

    async def _walk(self, starting_point, remote):
        self._trail.append(starting_point.__name__)
        self.app.call_next(starting_point, self.app, self.chance)
        await self._settle()
        for step in range(EVENTS_PER_WALK):
            page = self.app.screen
            self.met[type(page).__name__, self.app.code] += 1
            self.ways_to[type(page).__name__][starting_point, remote] += 1
            await self._random_event(page)
            await self._settle()
            if step % LOOK_EVERY == 0:
                await self._paint_check.catches_up()
        await self._go_home()

    async def _settle(self):
        await self.pilot.pause(0)
        assert self.app._exception is None, "it has crashed"
        for context in self._callback_errors:
            raise AssertionError(context["message"]) from context.get("exception")
        page = self.app.screen
        assert isinstance(page, Page)
        if isinstance(page, FightPage) and type(page).caught_up is FightPage.caught_up and page.is_mounted:
            assert page.asking or page._thinking or page._timer or page.session.game.outcome, "the fight is stuck"

    async def _random_event(self, page):
        roll, chance = self.chance.random(), self.chance
        if roll < (0.5 if page.too_small else 0.02):
            await self._resize(chance.choice(PLAYABLE if chance.random() < 0.7 else TOO_SMALL))
        elif roll < 0.12:
            await self._mouse(page, chance.randrange(self.app.size.width), chance.randrange(self.app.size.height))
        elif roll < 0.13:
            self._post(events.Paste(chance.choice(PASTED)))
        elif roll < 0.3 and (choices := getattr(page, "choices", None)) and choices.display and choices.rows:
            index = self._least_tried(page, range(len(choices.rows)))
            if choices.rows[index].open and not page.too_small:
                choices.highlight(index)
                self._trail.append(f"{type(page).__name__}: highlights {choices.rows[index].label}")
            self._press("enter")
        elif roll < 0.45:
            self._press(self._least_tried(page, list(page._bindings.key_to_bindings)))
        else:
            # Keys come in bursts, with no time between them for the screen to settle.
            keys = LETTERS if roll < 0.55 else USUAL_KEYS
            self._press(*chance.choices(keys, k=chance.choice([1, 1, 3])))
        if self._has_had_its_share(page):
            self._press("escape")

    def _least_tried(self, page, options):
        name = type(page).__name__
        (taken,) = self.chance.choices(options, [1 / (1 + self._tried[name, option]) ** 2 for option in options])
        self._tried[name, taken] += 1
        return taken

    def _has_had_its_share(self, page):
        """The reference is a key away from everywhere, and would otherwise take a third of the run."""
        here = sum(self.met[type(page).__name__, code] for code in LANGUAGES)
        return not isinstance(page, FightPage) and here > self.met.total() * FAIR_SHARE and self.chance.random() < 0.7

    async def _go_home(self):
        await self._resize((80, 24))
        for _ in range(MOST_KEYS_HOME):
            await self._settle()
            page = self.app.screen
            if isinstance(page, TitlePage):
                return
            rows = page.choices.rows if hasattr(page, "choices") else ()
            way_out = next((index for index, row in enumerate(rows) if row.choose == self.app.to_title), None)
            if self.app._chat_bar:
                way_out = None
            self._press("escape" if way_out is None else "enter" if way_out == page.choices.index else "down")
        raise AssertionError(f"no way back to the title from:\n{Player(self.pilot).text}")

    async def _resize(self, size):
        self._trail.append(f"resizes to {size}")
        await self.pilot.resize_terminal(*size)

    async def _mouse(self, page, x, y):
        kind = self.chance.choice([events.Click] * 3 + [events.MouseMove, events.MouseScrollUp, events.MouseScrollDown])
        self._trail.append(f"{type(page).__name__}: {kind.__name__} at {x}, {y}")
        for part in (events.MouseDown, events.MouseUp) if kind is events.Click else (kind,):
            self.app.post_message(part(None, x, y, 1, 0, 1, False, False, False, x, y))
        await asyncio.sleep(0)

    def _press(self, *keys):
        for key in keys:
            self._post(events.Key(key, key if len(key) == 1 else " " if key == "space" else None))

    def _post(self, event):
        self._trail.append(f"{type(self.app.screen).__name__}: {getattr(event, 'key', None) or event.text!r}")
        self.app.post_message(event)
