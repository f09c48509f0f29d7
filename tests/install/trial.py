"""What users install, tried: .venv/bin/python -m tests.install.trial [newest] [oldest] [git]

It installs the game in a new environment outside the checkout: the wheel, with the newest or the oldest versions that
pyproject.toml allows, or the last commit by its git URL. There it plays a fight to its end, a table and a journey, on a
pseudo-terminal and again over SSH. It needs a package index and OpenSSH's client, so `./check` does not run it.
"""

import json
import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from saves.journeys.files import read_saved_journey
from saves.journeys.listing import journey_files
from saves.tables import TableFile
from tests.faults.disks import click_row
from tests.support.terminal import ENTER, QUIT, Terminal
from tests.tui.ssh.server_and_client import ASKED, FIGHT, Server, new_key, openssh

ROOT = Path(__file__).parents[2]
PACKAGES = ("content", "engine", "saves", "tui")
TABLE = "host sparring --speed instant"
WINDOWS_FILE = 'title = "Piège près du marché"\nrules = "adnd2e"\nparty = [{use="ragnak"}]\nenemies = [{use="goblin"}]'


def dependencies():
    return list(map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]))


def lower_bounds():
    bounds = ((each.name, bound) for each in dependencies() for bound in each.specifier)
    return [f"{name}=={bound.version}" for name, bound in bounds if bound.operator == ">="]


def output_of(*command, **details):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **details)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def install(folder, choice):
    """Returns the installed command."""
    if choice == "git":
        wanted = [f"git+{ROOT.as_uri()}"]
    else:
        output_of(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
        wanted = [*folder.glob("*.whl"), *{"newest": [], "oldest": lower_bounds()}[choice]]
    output_of(sys.executable, "-m", "venv", folder / "venv")
    pip = folder / "venv" / "bin" / "pip"
    output_of(pip, "install", *wanted)
    direct = {canonicalize_name(each.name) for each in dependencies()}
    print(*(line for line in output_of(pip, "freeze").split() if canonicalize_name(line.split("=")[0]) in direct))
    (site,) = folder.glob("venv/lib/*/site-packages")
    missing = [
        file for file in output_of("git", "ls-files", *PACKAGES, cwd=ROOT).splitlines() if not (site / file).exists()
    ]
    assert not missing, f"not installed: {missing}"
    return pip.with_name("escarmouche")


def leave(terminal):
    terminal.send(QUIT)
    terminal.wait_until(lambda: terminal.process.poll() is not None)
    assert terminal.process.returncode == 0, terminal.text


def play_at_a_table(terminal, root):
    """The table's own process must start, and store an order."""

    def decisions():
        return sum(len(TableFile(folder).read().play.decisions) for folder in root.glob("tables/*"))

    with terminal:
        click_row(terminal, "Play ")
        click_row(terminal, "Start the fight")
        terminal.wait_for("YOUR TURN")
        before = decisions()
        terminal.wait_until(lambda: decisions() > before or terminal.press(ENTER))
        leave(terminal)


def set_out(terminal, home):
    """By Enter alone, through the draft and as far as a first fight."""

    def is_fighting():
        return any(read_saved_journey(path)[1] for path in journey_files(home).values())

    with terminal:
        terminal.wait_for("Who goes?")
        terminal.wait_until(lambda: is_fighting() or terminal.press(ENTER))
        terminal.wait_for("Combatants")
        leave(terminal)


def play_to_the_end(terminal, program, home):
    with terminal:
        terminal.wait_for(ASKED)
        terminal.send("a")
        terminal.wait_for("Watch the replay")
        leave(terminal)
    saves = json.loads(output_of(program, "saves", "list", "--json", env=os.environ | {"ESCARMOUCHE_HOME": str(home)}))
    assert [save["finished"] for save in saves] == [True], saves


def trial(folder, choice):
    os.chdir(folder)
    os.environ.update(ESCARMOUCHE_HOME=str(folder / "home"), LC_ALL="C.UTF-8")
    os.environ.pop("PYTHONPATH", None)
    program = install(folder, choice)

    (folder / "windows.toml").write_text(WINDOWS_FILE, "cp1252")
    assert "près du marché" in output_of(program, "show", "windows.toml")
    play_to_the_end(Terminal(*FIGHT.split(), program=[program]), program, folder / "home")
    play_at_a_table(Terminal(*TABLE.split(), "--port", 0, program=[program]), folder / "home/ssh")
    set_out(Terminal("journey", "warrens", "--seed", 1, program=[program]), folder / "home")
    print("played a fight, a table and a journey locally")

    (key := new_key()).write_public_key(folder / "keys")
    with Server(folder / "home", "--authorized-keys", folder / "keys", program=program) as server:
        ssh = openssh(server.port, folder, key)
        play_to_the_end(Terminal(FIGHT, program=ssh), program, server.home(key))
        play_at_a_table(Terminal(TABLE, program=ssh), server.root)
        set_out(Terminal("journey jungle --seed 1", program=ssh), server.home(key))
        assert "Traceback" not in server.log, server.log
    print("played a fight, a table and a journey over SSH")


def main(*choices):
    for choice in choices or ("newest", "oldest", "git"):
        print(f"{choice}:")
        with tempfile.TemporaryDirectory() as folder:
            trial(Path(folder), choice)
            os.chdir(ROOT)


if __name__ == "__main__":
    main(*sys.argv[1:])
