"""The very bytes that `flash` installs play as the source does, on the real interpreter."""

import json
from typing import NamedTuple

from blackjack.board import Board
from blackjack.save.journal_store import JournalStore
from host_sim.dev.bench.tour import ENTROPY, TOUR, tour_save
from host_sim.device import bundle
from host_sim.sim.pictures import as_text
from host_sim.text.board_files import load_board
from host_sim.text.script import parse_script
from host_sim.virtual.handheld import Handheld, MemoryStore
from tests.conftest import ROOT
from tests.helpers.built import installed
from tests.helpers.playing import Panel, new_game
from tests.helpers.scenes import SCENES
from tests.portable.wire_log import play_and_listen

HELPERS = "tests.host.packing.on_micropython"


class Game(NamedTuple):
    save: str
    entropy: str
    cards: list
    scripts: list


def games():
    """Every scene, and the tour, which starts from a save and is looked at after each step."""
    steps = [[step] for step in parse_script(TOUR)]
    found = {"the_tour": Game(tour_save().hex(), ENTROPY.hex(), [], steps)}
    for name, (script, cards, options) in SCENES.items():
        _, entropy, store, stacked = new_game(cards, **options, kind=lambda *arguments: arguments)
        found[name] = Game(store.data.hex(), entropy().hex(), stacked, [parse_script(script)])
    return found


def on_cpython(game):
    """What the recorder prints, from the source."""
    store, entropy = MemoryStore(bytes.fromhex(game.save)), bytes.fromhex(game.entropy)
    return play_and_listen(Handheld(Board({}), lambda: entropy, store, game.cards), game.scripts)


def nvm_with(save):
    journal = JournalStore(nvm := bytearray(b"\xff" * 4096))
    journal.read()
    if save:
        journal.write(save)
    return nvm


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return str(path)


def test_both_builds_play_every_golden_screen_and_the_whole_tour(micropython, tmp_path):
    played, board, tapes = games(), load_board("pico"), str(tmp_path / "tapes")
    code = installed(tmp_path / "micropython", bundle.for_micropython(board))
    code += f"from {HELPERS}.recorder import record\n"
    code += f"record({write_lines(tmp_path / 'games', played.values())!r}, {tapes!r})"
    results = dict(zip(played, map(json.loads, micropython(code, "8M").splitlines()), strict=True))
    for name in SCENES:
        golden = (ROOT / "tests" / "golden" / f"{name}.txt").read_text()
        assert as_text(bytes.fromhex(results[name][0][0])) == golden, name
    for name, game in played.items():
        assert results[name] == on_cpython(game), name
    assert results["the_tour"][1] != tour_save().hex()

    starts = [
        (name, nvm_with(bytes.fromhex(game.save)).hex(), game.cards)
        for name, game in played.items()
    ]
    starts = write_lines(tmp_path / "starts", [bundle.respelled_game(True).names, *starts])
    code = installed(tmp_path / "circuitpython", bundle.for_circuitpython(board))
    code += f"from {HELPERS}.replayer import replay_all\nreplay_all({starts!r}, {tapes!r})"
    saves = {
        name: JournalStore(bytearray.fromhex(nvm)).read().hex()
        for name, nvm in map(str.split, micropython(code, "8M").splitlines())
    }
    assert saves == {name: save for name, (_, save, _) in results.items()}


TWO_TAPS = f"""
from {HELPERS}.circuitpython import Machine, Namespace
machine = Machine(bytearray(b"\\xff" * 4096))
runtime = Namespace(name="circuitpython", version=(9, 2, 9))
sys.modules["sys"] = Namespace(modules=sys.modules, implementation=runtime)
edges = [(1000, True), (1060, False), (9000, None)]
def on_sleep():
    if machine.now_ms > edges[0][0]:
        print(machine.picture().hex())
        pressed = edges.pop(0)[1]
        if pressed is None:
            raise SystemExit
        machine.edge(0, pressed)
machine.on_sleep = on_sleep
import code
"""


def test_the_respelled_game_starts_from_its_own_start_file_and_deals(micropython, tmp_path):
    code = installed(tmp_path, bundle.for_circuitpython(load_board("pico"))) + TWO_TAPS
    title, _, table = (Panel(bytes.fromhex(line)) for line in micropython(code).split())
    assert as_text(title.picture()) == (ROOT / "tests" / "golden" / "title.txt").read_text()
    assert len(table.cards()[1].split()) == 2
