"""Plays a script and digests every byte that goes on the wire."""

import binascii
import hashlib

from blackjack.board import Board
from host_sim.virtual.handheld import Handheld, MemoryStore


def listen(handheld):
    """Returns a function that digests what has gone on the wire since, and the save."""
    digest = hashlib.sha256()
    handheld.wires.listener = digest.update

    def finish():
        digest.update(handheld.store.data)
        return "%d %s" % (handheld.wires.byte_count, binascii.hexlify(digest.digest()).decode())

    return finish


def wire_digest(settings, entropy, save, cards, steps):
    handheld = Handheld(Board(settings), lambda: entropy, MemoryStore(save), cards)
    finish = listen(handheld)
    handheld.perform(steps)
    return finish()
