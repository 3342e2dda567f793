"""Test drivers that run on MicroPython as well as CPython."""

from blackjack.ports.heap import limit_garbage

limit_garbage()  # first of all, as on a board
