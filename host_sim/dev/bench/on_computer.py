"""The rows that are measured on this computer."""

import contextlib
import importlib.util
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil

from blackjack.coach.advisor import HI_LO
from blackjack.coach.ramp import DEFAULT_UNITS
from blackjack.core.rules import CLASSIC, Rules
from host_sim.dev.bench.rows import Row
from host_sim.device.bundle import packed_game
from host_sim.errors import UserError
from host_sim.resources import PACKAGE_FOLDER
from host_sim.solver.simulation.autoplay import Plan, simulate

_ROUNDS = 50_000
_REPEATS = 5
_IDLE_SECONDS = 5
_SOAK_ROUNDS = 5_000
_COUNTING_ROUNDS = 400_000
_PEER_ROUNDS = 5_000_000
_WANTED_STDERR = 0.001


def _blackjack21() -> None:
    from blackjack21 import DEFAULT_SUITS, Deck, Table

    deck = Deck(DEFAULT_SUITS)
    table = Table([("player", 10)], deck, on_round_reset=deck.reset)
    for _ in range(_ROUNDS):
        table.start_game()
        while hand := table.current_hand:
            if hand.total < 17:
                table.hit()
            else:
                table.stand()


def _open_spiel() -> None:
    """As fast as we can drive it: cards are picked here, which saves listing them in C++."""
    import pyspiel

    game = pyspiel.load_game("blackjack")
    random_bits = random.getrandbits
    for _ in range(_ROUNDS):
        state = game.new_initial_state()
        dealt = set()
        while (player := state.current_player()) != -4:  # terminal
            if player == 0:
                state.apply_action(int(state.get_best_player_total(0) >= 17))
                continue
            card = random_bits(6)
            while card >= 52 or card in dealt:
                card = random_bits(6)
            dealt.add(card)
            state.apply_action(card)
        state.returns()


def _best_rates(players: list[Callable[[], object]]) -> list[float]:
    """They take turns, so that a busy moment on the machine does not favour one."""
    rates = [0.0] * len(players)
    for _ in range(_REPEATS):
        for index, play in enumerate(players):
            began = time.process_time()
            play()
            rates[index] = max(rates[index], _ROUNDS / (time.process_time() - began))
    return rates


def speed_rows() -> Iterator[Row]:
    if not all(map(importlib.util.find_spec, ("blackjack21", "pyspiel"))):
        raise UserError("blackjack21 or OpenSpiel is missing; pip install '.[bench]'")
    players: list[Callable[[], object]] = [
        lambda: simulate(CLASSIC, _ROUNDS, 1),
        _blackjack21,
        _open_spiel,
    ]
    ours, pure_python, fastest = _best_rates(players)
    yield Row("Rounds a second, against blackjack21", ours, "", pure_python, True, pure_python)
    yield Row("... against OpenSpiel, given its cards", ours, "", fastest / 2, True, fastest)


def _mhluska_seconds() -> float:
    """The CPU time that the same game and bets need in mhluska's simulator."""
    program = shutil.which("blackjack-simulator")
    if not program:
        raise UserError("blackjack-simulator is not on PATH; `make bench` installs it, with npm")
    if sys.platform == "win32":
        raise UserError("Windows does not report the CPU time of another program")
    options = {
        "hands": str(_PEER_ROUNDS),
        "deck-count": "6",
        "hit-soft17": "false",
        "allow-late-surrender": "false",
        "player-strategy": "basic-strategy-i18",
        "player-bet-spread": ",".join(f"${10 * units}" for units in DEFAULT_UNITS[1:]),
    }
    words = [word for name, value in options.items() for word in (f"--{name}", value)]
    before = os.times()
    result = subprocess.run(
        [program, "simulate", *words],
        env={**os.environ, "CORES": "1"},
        capture_output=True,
        text=True,
    )
    seconds = sum(os.times()[2:4]) - sum(before[2:4])
    dollars = re.search(r"Std Deviation: +\$([\d.]+)", result.stdout)
    if result.returncode or not dollars:
        raise UserError(f"blackjack-simulator gave no deviation: {result.stderr.strip()[:200]}")
    return seconds / _PEER_ROUNDS * (float(dollars[1]) / 10 / _WANTED_STDERR) ** 2


def counting_rows() -> Iterator[Row]:
    """The time grows as the inverse square of the error, so each run is scaled to the same one."""
    peer = _mhluska_seconds()
    began = time.process_time()
    plan = Plan(HI_LO, DEFAULT_UNITS[1:], subtracts_luck=True)
    tally = simulate(Rules(surrender=False), _COUNTING_ROUNDS, 1, plan=plan)
    ours = (time.process_time() - began) * (tally.stderr / _WANTED_STDERR) ** 2
    name = f"A counter's gain to +/- {_WANTED_STDERR}, against mhluska"
    yield Row(name, ours, "CPU s", peer, False, peer)


def heap_rows() -> Iterator[Row]:
    micropython = shutil.which("micropython")
    if not micropython:
        raise UserError("micropython is not on PATH")
    from tests.helpers.built import installed  # only in a clone

    with tempfile.TemporaryDirectory() as folder:
        code = installed(Path(folder), packed_game())
        code += f"from host_sim.virtual.soak import heap_growth; print(heap_growth({_SOAK_ROUNDS}))"
        output = subprocess.check_output(
            [micropython, "-X", "heapsize=400k", "-c", code],
            env={"MICROPYPATH": str(PACKAGE_FOLDER.parents[1])},
        )
    yield Row(f"Heap growth over {_SOAK_ROUNDS:,} rounds", int(output), "bytes", 0)


def _idle_percent(*options: str, terminal: int | None = None) -> float:
    command = [sys.executable, "-m", "host_sim", "play", "--seed", "1", *options]
    environment = {"TERM": "xterm", **os.environ}
    if (
        not any(name in environment for name in ("DISPLAY", "WAYLAND_DISPLAY"))
        and sys.platform == "linux"
    ):
        environment["SDL_VIDEODRIVER"] = "dummy"
    with psutil.Popen(command, stdin=terminal, stdout=terminal, env=environment) as process:
        try:
            time.sleep(3)
            percent = float(process.cpu_percent(_IDLE_SECONDS))
            if process.poll() is not None:
                raise UserError("the simulator quit while it was being measured")
            return percent
        finally:
            process.kill()


def idle_rows() -> Iterator[Row]:
    yield Row("The window, idle", _idle_percent(), "% of a core", 5)
    if sys.platform == "win32":
        raise UserError("the idle terminal needs a Unix pseudo-terminal")
    controller, terminal = os.openpty()
    try:
        subprocess.run(["stty", "rows", "24", "cols", "80"], stdin=terminal, check=True)
        threading.Thread(target=_drain, args=(controller,), daemon=True).start()
        yield Row(
            "The terminal, idle", _idle_percent("--terminal", terminal=terminal), "% of a core", 5
        )
    finally:
        os.close(terminal)


def _drain(controller: int) -> None:
    with contextlib.suppress(OSError), open(controller, "rb") as screen:
        screen.read()
