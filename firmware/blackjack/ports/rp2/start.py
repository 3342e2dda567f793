"""Starts the game on the board file's wiring, or on one that the board finds by itself."""

import gc
import sys

from blackjack.board import Board
from blackjack.game.modules import forget_modules
from blackjack.ports.rp2.folders import ROOT, open_game_folder, stored_board
from blackjack.ports.rp2.port import Rp2Port, SetUpWanted
from blackjack.ports.rp2.safe_place import SAFE_FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def start(run: "Callable[[Rp2Port, Board], None]") -> None:
    modules = tuple(sys.modules)
    folder = open_game_folder()
    stored = stored_board()
    board = stored or Board({"SDA": 4, "SCL": 5, "BUTTON_H": 14, "BUTTON_S": 15})
    is_known = bool(stored)
    was_asked, controller = False, board.controller
    while True:
        if was_asked or not (is_known or _has_its_panel(board)):
            found = _set_up(board, is_known, was_asked, controller)
            if found:
                board, is_known = found, True
        forget_modules(modules)
        try:
            run(Rp2Port(board, is_known, not was_asked, folder), board)
            return
        except SetUpWanted as wanted:
            was_asked, controller = True, wanted.args[0] if wanted.args else board.controller
        forget_modules(modules)
        gc.collect()
        folder = open_game_folder()


def _has_its_panel(board: Board) -> bool:
    """Asked gently, since anything could be on those pins."""
    from blackjack.ports.rp2.pins import find_panel

    panel = find_panel((board.sda or 0, board.scl or 0), 0)  # a bus has no capacitor to wait for
    if not panel or panel["SDA"] != board.sda:
        return False
    board.frequency_hz = panel["FREQUENCY_HZ"]
    return True


def _set_up(board: Board, is_known: bool, was_asked: bool, controller: str) -> "Board | None":
    from blackjack.ports.rp2.board_file import store
    from blackjack.ports.rp2.set_up import SetUp

    found = SetUp(board, is_known).run(was_asked, controller)
    if found:
        store(found, ROOT)
        store(found, SAFE_FOLDER)
    return found
