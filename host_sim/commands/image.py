"""`image`: one drag-and-drop file."""

from argparse import Namespace
from pathlib import Path

from host_sim.commands.options import Option, add_board, add_micropython
from host_sim.device.image import IMAGE_WARNING, image_for
from host_sim.outputs import check_distinct, check_output, write_whole
from host_sim.sim.save_files import read_save
from host_sim.text.board_files import load_board

EXAMPLE = "-o blackjack.uf2"


def add_options(option: Option) -> None:
    add_board(option)
    add_micropython(option)
    option("--save", type=Path, metavar="FILE", help="a saved game to build in")
    option("-o", "--output", type=Path, required=True, metavar="OUT.uf2", help="where to write it")


def run(arguments: Namespace) -> None:
    board = load_board(arguments.board or "pico")
    output, firmware = arguments.output, arguments.micropython
    check_output(output, ".uf2")
    check_distinct({"-o": output, "--micropython": firmware, "--save": arguments.save})
    save = read_save(arguments.save) if arguments.save else b""
    write_whole(output, image_for(board, arguments.board, firmware, save))
    print(f"Wrote {output}. Hold BOOTSEL, plug the Pico in, and copy it to the RPI-RP2 drive.")
    print(IMAGE_WARNING)
