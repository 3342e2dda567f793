"""Files that the computer writes: checked before the work, and never left half written."""

import errno
import itertools
import os
import shutil
import uuid
from collections.abc import Iterable, Mapping
from pathlib import Path

from blackjack.save.frame import MARK
from host_sim.errors import UserError

SAVE_VERSIONS = range(1, 9)  # control codes, which no text has


def check_output(path: Path, *suffixes: str) -> None:
    """With no suffixes, any name will do."""
    if suffixes and path.suffix.lower() not in suffixes:
        raise UserError(f"{path}: the name must end in {' or '.join(suffixes)}")
    check_folder(path)
    if path.is_file():
        with path.open("rb") as file:
            if file.read(4) in [MARK + bytes([version]) for version in SAVE_VERSIONS]:
                raise UserError(f"{path} holds a saved game, so it was left alone")


def check_folder(path: Path) -> None:
    if path.is_dir():
        raise UserError(f"{path} is a folder")
    if not path.parent.is_dir():
        raise UserError(f"{path}: there is no folder {path.parent}")


def check_distinct(paths_by_option: Mapping[str, Path | None]) -> None:
    """Refuses one file given to two options, under any of its names."""
    given = [(option, path) for option, path in paths_by_option.items() if path]
    for (option, path), (other_option, other) in itertools.combinations(given, 2):
        both_exist = path.exists() and other.exists()
        if path.samefile(other) if both_exist else real_path(path) == real_path(other):
            raise UserError(f"{option} and {other_option} name the same file, {path}")


def real_path(path: Path) -> Path:
    """Like `resolve`, but a loop of links is left for the next use to report as an OSError."""
    return Path(os.path.realpath(path))


def write_whole(path: Path, data: bytes | Iterable[bytes]) -> None:
    """An interruption leaves the old file or the new one. Links and permissions are kept."""
    pieces = [data] if isinstance(data, bytes | bytearray) else data
    try:
        if path.exists() and not path.is_file():  # a pipe or a device, which must not be replaced
            with path.open("wb") as file:
                file.writelines(pieces)
        else:
            _replace(real_path(path), pieces)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _replace(target: Path, pieces: Iterable[bytes]) -> None:
    replacing = os.path.lexists(target)
    if replacing and not os.access(target, os.W_OK):  # a rename would not ask
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    target.parent.mkdir(parents=True, exist_ok=True)
    unfinished = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with unfinished.open("xb") as file:
            if replacing:
                shutil.copymode(target, unfinished)
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)
