"""Runs on a MicroPython board: its pins and buses, for the doctor."""

import time

from machine import I2C, SPI, Pin

_buses: list = []


def level(number: int, pull_up: bool) -> int:
    if not pull_up:
        drive(number, 0)  # an early RP2350's pull-down can keep a pin low, but not bring it there
    pin = Pin(number, Pin.IN, Pin.PULL_UP if pull_up else Pin.PULL_DOWN)
    time.sleep(0.001)
    return pin.value()


def drive(number: int, value: int) -> None:
    Pin(number, Pin.OUT, value=value)


def scan(sda: int, scl: int) -> list:
    """In software, which can try the pins either way round."""
    from machine import SoftI2C

    found = SoftI2C(sda=Pin(sda), scl=Pin(scl), freq=100000, timeout=1000).scan()
    for number in (sda, scl):
        Pin(number, Pin.IN, Pin.PULL_UP)
    return found


def open_i2c(block: int, sda: int, scl: int, hertz: int) -> None:
    _buses.append(I2C(block, sda=Pin(sda), scl=Pin(scl), freq=hertz))


def write_i2c(address: int, data: bytes) -> int:
    return _buses[-1].writeto(address, data)


def open_spi(block: int, sck: int, mosi: int, hertz: int) -> None:
    _buses.append(SPI(block, hertz, sck=Pin(sck), mosi=Pin(mosi), miso=None))


def write_spi(data: bytes) -> None:
    _buses[-1].write(data)


def reader(number: int) -> object:
    return Pin(number, Pin.IN, Pin.PULL_UP).value
