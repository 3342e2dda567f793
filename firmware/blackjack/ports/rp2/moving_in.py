"""Moves a game from among the ordinary files into the safe place, where it becomes the game.

It comes from an earlier release, or from `image --save`. Nothing is removed until it has been
copied, so after a power cut the next start finishes the job.
"""

import os

from blackjack.save.file_store import FileStore

BLOCKS_FOR_PLAY = 6  # what set-aside games must leave free


def move_in(folder: str, safe_folder: str) -> None:
    for name in sorted(os.listdir(folder)):
        if _is_kept(name) and _has_room(safe_folder):
            _keep(_store(folder, name).read(), safe_folder)
            os.remove(folder + "/" + name)
    present, arrived = _store(safe_folder, "save").read(), _store(folder, "save").read()
    if arrived and arrived != present:
        _keep(present, safe_folder if _has_room(safe_folder) else folder)
        _store(safe_folder, "save").write(arrived)
    os.remove(folder + "/save")
    if "save.recent" in os.listdir(folder):
        os.remove(folder + "/save.recent")


def _is_kept(name: str) -> bool:
    return name.startswith("save.kept") and name.count(".") == 1


def _has_room(folder: str) -> bool:
    return os.statvfs(folder)[3] > BLOCKS_FOR_PLAY


def _store(folder: str, name: str) -> FileStore:
    return FileStore(folder + "/" + name, open, os.rename)


def _keep(save: bytes, folder: str) -> None:
    number = 1
    while save:
        store = _store(folder, "save.kept%d" % number)
        kept = store.read()
        if not kept:
            store.write(save)
        if kept in (b"", save):
            return
        number += 1
