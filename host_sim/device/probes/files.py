"""Runs on the board: its runtime and its files. Paths are relative to the root."""

import binascii
import os
import sys

_writing: list = []


def runtime() -> tuple:
    return sys.implementation.name, tuple(sys.implementation.version[:3]), os.uname().machine


def hashes(path: str) -> list:
    import hashlib

    try:
        is_folder = os.stat(path)[0] & 0x4000
    except OSError:
        return []
    if is_folder:
        return [pair for name in os.listdir(path) for pair in hashes(path + "/" + name)]
    print(".")  # a sign of life, or a slow board would be taken for a lost one
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while True:
            block = file.read(2048)
            if not block:
                return [(path, binascii.hexlify(digest.digest()).decode())]
            digest.update(block)


def names_in(folder: str) -> list:
    try:
        return os.listdir(folder)
    except OSError:
        return []


def space(folder: str = "/") -> tuple:
    figures = os.statvfs(folder)
    return figures[1], figures[3]


def write(path: str, encoded: bytes, is_first: bool, is_last: bool) -> None:
    if is_first:
        _make_folders(path)
        _writing.append(open(path, "wb"))  # noqa: SIM115
    _writing[-1].write(binascii.a2b_base64(encoded))
    if is_last:
        _writing.pop().close()


def _make_folders(path: str) -> None:
    parts = path.split("/")
    for depth in range(1, len(parts)):
        try:
            os.mkdir("/".join(parts[:depth]))
        except OSError:
            pass


def rename(old: str, new: str) -> None:
    _make_folders(new)
    os.rename(old, new)


def prune(folder: str) -> None:
    for name in os.listdir(folder):
        path = folder + "/" + name
        if os.stat(path)[0] & 0x4000:
            prune(path)
            if not os.listdir(path):
                os.rmdir(path)


def read(path: str, limit: int) -> "bytes | None":
    try:
        with open(path, "rb") as file:
            return binascii.b2a_base64(file.read(limit))
    except OSError as error:
        if error.args[0] == 2:  # ENOENT
            return None
        raise


def game_version() -> "str | None":
    try:
        from blackjack import __version__
    except Exception:  # the game is missing, or broken
        return None
    return __version__
