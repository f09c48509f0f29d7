"""The simulator's processes, when either side goes at a bad moment."""

import os
import pickle
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

from tests.support.processes import children, is_running
from tests.support.terminal import DOWN, ENTER, PATIENCE, QUIT, RIGHT, Terminal
from tui.simulator.workers import map_in_processes

PARENT = """
import resource, threading, time
from tui.simulator.workers import WorkerLost, map_in_processes
{setting}
try:
    for _ in map_in_processes(time.sleep, iter([0, 0, 3600, 3600]), {jobs}, lambda: False):
        print("done", flush=True)
except WorkerLost:
    print("lost")
"""
BESIDE_A_THREAD = "threading.Thread(target=time.sleep, args=[3600], daemon=True).start()"
either_way = pytest.mark.parametrize("setting", ["", BESIDE_A_THREAD], ids=["forked", "launched"])


@contextmanager
def parent(setting, jobs=2):
    command = [sys.executable, "-c", PARENT.format(setting=setting, jobs=jobs)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def busy_workers(process):
    assert [process.stdout.readline() for _ in range(2)] == ["done\n"] * 2
    workers = children(process.pid)
    assert len(workers) == 2
    return workers


def kill(workers):
    """Their parent, having lost the first, may be quicker."""
    for worker in workers:
        with suppress(ProcessLookupError):
            os.kill(worker, signal.SIGKILL)


def test_results_come_in_order_though_a_later_one_is_done_first(tmp_path):
    flag = tmp_path / "flag"
    commands = [f"until [ -e {flag} ]; do sleep 0.01; done; echo 0", "echo 1", f"touch {flag}; echo 2"]
    commands += [f"echo {n}" for n in range(3, 20)]
    assert list(map_in_processes(subprocess.getoutput, iter(commands), 2, lambda: False)) == [str(n) for n in range(20)]


@pytest.mark.parametrize("sent", [0, 1, 20, -1], ids=["nothing", "a byte", "a part", "nearly all"])
def test_a_worker_whose_parent_went_as_it_started_says_nothing(sent):
    order = pickle.dumps((time.sleep, 3600))[:sent]
    worker = subprocess.run(
        [sys.executable, "-m", "tui.simulator.workers"], input=order, capture_output=True, timeout=PATIENCE
    )
    assert (worker.returncode, worker.stdout, worker.stderr) == (0, b"", b"")


def test_a_worker_whose_answer_nobody_reads_says_nothing():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "tui.simulator.workers"], bufsize=0, **pipes) as worker:
        worker.stdout.close()
        worker.stdin.write(pickle.dumps((time.sleep, 0)))
        worker.wait(PATIENCE)
        assert worker.stderr.read() == b""


@either_way
def test_busy_workers_leave_in_silence_when_their_parent_is_killed(setting):
    with parent(setting) as process:
        busy_workers(process)
        process.kill()
        # They share its standard error, which ends only with the last of them.
        assert process.communicate(timeout=PATIENCE) == ("", "")


@either_way
def test_killed_workers_are_not_waited_for(setting):
    with parent(setting) as process:
        kill(busy_workers(process))
        assert process.communicate(timeout=PATIENCE) == ("lost\n", "")


@either_way
def test_a_system_with_no_room_for_the_workers(setting):
    with parent(f"{setting}\nresource.setrlimit(resource.RLIMIT_NOFILE, (12, 12))", jobs=20) as process:
        assert process.communicate(timeout=PATIENCE) == ("lost\n", "")


def test_unwanted_work_stops_in_the_middle_of_a_batch():
    before, looks = set(children(os.getpid())), []

    def must_stop():
        looks.append(set(children(os.getpid())) - before)
        return len(looks) == 3

    assert list(map_in_processes(time.sleep, iter([3600] * 20), 2, must_stop)) == []
    assert [is_running(worker) for worker in looks[-1]] == [False, False]


@pytest.mark.parametrize(
    ("flags", "message", "findings"),
    [
        (["--lang", "en"], "one of its processes was killed", "95% interval"),
        (["--lang", "fr", "--sweep"], "un de ses processus a été tué", "Gobelin ×1"),
    ],
)
def test_the_command_reports_what_it_had_when_a_worker_is_killed(flags, message, findings):
    with Terminal("simulate", "corridor", "--fights", 50_000_000, "--jobs", 2, *flags) as terminal:
        terminal.wait_for("]")
        os.kill(children(terminal.process.pid)[0], signal.SIGKILL)
        terminal.wait_for(findings)
        assert (message in terminal.text, terminal.process.wait(PATIENCE)) == (True, 130)


def test_the_screen_outlives_a_worker_and_does_not_wait_for_one_to_quit():
    def workers():
        return children(terminal.process.pid)

    with Terminal() as terminal:
        terminal.wait_for("New fight")
        # The simulator, with 100,000 fights, so that no run ends by itself.
        terminal.send(f"{ENTER}m{DOWN * 3}{RIGHT * 2}")
        # Word by word, as the headline wraps at a place that depends on its figures.
        terminal.wait_until(lambda: all(word in terminal.text for word in ("100,000", "(95%", "interval:")))
        kill(workers())
        terminal.wait_until(lambda: "The simulation has stopped" in terminal.text and "Stop " not in terminal.text)
        assert ("Rounds" in terminal.text, workers()) == (True, [])

        terminal.send("1")
        terminal.wait_until(lambda: "Stop " in terminal.text and "Rounds" in terminal.text)
        # Its batch will now never end.
        os.kill(stalled := workers()[0], signal.SIGSTOP)
        terminal.send(QUIT)
        terminal.wait_until(lambda: terminal.process.poll() is not None)
        assert (terminal.process.returncode, is_running(stalled)) == (0, False)
