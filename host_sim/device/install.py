"""Makes a board's files match a bundle. It compares hashes, so any run mends an interrupted one."""

import hashlib
import itertools
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Protocol

from host_sim.device.bundle import Files
from host_sim.errors import UserError
from host_sim.progress import progress_bar

_GAME_FOLDER = "blackjack"
_UNFINISHED = "blackjack.part"
_CODE_SUFFIXES = (".py", ".mpy")
_LAUNCHERS = ("blackjack/ports/launcher.py", "blackjack/ports/launcher.mpy")
# The main.py of each earlier release, which is not worth keeping as the board's own.
_EARLIER_START_FILES = ("c1270c162889eb72834f0800b950de1cc20f7d58cfcdd455aa0a9a210016eeda",)
_SPARE_BLOCKS = 4  # for the file being replaced, and the save

Hashes = dict[str, str]  # SHA-256, by path


class Target(Protocol):
    """Paths are relative to the root, with forward slashes."""

    def hashes(self, paths: list[str]) -> Hashes:
        """Of each file that exists at or under these paths."""

    def space(self) -> tuple[int, int]:
        """The size of a block, and how many are free."""

    def write(self, path: str, data: bytes, advance: Callable[[int], None]) -> None: ...

    def rename(self, old: str, new: str) -> None:
        """Replaces `new`, and makes its folders."""

    def remove(self, path: str) -> None: ...

    def prune(self, folder: str) -> None:
        """Removes the empty folders under this one."""

    def sync(self) -> None:
        """Returns once every change is on the board itself."""


def install(target: Target, files: Files) -> None:
    wanted = {path: hashlib.sha256(data).hexdigest() for path, data in files.items()}
    start_file = list(files)[-1]
    rivals = ["code.txt"] if start_file == "code.py" else []  # CircuitPython would run it first
    places = sorted({path.split("/")[0] for path in files})
    present = target.hashes([*places, *rivals, _UNFINISHED])
    _require_folders(files, present)

    ours = (None, wanted[start_file], *_EARLIER_START_FILES)
    others = [path for path in (start_file, *rivals) if present.get(path) not in ours]
    in_folder = [path for path in present if path.startswith(_GAME_FOLDER + "/")]
    if in_folder and not any(_is_landmark(path, files) for path in in_folder):
        others.append(_GAME_FOLDER)
        present = {path: digest for path, digest in present.items() if path not in in_folder}
        in_folder = []
    libraries = _own_libraries(wanted, present)
    changed = [
        path for path in files if present.get(path) != wanted[path] and path not in libraries
    ]
    # A landmark goes first, so that even a half-made folder is known for ours.
    changed.sort(key=lambda path: not _is_landmark(path, files))
    stale = [path for path in in_folder if path not in files and path.endswith(_CODE_SUFFIXES)]
    if _UNFINISHED in present and not changed:
        stale.append(_UNFINISHED)
    _require_space(target, files, [path for path in changed if path not in present], changed)

    for path in libraries.values():
        print(f"Kept the board's own {path}. If the game fails with it, delete it and flash again.")
    for path in others:
        print(f"Kept the board's own {path} as {_keep(target, path)}")
    with progress_bar("Copying", sum(len(files[path]) for path in changed)) as advance:
        for path in changed:
            target.write(_UNFINISHED, files[path], advance)
            target.rename(_UNFINISHED, path)
    for path in stale:  # a .py would hide its .mpy
        target.remove(path)
    target.prune(_GAME_FOLDER)
    target.sync()

    copied = target.hashes(changed)
    if damaged := [path for path in changed if copied.get(path) != wanted[path]]:
        raise UserError(f"{damaged[0]} did not arrive whole; run flash again")
    unchanged = len(files) - len(changed)
    print(f"Copied and verified {len(changed)} files; {unchanged} unchanged; {len(stale)} removed.")


def _is_landmark(path: str, files: Files) -> bool:
    """Whether only this game would have such a file. Anyone's package has an __init__."""
    return path in _LAUNCHERS or (path in files and not path.endswith(_CODE_SUFFIXES))


def _own_libraries(wanted: Hashes, present: Hashes) -> dict[str, str]:
    """The board's own copy of each library, which its other programs may need as it is."""
    return {
        path: theirs
        for path in wanted
        if path.startswith("lib/") and present.get(path) != wanted[path]
        for suffix in reversed(_CODE_SUFFIXES)
        if (theirs := str(PurePosixPath(path).with_suffix(suffix))) in present
    }


def _require_folders(files: Files, present: Hashes) -> None:
    for folder in sorted({str(folder) for path in files for folder in PurePosixPath(path).parents}):
        if folder in present:
            raise UserError(
                f"the board has a file named {folder}, where the game needs a folder; "
                "rename it and run flash again"
            )


def _require_space(target: Target, files: Files, added: list[str], changed: list[str]) -> None:
    if not changed:
        return
    block_bytes, free_blocks = target.space()
    folders = {PurePosixPath(path).parent for path in added}
    blocks = sum(len(files[path]) // block_bytes + 1 for path in added) + 2 * len(folders)
    blocks += max(len(files[path]) for path in changed) // block_bytes + _SPARE_BLOCKS
    if blocks > free_blocks:
        raise UserError(
            f"the game needs {blocks * block_bytes // 1024} kB and the board has "
            f"{free_blocks * block_bytes // 1024} kB free; remove some of its files"
        )


def _keep(target: Target, path: str) -> str:
    names = (f"{path}.kept{number}" for number in itertools.count(1))
    name = next(name for name in names if not target.hashes([name]))
    target.rename(path, name)
    return name
