"""Shares numbered jobs among processes, and gives the results in order."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from host_sim.errors import UserError

Result = TypeVar("Result")

_STARTING_SECONDS = 0.2  # less than a worker takes to load, so it delays nothing


def in_order(job: Callable[[int], Result], numbers: range, processes: int) -> Iterator[Result]:
    """One process means this one."""
    if min(processes, len(numbers)) == 1:
        yield from map(job, numbers)
        return
    from joblib import Parallel, delayed  # a short run should not wait for it

    # A pool that is still starting cannot be stopped cleanly, so until then SIGTERM is only noted.
    noted: list[int] = []
    on_terminate = signal.signal(signal.SIGTERM, lambda number, _: noted.append(number))
    try:
        pool = Parallel(min(processes, len(numbers)), return_as="generator")
        results = pool(map(delayed(job), numbers))
        time.sleep(_STARTING_SECONDS)
        # The workers are stopped by an exception, which SIGTERM would not raise by itself.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        if noted:
            results.throw(SystemExit(128 + noted[0]))
        yield from results
    except BrokenExecutor:
        raise UserError("a worker process ended before it had finished") from None
    finally:
        signal.signal(signal.SIGTERM, on_terminate)
