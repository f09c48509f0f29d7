"""Odd input, signals and sizes, on a real pseudo-terminal and over SSH.

One driver serves every depth of colour, so only the tests of drawing are played at more than one.
"""

import re
import resource
import shutil
import signal
import sys
import termios
from pathlib import Path

import pytest

from tests.support.terminal import ENTER, QUIT, Terminal, run
from tests.tui.ssh.server_and_client import LOOPBACK, Server

COOKED = termios.ECHO | termios.ICANON
TRUE_COLOUR, PALETTE = {"COLORTERM": "truecolor"}, {"COLORTERM": ""}
KITTY_CTRL, KITTY_CTRL_Q, KEYPAD_PLUS, KEYPAD_MINUS = "\x1b[57442;5u", "\x1b[113;5u", "\x1b[57413u", "\x1b[57412u"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs /proc or prlimit")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--guests") as running:
        yield running


@pytest.fixture(params=["local", "ssh"])
def anywhere(request, tmp_path):
    """Starts the program on a local terminal, or through the OpenSSH client."""
    if request.param == "local":
        return lambda *arguments: Terminal(*arguments, variables=TRUE_COLOUR)
    if not shutil.which("ssh"):
        pytest.skip("OpenSSH is not installed")
    options = [f"UserKnownHostsFile={tmp_path}/known", "StrictHostKeyChecking=no", "PubkeyAuthentication=no"]
    port = str(request.getfixturevalue("server").port)
    ssh = ("ssh", "-F", "none", "-t", "-p", port, *(f"-o{option}" for option in options), LOOPBACK)
    return lambda *arguments: Terminal(*arguments, program=ssh)


def quits(terminal, keys=QUIT):
    terminal.send(keys)
    terminal.wait_until(lambda: terminal.process.poll() is not None)
    return terminal.process.returncode == 0


def output_until(terminal, wanted):
    """Raw output, for a screen too large to emulate quickly."""
    output = bytearray()
    terminal.wait_until(lambda: output.extend(terminal.read_raw(0.05)) or wanted in output, read=False)
    return bytes(output)


def test_keys_work_again_after_a_paste_with_no_end_marker(anywhere):
    with anywhere() as terminal:
        terminal.wait_for("New fight")
        terminal.send("\x1b[200~abc")
        terminal.wait_until(lambda: terminal.send(QUIT) or terminal.process.poll() is not None)
        assert terminal.process.returncode == 0


def test_a_click_works_on_a_terminal_that_reports_no_pixels(anywhere):
    with anywhere() as terminal:
        terminal.wait_for("Settings")
        row, line = next((row, line) for row, line in enumerate(terminal.screen.display, 1) if "Settings" in line)
        place = f"0;{line.index('Settings') + 1};{row}"
        terminal.send(f"\x1b[?2048;2$y\x1b[48;24;80;0;0t\x1b[<{place}M\x1b[<{place}m")
        output = bytearray()
        terminal.wait_until(lambda: output.extend(terminal.read()) or "Settings" in terminal.screen.display[0])
        assert b"\x1b[?1016h" not in output
        assert quits(terminal)


def test_the_keypad_of_kitty_changes_the_speed(anywhere):
    with anywhere("demo", "corridor", "--speed", "normal") as terminal:
        terminal.wait_until(lambda: "normal" in terminal.screen.display[0].lower())
        terminal.send(KEYPAD_PLUS)
        terminal.wait_until(lambda: "fast" in terminal.screen.display[0].lower())
        terminal.send(KEYPAD_MINUS * 2)
        terminal.wait_until(lambda: "slow" in terminal.screen.display[0].lower())


@on_linux
def test_kitty_quits_an_unsaved_game_with_ctrl_released_between_the_two_presses():
    with Terminal("play", "corridor", "--seed", 1, "--speed", "instant") as terminal:
        terminal.wait_for("enter Choose")
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (1000, resource.RLIM_INFINITY))
        terminal.send(ENTER)
        terminal.wait_for("NOT SAVED")
        assert quits(terminal, (KITTY_CTRL + KITTY_CTRL_Q) * 2)


@on_linux
@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP], ids=["SIGTSTP", "SIGSTOP"])
def test_a_stopped_game_resumes_and_still_gives_the_terminal_back(stop):
    with Terminal("play", "corridor", "--speed", "instant") as terminal:
        terminal.wait_for("enter Choose")
        status = Path(f"/proc/{terminal.process.pid}/status")
        for _ in range(2):
            terminal.process.send_signal(stop)
            terminal.wait_until(lambda: "(stopped)" in status.read_text() and not terminal.read())
            assert terminal.modes[3] & COOKED == (COOKED if stop == signal.SIGTSTP else 0)
            terminal.screen.reset()
            terminal.process.send_signal(signal.SIGCONT)
            for text in ("Combatants", "Ragnak", "enter Choose"):
                terminal.wait_for(text)
        terminal.send("l")
        terminal.wait_for("Combattants")
        assert quits(terminal)
        assert terminal.modes[3] & COOKED == COOKED


