import gc
import json

import pytest
from hypothesis import settings

from tui.cli.main import main
from tui.simulator.runner import cores

MOST_WORKERS = 12

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--fights", type=int, default=600, help="how many random fights to play under each rule set")


@pytest.fixture
def random_fights(request):
    return request.config.getoption("fights")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More than the cores, as a test of a screen spends over half of its time waiting."""
    return min(cores() + 2, MOST_WORKERS)


def pytest_collection():
    """Importing makes little garbage, and the searches for it would take a quarter of the time."""
    gc.disable()


def pytest_collection_finish():
    """Fights make many objects, and each search for garbage would otherwise go through every module and test too."""
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the player's own saves, settings or locale."""
    monkeypatch.setenv("ESCARMOUCHE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path / "home"


@pytest.fixture
def command(capsys):
    """Runs a command in this process, for its exit status, its output and its errors."""

    def call(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return call


@pytest.fixture
def as_json(command):
    def call(*arguments):
        status, output, errors = command(*arguments, "--json")
        assert (status, errors) == (0, "")
        return json.loads(output)

    return call


@pytest.fixture
def no_account(tmp_path, monkeypatch):
    """Programs started from here on run as a service or a container may: with no home, and no entry in passwd."""
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "sitecustomize.py").write_text("import pwd\npwd.getpwuid = {}.__getitem__\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    for name in ("HOME", "USER", "LOGNAME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
