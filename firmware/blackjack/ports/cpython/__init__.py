"""CPython, for the simulator."""
