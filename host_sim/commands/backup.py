"""`backup`: copies a board's game to a file."""

from argparse import Namespace
from pathlib import Path

from host_sim.commands.options import Option, add_port
from host_sim.device import discovery
from host_sim.device.installed import read_game, read_kept_games
from host_sim.device.serial_board import visit
from host_sim.errors import UserError
from host_sim.outputs import check_folder
from host_sim.sim.save_files import check_save, keep_beside, refuse_other_files, replace_save

EXAMPLE = "-o game.sav"


def add_options(option: Option) -> None:
    add_port(option)
    option("-o", "--output", type=Path, required=True, metavar="FILE", help="where to write it")


def run(arguments: Namespace) -> None:
    output = arguments.output
    check_folder(output)
    refuse_other_files(output)
    with visit(discovery.find_serial_port(arguments.port)) as remote:
        remote.runtime().require_supported()
        save, set_aside = read_game(remote), read_kept_games(remote)
    for kept in set_aside:
        print(f"Wrote a game that the board had set aside to {keep_beside(output, 'kept', kept)}.")
    if not save:
        raise UserError("the board has no saved game")
    replace_save(output, check_save(save, "the board's game"))
    print(f"Wrote the board's game to {output}.")
