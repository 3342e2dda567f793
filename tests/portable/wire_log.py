"""Plays a script and digests every byte that goes on the wire."""

import binascii
import hashlib

from blackjack.board import Board
from host_sim.virtual.handheld import Handheld, MemoryStore


def play_and_listen(handheld, scripts):
    """The picture after each script, the last save, and a digest of the wire, all as text."""
    digest, pictures = hashlib.sha256(), []
    handheld.wires.listener = digest.update
    for script in scripts:
        handheld.perform(script)
        pictures.append(handheld.picture().hex())
    digest.update(handheld.store.data)
    wire = "%d %s" % (handheld.wires.byte_count, binascii.hexlify(digest.digest()).decode())
    return [pictures, handheld.store.data.hex(), wire]


def wire_digest(settings, entropy, save, cards, steps):
    handheld = Handheld(Board(settings), lambda: entropy, MemoryStore(save), cards)
    return play_and_listen(handheld, [steps])[2]
