"""Finds state in modules that a board would drop, and so forget, but that CPython keeps."""

import ast
import importlib.util
import inspect
import sys
from functools import cache
from types import FunctionType, ModuleType

from blackjack.screens.routes import RESIDENT, find


def forgotten_state() -> list[str]:
    """Each name in such a module whose value is no longer what loading it gives."""
    resident = _with_imports("blackjack.ui.app", find(RESIDENT)[0])
    found = []
    for name, module in list(sys.modules.items()):
        if name.startswith("blackjack.") and name not in resident and ".ports." not in name:
            assert module.__spec__
            assert module.__spec__.loader
            fresh = importlib.util.module_from_spec(module.__spec__)
            module.__spec__.loader.exec_module(fresh)
            for key, value in vars(module).items():
                first = vars(fresh).get(key)
                is_own = value is not first and key[:2] != "__"
                if is_own and _as_data(value, name) != _as_data(first, name):
                    found.append(f"{name}.{key}")
    return found


@cache
def _with_imports(*names: str) -> set[str]:
    """Those modules, and all that they import as they load."""
    found, waiting = set(), list(names)
    while waiting:
        name = waiting.pop()
        if name.startswith("blackjack.") and name in sys.modules and name not in found:
            found.add(name)
            for node in ast.parse(inspect.getsource(sys.modules[name])).body:
                if isinstance(node, ast.ImportFrom):
                    waiting += [f"{node.module}", *(f"{node.module}.{x.name}" for x in node.names)]
    return found


def _as_data(value: object, module: str) -> object:
    """What can be compared between two loadings of a module."""
    if isinstance(value, ModuleType):
        return None
    if isinstance(value, FunctionType):
        return _as_data(value.__defaults__, module)
    if isinstance(value, type) and value.__module__ != module:
        return value.__qualname__
    if isinstance(value, list | tuple):
        return [_as_data(each, module) for each in value]
    if isinstance(value, dict):
        return {key: _as_data(each, module) for key, each in value.items()}
    if hasattr(value, "__dict__"):
        fields = {key: each for key, each in vars(value).items() if key[:2] != "__"}
        return _as_data(fields, module)
    return type(value) if isinstance(value, property) else value
