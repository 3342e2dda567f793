"""The game as one web page: the firmware on MicroPython's WebAssembly build."""
