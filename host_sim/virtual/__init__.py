"""A handheld made of software. This package also runs on MicroPython, for the tests."""
