"""Checks where a result is to go, before the work of making it."""

from pathlib import Path

from host_sim.errors import UserError


def check_output(path: Path, *suffixes: str) -> None:
    if path.suffix.lower() not in suffixes:
        raise UserError(f"{path}: the name must end in {' or '.join(suffixes)}")
    if path.is_dir():
        raise UserError(f"{path} is a folder")
    if not path.parent.is_dir():
        raise UserError(f"{path}: there is no folder {path.parent}")
