"""The files that go on a board, by their path there. The file that starts the game is last."""

import importlib.util
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from blackjack.board import Board
from host_sim.errors import UserError
from host_sim.resources import MAIN_FILE, PACKAGE_FOLDER
from host_sim.text.board_files import board_source

Files = dict[str, bytes]

BOARD_FILE = "blackjack_board.py"
_LIBRARY = "adafruit_displayio_ssd1306"
# Parts of the names of modules that a runtime has no use for.
_NOT_FOR_MICROPYTHON = ("ports/cpython", "ports/circuit", "save/journal")
_NOT_FOR_CIRCUITPYTHON = ("ports/cpython", "ports/rp2")


def _sources(left_out: tuple[str, ...]) -> dict[str, Path]:
    paths = {
        path.relative_to(PACKAGE_FOLDER.parent).as_posix(): path
        for path in PACKAGE_FOLDER.rglob("*.py")
    }
    return {
        name: paths[name] for name in sorted(paths) if not any(part in name for part in left_out)
    }


def micropython_sources() -> dict[str, Path]:
    return _sources(_NOT_FOR_MICROPYTHON)


def _compile(name: str, source: Path, scratch: Path) -> bytes:
    short_name = name.removeprefix("blackjack/")  # tracebacks use it, and it stays in memory
    process = mpy_cross.run(
        "-s", short_name, "-o", str(scratch), str(source), stderr=subprocess.PIPE
    )
    _, complaint = process.communicate()
    if process.returncode:
        raise UserError(f"mpy-cross cannot compile {name}: {complaint.decode(errors='replace')}")
    return scratch.read_bytes()


def for_micropython(board: Board) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        files = {
            name.removesuffix(".py") + ".mpy": _compile(name, source, Path(folder) / "out.mpy")
            for name, source in micropython_sources().items()
        }
    return files | {BOARD_FILE: board_source(board).encode(), "main.py": MAIN_FILE.read_bytes()}


def for_circuitpython(board: Board) -> Files:
    """As source: CircuitPython cannot load MicroPython's .mpy files."""
    if board.controller != "ssd1306":
        raise UserError(
            f"on CircuitPython the game drives only the SSD1306; the {board.controller.upper()} "
            "needs MicroPython"
        )
    library = importlib.util.find_spec(_LIBRARY)  # found, not imported: it needs a board
    if not library or not library.origin:
        raise UserError(
            "adafruit-circuitpython-displayio-ssd1306 is missing; install the game again"
        )
    files = {name: source.read_bytes() for name, source in _sources(_NOT_FOR_CIRCUITPYTHON).items()}
    return files | {
        f"lib/{_LIBRARY}.py": Path(library.origin).read_bytes(),
        BOARD_FILE: board_source(board).encode(),
        "code.py": MAIN_FILE.read_bytes(),
    }
