"""Runs on a MicroPython board, after its pins script: the measurements of `doctor --report`."""

import gc
import os

import machine
from machine import Pin
from utime import ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_sim.device.probes.micropython_pins import write_i2c, write_spi

_pressed = bytearray(1)


def free_heap() -> int:
    __import__("blackjack.ui.app")
    gc.collect()
    return gc.mem_free()  # type: ignore[attr-defined]


def entropy(draws: int, size: int) -> list:
    return [os.urandom(size).hex() for _ in range(draws)]


def frame_ms(address: "int | None") -> int:
    """A frame's worth of a command that does nothing, so that the picture stays."""
    page = b"\0" + b"\xe3" * 134
    began = ticks_ms()
    for _ in range(8):
        if address is None:
            write_spi(page[1:])
        else:
            write_i2c(address, page)
    return ticks_diff(ticks_ms(), began)


def saves_ms(path: str, count: int, size: int) -> list:
    times = []
    try:
        for number in range(count):
            began = ticks_ms()
            with open(path, "wb") as file:
                file.write(bytes((number,)) * size)
            times.append(ticks_diff(ticks_ms(), began))
    finally:
        os.remove(path)
    return times


def rest(duration_ms: int, sleep_ms: int) -> tuple:
    """How many milliseconds passed, and in how many sleeps."""
    began, sleeps = ticks_ms(), 0
    while ticks_diff(ticks_ms(), began) < duration_ms:
        if sleep_ms:
            machine.lightsleep(sleep_ms)
            sleeps += 1
    return ticks_diff(ticks_ms(), began), sleeps


def _on_press(_pin: Pin) -> None:
    _pressed[0] = 1


def sleep_until_press(number: int, level: int, sleeps: int, each_ms: int) -> "int | None":
    """The length of the sleep in which the button went down."""
    pin = Pin(number, Pin.IN, Pin.PULL_DOWN if level else Pin.PULL_UP)
    pin.irq(_on_press, Pin.IRQ_RISING if level else Pin.IRQ_FALLING, hard=True)
    start = ticks_ms()
    try:
        while ticks_diff(ticks_ms(), start) < sleeps * each_ms:
            _pressed[0] = 0
            began = ticks_ms()
            machine.lightsleep(each_ms)
            if _pressed[0]:
                return ticks_diff(ticks_ms(), began)
    finally:
        pin.irq(None)
    return None
