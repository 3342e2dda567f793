"""What `flash` builds from the source behaves as the source does."""

import ast
import re
import sys

import pytest

from blackjack.ports.tracebacks import in_source_lines
from host_sim.device import bundle
from host_sim.device.packing import build
from host_sim.device.runtime import Runtime
from host_sim.errors import UserError
from host_sim.resources import PACKAGE_FOLDER
from host_sim.text.board_files import load_board
from tests.conftest import ROOT
from tests.helpers.built import installed


@pytest.fixture
def on_board(micropython, tmp_path):
    return lambda code: micropython(installed(tmp_path / "mp", bundle.packed_game()) + code)


@pytest.fixture
def on_circuitpython(micropython, tmp_path):
    files = bundle.for_circuitpython(load_board("pico"))
    return lambda code: micropython(installed(tmp_path / "cp", files) + code)


def test_every_module_loads_by_its_own_name_and_can_be_loaded_again(on_board):
    names = [
        path.removesuffix(".py").replace("/", ".")
        for path in build.port_sources("rp2")
        if "__init__" not in path and "/rp2/" not in path  # which need pins
    ]
    assert len(names) > 80
    code = f"""
for name in {names} * 2:
    assert __import__(name, None, None, ("",)).__name__ == name
    del sys.modules[name]
try:
    import blackjack.core.missing
except ImportError:
    print("refused")
"""
    assert on_board(code) == "refused\n"


def test_the_public_names_work_on_a_flashed_board(micropython, on_board, on_circuitpython):
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    example = page.split("## The public interface")[1].split("```python")[1].split("```")[0]
    example += """
from blackjack.core.rules import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Rules
from blackjack.core.cards import VALUES, card_name, make_card
print(HIT, DECLINE, card_name(card=make_card(rank="3", suit="S")), Rules(decks=2).decks)
from blackjack.core.hand import Hand
from blackjack.core.round import IllegalMoveError
shoe = Shoe(decks=2, random_bits=Generator(entropy=b"seed").bits)
shoe.shuffle()
game = Round(rules=Rules(pays_6_to_5=True), draw=shoe.draw, bet=20, bankroll=100)
print(coach.advise(hand=game.hands[0], up_card=0, legal=(HIT, STAND)), Hand(cards=[0, 9]).soft)
try:
    game.play(move=STAND)
    game.play(move=STAND)
except IllegalMoveError as error:
    print(error, game.hand.bet, game.bankroll, game.net, VALUES)
"""
    assert on_board(example) == on_circuitpython(example) == micropython(example)
    rows = re.findall(r"^\| `(blackjack\.[\w.]+)` \|(.*)", page, re.M)
    promised = {module: set(re.findall(r"[ (]`(\w+)", names)) for module, names in rows}
    kept = {module: set(names.split()) for module, names in build.PUBLIC_NAMES.items() if names}
    assert promised == kept


def test_a_subclass_on_circuitpython_meets_no_name_but_the_sources_own(
    micropython, on_circuitpython
):
    code = """
from blackjack.core.rules import CLASSIC
from blackjack.core.round import Round
from blackjack.core.shoe import Shoe
from blackjack.core.generator import Generator
shoe = Shoe(1, Generator().bits)
print(*dir(shoe), *dir(Round(CLASSIC, shoe.draw)))
"""
    plain = {name for name in on_circuitpython(code).split() if name[0] != "_"}
    assert {"draw", "legal"} < plain <= set(micropython(code).split())


TRACEBACK = """
import io, sys
from blackjack.%s import %s as function
try:
    function(None, *[None] * %d)
except TypeError as error:
    sys.print_exception(error, text := io.StringIO())
from blackjack.ports.tracebacks import in_source_lines
print(text.getvalue(), in_source_lines(text.getvalue()))
"""


def line_in(module, function):
    tree = ast.parse((PACKAGE_FOLDER / (module.replace(".", "/") + ".py")).read_text())
    return next(node.body[-1].lineno for node in tree.body if getattr(node, "name", 0) == function)


def test_a_traceback_leads_to_the_module_the_line_and_the_function(on_board, on_circuitpython):
    public = f'File "blackjack.core.cards", line {line_in("core.cards", "card_name")}'
    code = TRACEBACK % ("core.cards", "card_name", 0)
    printed = on_board(code)
    assert public in printed
    assert "in card_name" in printed
    assert public in on_circuitpython(code)
    joined = f'File "blackjack.ui.hardware", line {line_in("ui.hardware", "elapsed_ms")}'
    assert joined in on_board(TRACEBACK % ("ui.hardware", "elapsed_ms", 1))
    moved = f'File "blackjack.game.stop", line {line_in("game.stop", "stars_for")}'
    printed = on_board(TRACEBACK.replace("None, *", "1, *") % ("game.stop", "stars_for", 1))
    assert [moved in each for each in printed.split("Traceback")[1:]] == [False, True]


