"""Runs on a MicroPython board: makes files own the blocks of the safe place.

Every step is an ordinary littlefs operation, so a power cut leaves each file whole.
"""

import os

import rp2  # type: ignore[import-not-found]
import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ERASE, _BLOCK_COUNT, _BAD_BLOCK = 6, 4, -84
_IS_FOLDER = 0x4000
_SCRATCH = "/blackjack.part"
_COMMITS_TO_MOVE = 40  # enough to fill both blocks of a folder


class _SteeredFlash:
    """littlefs passes over a block that will not erase, so this chooses where it writes."""

    def __init__(self, wanted: range) -> None:
        self.flash = rp2.Flash()
        self.wanted = wanted
        self.was_met = False  # a wanted block has been read
        self.taking: int | None = None  # the only block on offer, whose bytes stay as they are

    def readblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        self.was_met |= block in self.wanted
        self.flash.readblocks(block, buffer, offset)

    def writeblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        if block != self.taking:
            self.flash.writeblocks(block, buffer, offset)

    def ioctl(self, request: int, block: int) -> "int | None":
        if request == _ERASE and (self.taking is not None or block in self.wanted):
            return 0 if block == self.taking else _BAD_BLOCK
        return self.flash.ioctl(request, block)


def block_count() -> "int | None":
    return rp2.Flash().ioctl(_BLOCK_COUNT, 0)


def reserve(folder: str, first: int, count: int) -> None:
    """Raises OSError if the blocks cannot be had. A game that they still hold is not harmed."""
    flash: Any = _SteeredFlash(range(first, first + count))
    files = vfs.VfsLfs2(flash, progsize=256)
    vfs.umount("/")
    try:
        _release(files, folder, flash.wanted)
        if folder[1:] not in [entry[0] for entry in files.ilistdir("/")]:
            files.mkdir(folder)  # first, since it takes a block that it does not yet erase
        _vacate(files, flash, "")
        # Mounted afresh, it knows which blocks have come free. Our files must have no time.
        files = vfs.VfsLfs2(flash, progsize=256, mtime=False)
        _take(files, flash, folder)
    except OSError:
        _release(files, folder, flash.wanted)
        raise
    finally:
        vfs.mount(vfs.VfsLfs2(flash.flash, progsize=256), "/")
        os.chdir("/")


def _release(files: "Any", folder: str, blocks: range) -> None:
    for path in ["%s/%d" % (folder, block) for block in blocks] + [folder, _SCRATCH]:
        _discard(files, path)


def _discard(files: "Any", path: str) -> None:
    try:
        files.remove(path)
    except OSError:
        pass


def _vacate(files: "Any", flash: _SteeredFlash, folder: str) -> None:
    """Moves whatever lies in the wanted blocks, in this folder and those under it."""
    entries = [(folder + "/" + entry[0], entry[1]) for entry in files.ilistdir(folder + "/")]
    for path, kind in entries:
        if kind != _IS_FOLDER:
            _move_entry(files, flash, path)
    _move_entry(files, flash, folder + _SCRATCH)  # for a folder that has no file
    _discard(files, folder + _SCRATCH)
    for path, kind in entries:
        print(".")  # a sign of life
        (_vacate if kind == _IS_FOLDER else _move_data)(files, flash, path)


def _move_entry(files: "Any", flash: _SteeredFlash, path: str) -> None:
    """A folder's block is left only when it is next erased, which each new time brings nearer."""
    for _ in range(_COMMITS_TO_MOVE):
        flash.was_met = False
        try:
            files.stat(path)
        except OSError:
            pass
        if not flash.was_met:
            return
        files.open(path, "ab").close()


def _move_data(files: "Any", flash: _SteeredFlash, path: str) -> None:
    with files.open(path, "rb") as file:
        flash.was_met = False
        while file.read(4096) and not flash.was_met:
            pass
        if not flash.was_met:
            return
        file.seek(0)
        with files.open(_SCRATCH, "wb") as copy:
            while copy.write(file.read(4096)):
                print(".")
    files.rename(_SCRATCH, path)


def _take(files: "Any", flash: _SteeredFlash, folder: str) -> None:
    present = bytearray(4096)
    for block in flash.wanted:
        flash.readblocks(block, present, 0)  # littlefs reads back what it thinks that it wrote
        with files.open("%s/%d" % (folder, block), "wb") as file:
            flash.taking = block
            try:
                file.write(present)
            finally:
                flash.taking = None
