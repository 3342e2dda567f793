"""`doctor`: says what is wrong with a board."""

from argparse import Namespace

from host_sim.commands.options import Option, add_board, add_port, whole_number
from host_sim.device import discovery
from host_sim.device.doctor import Doctor
from host_sim.device.serial_board import SerialBoard
from host_sim.text.board_files import load_board

EXAMPLE = "--port /dev/ttyACM0"


def add_options(option: Option) -> None:
    add_board(option, "the installed one")
    add_port(option)
    option("--seconds", type=whole_number(0, 600), default=10, help="to echo presses (default: 10)")


def run(arguments: Namespace) -> int:
    board = load_board(arguments.board) if arguments.board else None
    port = discovery.find_serial_port(arguments.port)
    with SerialBoard(port) as serial_board:
        doctor = Doctor(serial_board, board)
        try:
            doctor.examine(arguments.seconds)
        finally:
            serial_board.restart()
    print(f"Problems found: {doctor.problems}." if doctor.problems else "No problem found.")
    return 1 if doctor.problems else 0
