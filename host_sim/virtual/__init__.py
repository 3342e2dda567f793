"""A handheld made of software. It also runs on MicroPython, in the web page and the tests."""
