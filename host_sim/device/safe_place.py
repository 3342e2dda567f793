"""Gives a board that has its own MicroPython the place that a dragged image leaves alone.

The place lies inside the file system of every MicroPython that `image` accepts, so a game outlasts
a change from one to another. MicroPython gives that file system all the spare flash, so files must
reserve the sectors: one of 4,096 bytes owns a sector, which littlefs never looks inside. An image
holds their names and leaves out their sectors. Here they are made by answering "bad block" until
littlefs picks the wanted one, once any of the user's files that are in the way have been moved.
"""

from host_sim.device.bundle import BOARD_FILE
from host_sim.device.firmware import first_safe_block
from host_sim.device.installed import (
    DATA_FOLDER,
    RESERVING_FOLDER,
    SAFE_BLOCKS,
    SAFE_FOLDER,
    SAVE_FILE,
    has_safe_place,
    read_game,
)
from host_sim.device.serial_board import BoardError, SerialBoard
from host_sim.device.uf2 import SECTOR_BYTES
from host_sim.errors import UserError


def make_game_safe(remote: SerialBoard) -> str:
    """Returns what to tell the user. The installed game must be one that knows the place."""
    game = read_game(remote)
    try:
        if obstacle := "" if has_safe_place(remote) else _reserve(remote):
            return _stays(obstacle)
        _move_in(remote)
    except BoardError as error:
        return _stays(f"the board's files may leave it no room; {error}")
    if game and read_game(remote) != game:
        raise UserError("the game did not move whole; run backup, and then flash again")
    return "The game and the wiring are in the safe place, which a dragged image leaves alone."


def _stays(reason: str) -> str:
    return (
        f"The game stays among the board's files, since it cannot have a safe place ({reason}).\n"
        "Update it with flash, or run backup before you drag an image."
    )


def _reserve(remote: SerialBoard) -> str:
    """Returns why not, if it could not."""
    remote.load("reserving")
    first = first_safe_block(remote.call("block_count") * SECTOR_BYTES)
    if first is None:
        return "the layout of its flash is not a known one"
    remote.call("reserve", f"/{RESERVING_FOLDER}", first, SAFE_BLOCKS)
    return "" if has_safe_place(remote) else f"other files are in /{RESERVING_FOLDER}"


def _move_in(remote: SerialBoard) -> None:
    copy = f"{SAFE_FOLDER}/{BOARD_FILE}"
    if (wiring := remote.read(BOARD_FILE)) and wiring != remote.read(copy):
        remote.write(f"{copy}.part", wiring, lambda _amount: None)
        remote.rename(f"{copy}.part", copy)
    if remote.read(SAVE_FILE) is not None:
        remote.load_from_port("moving_in")
        remote.call("move_in", f"/{DATA_FOLDER}", f"/{SAFE_FOLDER}")
