"""`python -m host_sim.dev.bench [GROUP ...]`. It fails if a target is missed or not measured."""

import sys
from collections.abc import Callable, Iterable

from rich.console import Console
from rich.table import Table

from host_sim.dev.bench.on_computer import counting_rows, heap_rows, idle_rows, speed_rows
from host_sim.dev.bench.on_names import name_rows
from host_sim.dev.bench.on_plan import plan_rows
from host_sim.dev.bench.on_solver import solver_rows
from host_sim.dev.bench.on_tour import ready_rows, tour_rows
from host_sim.dev.bench.rows import Row
from host_sim.dev.emulator.fast_build import set_up_fast_build
from host_sim.errors import UserError


def board_rows() -> Iterable[Row]:
    set_up_fast_build()  # before the emulator is imported
    from host_sim.dev.bench import on_board

    return on_board.board_rows()


def web_rows() -> list[Row]:
    from host_sim.dev.bench import in_browser  # only this group needs Playwright

    return in_browser.web_rows()


GROUPS: dict[str, Callable[[], Iterable[Row]]] = {
    "solver": solver_rows,
    "speed": speed_rows,
    "counting": counting_rows,
    "plan": plan_rows,
    "tour": tour_rows,
    "ready": ready_rows,
    "idle": idle_rows,
    "heap": heap_rows,
    "names": name_rows,
    "board": board_rows,
    "web": web_rows,
}


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:,.0f}" if value >= 200 else f"{value:.1f}"


def _table(rows: list[Row]) -> Table:
    table = Table("", "Measured", "Baseline", "Ratio", "Target", "", box=None)
    table.caption = "The board's figures are emulated."
    for row in rows:
        target = f"{'>=' if row.higher_is_better else '<='} {_number(row.target)}"
        verdict = "[green]holds" if row.holds else "[red]MISSED"
        table.add_row(
            row.name,
            f"{_number(row.figure)} {row.unit}",
            _number(row.baseline),
            f"{row.figure / row.baseline:.2f}" if row.baseline else "",
            *([] if row.target is None else [target, verdict]),
        )
    return table


def main(names: list[str]) -> int:
    if unknown := set(names) - set(GROUPS):
        sys.exit(f"no such group as {unknown.pop()!r}; there are {', '.join(GROUPS)}")
    rows: list[Row] = []
    failures = []
    for name in names or GROUPS:
        print(f"Measuring: {name}", flush=True)
        try:
            rows += GROUPS[name]()
        except (UserError, TimeoutError) as error:
            failures.append(f"{name} could not be measured: {error}")
    console = Console()
    console.width = max(console.width, 110)
    if rows:
        console.print(_table(rows))
    for failure in failures:
        print(failure, file=sys.stderr)
    return 0 if all(row.holds for row in rows) and not failures else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
