"""Shares numbered jobs among processes, and gives the results in order."""

import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from host_sim.errors import UserError

Result = TypeVar("Result")


def in_order(job: Callable[[int], Result], numbers: range, processes: int) -> Iterator[Result]:
    """One process means this one."""
    if min(processes, len(numbers)) == 1:
        yield from map(job, numbers)
        return
    from joblib import Parallel, delayed  # a short run should not wait for it

    # The workers are stopped by an exception, which SIGTERM would not raise by itself.
    on_terminate = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        pool = Parallel(min(processes, len(numbers)), return_as="generator")
        yield from pool(map(delayed(job), numbers))
    except BrokenExecutor:
        raise UserError("a worker process ended before it had finished") from None
    finally:
        signal.signal(signal.SIGTERM, on_terminate)
