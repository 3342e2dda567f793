"""A board never frees a name or a short string, and keeps their index in pools that double.

A new pool needs one large piece of heap, which a game that has been played for a while may not
have. So each port makes its last pool at the start, and every name of its build must fit in that.
"""

import builtins
import io
import itertools
import re
from collections.abc import Iterator

from host_sim.dev.bench.rows import Row
from host_sim.device import bundle
from host_sim.device.packing.respelling.names import IN_FLASH
from host_sim.text.board_files import load_board

# Made while the game runs: single characters, the board file's names, and the runtime's own.
_MADE_LATER = 100
_MICROPYTHONS_ROOM, _CIRCUITPYTHONS_ROOM = 2550, 1270
_LEAST_TO_SPARE = 100


def names_in(compiled: bytes) -> list[str]:
    """The table of names that starts a compiled module, its own first, less the runtime's."""
    file = io.BytesIO(compiled[4:])

    def number() -> int:
        value, byte = 0, 0x80
        while byte & 0x80:
            (byte,) = file.read(1)
            value = value << 7 | byte & 0x7F
        return value

    count, _ = number(), number()
    lengths = (number() for _ in range(count))
    return [file.read(length // 2 + 1)[:-1].decode() for length in lengths if not length & 1]


def _modules_in(pack: bytes) -> list[bytes]:
    """packing/pack.py has the format."""
    index = io.BytesIO(pack)
    entries = b"".join(index.read(index.read(1)[0] * 7) for _ in range(16))
    starts = sorted(
        {int.from_bytes(entries[at : at + 3], "little") for at in range(4, len(entries), 7)}
        | {len(pack)}
    )
    return [pack[start:end] for start, end in itertools.pairwise(starts)]


def micropython_names() -> tuple[set[str], int]:
    """Those of every module that the game can load, and how many such modules there are."""
    files = bundle.packed_game()
    compiled = [files["blackjack/__init__.mpy"], *_modules_in(files[bundle.PACK_FILE])]
    modules = {names_in(module)[0]: module for module in compiled}
    # A joined or moved module leaves a stub for the REPL, which the game never loads.
    listed = modules["blackjack.lines"].decode("latin-1")
    stubs = set(re.findall(r"blackjack\.[a-z][\w.]{3,}", listed))  # a short path is no stub
    stubs.discard("blackjack.lines")
    loaded = [modules[name] for name in modules.keys() - stubs]
    return {name for module in loaded for name in names_in(module)}, len(loaded)


def circuitpython_names() -> tuple[set[str], int]:
    files = bundle.for_circuitpython(load_board("pico"))
    modules = [data for path, data in files.items() if path.endswith(".mpy")]
    driver = next(data.decode() for path, data in files.items() if path.startswith("lib/"))
    code = re.sub(r'(?s)""".*?"""|#[^\n]*', "", driver)
    return set(re.findall(r"[a-zA-Z_]\w+", code)).union(*map(names_in, modules)), len(modules)


def name_rows() -> Iterator[Row]:
    in_flash = {*IN_FLASH, *dir(builtins), *dir(str), *dir(list), *dir(dict)}
    for runtime, (names, module_count), room in (
        ("MicroPython", micropython_names(), _MICROPYTHONS_ROOM),
        ("CircuitPython", circuitpython_names(), _CIRCUITPYTHONS_ROOM),
    ):
        count = len(names - in_flash) + module_count + _MADE_LATER  # each module's path is one too
        name = f"Names to spare before {runtime}'s next pool"
        yield Row(name, room - count, "", _LEAST_TO_SPARE, True)
