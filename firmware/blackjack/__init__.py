"""Pico Blackjack's firmware. It runs unchanged on MicroPython, CircuitPython and CPython."""

__version__ = "1.0.0"
