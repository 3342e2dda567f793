"""Test drivers that run on MicroPython as well as CPython."""
