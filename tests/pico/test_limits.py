"""What a player feels, held to its limits. `-rP` prints each figure."""

import pytest

from blackjack.game.checkout_verdict import Verdict
from host_sim.dev.bench import on_board, on_memory
from host_sim.dev.bench.tour import ENTROPY
from tests.helpers.learners import Expert, checked_out, fixed
from tests.helpers.players import play_visit
from tests.helpers.playing import Game, MemoryStore, load_board, saved_game


def check(rows):
    measured = list(rows)
    print(*measured, sep="\n")
    assert measured
    assert [row for row in measured if not row.holds] == []


@pytest.mark.parametrize(
    "name", ["start", "animation", "full_table", "thinking", "move"], ids=str.title
)
def test_the_limits_hold(name):
    check(getattr(on_board, f"{name}_rows")())


def test_the_last_pool_of_names_is_made_at_the_start():
    check(on_memory.early_pool_rows())


def test_the_whole_tour_fits_a_pico_ws_memory():
    check(on_memory.pico_w_rows())


def test_the_whole_tour_fits_circuitpython_with_memory_withheld(circuitpython_uf2):
    check(on_memory.circuitpython_rows(circuitpython_uf2))


def test_a_whole_check_out_and_its_report_fit_circuitpython(circuitpython_uf2):
    """After ten others, so that the save is large, by a player who misses every count."""
    steps = []

    class Noting(Game):
        def do(self, script):
            steps.append(script)
            return super().do(script)

    def prepare(profile):
        checked_out(Expert(), 10)(profile)
        Verdict(profile).close()

    save = saved_game(prepare, pace=3)
    game = Noting(load_board("pico"), lambda: ENTROPY, MemoryStore(save))
    game.do("S choose:Trainer choose:Check-out H")
    play_visit(game, Expert(bet=fixed(10), answer=fixed(0), without="R"))
    assert game.do("S S S hold:H hold:H hold:H hold:H").shows("You chose")
    check(on_memory.circuitpython_rows(circuitpython_uf2, " ".join([*steps, "H"]), save))
