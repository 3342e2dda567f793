"""Moves a program's own modules out of their folders, to short names such as `blackjack.c`.

A board keeps a module's name and its path for ever, and looks up each folder on the way to it.
"""

import ast
import re

from host_sim.device.packing.program import (
    REFERENCE,
    Program,
    rewrite_blocks,
    rewrite_references,
    split_import,
    strings,
    walk,
)
from host_sim.device.packing.respelling.names import short_names


def flatten(program: Program, package: str) -> dict[str, str]:
    """Returns the old name of each module that has moved. One that nothing imports is dropped."""
    trees = program.trees
    kept = {
        *program.public,
        *(name for tree in program.outsiders for name in _asked(tree, program)),
    }
    for module, tree in trees.items():
        # A package that knows its own name makes up those of its modules.
        if any(getattr(node, "id", "") == "__name__" for node in walk(tree)):
            kept.update(name for name in trees if name.startswith(module))
    kept = {name for name in trees if any(f"{each}.".startswith(f"{name}.") for each in kept)}
    used = sorted(kept)
    for module in used:
        used += sorted(_asked(trees[module], program).difference(used))
    program.trees = {name: trees[name] for name in used}
    return move_modules(program.trees, package, set(used) - kept)


def move_modules(trees: dict[str, ast.Module], package: str, moving: set[str]) -> dict[str, str]:
    """Renames those in `trees`, and wherever they are named. Returns the old name of each."""
    taken = {getattr(node, "id", "") for node in walk(trees[package])}
    taken.update(name.rpartition(".")[2] for name in trees.keys() - moving)
    # Only the shortest, since each is spelt out in a module's name and again in its path.
    spellings = (name for name in short_names() if len(name) <= 3 and name not in taken)
    new = {name: f"{package}.{next(spellings)}" for name in sorted(moving)}

    def redirect(statement: ast.stmt) -> list[ast.stmt]:
        if not isinstance(statement, ast.ImportFrom):
            return [statement]
        sources = []
        for alias in statement.names:
            module = str(statement.module)
            if moved := new.get(f"{module}.{alias.name}"):
                alias.asname = alias.asname or alias.name
                module, alias.name = moved.split(".")
            sources.append((new.get(module, module), alias))
        return split_import(statement, sources)

    def move(found: re.Match[str]) -> str:
        old = found["module"]
        return found[0].replace(old, new.get(old, old))

    for module in list(trees):
        tree = trees[new.get(module, module)] = trees.pop(module)
        rewrite_blocks(tree, redirect)
        rewrite_references(tree, move)
    return {short: name for name, short in new.items()}


def _asked(tree: ast.Module, program: Program) -> set[str]:
    """The program's modules that this one imports, or names in a string."""
    asked = {found["module"] for text in strings(tree) for found in REFERENCE.finditer(text)}
    for node in walk(tree):
        if isinstance(node, ast.Import):
            asked.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            modules = program.imported_modules(node)
            asked.update(f"{node.module}.{alias.name}" for alias in modules)
            if len(modules) < len(node.names):
                asked.add(str(node.module))
    return asked & program.trees.keys()
