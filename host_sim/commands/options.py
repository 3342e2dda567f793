"""Options that several subcommands share."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path

Option = Callable[..., object]  # a parser's add_argument


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if lowest <= (number := int(re.sub(r",(?=\d{3}\b)", "", text))) <= highest:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(
            f"{text[:30]!r} is not a whole number from {lowest} to {highest}"
        )

    return parse


seed_number = whole_number(-(2**128), 2**128)


def add_board(option: Option, default: str = "pico") -> None:
    option("--board", help=f"a board's name, or the path of your own file (default: {default})")


def add_port(option: Option) -> None:
    option("--port", help="a serial port or a drive (default: find it)")


def add_micropython(option: Option) -> None:
    option("--micropython", type=Path, metavar="F.uf2", help="use this, not a download")


def add_rules(option: Option, default: str = "6D_S17_LS") -> None:
    examples = "classic, or as in 6D_S17, '2D H17 NDAS', 6D_S17_D9_ENHC"
    option("--rules", default=default, help=f"{examples} (default: {default})")


def add_json(option: Option) -> None:
    option("--json", action="store_true", help="print JSON")
