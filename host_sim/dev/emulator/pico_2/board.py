"""Drives breadboard.js, and decodes what that sends to the panel."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from blackjack.board import Board
from host_sim.device.uf2 import read_uf2
from host_sim.errors import UserError
from host_sim.virtual.chips import CHIPS, receive_i2c

_PACKAGE = "rp2350js@2.0.1"  # chip.js uses its internals
_FLASH_BYTES = 4 << 20
_NPM_TIMEOUT_SECONDS = 300


def install_emulator() -> Path:
    """Returns the folder of its modules, which stays in the cache."""
    cache = platformdirs.user_cache_path("pico-blackjack", appauthor=False) / _PACKAGE
    if not (shutil.which("node") and (npm := shutil.which("npm"))):
        raise UserError("the Pico 2's emulator needs Node.js and npm")
    if not (cache / "package-lock.json").exists():  # which npm writes last
        words = [npm, "install", "--ignore-scripts", "--prefix", str(cache), _PACKAGE]
        result = subprocess.run(words, capture_output=True, text=True, timeout=_NPM_TIMEOUT_SECONDS)
        if result.returncode:
            raise UserError(f"npm cannot get {_PACKAGE}: {result.stderr.strip()[:200]}")
    return cache / "node_modules"


def drag(image: bytes, flash_file: Path) -> None:
    flash = bytearray(flash_file.read_bytes() if flash_file.exists() else b"\xff" * _FLASH_BYTES)
    for offset, page in read_uf2(image).items():  # ours hold only whole sectors
        flash[offset : offset + len(page)] = page
    flash[-4096:] = b"\xff" * 4096  # as the image's opening block does
    flash_file.write_bytes(flash)


class Pico2:
    def __init__(self, process: "subprocess.Popen[str]", board: Board) -> None:
        self.board = board
        self.chip = CHIPS[board.controller]()
        self.now_ms = 0.0
        self._process = process

    def run(self, duration_ms: float, joined: dict[int, int] | None = None) -> None:
        """`joined` holds pins at those levels meanwhile."""
        assert self._process.stdin
        assert self._process.stdout
        request = {"durationMs": duration_ms, "joined": joined or {}}
        request["panelStatus"] = self.chip.status()
        print(json.dumps(request), file=self._process.stdin, flush=True)
        for transfer in json.loads(self._process.stdout.readline()):
            receive_i2c(self.chip, bytes(transfer))
        self.now_ms += duration_ms

    def press(self, button: int, length_ms: float = 60) -> None:
        self.run(length_ms, {self.board.button_pins()[button]: self.board.pressed_level()})


@contextmanager
def switched_on(modules: Path, flash_file: Path, board: Board) -> Iterator[Pico2]:
    """`board` is how the parts are really wired. The power is cut when the block ends."""
    script = Path(__file__).with_name("breadboard.js")
    with subprocess.Popen(
        ["node", script, flash_file, str(board.sda), str(board.scl)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"NODE_PATH": str(modules)},
    ) as process:
        yield Pico2(process, board)
