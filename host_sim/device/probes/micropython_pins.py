"""Runs on a MicroPython board: its pins and buses."""

import os
import time

from machine import I2C, PWM, SPI, Pin, SoftI2C, mem32

_buses: list = []
_IS_RP2350 = "RP2350" in os.uname().machine


def _enable_inputs(numbers: list, enable: bool) -> None:
    for number in numbers:  # bit 6 of the pad's register, through its set or clear address
        mem32[(0x4003A004 if enable else 0x4003B004) + 4 * number] = 0x40


def levels(numbers: list, pull_up: bool) -> list:
    pins = [Pin(n, Pin.IN, Pin.PULL_UP if pull_up else Pin.PULL_DOWN) for n in numbers]
    # An early RP2350's pull-down wins only while the pin's input is off (erratum E9).
    leaky = numbers if _IS_RP2350 and not pull_up else []
    _enable_inputs(leaky, False)
    time.sleep(0.008)  # a button may have a capacitor
    _enable_inputs(leaky, True)
    return [pin.value() for pin in pins]


def drive(number: int, value: int) -> None:
    Pin(number, Pin.OUT, value=value)


def scan(sda: int, scl: int) -> list:
    """In software, which can try the pins either way round."""
    open_i2c(None, sda, scl, 100000)
    return _buses.pop().scan()


def open_i2c(block: "int | None", sda: int, scl: int, hertz: int) -> None:
    data, clock = Pin(sda, Pin.IN, Pin.PULL_UP), Pin(scl, Pin.IN, Pin.PULL_UP)
    if block is None:
        _buses.append(SoftI2C(sda=data, scl=clock, freq=hertz, timeout=1000))
    else:
        _buses.append(I2C(block, sda=data, scl=clock, freq=hertz))


def write_i2c(address: int, data: bytes) -> int:
    return _buses[-1].writeto(address, data)


def open_spi(block: int, sck: int, mosi: int, hertz: int) -> None:
    _buses.append(SPI(block, hertz, sck=Pin(sck), mosi=Pin(mosi), miso=None))


def write_spi(data: bytes) -> None:
    _buses[-1].write(data)


def tone(number: int, hertz: int) -> None:
    wave = PWM(Pin(number), freq=hertz, duty_u16=0x8000)
    time.sleep(0.2)
    wave.deinit()
    drive(number, 0)
