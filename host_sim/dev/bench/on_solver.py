"""The solver's rows: CPU time from the start of a new process to its answer."""

import subprocess
import sys
from collections.abc import Iterator

from host_sim.dev.bench.rows import Row

_REPEATS = 5
_COMMAND = """
from host_sim.cli import main
assert main({!r}.split()) == 0
"""


def _cpu_ms(code: str) -> float:
    command = [sys.executable, "-c", f"{code}import time\nprint(time.process_time())"]
    runs = (subprocess.check_output(command, text=True) for _ in range(_REPEATS))
    return 1000 * min(float(output.splitlines()[-1]) for output in runs)


def solver_rows() -> Iterator[Row]:
    for name, words, limit_ms in (
        ("edge: a table and each change of rule", "edge --rules 8D_H17_LS_RSA", 2000),
        ("plan: the bets for a trip", "plan --rules 6D_H17 --bankroll 10000 --min-bet 15", 1000),
    ):
        yield Row(name, _cpu_ms(_COMMAND.format(words)), "ms", limit_ms)
