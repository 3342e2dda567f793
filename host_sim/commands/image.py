"""`image`: one drag-and-drop file."""

from argparse import Namespace
from pathlib import Path

from host_sim.commands.options import Option, add_board, add_micropython
from host_sim.device.image import IMAGE_NOTE, SET_UP_NOTE, firmware_for, game_image
from host_sim.outputs import check_distinct, check_output, write_whole
from host_sim.sim.save_files import read_save
from host_sim.text.board_files import load_board

EXAMPLE = "-o blackjack.uf2"


def add_options(option: Option) -> None:
    add_board(option, "the board finds its own wiring")
    add_micropython(option)
    option("--save", type=Path, metavar="FILE", help="a saved game to build in")
    option("-o", "--output", type=Path, required=True, metavar="OUT.uf2", help="where to write it")


def run(arguments: Namespace) -> None:
    board = load_board(arguments.board) if arguments.board else None
    output, source = arguments.output, arguments.micropython
    check_output(output, ".uf2")
    check_distinct({"-o": output, "--micropython": source, "--save": arguments.save})
    save = read_save(arguments.save) if arguments.save else b""
    firmware = firmware_for(arguments.board, source)
    write_whole(output, game_image(firmware, board, save))
    drive = "RPI-RP2" if firmware.chip == "RP2040" else "RP2350"
    print(f"Wrote {output}. Hold BOOTSEL, plug the Pico in, and copy it to the {drive} drive.")
    print(IMAGE_NOTE)
    if not board:
        print(SET_UP_NOTE)
    if save:
        print(f"The board will play {arguments.save}, and set aside the game that it has.")
    if firmware.chip == "RP2350":
        print(f"It is for a {firmware.name}.")
