"""Which Python a board runs, and whether the game supports it."""

from dataclasses import dataclass

from host_sim.errors import UserError

_OLDEST = {"MicroPython": (1, 24), "CircuitPython": (9, 0)}
_DOWNLOADS = {
    "MicroPython": "https://micropython.org/download/",
    "CircuitPython": "https://circuitpython.org/downloads",
}


@dataclass(frozen=True)
class Runtime:
    name: str
    version: tuple[int, ...]
    machine: str

    def __str__(self) -> str:
        return f"{self.name} {'.'.join(map(str, self.version))} on {self.machine}"

    def require_supported(self) -> None:
        if "RP2" not in self.machine.upper():
            raise UserError(f"the game needs an RP2040 or RP2350, and this is {self.machine}")
        if self.version < _OLDEST[self.name]:
            oldest = ".".join(map(str, _OLDEST[self.name]))
            raise UserError(
                f"{self} is too old; install {oldest} or later from {_DOWNLOADS[self.name]}"
            )
