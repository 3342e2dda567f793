"""Shrinks a whole program's source. Every statement stays on its line, for tracebacks."""

import ast
from collections.abc import Collection, Iterator

from host_sim.device.packing.constants import inline_constants
from host_sim.device.packing.names import shorten_names
from host_sim.device.packing.program import Program, rewrite_blocks, walk

# MicroPython searches the file system before it imports one of these, unless a u comes first.
_EXTENSIBLE = {"array", "binascii", "errno", "io", "machine", "os", "random", "struct", "time"}


def shrink(
    sources: dict[str, str], public: Collection[str], outsiders: Collection[str], micropython: bool
) -> dict[str, str]:
    """`sources` go by module name, and `public` modules keep their public names.

    `outsiders` are the sources of other programs that import from this one.
    """
    program = Program(sources, public, outsiders)
    for tree in program.trees.values():
        rewrite_blocks(tree, _without_types)
    inline_constants(program)
    _drop_unused_imports(program, sources)
    shorten_names(program)
    if micropython:
        for tree in program.trees.values():
            _import_built_ins_directly(tree)
    return {name: on_the_same_lines(tree) for name, tree in program.trees.items()}


def _without_types(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        case ast.Expr(ast.Constant()) | ast.Assign([ast.Name("TYPE_CHECKING")]):
            return []
        case ast.If(ast.Name("TYPE_CHECKING")):
            return statement.orelse
        case ast.AnnAssign(target=target, value=value):
            return [ast.copy_location(ast.Assign([target], value), statement)] if value else []
        case ast.FunctionDef():
            statement.returns = None
            for node in walk(statement.args):
                if isinstance(node, ast.arg):
                    node.annotation = None
    return [statement]


def _drop_unused_imports(program: Program, sources: dict[str, str]) -> None:
    """One that is there for its effect says so, as it must to ruff, by naming rule F401."""
    reached = program.reached_names()
    for module, tree in program.trees.items():
        used = {node.id for node in walk(tree) if isinstance(node, ast.Name)} | reached[module]
        lines = sources[module].splitlines()
        for node in walk(tree):
            if isinstance(node, ast.ImportFrom) and "F401" not in lines[node.lineno - 1]:
                node.names = [each for each in node.names if (each.asname or each.name) in used]
        rewrite_blocks(tree, lambda statement: [statement] * bool(getattr(statement, "names", 1)))


def _import_built_ins_directly(tree: ast.Module) -> None:
    for node in walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module in _EXTENSIBLE:
            node.module = f"u{node.module}"
        elif isinstance(node, ast.Import):
            for alias in node.names:
                if alias.name in _EXTENSIBLE:
                    alias.name, alias.asname = f"u{alias.name}", alias.asname or alias.name


def _statements(tree: ast.Module) -> Iterator[ast.stmt]:
    return (node for node in walk(tree) if isinstance(node, ast.stmt))


def _first_line(statement: ast.stmt) -> int:
    return min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))


def on_the_same_lines(tree: ast.Module) -> str:
    """A statement that took several lines is put on the first of them."""
    dense = ast.unparse(tree)
    pairs = zip(_statements(ast.parse(dense)), _statements(tree), strict=True)
    places = {_first_line(written): _first_line(original) for written, original in pairs}
    lines: list[str] = []
    for number, line in enumerate(dense.split("\n"), 1):
        if line:
            lines += [""] * (places.get(number, 0) - 1 - len(lines))
            text = line.lstrip(" ")
            lines.append(" " * ((len(line) - len(text)) // 4) + text)
    return "".join(f"{line}\n" for line in lines)
