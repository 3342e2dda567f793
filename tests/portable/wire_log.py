"""Plays a script and digests every byte that goes on the wire."""

import binascii
import hashlib

from blackjack.board import Board
from host_sim.virtual.handheld import Handheld, MemoryStore


def wire_digest(settings, save, cards, steps):
    handheld = Handheld(Board(settings), lambda: b"the same everywhere", MemoryStore(save), cards)
    digest = hashlib.sha256()
    handheld.wires.listener = digest.update
    handheld.perform(steps)
    digest.update(handheld.store.data)
    return "%d %s" % (handheld.wires.byte_count, binascii.hexlify(digest.digest()).decode())
