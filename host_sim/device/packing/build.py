"""Turns the readable source into what a board runs. docs/ports.md describes each step."""

from pathlib import Path

from host_sim.device.packing.constants import loosen_strings
from host_sim.device.packing.flatten import flatten
from host_sim.device.packing.link import Starts, link
from host_sim.device.packing.names import kept_names, members_of_public_classes, shorten_names
from host_sim.device.packing.pack import module_name
from host_sim.device.packing.preamble import with_preamble
from host_sim.device.packing.program import Program, strings
from host_sim.device.packing.shrink import shrink
from host_sim.resources import MAIN_FILE, PACKAGE_FOLDER

# These keep their spellings on a board, as docs/architecture.md promises. So do their arguments.
PUBLIC_NAMES = {
    "blackjack": "",
    "blackjack.coach.strategy": "Coach advise",
    "blackjack.core.cards": "make_card card_name VALUES",
    "blackjack.core.generator": "Generator bits",
    "blackjack.core.hand": "Hand cards total soft bet result",
    "blackjack.core.round": "Round legal play hand hands dealer bankroll net IllegalMoveError",
    "blackjack.core.rules": "Rules CLASSIC HIT STAND DOUBLE SPLIT SURRENDER INSURE DECLINE",
    "blackjack.core.shoe": "Shoe draw shuffle",
}
# What is always in memory, in the three pieces that a board loads: before the title, and after it.
_GROUPS: dict[str, tuple[str, ...]] = {
    "blackjack._base": ("blackjack.ports.runner", "blackjack.ports.crash"),
    "blackjack._core": ("blackjack.core.table", "blackjack.coach.strategy"),
    "blackjack._game": (
        "blackjack.ui.app",
        "blackjack.screens.routes",
        "blackjack.screens.table.table",
    ),
}
# Beside a port's own modules, these touch attributes that the runtime or a board file names.
_EDGES = (
    "blackjack",
    "blackjack.board",
    "blackjack.drivers.i2c_link",
    "blackjack.save.file_store",
)
# What is kept for whoever watches the game from a start file, or reads a traceback at the REPL.
_FOR_DEBUGGING = """
from blackjack.ports.launcher import run
from blackjack.ports.tracebacks import in_source_lines
port.wait, port.hardware.entropy, port.hardware.collect_garbage
"""
_LOADER = Path(__file__).with_name("loader.py")
_PROBES = Path(__file__).parent.with_name("probes")


def port_sources(port: str) -> dict[str, Path]:
    """What the port's files.txt lists, and all that no port's does."""
    listed = {
        listing.parent.name: {
            path
            for pattern in listing.read_text("utf-8").splitlines()
            if pattern and not pattern.startswith("#")
            for path in PACKAGE_FOLDER.glob(pattern)
        }
        for listing in PACKAGE_FOLDER.glob("ports/*/files.txt")
    }
    paths = set(PACKAGE_FOLDER.rglob("*.py")).difference(*listed.values()) | listed[port]
    return dict(
        sorted((path.relative_to(PACKAGE_FOLDER.parent).as_posix(), path) for path in paths)
    )


def built_sources(
    port: str, outsiders: tuple[str, ...] = (), joined: bool = True
) -> dict[str, str]:
    """Whatever main.py, the probes and the source of any further `outsiders` name is kept."""
    paths = port_sources(port)
    sources = {module_name(name): path.read_text("utf-8") for name, path in paths.items()}
    if port == "rp2":
        sources["blackjack"] += _LOADER.read_text("utf-8")
    ours = (path.read_text("utf-8") for path in (MAIN_FILE, *_PROBES.glob("*.py")))
    outsiders += (_FOR_DEBUGGING, *(source for source in ours if "blackjack" in source))
    packages = {module_name(name) for name in paths if name.endswith("__init__.py")}
    own = [name for name in sources if name.startswith(f"blackjack.ports.{port}")]

    program = Program(sources, PUBLIC_NAMES, outsiders)
    shrink(program, micropython=port == "rp2")
    kept, private = kept_names(program, [*own, *_EDGES]), members_of_public_classes(program)
    starts: Starts = {}
    if joined:
        groups = _GROUPS | {"blackjack._base": (f"{own[0]}.port", *_GROUPS["blackjack._base"])}
        # A package must stay one, and the port's own modules need pins even to be imported.
        sources, starts = link(program.written(), groups, [*packages, *own])
        program = Program(sources, PUBLIC_NAMES, outsiders)
    shorten_names(program, kept, private)
    held = {text for group in starts for text in strings(program.trees[group])}
    moved = flatten(program, "blackjack")
    for short, name in moved.items():
        if name not in starts and name not in own:
            loosen_strings(program.trees[short], held)
    sources = program.written()
    sources |= {short: with_preamble(sources[short]) for short in moved if moved[short] in starts}
    starts = {short: starts.get(name, [(0, name)]) for short, name in moved.items()}
    sources["blackjack.lines"] = f"STARTS = {starts!r}\n"
    return {
        name.replace(".", "/") + ("/__init__.py" if name in packages else ".py"): sources[name]
        for name in sorted(sources)
    }
