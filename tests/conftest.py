import gc
import json
import os
import shutil
import subprocess
from functools import cache, partialmethod
from pathlib import Path

# The tests already use every core; BLAS threads would only fight them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import joblib
import pytest
from hypothesis import settings

from blackjack.coach import this_shoe
from host_sim.cli import main
from host_sim.device import bundle
from host_sim.solver.analysis import Analysis

ROOT = Path(__file__).parents[1]

# A third of each build's time would go on searching its syntax trees for garbage.
gc.set_threshold(100_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest test goes first, or one worker could be left alone with it at the end."""
    items.sort(key=lambda item: not item.name.startswith("test_both_builds"))


def pytest_collection_finish():
    gc.freeze()  # or each collection that the firmware asks for would search every test and library


def reference(name):
    return json.loads((ROOT / "tests" / "reference" / f"{name}.json").read_text())


@pytest.fixture(scope="session", autouse=True)
def shared_builds(tmp_path_factory):
    """A build takes seconds, so each is made by one worker, and the others read it."""
    if "PYTEST_XDIST_WORKER" in os.environ:  # and so the folder above is this run's alone
        memory = joblib.Memory(tmp_path_factory.getbasetemp().parent / "builds", verbose=0)
        for name in ("packed_game", "respelled_game", "_circuitpython_game"):
            setattr(bundle, name, cache(memory.cache(getattr(bundle, name).__wrapped__)))


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test may touch the real save or download cache, or a board that is plugged in."""
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr("serial.tools.list_ports.comports", list)
    monkeypatch.setattr("psutil.disk_partitions", lambda all=False: [])
    monkeypatch.setattr("host_sim.device.discovery.LABELS_FOLDER", tmp_path / "labels")


@pytest.fixture
def always_resplitting(monkeypatch):
    """The solver and This shoe split again whenever they may, as Eric Farmer's figures assume."""
    monkeypatch.setattr(Analysis, "table", partialmethod(Analysis.table, always_resplits=True))
    monkeypatch.setattr("blackjack.coach.this_shoe._best_split", this_shoe._all_hands)


@pytest.fixture
def command(capsys):
    """Runs the command line, and returns its status, output and error output."""

    def run(*words):
        capsys.readouterr()
        status = main([str(word) for word in words])
        return (status, *capsys.readouterr())

    return run


@pytest.fixture
def refused(command):
    """Runs a command that must fail with one line, and returns that line."""

    def run(*words):
        status, _, error = command(*words)
        assert status == 2
        assert error.count("\n") == 1
        return error

    return run


@pytest.fixture
def micropython_path():
    path = shutil.which("micropython")
    if not path:
        advice = "micropython is not on PATH; get it with: conda install -c conda-forge micropython"
        if os.environ.get("REQUIRE_MICROPYTHON"):
            pytest.fail(advice)
        pytest.skip(advice)
    return path


@pytest.fixture
def micropython(micropython_path):
    """Runs code on the real interpreter, and returns what it prints."""

    def run(code, heap="2M"):
        result = subprocess.run(
            [micropython_path, "-X", f"heapsize={heap}", "-c", code],
            env={"MICROPYPATH": f"{ROOT}:{ROOT / 'firmware'}"},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run
