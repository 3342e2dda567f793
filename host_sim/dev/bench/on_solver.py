"""The solver's rows: CPU time from the start of a new process to its answer."""

import subprocess
import sys
from collections.abc import Iterator

from host_sim.dev.bench.rows import Row

# Eric Farmer's C++ analyser, v7.6, for one six-deck table. It is not run here.
_FARMER_MS = 740
_REPEATS = 5
_ONE_TABLE = """
from blackjack.core.rules import Rules
from host_sim.solver.analysis import game_value
game_value(Rules())
"""
_EDGE = """
from host_sim.cli import main
assert main(["edge", "--rules", "8D_H17_LS_RSA"]) == 0
"""


def _cpu_ms(code: str) -> float:
    command = [sys.executable, "-c", f"{code}import time\nprint(time.process_time())"]
    runs = (subprocess.check_output(command, text=True) for _ in range(_REPEATS))
    return 1000 * min(float(output.splitlines()[-1]) for output in runs)


def solver_rows() -> Iterator[Row]:
    one_table = _cpu_ms(_ONE_TABLE)
    yield Row(
        "One table solved, against Farmer's recorded time",
        one_table,
        "ms",
        None,
        baseline=_FARMER_MS,
    )
    yield Row("edge: a table and each change of rule", _cpu_ms(_EDGE), "ms", 2000)
