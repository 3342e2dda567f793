"""Joins modules that are always in memory into a few large ones.

Each module costs a board about 3 ms to load and half a kilobyte to keep, whatever it holds. No name
changes: a module joins a group only if each of its names means the same there, or nothing yet. It
leaves a stub that imports its names.
"""

import ast
import re
import symtable
from collections.abc import Collection, Iterator, Mapping
from graphlib import TopologicalSorter

from host_sim.device.packing.program import (
    Program,
    on_the_same_lines,
    rewrite_blocks,
    rewrite_references,
    split_import,
)

Starts = dict[str, list[tuple[int, str]]]  # by group: each module, after the line before its first
Meaning = tuple[str, str]  # a module and a name that it defines; or no name, for the module itself


def link(
    program: Program, stages: Mapping[str, tuple[str, ...]], apart: Collection[str]
) -> tuple[dict[str, str], Starts]:
    """A stage takes its roots, and all that they import at once. It makes one group if it can."""
    linker = _Linker(program, {*apart, *program.whole_modules()})
    for stage, roots in stages.items():
        linker.place(stage, roots)
    return linker.written()


class _Linker:
    def __init__(self, program: Program, apart: set[str]) -> None:
        self._program = program
        self._apart = apart
        self._meanings: dict[str, dict[str, Meaning]] = {}  # of each module's names, and group's
        self._group_of: dict[str, str] = {}  # in the order of loading
        self._stubs: dict[str, str] = {}

    def place(self, stage: str, roots: tuple[str, ...]) -> None:
        """A module goes in no earlier group than what it needs, so groups import in one order."""
        needs, waiting = {}, list(roots)
        while waiting:
            if (module := waiting.pop()) not in needs and module not in self._meanings:
                sources = {source for source, _ in self._imports(module).values()}
                needs[module] = sorted(sources & self._program.trees.keys())
                waiting += needs[module]
        ranks: dict[str, int] = {}
        for module in filter(needs.__contains__, TopologicalSorter(needs).static_order()):
            self._meanings[module] = self._read_meanings(module)
            is_apart = module in self._apart
            rank = max(
                (ranks[each] + (is_apart and each in self._group_of)
                 for each in needs[module] if each in ranks),
                default=0,
            )  # fmt: skip
            while not (is_apart or self._join(module, f"{stage}{rank or ''}")):
                rank += 1
            ranks[module] = rank

    def written(self) -> tuple[dict[str, str], Starts]:
        trees = self._program.trees
        for tree in trees.values():
            rewrite_blocks(tree, self._redirect)
            rewrite_references(tree, self._redirect_route)
        firsts: dict[str, dict[str | None, ast.ImportFrom]] = {}
        for module in {**self._group_of, **trees}:  # a group's modules in their order
            self._merge_imports(module, firsts.setdefault(self._group_of.get(module, module), {}))
        texts = {module: on_the_same_lines(tree) for module, tree in trees.items()}
        starts: Starts = {}
        for module, group in self._group_of.items():
            earlier = texts.get(group, "\n")  # the first line is the preamble's
            starts.setdefault(group, []).append((earlier.count("\n"), module))
            texts[group] = earlier + texts[module]
        return texts | self._stubs, starts

    def _imports(self, module: str) -> dict[str, Meaning]:
        """Each name that a module imports at its top level, and where it is from."""
        found: dict[str, Meaning] = {}
        for statement in self._program.trees[module].body:
            if isinstance(statement, ast.Import):
                found |= {each.asname or each.name: (each.name, "") for each in statement.names}
            elif isinstance(statement, ast.ImportFrom):
                for alias in statement.names:
                    path = f"{statement.module}.{alias.name}"
                    member = (str(statement.module), alias.name)
                    is_module = path in self._program.trees
                    found[alias.asname or alias.name] = (path, "") if is_module else member
        return found

    def _read_meanings(self, module: str) -> dict[str, Meaning]:
        table = symtable.symtable(ast.unparse(self._program.trees[module]), module, "exec")
        meanings = {name: ("builtins", name) for name in _global_names(table)}
        imports = self._imports(module)
        for symbol in table.get_symbols():
            if (name := symbol.get_name()) in imports and not symbol.is_assigned():
                source, member = imports[name]
                meanings[name] = self._meanings.get(source, {}).get(member, imports[name])
            elif symbol.is_assigned() or symbol.is_imported():
                meanings[name] = (module, name)
        return meanings

    def _join(self, module: str, group: str) -> bool:
        ours, theirs = self._meanings[module], self._meanings.setdefault(group, {})
        if any(theirs.get(name, meaning) != meaning for name, meaning in ours.items()):
            return False
        tree = self._program.trees[module]
        for each in tree.body:
            if isinstance(each, ast.Import | ast.ImportFrom):
                each.names = [new for new in each.names if (new.asname or new.name) not in theirs]
        tree.body = [statement for statement in tree.body if getattr(statement, "names", True)]
        theirs |= ours
        self._group_of[module] = group
        own = ", ".join(sorted(name for name in ours if ours[name] == (module, name)))
        self._stubs[module] = f"from {group} import {own}\n" if own else ""
        return True

    def _redirect(self, statement: ast.stmt) -> list[ast.stmt]:
        """Imports each name from the group that holds it. A group stands in for its modules."""
        if not isinstance(statement, ast.ImportFrom):
            return [statement]
        sources = []
        for alias in statement.names:
            module = str(statement.module)
            if group := self._group_of.get(f"{module}.{alias.name}"):
                module, name = group.rsplit(".", 1)
                alias = ast.alias(name, alias.asname or alias.name)
            sources.append((self._group_of.get(module, module), alias))
        return split_import(statement, sources)

    def _redirect_route(self, found: re.Match[str]) -> str:
        """Or the game would load a stub to find a screen that it already holds."""
        group = self._group_of.get(found["module"])
        return group + found["name"] if group and found["name"] else found[0]

    def _merge_imports(self, module: str, first: dict[str | None, ast.ImportFrom]) -> None:
        """Leaves one import from each group, since every statement looks its module up again.

        `first` has those that come earlier in the same file.
        """
        tree = self._program.trees[module]
        other_groups = set(self._group_of.values()) - {self._group_of.get(module)}
        for statement in list(tree.body):
            if not isinstance(statement, ast.Import | ast.ImportFrom):
                return  # any further import may be meant to come after this
            if isinstance(statement, ast.ImportFrom) and statement.module in other_groups:
                earlier = first.setdefault(statement.module, statement)
                if earlier is not statement:
                    earlier.names += statement.names
                    tree.body.remove(statement)


def _global_names(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (symbol.get_name() for symbol in table.get_symbols() if symbol.is_global())
    for child in table.get_children():
        yield from _global_names(child)
