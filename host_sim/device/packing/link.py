"""Joins modules that are always in memory into a few large ones.

Each module costs a board about 3 ms to load and half a kilobyte to keep, whatever it holds. A
joined module leaves a stub that imports its names.
"""

import ast
import builtins
import itertools
import symtable
from collections.abc import Collection
from graphlib import TopologicalSorter

from host_sim.device.packing.program import on_the_same_lines, rewrite_blocks, split_import, walk

Starts = dict[str, list[tuple[int, str]]]  # by group: each module, after the line before its first
Origin = tuple[str, str]  # a module, and a name that it defines; or no name, for the module itself


def link(
    sources: dict[str, str], groups: dict[str, tuple[str, ...]], apart: Collection[str]
) -> tuple[dict[str, str], Starts]:
    """Each group takes its roots, and all that they import at once but for the modules `apart`."""
    return _Linker(sources, groups, apart).linked()


class _Linker:
    def __init__(
        self, sources: dict[str, str], groups: dict[str, tuple[str, ...]], apart: Collection[str]
    ) -> None:
        self._sources = sources
        self._trees = {name: ast.parse(source) for name, source in sources.items()}
        self._group_of: dict[str, str] = {}  # in the order of loading
        for group, roots in groups.items():
            graph, waiting = {}, list(roots)
            while waiting:
                if (module := waiting.pop()) not in graph:
                    graph[module] = sorted(self._needs(module))
                    waiting += graph[module]
            for module in TopologicalSorter(graph).static_order():
                if module not in apart:
                    self._group_of.setdefault(module, group)
        self._origins = {module: self._top_level(module) for module in self._group_of}
        self._names = self._choose_names()

    def linked(self) -> tuple[dict[str, str], Starts]:
        result = {}
        imported: set[tuple[str, str]] = set()
        first_lines: Starts = {}
        for module in (*self._group_of, *(self._sources.keys() - self._group_of.keys())):
            tree, group = self._trees[module], self._group_of.get(module)
            self._rename_attributes(tree)
            if group:
                self._join(module, group, imported)
                result[module] = self._stub(module, group)
            rewrite_blocks(tree, self._redirect)
            _merge_imports(tree)
            text = on_the_same_lines(tree)
            if group:
                earlier = result.get(group, "")
                first_lines.setdefault(group, []).append((earlier.count("\n"), module))
                result[group] = earlier + text
            else:
                result[module] = text
        return result, first_lines

    def _imports(self, statement: ast.stmt) -> dict[str, Origin]:
        """Each name that a statement imports, and where it is from."""
        if isinstance(statement, ast.Import):
            return {alias.asname or alias.name: (alias.name, "") for alias in statement.names}
        if not isinstance(statement, ast.ImportFrom):
            return {}
        paths = {alias: f"{statement.module}.{alias.name}" for alias in statement.names}
        return {
            alias.asname or alias.name: (
                (path, "") if path in self._sources else (str(statement.module), alias.name)
            )
            for alias, path in paths.items()
        }

    def _needs(self, module: str) -> set[str]:
        imports = (self._imports(statement) for statement in self._trees[module].body)
        return {source for each in imports for source, _ in each.values()} & self._sources.keys()

    def _top_level(self, module: str) -> dict[str, Origin]:
        symbols = symtable.symtable(self._sources[module], module, "exec").get_symbols()
        origins = {
            each.get_name(): (module, each.get_name()) for each in symbols if each.is_assigned()
        }
        for statement in self._trees[module].body:
            origins |= self._imports(statement)
        return origins

    def _resolve(self, origin: Origin) -> Origin:
        """Follows a name that a joined module only passes on."""
        further = self._origins.get(origin[0], {}).get(origin[1], origin)
        return origin if further == origin else self._resolve(further)

    def _choose_names(self) -> dict[Origin, str]:
        """A name keeps its spelling unless another has it. Nothing else is spelt like `_7`."""
        names: dict[Origin, str] = {}
        taken, spares = set(dir(builtins)), (f"_{number}" for number in itertools.count())
        for origins in self._origins.values():
            for name, origin in origins.items():
                if (origin := self._resolve(origin)) not in names:
                    names[origin] = next(spares) if name in taken else name
                    taken.add(name)
        return names

    def _rename_attributes(self, tree: ast.Module) -> None:
        """`sounds` will be a whole group, in which `sounds.WIN` may have another name."""
        modules = {
            name: source
            for node in walk(tree)
            if isinstance(node, ast.stmt)
            for name, (source, member) in self._imports(node).items()
            if not member and source in self._group_of
        }
        for node in walk(tree):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in modules:
                origin = (modules[vars(node.value)["id"]], node.attr)
                node.attr = self._names[self._resolve(origin)]

    def _join(self, module: str, group: str, imported: set[tuple[str, str]]) -> None:
        """Gives a module's names their new spellings, and drops imports that the group has."""
        tree = self._trees[module]
        new = {
            name: self._names[self._resolve(each)] for name, each in self._origins[module].items()
        }
        changed = {name: spelling for name, spelling in new.items() if name != spelling}
        table = symtable.symtable(self._sources[module], module, "exec")
        assert not _inner_names(table) & {*changed, *changed.values()}, f"{module} hides a name"
        for node in walk(tree):
            if isinstance(node, ast.Name):
                node.id = changed.get(node.id, node.id)
        for statement in tree.body:
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                statement.name = new[statement.name]
            elif isinstance(statement, ast.Import | ast.ImportFrom):
                kept = []
                for alias, (name, origin) in zip(
                    statement.names, self._imports(statement).items(), strict=True
                ):
                    source, member = self._resolve(origin)
                    is_here = member and self._group_of.get(source) == group
                    if not is_here and (group, new[name]) not in imported:
                        imported.add((group, new[name]))
                        kept.append(ast.alias(alias.name, new[name]))
                statement.names = kept
        tree.body = [statement for statement in tree.body if getattr(statement, "names", True)]

    def _redirect(self, statement: ast.stmt) -> list[ast.stmt]:
        """Imports each name from the group that it has joined."""
        if not isinstance(statement, ast.ImportFrom):
            return [statement]
        sources = []
        for alias, (name, origin) in zip(
            statement.names, self._imports(statement).items(), strict=True
        ):
            source, member = origin = self._resolve(origin)
            module, theirs = str(statement.module), alias.name
            if source in self._group_of:
                group = self._group_of[source]
                module, theirs = (group, self._names[origin]) if member else group.rsplit(".", 1)
            elif member:
                module, theirs = source, member
            sources.append((module, ast.alias(theirs, None if theirs == name else name)))
        return split_import(statement, sources)

    def _stub(self, module: str, group: str) -> str:
        own = [name for name, origin in self._origins[module].items() if origin[0] == module]
        aliases = ", ".join(
            f"{self._names[module, name]} as {name}" for name in own if name[0] != "_"
        )
        return f"from {group} import {aliases}\n" if aliases else ""


def _inner_names(table: symtable.SymbolTable) -> set[str]:
    """Those bound inside functions and classes."""
    names = set()
    for child in table.get_children():
        names |= {each.get_name() for each in child.get_symbols() if each.is_local()}
        names |= _inner_names(child)
    return names


def _merge_imports(tree: ast.Module) -> None:
    """One statement for each module, since every statement looks its module up again."""
    first: dict[str | None, ast.ImportFrom] = {}
    for statement in list(tree.body):
        if isinstance(statement, ast.ImportFrom):
            earlier = first.setdefault(statement.module, statement)
            if earlier is not statement:
                earlier.names += statement.names
                tree.body.remove(statement)
