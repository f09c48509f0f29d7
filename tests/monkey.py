"""Random keys, clicks and resizes. A long run: .venv/bin/python -m tests.monkey SEED EVENTS"""

import asyncio
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from textual import events

from content.encounters import built_in, load_encounter
from tests.pilot import launched
from tui.fight.sitting import Sitting
from tui.screens.page import Page

KEYS = ["enter"] * 14 + ["down"] * 8 + ["escape"] * 3 + ["space"] * 3 + list("123456789") * 2
KEYS += ["up", "left", "right", "home", "end", "pageup", "pagedown", "tab", "question_mark", "plus", "minus", "é"]
KEYS += list("0wiuslhaoxvterm")
SIZES = [(80, 24)] * 4 + [(120, 40), (200, 50), (81, 25), (150, 24), (20, 5), (79, 24)]
EVENTS_A_FIGHT = 120


async def rampage(home, seed, count):
    """Returns how many events each screen met. Any crash is raised as the app closes."""
    chance, met = random.Random(seed), Counter()
    async with launched(home, code=chance.choice(["en", "fr"]), speed=chance.choice(["instant", "fast"])) as player:
        app, pilot = player.app, player.pilot
        app.exit, app.most_fights, app.most_jobs = lambda *_, **__: None, 200, 1
        for number in range(count):
            if number % EVENTS_A_FIGHT == EVENTS_A_FIGHT // 3:
                encounter = load_encounter(chance.choice(list(built_in())))
                app.call_next(app.fight, Sitting.new(home, encounter, number, app.settings))
            met[type(app.screen).__name__] += 1
            roll = chance.random()
            if roll < (0.5 if app.screen.too_small else 0.02):
                await pilot.resize_terminal(*chance.choice(SIZES))
            elif roll < 0.12:
                await pilot.click(offset=(chance.randrange(app.size.width), chance.randrange(app.size.height)))
            else:
                # Keys come in bursts, with no time between them for the screen to settle.
                for key in chance.choices(KEYS, k=chance.choice([1, 1, 3])):
                    app.post_message(events.Key(key, key if len(key) == 1 else None))
                await pilot.pause(0)
            assert isinstance(app.screen, Page)
        del app.exit
    return met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(asyncio.run(rampage(Path(folder), int(sys.argv[1]), int(sys.argv[2]))))
