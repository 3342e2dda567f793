"""The this-shoe coach's time and memory on the emulated Pico."""

import json

import pytest

from blackjack.coach.this_shoe import ShoeValues
from blackjack.core.hand import Hand
from blackjack.core.rules import Rules
from tests.pico.conftest import boot

PROGRAM = """
import gc, json, time
from blackjack.core.hand import Hand
from blackjack.core.rules import Rules
rules, hand = Rules(%d, True, resplit_aces=True), Hand(%r)
gc.collect()
before = gc.mem_free()
from blackjack.coach.this_shoe import ShoeValues
gc.collect()
code_bytes = before - gc.mem_free()
ballast = []
while gc.mem_free() > %d:
    ballast.append(bytearray(2000))
values = ShoeValues(rules, hand, %d, %r, %r)
began = last = time.ticks_us()
longest = 0
for _ in values.compute():
    now = time.ticks_us()
    longest = max(longest, now - last)
    last = now
print(json.dumps([(last - began) // 1000, longest / 1000, code_bytes, values.values]), "done")
"""
SPARE_BYTES = 16_000


@pytest.mark.parametrize(
    ("decks", "hand", "up", "limit_ms"),
    [(8, (2, 2), 1, 800), (1, (2, 2), 1, 800), (8, (2, 2), 2, 800), (6, (10, 6), 10, 150)],
)
def test_it_answers_in_time_in_little_heap_and_as_the_computer_does(decks, hand, up, limit_ms):
    cards = [4 * value - 4 for value in hand]
    legal = tuple("HSDPR" if hand[0] == hand[1] else "HSDR")
    unseen = [0] + [4 * decks] * 9 + [16 * decks]
    for value in (*hand, up):
        unseen[value] -= 1
    program = PROGRAM % (decks, cards, SPARE_BYTES, up, legal, unseen)
    pico = boot(files={"main.py": program.encode()}, usb=True)
    pico.run_until(lambda: b"done" in pico.serial_output or b"Error" in pico.serial_output)
    printed = pico.serial_output.decode()
    assert "done" in printed, printed
    took_ms, slice_ms, code_bytes, values = json.loads(
        printed[printed.index("[") :].split("done")[0]
    )
    print(f"{took_ms} ms, slices of {slice_ms} ms, {code_bytes} bytes of code")
    expected = ShoeValues(Rules(decks, True, resplit_aces=True), Hand(cards), up, legal, unseen)
    list(expected.compute())
    assert values == pytest.approx(expected.values, abs=1)
    assert took_ms < limit_ms
    assert slice_ms < 25
    assert code_bytes < 10_000
