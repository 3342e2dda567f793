"""`flash`: installs the game on whatever is plugged in."""

import sys
from argparse import Namespace
from pathlib import Path

from blackjack.board import Board
from host_sim.commands.options import Option, add_board, add_micropython, add_port
from host_sim.device import bundle, discovery
from host_sim.device.drive import Drive
from host_sim.device.image import IMAGE_WARNING, image_for
from host_sim.device.install import install
from host_sim.device.serial_board import SerialBoard
from host_sim.errors import UserError
from host_sim.text.board_files import load_board

EXAMPLE = "--board pico_sh1106"


def add_options(option: Option) -> None:
    add_board(option)
    add_port(option)
    add_micropython(option)
    option("--yes", action="store_true", help="put the image on a Pico in BOOTSEL mode unasked")


def run(arguments: Namespace) -> None:
    board = load_board(arguments.board or "pico")
    found = discovery.find_device(arguments.port)
    if found.kind is discovery.Kind.BOOTSEL:
        _offer_image(arguments, board, Path(found.path))
    elif found.kind is discovery.Kind.CIRCUITPY:
        drive = Drive(Path(found.path))
        runtime = drive.runtime()
        print(f"Found {runtime} at {found.path}")
        runtime.require_supported()
        if board.bus == "spi" and board.cs is None and runtime.version < (9, 1):
            raise UserError("an SPI panel without a CS pin needs CircuitPython 9.1 or later")
        install(drive, bundle.for_circuitpython(board))
        print("CircuitPython restarts by itself. Eject the drive before you unplug it.")
    else:
        files = bundle.for_micropython(board)
        with SerialBoard(found.path) as serial_board:
            runtime = serial_board.runtime()
            print(f"Found {runtime} at {found.path}")
            runtime.require_supported()
            if runtime.name != "MicroPython":
                raise UserError(
                    "CircuitPython is installed through its drive: use --port CIRCUITPY_PATH"
                )
            install(serial_board, files)
            serial_board.restart()
        print("The game is starting. If the screen stays dark, run: pico-blackjack doctor")


def _offer_image(arguments: Namespace, board: Board, drive: Path) -> None:
    print(f"Found a Pico in BOOTSEL mode at {drive}.\n{IMAGE_WARNING}")
    if not arguments.yes:
        if not sys.stdin.isatty():
            raise UserError("add --yes to put MicroPython and the game on it")
        try:
            answer = input("Put MicroPython and the game on it? [y/N] ")
        except EOFError:
            answer = ""
        if answer.strip().lower() not in ("y", "yes"):
            raise UserError("nothing was written")
    (drive / "blackjack.uf2").write_bytes(image_for(board, arguments.board, arguments.micropython))
    print("Copied. The Pico restarts into the game by itself.")
