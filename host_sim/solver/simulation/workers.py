"""Shares numbered jobs among processes, and gives the results in order.

A process pool can hang or print tracebacks when a signal reaches its workers, since they share
locks. These have only a pipe each.
"""

import contextlib
import multiprocessing
import signal
import sys
from collections.abc import Callable, Generator
from multiprocessing.connection import Connection
from typing import TypeVar

from host_sim.errors import UserError

Result = TypeVar("Result")


def _work(job: Callable[[int], object], numbers: range, results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(BrokenPipeError):  # the parent was killed
        for number in numbers:
            results.send(job(number))


def in_order(
    job: Callable[[int], Result], numbers: range, processes: int
) -> Generator[Result, None, None]:
    """One process means this one. SIGTERM raises SystemExit, so that the caller can tidy up."""
    processes = min(processes, len(numbers))
    context = multiprocessing.get_context("spawn")  # the progress bar has a thread running
    workers, pipes = [], []
    signals: list[int] = []
    # Workers inherit this deafness to Ctrl-C, and one that is left half started complains.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    on_terminate = signal.signal(signal.SIGTERM, lambda number, _: signals.append(number))
    try:
        for first in range(processes if processes > 1 else 0):
            pipe, end = context.Pipe(duplex=False)
            worker = context.Process(
                target=_work, args=(job, numbers[first::processes], end), daemon=True
            )
            worker.start()
            end.close()
            workers.append(worker)
            pipes.append(pipe)
        signal.signal(signal.SIGINT, on_interrupt)
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        if signals:
            sys.exit(128 + signals[0])
        for place, number in enumerate(numbers):
            yield pipes[place % processes].recv() if pipes else job(number)
    except EOFError:
        raise UserError("a worker process ended before it had finished") from None
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()
        signal.signal(signal.SIGINT, on_interrupt)
        signal.signal(signal.SIGTERM, on_terminate)
