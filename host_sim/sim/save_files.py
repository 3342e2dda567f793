"""A game saved on the computer: one whole file, the same that `backup` and the web page use."""

import itertools
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from blackjack.game.profile import Profile
from blackjack.save import codec
from blackjack.save.frame import MARK, NewerSaveError
from host_sim.errors import UserError
from host_sim.outputs import SAVE_VERSIONS, real_path, write_whole
from host_sim.sim.simulator import fresh_entropy

LONGEST_SAVE_BYTES = 4096


def read_save(path: Path) -> bytes:
    """The bytes of a save that `codec.decode` opens. Anything else is a UserError."""
    if path.exists() and not path.is_file():
        raise UserError(f"{path} is not a file")
    return check_save(_read(path), str(path))


def check_save(data: bytes, name: str) -> bytes:
    """As `read_save`, for bytes from elsewhere. The error calls them `name`."""
    try:
        codec.decode(data, bytes)
    except NewerSaveError:
        raise UserError(f"{name} was saved by a newer release; update the game") from None
    except ValueError as error:
        if _was_a_save(data):
            raise UserError(f"{name} is a damaged save ({error})") from None
        raise UserError(f"{name} is not a saved game") from None
    return data


def refuse_other_files(path: Path) -> None:
    """Only a save, however damaged, may be played on or set aside."""
    if not path.exists():
        return
    if not path.is_file():
        raise UserError(f"a saved game needs a file, and {path} is not one")
    if (data := _read(path)) and not _was_a_save(data):
        raise UserError(f"{path} is not a saved game, so it was left alone; name another file")


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LONGEST_SAVE_BYTES + 1)


def _was_a_save(data: bytes) -> bool:
    if data.startswith(MARK) and min(data) <= SAVE_VERSIONS[-1]:  # not a note about sandwiches
        return True
    if not data or len(data) > LONGEST_SAVE_BYTES:
        return False
    # What a failing disk leaves: the first few bytes, or a blank block.
    if MARK.startswith(data) or set(data) in ({0}, {0xFF}):
        return True
    # If only the first bytes are damaged, the checksum holds once they are put back.
    return any(_is_sealed(MARK + bytes([version]) + data[4:]) for version in SAVE_VERSIONS)


def _is_sealed(data: bytes) -> bool:
    try:
        codec.decode(data, bytes)
    except ValueError as error:
        return isinstance(error, NewerSaveError)
    return True


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other simulators off a save. The system lets go if this process dies."""
    target = real_path(path)
    lock = FileLock(target.with_name(f".{target.name}.lock"), blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise UserError(
            f"another simulator is playing {path}; close it, or give this one its own --save"
        ) from None
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows removes no open file
            Path(lock.lock_file).unlink()  # while it is held, so that nobody else's is removed
        lock.release()


def keep_beside(path: Path, kind: str, save: bytes) -> Path:
    """Writes game.replaced1.sav, or the like, unless one of those already holds this save."""
    names = (path.with_stem(f"{path.stem}.{kind}{number}") for number in itertools.count(1))
    kept = next(name for name in names if not name.exists() or _holds(name, save))
    write_whole(kept, save)
    return kept


def _holds(path: Path, save: bytes) -> bool:
    return path.is_file() and _read(path) == save


def replace_save(path: Path, save: bytes) -> None:
    """Keeps any other game that the file holds, and says where."""
    refuse_other_files(path)
    with locked(path):
        if (old := DiskStore(path).read()) not in (b"", save):
            print(f"Kept the game that {path} held as {keep_beside(path, 'replaced', old)}.")
        write_whole(path, save)


@contextmanager
def edited_game(path: Path) -> Iterator[Profile]:
    """The game in a file, or a new one. It is written back only if the block ends well."""
    refuse_other_files(path)
    with locked(path):
        old = DiskStore(path).read()
        profile = Profile(fresh_entropy)
        if old:
            profile = codec.decode(check_save(old, str(path)), fresh_entropy)
        yield profile
        write_whole(path, check_save(codec.encode(profile), "the changed game"))


class DiskStore:
    def __init__(self, path: Path) -> None:
        self.path = real_path(path)

    def read(self) -> bytes:
        with suppress(FileNotFoundError):
            return _read(self.path)
        return b""

    def write(self, data: bytes) -> None:
        write_whole(self.path, data)

    def set_aside(self) -> None:
        names = (Path(f"{self.path}.kept{number}") for number in itertools.count(1))
        kept = self.path.rename(next(name for name in names if not name.exists()))
        print(
            f"{self.path} is not a save that this game can open; it is kept as {kept}",
            file=sys.stderr,
        )


class DeferredStore(DiskStore):
    """For a script, which saves once it has run: one that fails leaves the game as it was."""

    _unwritten = b""

    def read(self) -> bytes:
        return self._unwritten or super().read()

    def write(self, data: bytes) -> None:
        self._unwritten = bytes(data)

    def set_aside(self) -> None:
        try:
            super().set_aside()
        except OSError as error:  # the game would play on unsaved, with nobody to see it say so
            raise UserError(f"{self.path} cannot be opened or moved: {error.strerror}") from None

    def commit(self) -> None:
        if self._unwritten:
            super().write(self._unwritten)
