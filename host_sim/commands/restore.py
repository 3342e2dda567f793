"""`restore`: puts a saved game on a board."""

import re
from argparse import Namespace
from pathlib import Path

from blackjack import __version__
from host_sim.commands.options import Option, add_port
from host_sim.device import discovery
from host_sim.device.installed import read_game, replace_game
from host_sim.device.serial_board import visit
from host_sim.errors import UserError
from host_sim.sim.save_files import keep_beside, read_save

EXAMPLE = "game.sav"


def add_options(option: Option) -> None:
    option("file", type=Path, metavar="FILE", help="from backup, the simulator or the web page")
    add_port(option)


def run(arguments: Namespace) -> None:
    path = arguments.file
    save = read_save(path)
    with visit(discovery.find_serial_port(arguments.port)) as remote:
        remote.runtime().require_supported()
        # An older release would set the save aside, or put another game in its place.
        if (version := remote.call("game_version")) and _numbers(version) < _numbers(__version__):
            raise UserError(
                f"the board has release {version}, which may not open {path}; "
                "run flash first, which keeps its game"
            )
        replaced = read_game(remote)
        if replaced == save:
            print("The board already has this game.")
            return
        if replaced:
            print(f"Kept the board's own game as {keep_beside(path, 'replaced', replaced)}.")
        replace_game(remote, save)
        if read_game(remote) != save:
            raise UserError("the game did not arrive whole; run restore again")
    print(f"Restored {path}, and verified it.")


def _numbers(version: object) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", str(version))]
