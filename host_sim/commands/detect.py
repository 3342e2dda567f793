"""`detect`: finds how a board is wired, and writes a board file."""

import contextlib
import shlex
from argparse import Namespace
from pathlib import Path

from host_sim.commands.options import Option, add_port
from host_sim.device import discovery
from host_sim.device.installed import installed_board
from host_sim.device.serial_board import visit
from host_sim.device.wiring import find_wiring
from host_sim.errors import UserError
from host_sim.outputs import check_output, write_whole
from host_sim.text.board_files import board_source, changed_board, read_board

EXAMPLE = "-o board.py"
_HEADING = '"""The wiring that `pico-blackjack detect` found."""\n\n'


def add_options(option: Option) -> None:
    add_port(option)
    option(
        "-o",
        "--output",
        type=Path,
        default=Path("board.py"),
        metavar="FILE",
        help="the board file to write (default: board.py)",
    )


def run(arguments: Namespace) -> None:
    output = arguments.output
    check_output(output)
    _refuse_other_files(output)
    with visit(discovery.find_serial_port(arguments.port)) as remote:
        remote.runtime().require_supported()
        board = find_wiring(remote)
        with contextlib.suppress(UserError):  # a broken board file is one reason to be here
            if installed := installed_board(remote):
                board = changed_board(board, LIGHT_SLEEP=installed.light_sleep)
    write_whole(output, (_HEADING + board_source(board)).encode())
    # A bare "pico" would mean the board of that name.
    name = str(output if output.suffix else output.absolute())
    print(f"Wrote {output}. To install it: pico-blackjack flash --board {shlex.quote(name)}")


def _refuse_other_files(path: Path) -> None:
    if path.is_file() and path.stat().st_size:
        try:
            with path.open("rb") as stream:
                read_board(stream)
        except UserError:
            raise UserError(
                f"{path} is not a board file, so it was left alone; name another with -o"
            ) from None
