"""Plays scripts on the simulator's board, and notes all that the hardware tells the game."""

import json
import sys
from binascii import crc32

from blackjack.board import Board
from blackjack.game.modules import forget_modules
from blackjack.ui.app import App
from host_sim.virtual import handheld
from tests.portable.wire_log import play_and_listen


class Tape:
    """Stands between the game and its hardware."""

    def __init__(self):
        self.answers = []

    def start(self, hardware, routes):
        ticks_ms, next_edge, entropy = hardware.ticks_ms, hardware.next_edge, hardware.entropy
        self._panel, self._canvas = hardware.display, hardware.canvas
        self.set_brightness, self.distrust = self._panel.set_brightness, self._panel.distrust
        hardware.ticks_ms = lambda: self._note(ticks_ms())
        hardware.next_edge = lambda: self._note(next_edge())
        hardware.entropy = lambda: bytes(self._note(list(entropy())))
        hardware.display = self
        return App(hardware, routes)

    def _note(self, answer):
        self.answers.append(answer)
        return answer

    @property
    def online(self):
        return self._note(self._panel.online)

    def mend(self):
        return self._note(self._panel.mend())

    def flush(self):
        has_more = self._note(self._panel.flush())
        if not has_more:
            self._note(crc32(self._canvas.frame()))
        return has_more


def record(games_path, tapes_path):
    """Prints each game's pictures, one after each of its scripts, its last save and its wire."""
    resident = None
    with open(games_path) as games, open(tapes_path, "w") as tapes:
        for line in games:
            save, entropy, cards, scripts = json.loads(line)
            tape = Tape()
            handheld.App = tape.start
            store = handheld.MemoryStore(bytes.fromhex(save))
            resident = resident or tuple(sys.modules)
            entropy = bytes.fromhex(entropy)
            game = handheld.Handheld(Board({}), lambda fixed=entropy: fixed, store, cards)
            print(json.dumps(play_and_listen(game, scripts)))
            tapes.write(json.dumps(tape.answers) + "\n")
            forget_modules(resident)
