"""What the game keeps on a board: its wiring and its save."""

import contextlib
import errno
import io
import re
from collections.abc import Iterator
from typing import IO, Any, cast

from blackjack.board import Board
from blackjack.ports.rp2.moving_in import BLOCKS_FOR_PLAY
from blackjack.save.file_store import FileStore
from blackjack.save.journal_store import JournalStore
from host_sim.device.bundle import BOARD_FILE
from host_sim.device.drive import Drive
from host_sim.device.serial_board import SerialBoard
from host_sim.text.board_files import read_board

# As in the board's ports/rp2/safe_place.py and folders.py, which only a board can import.
SAFE_FOLDER, RESERVING_FOLDER, SAFE_BLOCKS = "blackjack_safe", "blackjack_reserved", 16
DATA_FOLDER = "blackjack_data"
SAVE_FILE = f"{DATA_FOLDER}/save"


def installed_board(target: SerialBoard | Drive) -> Board | None:
    source = target.read(BOARD_FILE)
    if not source and isinstance(target, SerialBoard) and has_safe_place(target):
        source = target.read(f"{SAFE_FOLDER}/{BOARD_FILE}")
    return read_board(io.BufferedReader(io.BytesIO(source))) if source else None


def has_safe_place(remote: SerialBoard) -> bool:
    """Mounts it too. It is asked afresh each time, since `flash` may have made one."""
    if remote.runtime().name != "MicroPython":
        return False
    remote.load_from_port("safe_place")
    return bool(remote.call("mount_safe_place"))


def game_folder(remote: SerialBoard) -> str:
    """A game outside the safe place is the present one: it moves in when the board next starts."""
    return SAFE_FOLDER if has_safe_place(remote) and not remote.read(SAVE_FILE) else DATA_FOLDER


def read_game(remote: SerialBoard) -> bytes:
    """The whole save, unchecked, or no bytes."""
    if remote.runtime().name == "MicroPython":
        return _file_store(remote, f"{game_folder(remote)}/save").read()
    return JournalStore(read_nvm(remote)).read()


def read_kept_games(remote: SerialBoard) -> list[bytes]:
    """Every game on the board but the present one."""
    if remote.runtime().name != "MicroPython":
        journal = JournalStore(read_nvm(remote))
        journal.read()
        return journal.kept
    present = f"{game_folder(remote)}/save"
    paths = [
        f"{folder}/{name}"
        for folder in [SAFE_FOLDER] * has_safe_place(remote) + [DATA_FOLDER]
        for name in sorted(remote.call("names_in", folder), key=lambda name: (len(name), name))
        if re.fullmatch(r"save(\.kept\d+)?", name)
    ]
    saves = (_file_store(remote, path).read() for path in paths if path != present)
    return list(dict.fromkeys(filter(None, saves)))


def replace_game(remote: SerialBoard, save: bytes) -> None:
    """The caller keeps the game that this replaces. The board does too, while it has room."""
    if remote.runtime().name == "MicroPython":
        folder = game_folder(remote)
        store = _file_store(remote, f"{folder}/save")
        if store.read() and remote.call("space", f"/{folder}")[1] > BLOCKS_FOR_PLAY:
            store.set_aside()
        store.write(save)
    else:
        # Nothing is set aside here: the journal's little room for that is for damaged saves.
        memory = read_nvm(remote)
        journal = JournalStore(memory)
        journal.read()
        journal.write(save)
        remote.call("write_nvm", len(memory), bytes(memory).rstrip(b"\xff"))


def read_nvm(remote: SerialBoard) -> bytearray:
    remote.load("nvm")
    size, used = remote.call("read_nvm")
    return bytearray(used.ljust(size, b"\xff"))


def _file_store(remote: SerialBoard, save_path: str) -> FileStore:
    """The game's own store, running here on the board's files."""

    @contextlib.contextmanager
    def open_file(path: str, mode: str) -> Iterator[IO[bytes]]:
        if mode == "wb":
            yield (file := io.BytesIO())
            remote.write(f"{path}.part", file.getvalue(), lambda _amount: None)
            remote.rename(f"{path}.part", path)
        elif (data := remote.read(path)) is None:
            raise OSError(errno.ENOENT, "no such file")
        else:
            yield io.BytesIO(data)

    return FileStore(save_path, cast(Any, open_file), remote.rename)
