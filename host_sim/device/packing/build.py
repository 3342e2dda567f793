"""Turns the readable source into what a board runs. docs/ports.md gives an outline."""

import ast
from pathlib import Path
from typing import NamedTuple

from host_sim.device.packing import shrink
from host_sim.device.packing.arguments import drop_argument_names
from host_sim.device.packing.constants import inline_constants, loosen_strings
from host_sim.device.packing.flatten import flatten, move_modules
from host_sim.device.packing.link import Starts, link
from host_sim.device.packing.preamble import (
    attributes,
    commonest_names,
    commonest_new_names,
    mentions,
    own_built_ins,
    short_strings,
    with_preamble,
)
from host_sim.device.packing.program import Program, bound_names, on_the_same_lines, strings, walk
from host_sim.device.packing.respelling import names
from host_sim.device.packing.respelling.refusals import refuse_unsafe
from host_sim.resources import MAIN_FILE, PACKAGE_FOLDER

Sources = dict[str, str]  # by path, from the package's folder on

# What docs/architecture.md promises. These keep their spellings, and so do their arguments.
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
# What is always in memory, with all that it imports: before the title, and after it.
_BASE = ("blackjack.ports.runner", "blackjack.ports.crash")
# MicroPython's port needs pins even to be imported, so what it stands on is joined without it.
_PORT = "blackjack.ports.rp2.start"
_UNDER_THE_PORT = (
    "blackjack.board",
    "blackjack.drivers.i2c_link",
    "blackjack.drivers.panel",
    "blackjack.save.file_store",
)
_CORE = ("blackjack.core.table", "blackjack.coach.strategy")  # all that a public name needs
_ROUTES = "blackjack.screens.routes"
_GAME = ("blackjack.ui.app", _ROUTES, "blackjack.screens.table.table")
# These are used as `sounds.WIN`, and their names clash with others', which would split a group.
_NAMESPACES = ("blackjack.gfx.art", "blackjack.ui.sounds")
# These keep their paths on MicroPython. The ports load once at most, and a table's path is made up.
_STAYING = ("blackjack.ports.", "blackjack.coach.tables.")
# The table's own names fall just short of a new pool of them, which takes 9 kB in one piece. With
# this many more, the port has the pool made at its first rest, before the heap is in pieces.
_EARLY_NAMES = 250
# These touch attributes that the runtime or a board file names.
_EDGES = (
    "blackjack.ports.circuit",
    "blackjack.ports.launcher",
    "blackjack.board",
    "blackjack.drivers.i2c_link",
)
# What is kept for whoever watches the game from a start file, or reads a traceback at the REPL.
_FOR_DEBUGGING = """
from blackjack.ports.launcher import run
from blackjack.ports.tracebacks import in_source_lines
port.wait, port.hardware.entropy, port.hardware.collect_garbage
"""
# CircuitPython collects only when its heap is full. Without this, modules that load one after
# another lie among each other's garbage, and leave no piece that is large enough for a table.
_COLLECTS = "\n__import__('gc').collect()\n"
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


def read_sources(port: str) -> Sources:
    return {name: path.read_text("utf-8") for name, path in port_sources(port).items()}


