"""The whole game, through a real client."""

import os
import re
import shutil
import signal
import time

import pytest

from saves.games.listing import list_games
from tests.support.processes import family, is_running
from tests.support.terminal import DOWN, ENTER, QUIT, UP, Terminal
from tests.tui.ssh.server_and_client import ASKED, ESCAPE, FIGHT, new_key, openssh, until


async def in_round_one(server, key):
    client = await server.join(key, FIGHT)
    await client.sees(ASKED)
    client.send(ENTER)
    await client.sees("Round 1", "▶ Guildur")
    return client


async def test_play_resize_drop_and_resume(server):
    client = await in_round_one(server, key := new_key())
    client.resize(40, 10)
    await client.sees("Needs 80×24")
    client.resize(120, 40)
    await until(lambda: "^q" in client.screen.display[39] and client.screen.display[1].endswith("╮"))
    while len(server.game(key).decisions()) < 2:
        await client.press(ENTER)
    client.send("w")
    await client.sees("↑↓")
    before = server.game(key)
    client.drop()
    back = await server.join(key, username="someone-else")
    await back.sees("▶   Continue")
    back.send(ENTER)
    await back.sees(f"▶ {before.fight.combatants[before.request.who].id.title()}", "Round 1", ASKED)
    assert server.game(key).snapshot() == before.snapshot()


async def test_the_screen_is_the_same_as_on_a_local_terminal(server):
    """The local game does not go through the painter, so it shows what the painter's differences must add up to."""

    def cells(screen):
        rows = ([screen.buffer[y][x] for x in range(80)] for y in range(24))
        return [[(cell.data, cell.bg, cell.data != " " and (cell.fg, cell.bold)) for cell in row] for row in rows]

    client = await server.join(new_key(), FIGHT, COLORTERM="truecolor")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COLORTERM", "truecolor")
        local = Terminal(*FIGHT.split())
    with local:
        local.wait_for(ASKED)
        for keys, mark in (
            (ENTER, "Round 1"),
            (DOWN + ENTER, "Round 1"),
            ("i", "←→"),
            ("i", ASKED),
            ("l", "Combattants"),
        ):
            local.send(keys)
            client.send(keys)
            local.wait_for(mark)
            await until(lambda: not local.read() and cells(local.screen) == cells(client.screen), lambda: client.text)


async def test_an_arrow_key_costs_a_fraction_of_a_screen(server):
    client = await server.join(new_key())
    await client.sees("▶ 1 New fight")
    whole = len(client.raw)
    client.send(UP)
    await client.sees("▶ - Continue")
    assert len(client.raw) - whole < whole / 4


@pytest.mark.parametrize("state", ["starting to simulate", "simulating", "stuck"])
async def test_no_process_is_left_two_seconds_after_a_drop(server, state):
    client = await server.join(new_key())
    await client.sees("New fight")
    (session,) = server.sessions()
    if state == "stuck":
        os.kill(session, signal.SIGSTOP)
    else:
        client.send(ENTER + "m")
        await until(lambda: len(family(session)) > 1)
    if state == "simulating":
        # The headline wraps at a place that depends on its figures.
        await client.sees("(95%", "interval:")
    processes, deadline = family(session), time.monotonic() + 2
    client.drop()
    await until(lambda: not any(map(is_running, processes)) or time.monotonic() > deadline)
    assert list(filter(is_running, processes)) == []


async def test_a_new_session_takes_the_game_over(server):
    old = await in_round_one(server, key := new_key())
    new = await server.join(key)
    assert "connected from somewhere else" in await old.last_words()
    await new.click("Continue")
    await new.sees("Round 1", "▶ Guildur")


async def test_a_session_that_was_already_open_takes_the_game_over_too(server):
    (await in_round_one(server, key := new_key())).drop()
    waiting = await server.join(key)
    await waiting.sees("▶   Continue")
    playing = await server.join(key, "play --continue")
    await playing.sees("▶ Guildur")
    waiting.send(ENTER)
    await waiting.sees("▶ Guildur")
    assert "connected from somewhere else" in await playing.last_words()


async def test_a_journey_is_taken_over_like_a_fight(server):
    old = await server.join(key := new_key(), "journey ford")
    await old.sees("^q")
    title = old.screen.display[0]
    new = await server.join(key, "journey --continue")
    assert "connected from somewhere else" in await old.last_words()
    await new.sees(title)


async def test_two_keys_share_nothing_even_under_one_name(server):
    first = await in_round_one(server, new_key())
    first.send("l")
    await first.sees("Combattants")
    second = await server.join(other := new_key())
    await second.sees("no fight in progress", "none yet")
    second = await server.join(other, "play --continue")
    await second.last_words()
    assert second.status == 2
    assert not first.closed


async def test_a_visitor_without_a_key_is_told_and_leaves_nothing(server):
    client = await server.join(None, FIGHT)
    await client.sees("nothing is kept")
    (home,) = (server.root / "guests").iterdir()
    assert list_games(home).summaries
    client.send("ll")
    await until((home / "settings.json").exists, lambda: client.text)
    client.send(QUIT)
    assert "nothing has been kept" in await client.last_words()
    assert client.status == 0
    await until(lambda: not home.exists())


