"""`doctor`: says what is wrong with a board."""

import platform
from argparse import Namespace

from blackjack import __version__
from blackjack.board import Board
from host_sim.commands.options import Option, add_board, add_port, whole_number
from host_sim.device import discovery
from host_sim.device.doctor import Doctor
from host_sim.device.findings import Findings
from host_sim.device.measurements import Measurements
from host_sim.device.serial_board import SerialBoard, visit
from host_sim.text.board_files import load_board

EXAMPLE = "--port /dev/ttyACM0"


def add_options(option: Option) -> None:
    add_board(option, "the installed one")
    add_port(option)
    option("--seconds", type=whole_number(0, 600), default=10, help="to echo presses (default: 10)")
    option("--report", action="store_true", help="also measure the board, for a bug report")


def run(arguments: Namespace) -> int:
    given_board = load_board(arguments.board) if arguments.board else None
    findings = Findings()
    findings.for_the_report(
        f"pico-blackjack {__version__}, Python {platform.python_version()} on {platform.system()}"
    )
    with visit(discovery.find_serial_port(arguments.port)) as remote:
        doctor = Doctor(remote, findings)
        board = doctor.examine(given_board, arguments.seconds)
        if board and arguments.report:
            _measure(remote, findings, doctor, board, arguments.seconds)
    if arguments.report:
        print(f"\nPaste this into a bug report:\n\n{findings.report()}\n")
    print(f"Problems found: {findings.problems}." if findings.problems else "No problem found.")
    return 1 if findings.problems else 0


def _measure(
    remote: SerialBoard, findings: Findings, doctor: Doctor, board: Board, seconds: int
) -> None:
    if remote.runtime().name != "MicroPython":
        findings.note("Nothing was measured: that needs MicroPython.")
        return
    measure = Measurements(remote, findings)
    measure.heap()
    measure.entropy()
    if doctor.panel_works:
        measure.frame(board, doctor.panel_address)
    measure.saves()
    measure.sleep(board, seconds)
