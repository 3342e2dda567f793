"""Shortens the names that only one function or one module can see.

A board keeps every name that it has ever loaded, and searches them all whenever it makes a
string. A short name that many modules share costs both only once.
"""

import ast
import builtins
import itertools
import keyword
import string
from collections import Counter
from collections.abc import Iterator

from host_sim.device.packing.program import Program, bound_names, quoted_words, walk

_NAME_FIELDS: dict[type, str] = {
    ast.Name: "id",
    ast.arg: "arg",
    ast.ExceptHandler: "name",
    ast.Attribute: "attr",
    ast.FunctionDef: "name",
    ast.ClassDef: "name",
}
# A compiled module refers to these by number, so they cost no search at all.
_FREE_NAMES = ("key", "end", "sep", "step", "stop", "start", "count", "index", "items", "keys")
_VARIABLES = (ast.Name, ast.arg, ast.ExceptHandler)


def shorten_names(program: Program) -> None:
    nodes = [node for tree in program.every_tree() for node in walk(tree)]
    # A keyword can also arrive in a dictionary.
    keywords: set[object] = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    keywords |= {node.value for node in nodes if isinstance(node, ast.Constant)}
    for module, tree in program.trees.items():
        outer = {*dir(builtins), *bound_names(_outside_functions(tree)), "self"}
        for function in _outside_functions(tree):
            if isinstance(function, ast.FunctionDef):
                is_public = module in program.public and not _is_private(function.name)
                _shorten_locals(function, outer, keywords, is_public)
    _shorten_private_names(program)


def _outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    """Walks a tree, as far as each function but not into it."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, ast.FunctionDef):
            yield from _outside_functions(child)


def _short_names(prefix: str, taken: set[str]) -> Iterator[str]:
    if not prefix:
        yield from (name for name in _FREE_NAMES if name not in taken)
    for length in itertools.count(1):
        for letters in itertools.product(string.ascii_letters, repeat=length):
            name = prefix + "".join(letters)
            if name not in taken and not keyword.iskeyword(name):
                yield name


def _rename(nodes: list[ast.AST], old: list[str], prefix: str, taken: set[str]) -> None:
    new = dict(zip(dict.fromkeys(old), _short_names(prefix, taken), strict=False))
    for node in nodes:
        field = _NAME_FIELDS.get(type(node))
        if field and getattr(node, field) in new:
            setattr(node, field, new[getattr(node, field)])


def _shorten_locals(
    function: ast.FunctionDef, outer: set[str], keywords: set[object], is_public: bool
) -> None:
    nodes = walk(function)
    if any(isinstance(node, ast.Global | ast.Nonlocal | ast.ClassDef) for node in nodes):
        return
    variables: list[ast.AST] = [node for node in nodes if isinstance(node, _VARIABLES)]
    kept = outer | set(bound_names(node for node in nodes if not isinstance(node, _VARIABLES)))
    for node in nodes:
        if isinstance(node, ast.arg) and (is_public or node.arg in keywords):
            kept.add(node.arg)
    # Arguments first: theirs are the only local names that a compiled module holds.
    arguments = [node.arg for node in nodes if isinstance(node, ast.arg)]
    old = [name for name in (*arguments, *bound_names(variables)) if name not in kept]
    _rename(variables, old, "", (_names(variables) | kept) - set(old))


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _names(nodes: list[ast.AST]) -> set[str]:
    names = {getattr(node, _NAME_FIELDS.get(type(node), ""), None) or "" for node in nodes}
    for node in nodes:
        if isinstance(node, ast.alias):
            names |= {node.name, node.asname or ""}
    return names


def _shorten_private_names(program: Program) -> None:
    every = [walk(tree) for tree in program.every_tree()]
    modules_with = Counter(name for nodes in every for name in _names(nodes))
    quoted = {word for tree in program.every_tree() for word in quoted_words(tree)}
    bases = [
        _names([base for node in nodes if isinstance(node, ast.ClassDef) for base in node.bases])
        for nodes in every
    ]
    for place, tree in enumerate(program.trees.values()):
        nodes = every[place]
        kept = set(quoted)
        for node in nodes:
            if isinstance(node, ast.Global | ast.Nonlocal):
                kept.update(node.names)
            elif isinstance(node, ast.keyword) and node.arg:
                kept.add(node.arg)
        attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
        extended_elsewhere = set().union(*bases[:place], *bases[place + 1 :])
        if any(each.name in extended_elsewhere for each in classes):
            # Two modules' short names would meet in one object.
            kept.update(node.attr for node in attributes)
            kept.update(name for each in classes for name in bound_names(_outside_functions(each)))
        stems = tuple(word for word in quoted_words(tree) if word.startswith("_"))  # of getattr's
        defined = bound_names(nodes) + [n.attr for n in attributes if isinstance(n.ctx, ast.Store)]
        old = [
            name
            for name in defined
            if _is_private(name) and modules_with[name] == 1 and name not in kept
            if not name.startswith(stems)
        ]
        _rename(nodes, old, "_", set(modules_with))