async def test_bytes_that_are_not_utf8_are_ignored(server):
    connection = await server.connect(new_key())
    process = await connection.create_process(term_type="xterm", env={b"LANG": b"\xff", b"\xfe": b"x"}, encoding=None)
    await process.stdout.readuntil(b"New fight")
    process.stdin.write(b"\xff\xe9\xc3l")
    await process.stdout.readuntil(b"Nouveau combat")


async def test_ctrl_c_during_start_up_quits_politely(server):
    client = await server.join(new_key())
    client.send("\x03")
    assert await client.last_words() == "Thank you for playing. Your games are saved."


async def test_the_clients_language_holds_until_the_player_chooses(server):
    client = await server.join(key := new_key(), LANG="fr_FR.UTF-8")
    await client.sees("Nouveau combat")
    client.send("l")
    await client.sees("New fight")
    await (await server.join(key, LANG="fr_FR.UTF-8")).sees("New fight")


@pytest.mark.parametrize(
    ("term", "variables", "expected"),
    [
        ("xterm-256color", {"COLORTERM": "truecolor"}, {"true"}),
        ("xterm-256color", {}, {"256"}),
        ("xterm", {}, {"16"}),
        ("xterm-256color", {"NO_COLOR": "1"}, set()),
    ],
)
async def test_colours(server, term, variables, expected):
    client = await server.join(new_key(), FIGHT, term=term, **variables)
    await client.sees(ASKED)
    kinds = {"true": rb"[34]8;2;\d+;\d+;\d+", "256": rb"[34]8;5;\d+", "16": rb"\b([349]|10)[0-7]\b"}
    styles, found = b" ".join(re.findall(rb"\x1b\[([\d;]*)m", client.raw)), set()
    for kind, pattern in kinds.items():
        styles, count = re.subn(pattern, b"", styles)
        found |= {kind} if count else set()
    assert found == expected


@pytest.mark.parametrize(("term", "word"), [("vt100", ""), ("xterm-256color", "ascii")])
async def test_a_plain_terminal_gets_only_ascii(server, term, word):
    client = await server.join(new_key(), f"{FIGHT} --lang fr {word}", term=term)
    await client.sees("+- Combattants -", "entree Choisir")
    client.send(QUIT)
    assert "Merci d'avoir joue" in await client.last_words()
    assert client.raw.isascii()


@pytest.mark.parametrize(("command", "mark"), [("learn", "Lesson"), ("demo transporter", "Demo")])
async def test_learn_and_demo_go_straight_there(server, command, mark):
    client = await server.join(new_key(), command)
    await until(lambda: mark.lower() in client.screen.display[0].lower(), lambda: client.text)


@pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH is not installed")
@pytest.mark.parametrize("with_key", [True, False])
async def test_the_openssh_client(server, tmp_path, with_key):
    key = new_key()
    with Terminal(FIGHT, program=openssh(server.port, tmp_path, key if with_key else None)) as terminal:
        terminal.wait_for(ASKED)
        terminal.send(ENTER)
        terminal.wait_for("Round 1")
        terminal.resize(40, 10)
        terminal.wait_for("Needs 80×24")
        terminal.send(QUIT)
        terminal.wait_until(lambda: terminal.process.poll() == 0)
    assert bool(list_games(server.home(key)).summaries) == with_key


async def test_plain_lines_with_a_drop_a_takeover_stray_bytes_and_ctrl_c(server):
    player = await server.join(key := new_key(), "play transporter --plain --seed 1 --lang fr", term="vt100")
    await player.sees("1. ")
    player.send(b"\xff\xfe\r" + b"9\x7f1\r")
    await player.sees("Round 1")
    assert b"\x1b" not in player.raw
    assert "Maelle" in player.text
    request = server.game(key).request
    player.drop()
    await until(lambda: not server.sessions())

    first = await server.join(key, "play --continue --plain --lang en")
    await first.sees("Maëlle", "1. ")
    second = await server.join(key, "play --continue --plain --lang en")
    await second.sees("Maëlle", "1. ")
    assert "somewhere else" in await first.last_words()
    second.send("\x03")
    assert "The fight is saved" in await second.last_words()
    assert (second.status, server.game(key).request) == (0, request)
    assert "Traceback" not in server.new_log()


async def test_the_server_needs_no_account_of_its_own(strict):
    await (await strict.join(*strict.admit(new_key()), FIGHT)).sees(ASKED)


async def test_escape_is_told_from_a_sequence_that_arrives_in_pieces(server):
    client = await server.join(new_key(), FIGHT)
    await client.sees(ASKED)
    client.send(ESCAPE)
    await client.sees("▶ 1 Back to the fight")
    client.send(DOWN[:2])
    client.send(DOWN[2:])
    await client.sees("▶ 2 Settings")


async def test_the_host_is_told_of_a_ladder_that_is_damaged_while_the_server_runs(server):
    (server.root / "ladder-names.json").write_text("{")
    client = await server.join(new_key(), "journey")
    await client.click("Today’s run")
    await client.sees("[ none yet ]")
    client.send("\x1b[FAda\r")
    await client.sees("[ Ada ]")
    assert f"{server.root}/ladder-names.json: this file is damaged; it has been set aside as" in server.new_log()
    assert "damaged" not in client.text