def test_the_pack_is_a_file_system_to_whoever_asks_and_can_be_mounted_again(on_board):
    code = """
import os
from blackjack.ui.gestures import BOTH
print(os.statvfs("/_")[2], os.listdir("/_"), BOTH)
try:
    os.remove("/_/core/cards.mpy")
except OSError as error:
    print(error.errno)
for name in [name for name in sys.modules if name.startswith("blackjack")]:
    del sys.modules[name]
from blackjack.ui.app import App
print(App.__name__)
"""
    size = len(bundle.packed_game()[bundle.PACK_FILE])
    assert on_board(code).split() == [str(size), "[]", "2", "30", "App"]


def test_ctrl_c_while_a_module_is_looked_up_is_not_taken_for_a_missing_module(on_board):
    code = """
def interrupt_once(data, crc32=blackjack.crc32):
    blackjack.crc32 = crc32
    raise KeyboardInterrupt
blackjack.crc32 = interrupt_once
for _ in range(2):
    try:
        import blackjack.core.shoe
        print("loaded")
    except BaseException as error:
        print(type(error).__name__)
"""
    assert on_board(code).split() == ["KeyboardInterrupt", "loaded"]


def test_a_traceback_from_unjoined_source_names_the_real_module(monkeypatch):
    sources = bundle.respelled_game(False).sources
    lines = type(ast)("lines")
    exec(sources["blackjack/lines.py"], vars(lines))
    monkeypatch.setitem(sys.modules, "blackjack.lines", lines)
    (path,) = (path for path, source in sources.items() if "Sorry, the game crashed" in source)
    printed = in_source_lines(f'  File "/{path}", line 12, in sin')
    assert printed == '  File "blackjack.ports.crash", line 12'


def test_a_board_gets_four_files_in_the_format_of_micropython_1_24():
    files = bundle.for_micropython(load_board("pico"))
    assert len(files) == 4
    assert files["blackjack/__init__.mpy"].startswith(b"M\x06\x00")


@pytest.mark.parametrize(
    ("port", "has", "lacks"),
    [("rp2", "file_store", "journal_store"), ("circuit", "journal_store", "file_store")],
)
def test_each_port_gets_all_that_it_imports_and_no_other_ports_files(port, has, lacks):
    sources = build.port_sources(port)
    assert f"blackjack/save/{has}.py" in sources
    assert f"blackjack/save/{lacks}.py" not in sources
    assert {name.split("/")[2] for name in sources if re.match(r".*ports/.*/", name)} == {port}
    for name, path in sources.items():
        for module in re.findall(r"from (blackjack\.[\w.]+) import", path.read_text("utf-8")):
            stem = module.replace(".", "/")
            found = {f"{stem}.py", f"{stem}/__init__.py"} & sources.keys()
            assert found or name.endswith("launcher.py"), (name, module)


def test_circuitpython_gets_bytecode_only_where_that_is_known_to_run():
    def files(version, machine="Pico with rp2040"):
        return bundle.for_circuitpython(board, Runtime("CircuitPython", version, machine))

    board = load_board("pico")
    assert files((9, 0, 0))["blackjack/ports/launcher.mpy"].startswith(b"C\x06\x00")
    assert b"def launch" in files((11, 0, 0))["blackjack/ports/launcher.py"]
    assert files((10, 2, 1), "Raspberry Pi Pico 2 W with rp2350a") == files((9, 0, 0))
    with pytest.raises(UserError, match="Pico W too little memory"):
        files((9, 2, 9), "Raspberry Pi Pico W with rp2040")


CRASH = """
import gc
from blackjack.board import Board
from blackjack.ports.runner import Runner
from blackjack.ports.rp2.canvas import FramebufCanvas
from blackjack.ui.hardware import Hardware
class Port:
    online, edges, leaks, hoard = True, [], False, [None] * 30000
    flush = mend = set_brightness = light = lambda *_: False
    read = bytes
    def next_edge(self):
        for place in range(len(self.hoard) * self.leaks):  # the heap fills, and stays full
            self.hoard[place] = bytearray(100)
        return self.edges.pop() if self.edges else None
    def log_crash(self, error):
        print(type(error).__name__)
        self.leaks = False
        import blackjack.lines
port, canvas = Port(), FramebufCanvas(False)
port.hardware = Hardware(canvas, port, port.next_edge, int, port, bytes, int, gc.collect)
runner = Runner(port, Board({}))
def picture():
    for _ in range(9):
        runner.step()
    return bytes(canvas.frame())
title, port.leaks = picture(), True
print(picture() != title)
port.hoard.clear()
port.edges = [(0, True, 1000)]
print(picture() == title, "blackjack.lines" in sys.modules)
"""


def test_the_crash_screen_shows_on_a_full_heap_and_the_game_loads_again(on_board):
    assert on_board(CRASH).split() == ["MemoryError", "True", "True", "False"]
