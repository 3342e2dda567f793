"""A whole program's syntax trees, and what its modules ask of each other."""

import ast
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from importlib.util import resolve_name

LONGEST_NAME = 10  # the compiler keeps a string this short as a name, and a longer one as an object
# Text that names a module, or something in one: "blackjack.screens.home.title:TitleScreen".
REFERENCE = re.compile(r"(?P<module>blackjack(\.\w+)+)(?P<name>:\w+)?")
_OWN_NAMESPACE = {"globals", "locals", "eval", "exec", "__name__", "__file__", "__getattr__"}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def walk(tree: ast.AST) -> list[ast.AST]:
    """As ast.walk, less the nodes that only say load or store, and three times as fast."""
    nodes = [tree]
    for node in nodes:
        if type(node) is ast.Name or type(node) is ast.Constant:
            continue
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


def rewrite_references(tree: ast.Module, rewrite: Callable[[re.Match[str]], str]) -> None:
    for node in walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = REFERENCE.sub(rewrite, node.value)


def split_import(statement: ast.stmt, sources: list[tuple[str, ast.alias]]) -> list[ast.stmt]:
    """In place of a statement, one for each module that its names now come from."""
    by_module: dict[str, list[ast.alias]] = {}
    for module, alias in sources:
        by_module.setdefault(module, []).append(alias)
    return [
        ast.copy_location(ast.ImportFrom(module, aliases, 0), statement)
        for module, aliases in by_module.items()
    ]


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


def strings(tree: ast.AST) -> list[str]:
    constants = (node.value for node in walk(tree) if isinstance(node, ast.Constant))
    return [value for value in constants if isinstance(value, str)]


def _parse(path: str, source: str) -> ast.Module:
    tree = ast.parse(source, path)
    for node in walk(tree) if "from ." in source else ():
        if isinstance(node, ast.ImportFrom):
            package = path.rpartition("/")[0].replace("/", ".")
            node.module, node.level = (
                resolve_name("." * node.level + (node.module or ""), package),
                0,
            )
    return tree


class Program:
    def __init__(
        self, sources: dict[str, str], public: dict[str, str], outsiders: Collection[str]
    ) -> None:
        """`sources` go by path, and `public` names by module. `outsiders` import from these."""
        self.paths = {module_name(path): path for path in sources}
        self.sources = {module_name(path): source for path, source in sources.items()}
        self.trees = {module_name(path): _parse(path, source) for path, source in sources.items()}
        self.public = public
        self.outsiders = [ast.parse(source) for source in outsiders]

    def public_names(self, module: str) -> set[str]:
        return set(self.public.get(module, "").split())

    def imported_modules(self, node: ast.AST) -> list[ast.alias]:
        """Those of a statement's names that are modules of the program."""
        if isinstance(node, ast.ImportFrom):
            return [alias for alias in node.names if f"{node.module}.{alias.name}" in self.trees]
        return node.names if isinstance(node, ast.Import) else []

    def every_tree(self) -> list[ast.Module]:
        return [*self.trees.values(), *self.outsiders]

    def whole_modules(self) -> set[str]:
        """Those whose names may be listed, computed or bound again. Each needs its own set."""
        whole = set()
        for module, tree in self.trees.items():
            nodes = walk(tree)
            read = {
                node.value
                for node in nodes
                if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load)
                if not node.attr.startswith("__")
            }
            passed = {node.id for node in nodes if isinstance(node, ast.Name) and node not in read}
            for node in nodes:
                match node:
                    case ast.Global():
                        whole.add(module)
                    case ast.Name(name) | ast.FunctionDef(name) if name in _OWN_NAMESPACE:
                        whole.add(module)
                    case ast.Import(aliases):
                        whole.update(alias.name for alias in aliases)
                    case ast.ImportFrom(str(source), [ast.alias("*")]):
                        whole |= {module, source}
                    case ast.ImportFrom(source, aliases):
                        whole.update(
                            f"{source}.{alias.name}"
                            for alias in aliases
                            if (alias.asname or alias.name) in passed
                        )
        return whole & self.trees.keys()

    def reached_names(self) -> dict[str, set[str]]:
        """For each module, the names that something outside it may ask it for."""
        attributes: set[str] = set()
        quoted: set[str] = set()
        imported: dict[str | None, set[str]] = {}
        for tree in self.every_tree():
            for node in walk(tree):
                match node:
                    case ast.Attribute(attr=name):
                        attributes.add(name)
                    case ast.Constant(str(text)) if " " not in text:
                        quoted.update(text.split(":"), re.findall(r"\w+", text))
                    case ast.ImportFrom(module, aliases):
                        imported.setdefault(module, set()).update(alias.name for alias in aliases)
        # A package that knows its own name makes up those of its modules.
        makers = tuple(module for module, source in self.sources.items() if "__name__ +" in source)
        reached = {}
        for module in self.trees:
            names = reached[module] = imported.get(module, set()) | self.public_names(module)
            package, _, last = module.rpartition(".")
            if module in quoted or module.startswith(makers):
                names |= attributes | quoted
            elif last in imported.get(package, ()):  # if it is passed around, it is a whole module
                names |= attributes
        return reached


def _statements(tree: ast.Module) -> Iterator[ast.stmt]:
    return (node for node in walk(tree) if isinstance(node, ast.stmt))


def _first_line(statement: ast.stmt) -> int:
    return min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))


def _without_brackets(statement: ast.stmt, line: str) -> str:
    """`unparse` writes `a, b = (c, d)`, for which a board would make a tuple, and leave garbage."""
    match statement:
        case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_] as values, col_offset=start)):
            return line.encode()[:start].decode() + ", ".join(map(ast.unparse, values))
    return line


def on_the_same_lines(tree: ast.Module) -> str:
    """A statement that took several lines is put on the first of them."""
    dense = ast.unparse(tree).split("\n")
    places = {}
    pairs = zip(_statements(ast.parse("\n".join(dense))), _statements(tree), strict=True)
    for written, original in pairs:
        places[_first_line(written)] = _first_line(original)
        dense[written.lineno - 1] = _without_brackets(written, dense[written.lineno - 1])
    lines: list[str] = []
    for number, line in enumerate(dense, 1):
        if line:
            lines += [""] * (places.get(number, 0) - 1 - len(lines))
            text = line.lstrip(" ")
            lines.append(" " * ((len(line) - len(text)) // 4) + text)
    return "".join(f"{line}\n" for line in lines)