def micropython_build(sources: Sources) -> Sources:
    """Every function, class and attribute keeps its name."""
    package = "blackjack/__init__.py"
    program = Program(sources | {package: sources[package] + _LOADER.read_text("utf-8")}, {}, ())
    shrink.drop_types(program)
    constants = inline_constants(program)
    shrink.drop_unused_imports(program)
    shrink.import_built_ins_directly(program)
    drop_argument_names(program, PUBLIC_NAMES)
    stages = {
        "blackjack._base": (*_BASE, *_UNDER_THE_PORT),
        "blackjack._port": (_PORT,),
        "blackjack._core": _CORE,
        "blackjack._game": _GAME,
    }
    apart = [*_packages(program), *_NAMESPACES, "blackjack.ports.rp2.canvas"]
    texts, starts = link(program, stages, apart)
    joined = {module for group in starts.values() for _, module in group}
    for module in joined:  # for the REPL; the game loads no stub, so these cost it no names
        dropped = constants[module]
        public = (name for name in dropped if name[0] != "_" and name != "TYPE_CHECKING")
        texts[module] += "".join(f"{name} = {dropped[name]!r}\n" for name in public)
    resident = [program.trees[module] for module in (*joined, *_NAMESPACES)]
    held = {text for tree in resident for text in (*strings(tree), *attributes(tree))}
    later = {module: ast.parse(texts[module]) for module in sorted(program.trees.keys() - joined)}
    for module in later.keys() - {*_NAMESPACES, "blackjack"}:
        loosen_strings(later[module], held)
    trees = later | {group: ast.parse(texts[group]) for group in starts}
    moving = {module for module in later if not module.startswith(_STAYING)}
    moved = move_modules(trees, "blackjack", moving - {*apart, *program.whole_modules()})
    texts |= {module: on_the_same_lines(tree) for module, tree in trees.items() if tree.body}
    texts |= {module: f"from {short} import *\n" for short, module in moved.items()}  # for the REPL
    held.update(*(bound_names(walk(tree)) for tree in resident))
    texts["blackjack.names"] = mentions(commonest_new_names(later.values(), held, _EARLY_NAMES))
    for group in starts:
        texts[group] = with_preamble(texts[group], commonest_names, own_built_ins)
    # A board looks each name up among all that it holds, so these load sooner ahead of the game.
    ahead = (*(group for group in starts if group.startswith("blackjack._core")), *_NAMESPACES)
    texts[_ROUTES] = f"import {', '.join(ahead)}" + texts[_ROUTES]  # its first line is empty
    starts |= {short: [(0, module)] for short, module in moved.items()}
    return _by_path(texts | _lines_module(starts), program)


class Respelled(NamedTuple):
    sources: Sources
    names: dict[str, str]  # the new spelling of each name and module that has one


def circuitpython_build(sources: Sources, joined: bool = True) -> Respelled:
    ours = (path.read_text("utf-8") for path in (MAIN_FILE, *_PROBES.glob("*.py")))
    outsiders = (_FOR_DEBUGGING, *(source for source in ours if "blackjack" in source))
    program = original = Program(sources, PUBLIC_NAMES, outsiders)
    edges = [module for module in program.trees if module.startswith(_EDGES)]
    shrink.drop_types(program)
    refuse_unsafe(program, edges)
    inline_constants(program)
    shrink.drop_unused_imports(program)
    kept, private = names.kept_names(program, edges), names.members_of_public_classes(program)
    stages = {
        "blackjack._base": ("blackjack.ports.circuit.port", *_BASE),
        "blackjack._core": _CORE,  # the smaller each piece, the less it needs while it loads
        "blackjack._game": _GAME,
    }
    ports = [module for module in program.trees if module.startswith(_EDGES[0])]
    texts, starts = link(program, stages if joined else {}, [*_packages(program), *ports])
    program = Program(_by_path(texts, program), PUBLIC_NAMES, outsiders)
    spellings = names.shorten_names(program, kept, private)
    held = {text for group in starts for text in strings(program.trees[group])}
    moved = flatten(program, "blackjack")
    texts = {}
    for module, tree in program.trees.items():
        if module in moved and moved[module] not in (*starts, *edges):
            loosen_strings(tree, held)
        texts[module] = on_the_same_lines(tree)
        if moved.get(module) in starts:
            texts[module] = with_preamble(texts[module], commonest_names, short_strings)
        if module in moved and moved[module] not in (*starts, *edges):
            texts[module] += _COLLECTS
    texts |= _lines_module({short: starts.get(name, [(0, name)]) for short, name in moved.items()})
    spellings |= {name: short for short, name in moved.items()}
    return Respelled(_by_path(texts, original), spellings)


def _packages(program: Program) -> list[str]:
    return [module for module, path in program.paths.items() if path.endswith("__init__.py")]


def _lines_module(starts: Starts) -> dict[str, str]:
    """What ports/tracebacks.py reads."""
    return {"blackjack.lines": f"STARTS = {starts!r}\n"}


def _by_path(texts: dict[str, str], program: Program) -> Sources:
    return {
        program.paths.get(module, module.replace(".", "/") + ".py"): texts[module]
        for module in sorted(texts)
    }
