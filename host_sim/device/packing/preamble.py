"""A first line for a large module, which makes it smaller and quicker on a board."""

import ast
from collections import Counter
from collections.abc import Callable, Iterable

from host_sim.device.packing.program import LONGEST_NAME, bound_names, strings, walk

_BUILT_INS = ("abs", "any", "bool", "bytes", "getattr", "int", "len", "max", "min", "sum", "zip")
_ONE_BYTE_NAMES = 127


def with_preamble(source: str, *parts: Callable[[ast.Module], str]) -> str:
    """The module's own first line must be empty."""
    assert source.startswith("\n")
    tree = ast.parse(source)
    return "".join(part(tree) for part in parts) + source


def commonest_names(tree: ast.Module) -> str:
    """Bytecode refers to a name by the order of first mention, and to a late one with two bytes."""
    uses = Counter(node.attr for node in walk(tree) if isinstance(node, ast.Attribute))
    for function in (node for node in walk(tree) if isinstance(node, ast.FunctionDef)):
        nodes = walk(function)
        local = bound_names(nodes[1:])
        uses.update(
            node.id for node in nodes if isinstance(node, ast.Name) and node.id not in local
        )
        uses.update(node.arg for node in nodes if isinstance(node, ast.arg))
    names = [name for name, _ in uses.most_common() if len(name) <= LONGEST_NAME]
    return mentions(names[:_ONE_BYTE_NAMES])


def short_strings(tree: ast.Module) -> str:
    """A short string in a tuple takes 32 bytes, or a third of that if it is a name already."""
    return mentions(sorted({text for text in strings(tree) if len(text) <= LONGEST_NAME}))


def own_built_ins(tree: ast.Module) -> str:
    """Or each use of a built-in would first search all the module's own names."""
    variables = {node.id for node in walk(tree) if isinstance(node, ast.Name)}
    return "".join(f"{name} = {name}; " for name in _BUILT_INS if name in variables)


def mentions(names: Iterable[str]) -> str:
    """Code that never runs, and is there only to make a board learn these names."""
    return "[] and " + " + ".join(["[]", *map(repr, names)]) + "; "


def commonest_new_names(later: Iterable[ast.Module], held: set[str], count: int) -> list[str]:
    """The short attributes that most of these modules use, and that are not yet `held`."""
    uses = Counter(name for tree in later for name in sorted(attributes(tree) - held))
    return [name for name, _ in uses.most_common() if len(name) <= LONGEST_NAME][:count]


def attributes(tree: ast.Module) -> set[str]:
    return {node.attr for node in walk(tree) if isinstance(node, ast.Attribute)}
