"""Packs answers that depend on the rules as the decision trees that the board's `decide` reads."""

import struct
from collections.abc import Iterable, Sequence

import numpy as np

from blackjack.coach.tables import FIRST_QUESTION, TREES_A_PIECE
from host_sim.solver.hands import Integers


def _disorder(answers: Integers) -> float:
    counts = np.unique(answers, return_counts=True)[1]
    return float(-counts @ np.log(counts / len(answers)))


def _tree(bits: Integers, answers: Integers) -> bytes:
    if (answers == answers[0]).all():
        return bytes([answers[0]])
    questions = {bit: bits >> bit & 1 == 1 for bit in range(int(bits.max()).bit_length())}
    # Rounded, so that a tie falls the same way on every computer.
    _, bit = min(
        (round(_disorder(answers[yes]) + _disorder(answers[~yes]), 6), bit)
        for bit, yes in questions.items()
        if yes.any() and not yes.all()
    )
    no, yes = (_tree(bits[side], answers[side]) for side in (~questions[bit], questions[bit]))
    return bytes([FIRST_QUESTION + bit, len(no)]) + no + yes


def pack_trees(bits: Sequence[int], questions: Iterable[Sequence[int]]) -> tuple[bytes, ...]:
    """Each question has an answer below FIRST_QUESTION for each rule set in `bits`."""
    trees = [_tree(np.array(bits), np.array(answers)) for answers in questions]
    firsts = range(0, len(trees), TREES_A_PIECE)
    return tuple(_piece(trees[first : first + TREES_A_PIECE]) for first in firsts)


def _piece(trees: list[bytes]) -> bytes:
    body = b""
    for tree in sorted(trees, key=len, reverse=True):
        if tree not in body:
            body += tree
    places = [2 * len(trees) + body.index(tree) for tree in trees]
    return struct.pack(f"<{len(trees)}H", *places) + body
