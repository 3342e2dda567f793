"""A whole program's syntax trees, and what its modules ask of each other."""

import ast
import re
from collections.abc import Callable, Collection, Iterable


def walk(tree: ast.AST) -> list[ast.AST]:
    """As ast.walk, less the nodes that only say load or store, and three times as fast."""
    nodes = [tree]
    for node in nodes:
        for field in node._fields:
            child = getattr(node, field, None)
            if type(child) is list:
                nodes += [each for each in child if isinstance(each, ast.AST)]
            elif field != "ctx" and isinstance(child, ast.AST):
                nodes.append(child)
    return nodes


def rewrite_blocks(node: ast.AST, rewrite: Callable[[ast.stmt], list[ast.stmt]]) -> None:
    """Replaces every statement by what `rewrite` returns for it."""
    for field in ("body", "orelse", "finalbody", "handlers"):
        block = getattr(node, field, None)
        if block and isinstance(block, list):
            kept = [new for statement in block for new in rewrite(statement)]
            if not kept and not isinstance(node, ast.Module):
                kept = [ast.copy_location(ast.Pass(), block[0])]
            setattr(node, field, kept)
            for statement in kept:
                rewrite_blocks(statement, rewrite)


def bound_names(nodes: Iterable[ast.AST]) -> list[str]:
    """Once for each time that one of these nodes binds a name."""
    names = []
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name):
                names.append(name)
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.ExceptHandler(name=str(name)):
                names.append(name)
            case ast.alias(name, asname):
                names.append(asname or name.split(".")[0])
    return names


def quoted_words(tree: ast.AST) -> set[str]:
    """What `getattr` and its kin could be asked for."""
    return {
        word
        for node in walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for word in re.findall(r"\w+", node.value)
    }


class Program:
    def __init__(
        self, sources: dict[str, str], public: Collection[str], outsiders: Collection[str]
    ) -> None:
        self.trees = {name: ast.parse(source, name) for name, source in sources.items()}
        self.public = public
        self.outsiders = [ast.parse(source) for source in outsiders]
        self._public_names = {
            module: {name for name in bound_names(_own_nodes(self.trees[module])) if name[0] != "_"}
            for module in public
        }

    def every_tree(self) -> list[ast.Module]:
        return [*self.trees.values(), *self.outsiders]

    def reached_names(self) -> dict[str, set[str]]:
        """For each module, the names that something outside it may ask it for."""
        anywhere: set[str] = set()
        imported: dict[str | None, set[str]] = {}
        for tree in self.every_tree():
            for node in walk(tree):
                match node:
                    case ast.Attribute(attr=name):
                        anywhere.add(name)
                    case ast.Constant(str(text)) if " " not in text:
                        anywhere.update(re.findall(r"\w+", text))
                    case ast.ImportFrom(module, aliases):
                        imported.setdefault(module, set()).update(alias.name for alias in aliases)
        return {
            module: anywhere | imported.get(module, set()) | self._public_names.get(module, set())
            for module in self.trees
        }


def _own_nodes(tree: ast.Module) -> Iterable[ast.AST]:
    """What a module defines at its top level, but not what it imports."""
    for statement in tree.body:
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            yield from walk(statement)
        else:
            yield statement
