"""`flash`: installs the game on whatever is plugged in."""

import contextlib
import os
from argparse import Namespace
from pathlib import Path

from blackjack.board import Board
from host_sim.commands.options import Option, add_board, add_micropython, add_port
from host_sim.device import bundle, discovery, wiring
from host_sim.device.drive import Drive
from host_sim.device.image import IMAGE_NOTE, SET_UP_NOTE, firmware_for, game_files, game_image
from host_sim.device.install import install
from host_sim.device.installed import installed_board
from host_sim.device.pins import panel_answers
from host_sim.device.questions import agrees, has_terminal
from host_sim.device.runtime import Runtime
from host_sim.device.safe_place import make_game_safe
from host_sim.device.serial_board import SerialBoard, visit
from host_sim.errors import UserError
from host_sim.text.board_files import changed_board, load_board

EXAMPLE = "--board pico_sh1106"
_IF_WRONG = (
    "If the picture or the buttons are wrong, run: pico-blackjack detect\n"
    "If the screen stays dark, run: pico-blackjack doctor"
)
_WEAK_MOMENT = (
    "CircuitPython has room for only one copy of the save. Switch off between moves: a power cut\n"
    "as a move is being saved can lose the game. `pico-blackjack backup` copies it."
)
_SELF_NAMED = {"adafruit macropad": "macropad", "picoboy with": "picoboy"}


def add_options(option: Option) -> None:
    add_board(option, "the wiring that the board has, or else it finds its own")
    add_port(option)
    add_micropython(option)
    option("--yes", action="store_true", help="ask nothing, even of a Pico in BOOTSEL mode")


def run(arguments: Namespace) -> None:
    board = load_board(arguments.board) if arguments.board else None
    found = discovery.find_device(arguments.port)
    if chip := discovery.BOOTSEL_CHIPS.get(found.kind):
        _flash_image(arguments, board, Path(found.path), chip)
    elif found.kind is discovery.Kind.CIRCUITPY:
        _flash_circuitpython(Path(found.path), board)
    else:
        _flash_micropython(found.path, board, ask=has_terminal() and not arguments.yes)


def _flash_image(arguments: Namespace, board: Board | None, drive: Path, chip: str) -> None:
    if chip == "RP2350" and not arguments.micropython:
        raise UserError(
            "this is a Pico 2 in BOOTSEL mode; download its MicroPython from "
            "https://micropython.org/download/RPI_PICO2/ (RPI_PICO2_W with a radio), "
            "and pass it with --micropython"
        )
    print(f"Found a Pico in BOOTSEL mode at {drive}.\n{IMAGE_NOTE}")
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
    firmware = firmware_for(arguments.board, arguments.micropython)
    if firmware.chip != chip:
        raise UserError(
            f"{arguments.micropython} is for a {firmware.name}, but this board's chip is an {chip}"
        )
    image = game_image(firmware, board)
    earlier_ports = discovery.port_names()
    # Not write_whole: this drive stores no file, and vanishes with the last block.
    with (drive / "blackjack.uf2").open("wb") as file:
        file.write(image)
        file.flush()
        with contextlib.suppress(OSError):
            os.fsync(file.fileno())
    print("Copied. The Pico restarts into the game by itself.", flush=True)
    if not board:
        print(SET_UP_NOTE)
    elif not arguments.yes:
        print("Waiting for it, to check the wiring.", flush=True)
        if port := discovery.await_new_port(earlier_ports):
            _flash_micropython(port, board, ask=True)
            return
        print("Its serial port did not appear.")
    print(_IF_WRONG)


def _flash_circuitpython(folder: Path, board: Board | None) -> None:
    drive = Drive(folder)
    runtime = drive.runtime()
    print(f"Found {runtime} at {folder}")
    runtime.require_supported()
    board = board or _wiring_to_keep(drive) or _wiring_by_name(runtime) or load_board("pico")
    if board.bus == "spi" and board.cs is None and runtime.version < (9, 1):
        raise UserError("an SPI panel without a CS pin needs CircuitPython 9.1 or later")
    install(drive, bundle.for_circuitpython(board, runtime))
    print("CircuitPython restarts by itself. Eject the drive before you unplug it.")
    print(_WEAK_MOMENT)


def _flash_micropython(port: str, board: Board | None, ask: bool) -> None:
    with visit(port) as remote:
        runtime = remote.runtime()
        print(f"Found {runtime} at {port}")
        runtime.require_supported()
        if runtime.name != "MicroPython":
            raise UserError(
                "CircuitPython is installed through its CIRCUITPY drive; mount it, and give its "
                "folder with --port if it is not found"
            )
        if board := board or _wiring_to_keep(remote) or _wiring_by_name(runtime):
            board = _checked_wiring(remote, board, ask and bool(wiring.searchable_pins(runtime)))
        install(remote, game_files(board))
        print(make_game_safe(remote))
    print("The game is starting." if board else f"The game is starting. {SET_UP_NOTE}")
    print(_IF_WRONG)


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


def _wiring_by_name(runtime: Runtime) -> Board | None:
    """None for a board whose wiring is its builder's. Any other's own parts may be on any pin."""
    for start, name in _SELF_NAMED.items():
        if runtime.machine.lower().startswith(start):
            print(f"Using the wiring of {name}.")
            return load_board(name)
    if not (runtime.machine.startswith("Raspberry Pi Pico") or wiring.searchable_pins(runtime)):
        raise UserError(
            f"the wiring of {runtime.machine} is not known; name a board file with --board, "
            "or use --board pico for the default wiring"
        )
    return None


def _checked_wiring(remote: SerialBoard, board: Board, ask: bool) -> Board:
    """The wiring to install. Where it is seen to be wrong, the builder is offered a search."""
    if board.bus == "i2c" and not panel_answers(remote, board):
        print(f"No panel answers on SDA GP{board.sda}, SCL GP{board.scl}.")
        if not ask:
            print("To find the wiring, run: pico-blackjack detect")
        elif agrees("Find the wiring now?", by_default=True):
            return changed_board(wiring.find_wiring(remote), LIGHT_SLEEP=board.light_sleep)
    return board
