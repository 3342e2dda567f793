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
_HOST_MODULES = (
    "__init__.py",
    "virtual/*.py",
    "words/*.py",
    "web/__init__.py",
    "web/board.py",
    "web/words.py",
)


def build_page(runtime: dict[str, bytes], **site_fields: str) -> bytes:
    files = runtime | compile_modules(_sources())
    fields = {
        "index": json.dumps([[name, len(data)] for name, data in files.items()]),
        "files": base64.b64encode(gzip.compress(b"".join(files.values()), mtime=0)).decode(),
        "version": __version__,
        "runtime_version": VERSION,
        # The site has its own of these.
        "sources": "",
        "head": "",
        "network": "uses no network",
        "build_one": fill_in(_PAGE_FOLDER / "build_one.html"),
    }
    return fill_in(_PAGE_FOLDER / "index.html", **fields | site_fields).encode()


def fill_in(template: Path, **fields: str) -> str:
    """Each {{kind name}} becomes a field, a file beside the template, a pin or some lettering."""
    board = load_board("pico")
    fillers = {
        "field": fields.__getitem__,
        "file": lambda name: template.with_name(name).read_text("utf-8"),
        "pin": lambda name: f"GP{getattr(board, name)}",
        "lettering": _lettering,
    }
    text = template.read_text("utf-8")
    return re.sub(r"{{(\w+) (.+?)}}", lambda slot: fillers[slot[1]](slot[2]), text)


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
