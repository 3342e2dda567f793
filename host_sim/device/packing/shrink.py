"""Drops from a whole program what a board does not need."""

import ast

from host_sim.device.packing.constants import inline_constants
from host_sim.device.packing.program import Program, rewrite_blocks, walk

# MicroPython searches the file system before it imports one of these, unless a u comes first.
_EXTENSIBLE = {"array", "binascii", "errno", "io", "machine", "os", "random", "struct", "time"}


def shrink(program: Program, micropython: bool) -> None:
    for tree in program.trees.values():
        rewrite_blocks(tree, _without_types)
    inline_constants(program)
    _drop_unused_methods(program)
    _drop_unused_imports(program)
    if micropython:
        for tree in program.trees.values():
            _import_built_ins_directly(tree)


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


def _drop_unused_methods(program: Program) -> None:
    """Those that only the simulator calls, and those that only say what a subclass must supply."""
    reached = program.reached_names()
    for module, tree in program.trees.items():
        if module == "blackjack":  # the runtime calls the loader's
            continue
        for node in walk(tree):
            if isinstance(node, ast.ClassDef):
                used = [each for each in node.body if not _is_unused(each, reached[module])]
                node.body = used or [ast.copy_location(ast.Pass(), node.body[0])]


def _is_unused(member: ast.stmt, reached: set[str]) -> bool:
    match member:
        case ast.FunctionDef(body=[ast.Raise(ast.Name("NotImplementedError"))]):
            return True
        case ast.FunctionDef(name):
            return name[0] != "_" and name not in reached
    return False


def _drop_unused_imports(program: Program) -> None:
    """One that is there for its effect says so, as it must to ruff, by naming rule F401."""
    reached = program.reached_names()
    for module, tree in program.trees.items():
        used = {node.id for node in walk(tree) if isinstance(node, ast.Name)} | reached[module]
        lines = program.sources[module].splitlines()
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
