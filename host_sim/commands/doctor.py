"""`doctor`: says what is wrong with a board."""

from argparse import Namespace

from host_sim.board_files import load_board
from host_sim.device import discovery
from host_sim.device.doctor import Doctor
from host_sim.device.serial_board import SerialBoard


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
