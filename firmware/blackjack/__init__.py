"""Pico Blackjack's firmware. It runs unchanged on MicroPython, CircuitPython and CPython."""

__version__ = "2.0.0"
