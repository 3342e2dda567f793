"""`image`: one drag-and-drop file."""

from argparse import Namespace
from pathlib import Path

from host_sim.commands.options import Option, add_board, add_micropython
from host_sim.device.image import IMAGE_WARNING, image_for
from host_sim.errors import UserError
from host_sim.outputs import check_output
from host_sim.text.board_files import load_board

EXAMPLE = "-o blackjack.uf2"


def add_options(option: Option) -> None:
    add_board(option)
    add_micropython(option)
    option("-o", "--output", type=Path, required=True, metavar="OUT.uf2", help="where to write it")


def run(arguments: Namespace) -> None:
    board = load_board(arguments.board or "pico")
    output, firmware = arguments.output, arguments.micropython
    check_output(output, ".uf2")
    if firmware and output.exists() and firmware.exists() and output.samefile(firmware):
        raise UserError(f"{output} is the MicroPython file itself; choose another name")
    output.write_bytes(image_for(board, arguments.board, firmware))
    print(f"Wrote {output}. Hold BOOTSEL, plug the Pico in, and copy it to the RPI-RP2 drive.")
    print(IMAGE_WARNING)
