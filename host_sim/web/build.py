"""Puts the runtime, the firmware and the files in page/ together as one HTML file."""

import base64
import gzip
import json
import re
from pathlib import Path

from blackjack import __version__
from host_sim.device.bundle import compile_modules
from host_sim.resources import PACKAGE_FOLDER
from host_sim.sim.pictures import text_pixels
from host_sim.text.board_files import load_board
from host_sim.web.runtime import VERSION

_HOST_FOLDER = Path(__file__).parents[1]
_PAGE_FOLDER = Path(__file__).parent / "page"
_HOST_MODULES = ("__init__.py", "virtual/*.py", "web/__init__.py", "web/board.py")


def build_page(runtime: dict[str, bytes]) -> bytes:
    files = runtime | compile_modules(_sources())
    board = load_board("pico")
    fields = {
        "index": json.dumps([[name, len(data)] for name, data in files.items()]),
        "files": base64.b64encode(gzip.compress(b"".join(files.values()), mtime=0)).decode(),
        "version": __version__,
        "runtime_version": VERSION,
    }
    fillers = {
        "field": fields.__getitem__,
        "file": lambda name: (_PAGE_FOLDER / name).read_text("utf-8"),
        "pin": lambda name: f"GP{getattr(board, name)}",
        "lettering": _lettering,
    }
    template = (_PAGE_FOLDER / "index.html").read_text("utf-8")
    return re.sub(r"{{(\w+) (.+?)}}", lambda slot: fillers[slot[1]](slot[2]), template).encode()


def _sources() -> dict[str, Path]:
    """By the path that each is imported from."""
    paths = {PACKAGE_FOLDER: PACKAGE_FOLDER.rglob("*.py")}
    paths[_HOST_FOLDER] = (path for each in _HOST_MODULES for path in _HOST_FOLDER.glob(each))
    return {
        path.relative_to(folder.parent).as_posix(): path
        for folder in paths
        for path in sorted(paths[folder])
    }


def _lettering(text: str) -> str:
    """A picture of the text in the game's own font."""
    lit = text_pixels(text)
    rows, columns = lit.nonzero()
    rows, columns = rows - rows.min(), columns - columns.min()
    dots = "".join(f"M{x} {y}h1v1h-1z" for y, x in zip(rows, columns, strict=True))
    return (
        f'<svg class="lettering" role="img" aria-label="{text}" '
        f'viewBox="0 0 {columns.max() + 1} {rows.max() + 1}"><path d="{dots}"/></svg>'
    )
