"""CircuitPython 9 has 1,536 bytes for all the calls under way. This estimates their use."""

import subprocess
import sys

from tests.conftest import ROOT

# By this estimate, a real 9.2.9 ran out of stack at 1,250 bytes below the application's step.
BUDGET_BYTES = 1150
MEASURE = """
import sys, types

def nothing(*_, **__):
    pass

sys.modules["bitmaptools"] = sys.modules["displayio"] = types.SimpleNamespace(
    Bitmap=nothing, blit=nothing, fill_region=nothing, readinto=nothing
)
from blackjack.ports.circuit.canvas import CircuitCanvas
from host_sim.dev.bench.tour import ENTROPY, TOUR, tour_save
from tests.helpers.playing import Game, MemoryStore, load_board, new_game
from tests.helpers.scenes import HINT, TOUR as TO_THE_TOUR, crowd_of, traveller

class Canvas(CircuitCanvas):
    def __init__(self, _by_rows):
        super().__init__()
        self.frame = lambda frame=bytearray(1024): frame

Game.canvas_class = Canvas
deepest = (0, [])

def watch(frame, event, _):
    global deepest
    if event == "call" and "firmware" in frame.f_code.co_filename:
        calls = []
        while frame and "host_sim" not in frame.f_code.co_filename:
            calls += [frame.f_code] * ("firmware" in frame.f_code.co_filename)
            frame = frame.f_back
        size = sum(28 + 4 * (code.co_nlocals + code.co_stacksize) for code in calls)
        if size > deepest[0]:
            deepest = (size, [code.co_name for code in calls])

game = Game(load_board("pico"), lambda: ENTROPY, MemoryStore(tour_save()))
sys.setprofile(watch)
game.do(TOUR)
for level in (1, 2):
    game = new_game("TS 3D 2H 9C 8S 9D 8H", mode=1, speed=3, coach=2, coach_level=level)
    game.do(f"H H {HINT} hold:H S S H {HINT} S")
    new_game("8S TD 8H 9C", mode=1, speed=3, coach=2, coach_level=level).do("H H S")
game = new_game("8S 8S 8S 6D 8H 8H 8H TC 8D 8C 8S AS", **crowd_of(2, speed=3)).do("H H hold:both")
game.power_on()
for place in ("Downtown choose:Practise", "The_penthouse choose:Test"):
    game = new_game(prepare=traveller, speed=3).do(f"{TO_THE_TOUR} choose:{place}")
    game.do("H hold:H S S H " * 4)
print(*deepest)
"""


def test_no_chain_of_calls_outgrows_circuitpythons_stack():
    """In a process of its own, so that each import really runs, as deep as it does on a board."""
    code = f"import sys; sys.path[:0] = ['.', 'firmware']\n{MEASURE}"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert 500 < int(output.split()[0]) <= BUDGET_BYTES, output
