"""Ordinary Python means the same once it is built, or the build for CircuitPython refuses it."""

import re

import pytest

from host_sim.device import bundle
from host_sim.device.packing import build
from host_sim.device.packing.pack import compile_for_circuitpython
from host_sim.device.packing.program import module_name
from host_sim.errors import UserError
from tests.helpers.built import installed

COUNTER = """_last = 0
def add(step):
 global _last, _late
 _late = _last = _last + step
def read():
 return _last, _late"""
# name: (modules, the body of a function that prints). Every module is in memory for good.
ANYWHERE = {
    "f-strings": (
        {"one": 'WORD, WIDTH = "a:b}", 6'},
        "from .one import WIDTH, WORD\nmoney = 5\n"
        "print(f'{{{money:{WIDTH}d}}} {WORD!r} {WORD} {money + WIDTH}', f'plain')",
    ),
    "keywords": (
        {"one": "def pay(money, end, key=0, reverse=0):\n return money + end + key + reverse"},
        "from blackjack.one import pay\nprint('{money}'.format(money=5), dict(end=1), end=' ')\n"
        "print(max((1, 2), key=lambda each: -each), sorted((1, 2), reverse=True), pay(1, end=2))",
    ),
    "arguments": (
        {
            "one": "def pay(money, share=2, *rest):\n isalpha = 7\n"
            " def twice(money=money): return 2 * money\n"
            " return twice(), [share for share in range(share)], (lambda: share)(), isalpha\n"
            "def count(total):\n def add():\n  nonlocal total\n  total += 1\n add()\n"
            " return total\ndef tip(tipped, coins): return tipped - coins"
        },
        "from blackjack.one import count, pay, tip\n"
        "print(pay(5), count(1), tip(**{'coins': 1, 'tipped': 9}))",
    ),
    "a global in each of two modules": (
        {"one": COUNTER, "two": COUNTER},
        "from blackjack import one, two\none.add(1), two.add(10), one.add(2)\n"
        "print(one.read(), two.read(), one._last)",
    ),
    "one name for three things": (
        {
            "one": "_ROWS = [1]\ndef rows():\n return _ROWS, abs(-1)",
            "two": "_ROWS = [2]\ndef abs(number):\n return 7\ndef rows():\n return _ROWS, abs(-1)",
            "three": "from blackjack.one import rows as first\nfrom blackjack.two import rows\n"
            "rows = rows()",
        },
        "from blackjack.three import first, rows\nprint(first(), rows, abs(-1))",
    ),
    "constants": (
        {
            "one": "LOW, HIGH = range(2)\nMINUS = -3\nSHADOWED = 5\nTYPE_CHECKING = False\n"
            "def shadow(SHADOWED: 'Any') -> int:\n return SHADOWED, TYPE_CHECKING",
            "two": "CHANGED = 1\nLOOKED_UP = 7\ndef changed():\n return CHANGED",
        },
        "from blackjack import two\nfrom blackjack.one import HIGH, MINUS, shadow\n"
        "two.CHANGED = 2\n"
        "print(MINUS**2, HIGH.to_bytes(1, 'big'), shadow(9))\n"
        "print(two.changed(), getattr(two, 'LOOKED_UP'))",
    ),
    "attributes from elsewhere": (
        {
            "one": "class Base:\n shade = 0\n def __init__(self, **details):\n  self._size = 1\n"
            "  for name in details: setattr(self, name, details[name])\n"
            " def size(self): return self._size",
            "two": "from blackjack.one import Base\nclass Child(Base):\n bonus_1, bonus_2 = 3, 4\n"
            " def grow(self): self._age = 2\n def ask(self, name): return getattr(self, name, 0)",
        },
        "from blackjack.two import Child\nchild = Child(tint=6)\nchild.grow()\nchild.colour = 5\n"
        "print(child.size(), child.shade, child.tint, child.colour, child.ask('bonus_%d' % 2))\n"
        "print(OSError(5).errno)",
    ),
    "an assertion": ({}, "try:\n assert not print('checked')\nexcept AssertionError:\n pass"),
}
# name: (modules, body, the line of the module `one` that is refused, and the remedy)
NOT_RESPELLED = {
    "a computed attribute": (
        {"one": "class Box:\n bonus_1 = 3\n def ask(self, n):\n"
                "  return getattr(self, 'bonus_%d' % n, 0)"},
        "from blackjack.one import Box\nprint(Box().ask(1))",
        (4, "quote each name whole"),
    ),
    "a computed attribute in a variable": (
        {"one": "class Box:\n def onTap(self): return 1\n"
                "name = 'on' + 'Tap'\nfound = getattr(Box(), name)"},
        "from blackjack.one import found\nprint(found())",
        (4, "quote each name whole"),
    ),
    "a class's name": (
        {
            "one": "class Box:\n def name(self):\n  return type(self).__name__",
            "two": "class Box:\n pass",
        },
        "from blackjack import one, two\nprint(one.Box().name(), two.Box)",
        (3, "write the name as a string"),
    ),
    "a module's names": (
        {"one": "_SIZE = 4\nfound = __name__, globals()['_SI' + 'ZE']"},
        "from blackjack.one import found\nprint(found)",
        (2, "keep the values in a dictionary"),
    ),
    "a star": (
        {"one": "from blackjack.two import *\ndouble = 2 * SIZE", "two": "SIZE = 4"},
        "from blackjack.one import double\nprint(double)",
        (1, "import each name"),
    ),
    "a module by its path": (
        {"one": "import blackjack.two\nfound = getattr(blackjack.two, 'SIZE')", "two": "SIZE = 4"},
        "from blackjack.one import found\nprint(found)",
        (1, "write `from ... import ...`"),
    ),
    "trying for an attribute": (
        {"one": "try:\n found = (1).shade\nexcept AttributeError:\n found = 0"},
        "from blackjack.one import found\nprint(found)",
        (3, "use `hasattr`"),
    ),
    "the runtime's objects": (
        {"one": "\nimport io\ngetvalue = io.StringIO('text').getvalue()"},
        "from blackjack.one import getvalue\nprint(getvalue)",
        (2, "move it to ports/circuit"),
    ),
}  # fmt: skip
RUN = "from blackjack.ports.launcher import launch\nlaunch()"


