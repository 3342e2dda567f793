"""The `pico-blackjack` command. Each subcommand is a module of host_sim.commands."""

import argparse
import importlib
import io
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from blackjack import __version__
from host_sim.errors import UserError

PROGRAM = "pico-blackjack"
MOST_ROUNDS = 10**10
MOST_JOBS = 256
MOST_MONEY = 10**9
_RULES_HELP = "classic, or as in 6D_S17, 1D_H17_LS, 8D_H17_NDAS_6TO5"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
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


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog=PROGRAM,
        description="Pocket blackjack for a Raspberry Pi Pico. With no subcommand, it plays.",
        epilog=f"example: {PROGRAM} play --terminal",
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    subcommands = parser.add_subparsers(dest="command", metavar="SUBCOMMAND", required=True)
    seed = _whole_number(-(2**128), 2**128)

    def add(name: str, summary: str, example: str) -> Callable[..., object]:
        command = subcommands.add_parser(
            name,
            help=summary,
            description=summary[0].upper() + summary[1:] + ".",
            epilog=f"example:\n  {PROGRAM} {name} {example}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        option = command.add_argument
        if name in ("play", "flash", "doctor", "image"):
            option("--board", help="a board's name, or the path of your own file (default: pico)")
        if name in ("flash", "doctor"):
            option("--port", help="a serial port or a drive (default: find it)")
        if name in ("flash", "image"):
            option("--micropython", type=Path, metavar="F.uf2", help="use this, not a download")
        if name in ("odds", "chart", "simulate"):
            option("--rules", required=True, help=_RULES_HELP)
        if name in ("odds", "simulate"):
            option("--json", action="store_true", help="print JSON")
        return option

    option = add(
        "play", "play in the simulator", '--script "H S hold:S wait:500" --screenshot menu.png'
    )
    option("--terminal", action="store_true", help="play here, not in a window")
    option("--seed", type=seed, help="deal the same cards every time")
    option("--cards", help="deal these first: yours, the dealer's, yours, the hole card, ...")
    option("--save", type=Path, metavar="FILE", help="keep the game in this file")
    option("--script", help="press buttons unseen: H, S, hold:H, hold:S, wait:MS, down:H, up:H")
    option("--screenshot", type=Path, metavar="F.png", help="write the last screen")
    option("--record", type=Path, metavar="F.gif", help="film the script")

    option = add("replay", "play written-down rounds", "--rules 6D_S17 --bet 20 rounds.txt")
    option(
        "file", nargs="?", default="-", metavar="FILE", help='lines such as "TS AC 8D AD 9C | S"'
    )
    option("--rules", default="classic", help=_RULES_HELP + " (default: classic)")
    option("--bet", type=_whole_number(1, MOST_MONEY), default=10, help="default: 10")
    option("--bankroll", type=_whole_number(0, MOST_MONEY), default=1000, help="default: 1000")

    option = add(
        "odds", "work out what each move is worth", '--rules 6D_S17_LS --hand "T 6" --up T'
    )
    option("--hand", required=True, help="your cards")
    option("--up", required=True, help="the dealer's up-card")
    option("--shoe", metavar="COUNTS", help="ten counts, ace to ten, before the deal")

    option = add("chart", "show the strategy chart", "--rules 6D_S17_LS -o chart.png")
    option("-o", "--output", type=Path, metavar="FILE", help="write a .png or .pdf to print")

    option = add("simulate", "let the coach play many rounds", "--rules 6D_S17 --rounds 1000000")
    option("--rounds", type=_whole_number(1, MOST_ROUNDS), required=True, help="how many")
    option("--seed", type=seed, help="the result depends on this alone (default: random)")
    option("--fresh-shoe", action="store_true", help="shuffle before every round")
    option("--jobs", type=_whole_number(1, MOST_JOBS), help="processes (default: every core)")

    option = add("flash", "install the game on a board", "--board pico_sh1106")
    option("--yes", action="store_true", help="put the image on a Pico in BOOTSEL mode unasked")

    option = add("doctor", "say what is wrong with a board", "--port /dev/ttyACM0")
    option(
        "--seconds", type=_whole_number(0, 600), default=10, help="to echo presses (default: 10)"
    )

    option = add(
        "image", "write one drag-and-drop file: MicroPython and the game", "-o blackjack.uf2"
    )
    option("-o", "--output", type=Path, required=True, metavar="OUT.uf2", help="where to write it")
    return parser


def _run(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["play", *words]
    arguments = build_parser().parse_args(words)
    # Imported late: a subcommand should not wait for the others' libraries.
    command = importlib.import_module(f"host_sim.commands.{arguments.command}")
    status: int = command.run(arguments) or 0
    sys.stdout.flush()
    return status


def main(words: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        return _run(sys.argv[1:] if words is None else words)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Or Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except UserError as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    print(f"{PROGRAM}: {' '.join(message.split())}", file=sys.stderr)
    return 2
