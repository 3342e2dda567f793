"""Run on a board after `mip`, which would overwrite a main.py: makes the game start at power-on."""

import os

_OURS = "/blackjack/main.py"


def _read(path: str) -> "bytes | None":
    try:
        with open(path, "rb") as file:
            return file.read(4096)
    except OSError:
        return None


def _install() -> None:
    ours = _read(_OURS)
    if ours is None:
        raise OSError("there is no %s; run mip install first" % _OURS)
    if _read("/main.py") not in (None, ours):
        number = 1
        while _read("/main.py.kept%d" % number) is not None:
            number += 1
        os.rename("/main.py", "/main.py.kept%d" % number)
        print("Kept the board's own main.py as main.py.kept%d" % number)
    os.rename(_OURS, "/main.py")


_install()