def firmware(modules, body):
    """The least that the build takes for the game, with these modules imported by its `app`."""
    empty = (*build.PUBLIC_NAMES, *build._NAMESPACES, *build._BASE, *build._CORE, *build._GAME)
    empty += (*build._UNDER_THE_PORT, build._PORT, "blackjack.ports.circuit.port")
    sources = {name.replace(".", "/") + ".py": "" for name in empty if name != "blackjack"}
    sources |= {f"blackjack/{name}.py": source + "\n" for name, source in modules.items()}
    imports = "".join(f"from blackjack import {name} as _{name}  # F401\n" for name in modules)
    body = body.replace("from .", "from ..").replace("\n", "\n ")
    return sources | {
        "blackjack/__init__.py": "",
        "blackjack/ui/app.py": imports,
        "blackjack/ports/launcher.py": f"import blackjack\ndef launch():\n {body}\n",
    }


@pytest.fixture
def output(micropython, tmp_path):
    def run(name, files):
        start = installed(tmp_path / name, files).split("\n")[0]
        return micropython(f"{start}\n{RUN}")

    return run


def as_source(sources):
    return {path: source.encode() for path, source in sources.items()}


@pytest.mark.parametrize("name", ANYWHERE | NOT_RESPELLED)
def test_micropython_runs_it_as_written(name, output):
    sources = firmware(*(ANYWHERE | NOT_RESPELLED)[name][:2])
    built = bundle.pack_for_micropython(build.micropython_build(sources))
    assert output("built", built) == output("source", as_source(sources)) != ""


@pytest.mark.parametrize("name", ANYWHERE)
def test_it_means_the_same_respelled(name, output):
    sources = firmware(*ANYWHERE[name])
    built = {
        path.removesuffix("py") + "mpy": compile_for_circuitpython(module_name(path), source)
        for path, source in build.circuitpython_build(sources).sources.items()
    }
    assert output("built", built) == output("source", as_source(sources))


@pytest.mark.parametrize("name", NOT_RESPELLED)
def test_what_cannot_be_respelled_is_refused_with_its_place_and_a_remedy(name):
    modules, body, (line, remedy) = NOT_RESPELLED[name]
    with pytest.raises(UserError, match=f"^firmware/blackjack/one.py, line {line}: .*; {remedy}"):
        build.circuitpython_build(firmware(modules, body))


def test_assigning_several_names_at_once_leaves_no_garbage(output):
    source = "def turn(a, b):\n a, b = b, a\n c, d, e = a, b, (b)\n return c - d + e"
    body = "import gc\nfrom blackjack.one import turn\nturn(1, 5)\nbefore = gc.mem_alloc()\n"
    body += "print(turn(1, 5), gc.mem_alloc() - before)"
    built = bundle.pack_for_micropython(build.micropython_build(firmware({"one": source}, body)))
    assert output("built", built) == "5 0\n"


def test_a_route_to_a_joined_screen_leads_to_its_group_and_not_to_a_stub():
    source = "class Box:\n route = 'blackjack.one:Box'"
    built = build.micropython_build(firmware({"one": source}, "pass"))
    assert " route = 'blackjack._game:Box'\n" in built["blackjack/_game.py"]


def test_modules_are_joined_and_lose_their_types_and_constants_but_no_method():
    source = '"""Words."""\n_SIZE = 4\nclass Box:\n def unused(self) -> Any:\n  return _SIZE'
    built = build.micropython_build(firmware({"one": source}, "pass"))
    assert built["blackjack/one.py"] == "from blackjack._game import Box\n"
    assert "\nclass Box:\n def unused(self):\n  return 4\n" in built["blackjack/_game.py"]
    assert not re.search(r"Words|\b_SIZE|Any", "".join(built.values()))
