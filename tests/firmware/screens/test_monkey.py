"""A short run of the monkey. `make monkey` is the long one."""

import re

import pytest

from blackjack.core.rules import RULES
from host_sim.dev.bench.tour import AT_THE_TABLE, ELSEWHERE, ENTROPY, tour_save
from host_sim.device import bundle
from host_sim.text.script import parse_script
from tests.helpers.built import installed
from tests.portable.monkey import Monkey


def test_the_monkey_cannot_break_it():
    monkey = Monkey(1).run(30000)
    assert monkey.rounds > 200
    assert monkey.power_cuts > 20
    assert len(monkey.screens) >= 25
    assert {"BET-", "-1"} <= monkey.lowered
    assert len(monkey.turned) >= 4, monkey.turned
    assert len(monkey.choices) == sum(len(rule[3]) for rule in RULES)


@pytest.fixture(scope="module")
def flashed(tmp_path_factory):
    """Code that makes MicroPython use the game as it is flashed."""
    return installed(tmp_path_factory.mktemp("flashed"), bundle.packed_game())


def test_nor_on_micropython_with_a_capped_heap(micropython, flashed):
    """With objects of twice the size, and 65 kB for the monkey, it is less than a Pico W has."""
    code = "from tests.portable.monkey import Monkey; print(Monkey(2).run(6000).summary())"
    assert micropython(flashed + code, heap="460k").strip() == Monkey(2).run(6000).summary()


def test_long_play_from_source_leaves_the_heap_a_large_piece_for_a_late_screen(micropython):
    """In twice a Pico's heap, since this interpreter's objects are twice the size."""
    code = "from tests.portable.monkey import Monkey; Monkey(3).run(3000).switch_off()\n"
    code += "print(len(bytes(80000)))"
    assert micropython(code, heap="460k").strip() == "80000"


def test_a_closed_screen_gives_its_memory_back(micropython, flashed):
    """Only the names in a screen's code stay for good."""
    code = f"""
import gc, micropython
from blackjack.board import Board
from blackjack.gfx.canvas import FONT, SMALL
from host_sim.virtual.handheld import Handheld, MemoryStore
steps = {[parse_script(AT_THE_TABLE), parse_script(ELSEWHERE)]}
handheld = Handheld(Board({{}}), lambda: {ENTROPY}, MemoryStore({tour_save()}))
for part in steps:
    handheld.perform(part)
    handheld.app.navigator.drop_modules()
    FONT.forget(), SMALL.forget(), gc.collect()
    print("in_use=%d modules=%d" % (gc.mem_alloc(), len(sys.modules)))
    micropython.qstr_info()
"""
    output = micropython(flashed + code)
    in_use, modules, names = (
        [int(figure) for figure in re.findall(name + r"=(\d+)", output)]
        for name in ("in_use", "modules", "n_total_bytes")
    )
    assert modules[0] == modules[1]
    # This interpreter's objects are twice the size of a Pico's, and the simulator is counted too.
    assert in_use[0] - names[0] < 210_000
    assert in_use[1] - in_use[0] - (names[1] - names[0]) < 10_000


def test_the_heap_does_not_grow(micropython, flashed):
    code = "from host_sim.virtual.soak import heap_growth; print(heap_growth(400))"
    assert int(micropython(flashed + code, heap="400k")) <= 0
