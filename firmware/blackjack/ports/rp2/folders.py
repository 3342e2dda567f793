"""Where a board keeps its game and its wiring."""

import builtins
import os

from blackjack.board import Board
from blackjack.ports.rp2.safe_place import SAFE_FOLDER, mount_safe_place

ROOT = ""
# The crash log, and the game on a board that has no safe place. littlefs rewrites a folder's
# bookkeeping at each save, and this one has little.
DATA_FOLDER = "/blackjack_data"
BOARD_FILE = "/blackjack_board.py"


def open_game_folder() -> str:
    """The safe place, if the board has one. A game that is found outside it moves in."""
    try:
        os.stat(DATA_FOLDER + "/save")
    except OSError:  # the slow part of the check waits for the port's first rest
        return SAFE_FOLDER if mount_safe_place(False) else make_data_folder()
    if mount_safe_place():
        from blackjack.ports.rp2.moving_in import move_in

        try:
            move_in(DATA_FOLDER, SAFE_FOLDER)
            return SAFE_FOLDER
        except OSError:
            pass
    return DATA_FOLDER


def make_data_folder() -> str:
    try:
        os.mkdir(DATA_FOLDER)
    except OSError:
        pass  # it exists, or else saving will fail and say so
    return DATA_FOLDER


def stored_board() -> "Board | None":
    """A board file that was put on the board wins over the copy that outlasts an image."""
    for folder in (ROOT, SAFE_FOLDER):
        settings: dict[str, object] = {}
        try:
            with open(folder + BOARD_FILE) as file:
                # A bare `exec` might see this module's names, so the build would not join it.
                builtins.exec(file.read(), settings)
        except OSError:
            continue
        return Board(settings)
    return None
