"""The coach's time and memory on the emulated Pico."""

import json

import pytest

from blackjack.coach.advisor import CHART, HI_LO
from blackjack.coach.this_shoe import ShoeValues
from blackjack.core.hand import Hand
from blackjack.core.rules import Rules
from host_sim.dev.bench.watcher import TAP_MS, Watcher
from host_sim.solver.analysis import hand_values
from tests.pico.conftest import boot, last_cards_save, screen

THIS_SHOE = """
import blackjack.coach.strategy  # as the game has already
from blackjack.core.hand import Hand
from blackjack.core.rules import Rules
rules, hand = Rules(%d, True), Hand(%r)
gc.collect()
before = gc.mem_free()
from blackjack.coach.this_shoe import ShoeValues
gc.collect()
code_bytes = before - gc.mem_free()
ballast = [bytearray(4000) for _ in range((gc.mem_free() - 28000) // 4100)]
values = ShoeValues(rules, hand, %d, %r, %r)
long_slices = 0
began = last = time.ticks_ms()
for _ in values.compute():
    now = time.ticks_ms()
    long_slices += now - last > 10
    last = now
answer = [last - began, long_slices, code_bytes, values.values]
"""
ONE_PRESS = """
import sys
from blackjack.coach.advisor import Advisor
from blackjack.coach.strategy import Coach
from blackjack.core.generator import Generator
from blackjack.core.round import Round
from blackjack.core.rules import Rules
from blackjack.core.shoe import Shoe
coach, shoe = Coach(Rules()), Shoe(6, Generator().bits)
shoe.stacked = [28, 24, 29, 8]
game_round = Round(coach.rules, shoe.draw)
coach.advise(game_round.hand, 24, game_round.legal)  # loads the up-card's table
began = time.ticks_us()
cost = Advisor(coach, game_round, shoe, %d, True).cost("P")
took_ms, loaded = time.ticks_diff(time.ticks_us(), began) / 1000, list(sys.modules)
from blackjack.lines import STARTS  # which has the source's name for each module that has moved
answer = [took_ms, cost, [STARTS[name][0][1] if name in STARTS else name for name in loaded]]
"""


def run(program):
    source = f"import gc, json, time\n{program}\nprint('<' + json.dumps(answer) + '>')"
    pico = boot(files={"main.py": source.encode()}, usb=True)
    pico.run_until(lambda: b">" in pico.serial_output)
    printed = pico.serial_output.decode()
    assert "Traceback" not in printed, printed
    return json.loads(printed[printed.index("<") + 1 : printed.index(">")])


@pytest.mark.parametrize(
    ("decks", "hand", "up", "unseen", "limit_ms"),
    [
        (1, (2, 2), 2, [4, 1, 4, 4, 3, 3, 2, 2, 2, 4], 1000),  # few cards, and mostly small ones
        (1, (2, 2), 2, [3, 1, 3, 3, 2, 2, 2, 1, 1, 4], 1000),  # the most that is done twice closely
        (1, (2, 2), 1, [3, 2, 4, 4, 4, 4, 4, 4, 4, 16], 600),
        (8, (2, 2), 1, [31, 30, 32, 32, 32, 32, 32, 32, 32, 128], 600),
        (6, (10, 6), 10, [24, 24, 24, 24, 24, 23, 24, 24, 24, 94], 150),
    ],
)
def test_this_shoe_answers_in_time_in_a_full_heap(decks, hand, up, unseen, limit_ms):
    cards, unseen = [4 * value - 4 for value in hand], [0, *unseen]
    legal = tuple("HSDPR" if hand[0] == hand[1] else "HSDR")
    took_ms, long_slices, code_bytes, values = run(THIS_SHOE % (decks, cards, up, legal, unseen))
    print(f"{took_ms} ms, {long_slices} long slices, {code_bytes} bytes of code")
    on_the_computer = ShoeValues(Rules(decks, True), Hand(cards), up, legal, unseen)
    list(on_the_computer.compute())
    assert values == pytest.approx(on_the_computer.values, abs=1)
    assert took_ms < limit_ms
    assert long_slices <= 5  # the runtime collects that often, in so full a heap
    assert code_bytes < 10_000


def test_about_the_most_that_is_done_exactly_is_in_time_in_a_full_heap():
    question = ([20, 20], 6, tuple("HSDPR"), [0, 1, 2, 0, 1, 1, 0, 1, 1, 1, 1])
    took_ms, long_slices, _, values = run(THIS_SHOE % (1, *question))
    print(f"{took_ms} ms, {long_slices} long slices")
    exact = hand_values(Rules(1, True), [6, 6], 6, (1, 2, 0, 1, 1, 3, 1, 1, 1, 1))
    assert values == pytest.approx({move: 10000 * exact[move] for move in exact}, abs=1)
    assert took_ms < 1100
    assert long_slices <= 20  # collections, and a few slices that are long in themselves


def test_the_longest_hand_from_the_last_cards_fits_the_stack():
    watcher = Watcher(last_cards_save())
    watcher.play("hold:S choose:Odds")
    assert screen(watcher.pico).shows("4 vs 10", "Split")


def test_the_chart_judges_a_press_in_a_few_milliseconds_and_loads_nothing_more():
    took_ms, cost, modules = run(ONE_PRESS % CHART)
    print(f"{took_ms} ms")
    assert (cost, took_ms < 10) == (0, True)
    assert not {"this_shoe", "indices", "reasons"} & {name.split(".")[-1] for name in modules}


def test_a_longer_hand_at_one_deck_is_judged_by_its_cards_in_time():
    one_deck = ONE_PRESS.replace("Rules()", "Rules(1)").replace("Shoe(6", "Shoe(1")
    three_cards = one_deck.replace("[28, 24, 29, 8]", "[0, 5, 4, 9, 6]").replace(
        "coach.advise(game_round.hand, 24,",
        'game_round.play("H")\n' + "coach.advise(game_round.hand, 5,",
    )
    took_ms, cost, modules = run(three_cards.replace('"P"', '"S"') % CHART)
    print(f"{took_ms} ms")
    assert (cost > 0, "blackjack.coach.lines" in modules, took_ms < 500) == (True, True, True)


def test_the_count_judges_a_mistake_while_the_button_is_still_down():
    took_ms, cost, _ = run(ONE_PRESS.replace('"P"', '"H"') % HI_LO)
    print(f"{took_ms} ms")
    assert (cost > 0, took_ms < TAP_MS) == (True, True)
