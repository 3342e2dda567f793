"""`flash`: installs the game on whatever is plugged in."""

import contextlib
import os
from argparse import Namespace
from pathlib import Path

from blackjack.board import Board
from host_sim.commands.options import Option, add_board, add_micropython, add_port
from host_sim.device import bundle, discovery, wiring
from host_sim.device.drive import Drive
from host_sim.device.image import IMAGE_WARNING, image_for
from host_sim.device.install import install
from host_sim.device.installed import installed_board
from host_sim.device.pins import panel_answers
from host_sim.device.questions import agrees, has_terminal
from host_sim.device.serial_board import SerialBoard, visit
from host_sim.errors import UserError
from host_sim.text.board_files import changed_board, load_board

EXAMPLE = "--board pico_sh1106"
_IF_WRONG = (
    "If the picture or the buttons are wrong, run: pico-blackjack detect\n"
    "If the screen stays dark, run: pico-blackjack doctor"
)


def add_options(option: Option) -> None:
    add_board(option, "the wiring that the board has, or else pico")
    add_port(option)
    add_micropython(option)
    option("--yes", action="store_true", help="ask nothing, even of a Pico in BOOTSEL mode")


def run(arguments: Namespace) -> None:
    board = load_board(arguments.board) if arguments.board else None
    found = discovery.find_device(arguments.port)
    if found.kind is discovery.Kind.BOOTSEL:
        _flash_image(arguments, board, Path(found.path))
    elif found.kind is discovery.Kind.CIRCUITPY:
        _flash_circuitpython(Path(found.path), board)
    else:
        _flash_micropython(found.path, board, ask=has_terminal() and not arguments.yes)


def _flash_image(arguments: Namespace, board: Board | None, drive: Path) -> None:
    print(f"Found a Pico in BOOTSEL mode at {drive}.\n{IMAGE_WARNING}")
    if not arguments.micropython:
        print(
            "It holds the plain Pico's MicroPython. A Pico W runs that without its LED and radio;\n"
            "for those, give the Pico W's own with --micropython."
        )
    if not arguments.yes:
        if not has_terminal():
            raise UserError("add --yes to put MicroPython and the game on it")
        if not agrees("Put MicroPython and the game on it?", by_default=False):
            raise UserError("nothing was written")
    image = image_for(board or load_board("pico"), arguments.board, arguments.micropython)
    earlier_ports = discovery.port_names()
    # Not write_whole: this drive stores no file, and vanishes with the last block.
    with (drive / "blackjack.uf2").open("wb") as file:
        file.write(image)
        file.flush()
        with contextlib.suppress(OSError):
            os.fsync(file.fileno())
    print("Copied. The Pico restarts into the game by itself.", flush=True)
    if not arguments.yes:
        print("Waiting for it, to check the wiring.", flush=True)
        if port := discovery.await_new_port(earlier_ports):
            _flash_micropython(port, board, ask=True, is_fresh=True)
            return
        print("Its serial port did not appear.")
    print(_IF_WRONG)


def _flash_circuitpython(folder: Path, board: Board | None) -> None:
    drive = Drive(folder)
    runtime = drive.runtime()
    print(f"Found {runtime} at {folder}")
    runtime.require_supported()
    board = board or _wiring_to_keep(drive) or load_board("pico")
    if board.bus == "spi" and board.cs is None and runtime.version < (9, 1):
        raise UserError("an SPI panel without a CS pin needs CircuitPython 9.1 or later")
    install(drive, bundle.for_circuitpython(board, runtime))
    print("CircuitPython restarts by itself. Eject the drive before you unplug it.")


def _flash_micropython(port: str, board: Board | None, ask: bool, is_fresh: bool = False) -> None:
    with visit(port) as remote:
        runtime = remote.runtime()
        print(f"Found {runtime} at {port}")
        runtime.require_supported()
        if runtime.name != "MicroPython":
            raise UserError(
                "CircuitPython is installed through its CIRCUITPY drive; mount it, and give its "
                "folder with --port if it is not found"
            )
        board = board or (None if is_fresh else _wiring_to_keep(remote))
        board = _checked_wiring(remote, board, ask and bool(wiring.header_pins(runtime)))
        install(remote, bundle.for_micropython(board))
    print(f"The game is starting.\n{_IF_WRONG}")


def _wiring_to_keep(target: SerialBoard | Drive) -> Board | None:
    try:
        board = installed_board(target)
    except UserError as error:
        raise UserError(
            f"cannot keep the wiring in the board's {bundle.BOARD_FILE} ({error}); "
            "name the wiring with --board"
        ) from None
    if board:
        print(f"Keeping the board's wiring: {wiring.describe(board)}.")
    return board


def _checked_wiring(remote: SerialBoard, chosen: Board | None, ask: bool) -> Board:
    """The wiring to install. Where it is seen to be wrong, the builder is offered a search."""
    board = chosen or load_board("pico")
    if board.bus == "i2c" and not panel_answers(remote, board):
        print(f"No panel answers on SDA GP{board.sda}, SCL GP{board.scl}.")
        if not ask:
            print("To find the wiring, run: pico-blackjack detect")
    elif chosen or not ask or not wiring.button_is_elsewhere(remote, board):
        return board
    if ask and agrees("Find the wiring now?", by_default=True):
        return changed_board(wiring.find_wiring(remote), LIGHT_SLEEP=board.light_sleep)
    return board
