"""Takes the names off arguments that are only ever passed by position.

Bytecode keeps an argument's name only so that a keyword can find it, and no traceback shows one.
"""

import ast
from collections.abc import Collection

from host_sim.device.packing.program import Program, bound_names, strings, walk

# Bytecode has a number for each of these, so a board neither looks them up nor stores them.
_FREE_NAMES = (
    *("isalpha", "isdigit", "islower", "isspace", "isupper", "lstrip", "rstrip", "rfind"),
    *("rindex", "rsplit", "popitem", "readline", "endswith", "startswith", "setdefault"),
)


def drop_argument_names(program: Program, public_modules: Collection[str]) -> None:
    kept = {"self"}
    for tree in program.trees.values():
        kept.update(strings(tree))  # `**` may pass any of these
        kept.update(str(node.arg) for node in walk(tree) if isinstance(node, ast.keyword))
    for module in program.trees.keys() - program.whole_modules() - set(public_modules):
        for node in walk(program.trees[module]):
            if isinstance(node, ast.FunctionDef):
                _rename_arguments(node, kept)


def _rename_arguments(function: ast.FunctionDef, kept: set[str]) -> None:
    nodes = [node for statement in function.body for node in walk(statement)]
    if any(isinstance(node, ast.ClassDef | ast.Nonlocal) for node in nodes):
        return
    variables = [node for node in nodes if isinstance(node, ast.Name)]
    # An inner function, its arguments and an import bind names that are not among those.
    bound_otherwise = set(bound_names(node for node in nodes if not isinstance(node, ast.Name)))
    taken = {node.id for node in variables} | set(bound_names(walk(function)))
    free = (name for name in _FREE_NAMES if name not in taken and name not in kept)
    unnamed = [
        each
        for each in function.args.args
        if each.arg not in kept and each.arg not in bound_otherwise
    ]
    for argument, spelling in zip(unnamed, free, strict=False):
        for node in variables:
            if node.id == argument.arg:
                node.id = spelling
        argument.arg = spelling
