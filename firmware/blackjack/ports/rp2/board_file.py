"""Stores the board's wiring, as an ordinary board file."""

import os

from blackjack.board import Board
from blackjack.ports.rp2.folders import BOARD_FILE


def settings_of(board: Board) -> "dict[str, object]":
    return {name.upper(): value for name, value in board.__dict__.items()}


def store(board: Board, folder: str) -> None:
    """A power cut leaves the old file or the new one, since a rename is a single step."""
    path = folder + BOARD_FILE
    text = "".join(sorted(["%s = %r\n" % setting for setting in settings_of(board).items()]))
    try:
        with open(path) as file:
            if file.read(len(text) + 1) == text:
                return
    except OSError:
        pass
    try:
        with open(path + ".part", "w") as file:
            file.write(text)
        os.rename(path + ".part", path)
    except OSError:
        pass  # the storage is full, as the game will say, or the board has no safe place