@pytest.mark.parametrize("in_band", [True, False], ids=["in band", "SIGWINCH"])
def test_a_huge_window_is_drawn_at_the_largest_size(anywhere, in_band):
    with anywhere() as terminal:
        terminal.wait_for("New fight")
        if in_band:
            terminal.send("\x1b[48;30000;30000;0;0t")
        else:
            terminal.report_size(30000, 30000)
        output = output_until(terminal, b"\x1b[200;1H")
        assert max(int(row) for row in re.findall(rb"\x1b\[(\d+);\d+H", output)) == 200
        assert max(map(len, re.findall(rb" +", output))) <= 500


@pytest.mark.parametrize("colours", [TRUE_COLOUR, PALETTE], ids=["true colour", "256 colours"])
def test_a_window_that_is_resized_back_to_its_size_is_drawn_again(colours):
    with Terminal("play", "corridor", "--speed", "instant", variables=colours) as terminal:
        terminal.wait_for("enter Choose")
        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGWINCH)
        terminal.wait_for("Combatants")


def encounter(tmp_path, title, name):
    path = tmp_path / "odd.toml"
    path.write_text(
        f'rules = "adnd2e"\ntitle = "{title}"\nfield = {{ surprise = "none" }}\n'
        f'party = [{{ name = "{name}", hp = 100, damage = "1d4" }}]\n'
        'enemies = [{ name = "Orc", hp = 100, damage = "1d4" }]\n',
        encoding="utf-8",
    )
    return path


@pytest.mark.parametrize(("ascii_only", "colours"), [("0", TRUE_COLOUR), ("1", PALETTE)], ids=["Unicode", "ASCII"])
def test_a_name_with_an_emoji_moves_no_frame(tmp_path, ascii_only, colours):
    path, variables = encounter(tmp_path, "Duel", "Thor ⚔️"), colours | {"ESCARMOUCHE_ASCII": ascii_only}
    with Terminal("play", path, "--seed", 1, "--speed", "instant", variables=variables) as terminal:
        for number in (1, 2, 3):
            terminal.wait_until(lambda: f"Round {number}" in terminal.text or terminal.press(ENTER))  # noqa: B023
            terminal.wait_until(lambda: not terminal.read(0.2))
            # At 80 columns the field spans the screen, the log has no frame, and the list ends at the 35th column.
            rows = [y for y in range(1, 23) if terminal.screen.buffer[y][0].data != " "]
            list_top = next(y for y in rows if "Combatants" in terminal.text.split("\n")[y])
            cells = [(y, x) for y in rows for x in ((0, 34, 35, 79) if y >= list_top else (0, 79))]
            edges = {terminal.screen.buffer[y][x].data for y, x in cells}
            assert len(rows) > 15
            assert edges <= set("|+" if ascii_only == "1" else "│╭╮╰╯"), terminal.text
            assert "Thor" in terminal.text


def test_a_title_or_a_name_with_a_newline_takes_one_line(tmp_path):
    path = encounter(tmp_path, r"Two\nlines", r"Sir\nKay")
    with Terminal("play", path, "--seed", 1, "--speed", "instant") as terminal:
        terminal.wait_for("enter Choose")
        terminal.send(ENTER)
        terminal.wait_until(lambda: re.search("Two lines.*Round 1", terminal.screen.display[0]))
        terminal.wait_until(lambda: re.search("Sir Kay.*100/100", terminal.text))
        terminal.wait_until(lambda: re.search(r"[•·] Sir Kay \w+", terminal.text) or terminal.press(ENTER))
    (row,) = run("saves", "list").stdout.splitlines()
    assert row.endswith("Two lines")


@pytest.mark.parametrize(
    "sides",
    [
        'party = [{ name = "A", hp = 100, damage = "1000d1000" }]\nenemies = [{ use = "goblin", hp = 100 }]',
        'party = [{ use = "ragnak", count = 200 }]\nenemies = [{ use = "goblin", count = 200 }]',
    ],
    ids=["1000d1000", "200 a side"],
)
def test_the_largest_encounters_show_their_menu_and_answer_keys(tmp_path, sides):
    (path := tmp_path / "large.toml").write_text(f'rules = "adnd2e"\nfield = {{ surprise = "none" }}\n{sides}\n')
    with Terminal("play", path, "--seed", 1, "--speed", "instant") as terminal:
        terminal.wait_for("enter Choose")
        terminal.send(ENTER)
        terminal.wait_until(lambda: re.search(r"needs \d+\+ on a d20", terminal.text))
        assert quits(terminal)
