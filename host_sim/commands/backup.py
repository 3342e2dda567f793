"""`backup`: copies a board's game to a file."""

from argparse import Namespace
from pathlib import Path

from host_sim.commands.options import Option, add_port
from host_sim.device import discovery
from host_sim.device.installed import read_game
from host_sim.device.serial_board import visit
from host_sim.errors import UserError
from host_sim.outputs import check_output, write_whole
from host_sim.sim.save_files import check_save, refuse_other_files

EXAMPLE = "-o game.sav"


def add_options(option: Option) -> None:
    add_port(option)
    option("-o", "--output", type=Path, required=True, metavar="FILE", help="where to write it")


def run(arguments: Namespace) -> None:
    output = arguments.output
    check_output(output)
    refuse_other_files(output)
    with visit(discovery.find_serial_port(arguments.port)) as remote:
        remote.runtime().require_supported()
        save = read_game(remote)
    if not save:
        raise UserError("the board has no saved game")
    write_whole(output, check_save(save, "the board's game"))
    print(f"Wrote the board's game to {output}.")
