"""A short run of the monkey. `make monkey` is the long one."""

from blackjack.core.rules import RULES
from tests.portable.monkey import Monkey


def test_the_monkey_cannot_break_it():
    monkey = Monkey(1).run(25000)
    assert monkey.rounds > 200
    assert monkey.power_cuts > 20
    assert len(monkey.screens) >= 25
    assert len(monkey.choices) == sum(len(rule[3]) for rule in RULES)


def test_nor_on_micropython_with_a_capped_heap(micropython):
    code = "from blackjack.core.rules import RULES
from tests.portable.monkey import Monkey; print(Monkey(2).run(6000).summary())"
    assert micropython(code, heap="400k").strip() == Monkey(2).run(6000).summary()


def test_long_play_leaves_the_heap_a_large_piece_for_a_late_screen(micropython):
    code = "from blackjack.core.rules import RULES
from tests.portable.monkey import Monkey; Monkey(3).run(3000); print(len(bytes(80000)))"
    assert micropython(code, heap="400k").strip() == "80000"


def test_the_heap_does_not_grow(micropython):
    code = "from host_sim.virtual.soak import heap_growth; print(heap_growth(400))"
    assert int(micropython(code, heap="400k")) <= 0
