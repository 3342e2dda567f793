"""MicroPython on the RP2040 and RP2350."""
