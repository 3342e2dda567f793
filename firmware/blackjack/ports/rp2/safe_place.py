"""Mounts the sectors that a dragged image leaves alone. docs/saves.md says how they are reserved.

The computer sends this file to a board, so it stands alone.
"""

import os

import rp2  # type: ignore[import-not-found]
import vfs

SAFE_FOLDER = "/blackjack_safe"
# A file for each block, named by its number. Listing it as bytes is quicker.
_RESERVING_FOLDER = b"/blackjack_reserved/"
_SAFE_BLOCKS = 16
_BLOCK_BYTES = 4096
_PAGE_BYTES = 256


def reserved_block(for_writing: bool = True) -> int:
    """The first, or 0 unless every one is still reserved: any other may hold a user's file."""
    try:
        entries = os.ilistdir(_RESERVING_FOLDER)  # type: ignore[attr-defined]
        names = [entry[0] for entry in entries if entry[3] == _BLOCK_BYTES]
        # A file that has a time was copied back, and owns some other block. Asking takes 55 ms.
        if for_writing and any(os.stat(_RESERVING_FOLDER + name)[8] for name in names):
            return 0
        return min(map(int, names)) if len(names) == _SAFE_BLOCKS else 0
    except (OSError, ValueError):
        return 0


def leave_safe_place() -> None:
    try:
        vfs.umount(SAFE_FOLDER)
    except OSError:
        pass


def mount_safe_place(for_writing: bool = True) -> bool:
    leave_safe_place()
    first = reserved_block(for_writing)
    if not first:
        return False
    start, length = first * _BLOCK_BYTES, _SAFE_BLOCKS * _BLOCK_BYTES
    try:
        flash = rp2.Flash(start=start, len=length)  # type: ignore[call-arg, unused-ignore]
        files = vfs.VfsLfs2(flash, progsize=_PAGE_BYTES, mtime=False)
    except ValueError:  # the files were copied from a board with a larger flash
        return False
    except OSError:  # it is new, and holds whatever the flash held
        if not for_writing:
            return mount_safe_place()
        vfs.VfsLfs2.mkfs(flash, progsize=_PAGE_BYTES)
        files = vfs.VfsLfs2(flash, progsize=_PAGE_BYTES, mtime=False)
    vfs.mount(files, SAFE_FOLDER)
    return True
