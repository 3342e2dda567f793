"""A board's REPL, through mpremote. It runs the functions of the scripts in probes/."""

import ast
import base64
import contextlib
import errno
import io
import struct
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Self

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from host_sim.device.runtime import Runtime
from host_sim.errors import UserError
from host_sim.resources import PACKAGE_FOLDER

_PROBES = Path(__file__).parent / "probes"
_RP2_PORT = PACKAGE_FOLDER / "ports" / "rp2"
_CHUNK_BYTES = 1536
_LONGEST_READ_BYTES = 16384
_PATIENCE_SECONDS = 60
_NAMES = {"micropython": "MicroPython", "circuitpython": "CircuitPython"}


class BoardError(UserError):
    """The board raised an exception."""


def advice_for(port: str, error: BaseException) -> str:
    """Windows reports a busy port as a PermissionError, and pyserial passes on only its text."""
    code, words = getattr(error, "errno", None), str(error)
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in words:
        return f"{port} is busy; close the program that has it open, such as Thonny or mpremote"
    if code in (errno.EACCES, errno.EPERM):
        return (
            f"no permission to open {port}; on Linux, join the group that owns it "
            "(sudo usermod -aG dialout $USER; uucp on Arch) and log in again"
        )
    if code == errno.ENOENT or "FileNotFoundError" in words:
        return f"there is no port {port}; leave out --port to search for the board"
    return f"cannot open {port}: {words}"


def _open(port: str) -> SerialTransport:
    try:
        try:
            return SerialTransport(port, timeout=_PATIENCE_SECONDS)
        except TransportError:
            # mpremote drops the cause, so ask pyserial for it.
            serial.serial_for_url(port, exclusive=True).close()
            raise
    except (OSError, ValueError, TransportError) as error:
        raise UserError(advice_for(port, error)) from None


class SerialBoard:
    def __init__(self, port: str) -> None:
        self._port = port
        self._loaded: set[str] = set()
        self._runtime: Runtime | None = None

    def __enter__(self) -> Self:
        self._transport = _open(self._port)
        try:
            self._interrupt()
            self.load("files")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_exception: object) -> None:
        with contextlib.suppress(OSError):
            self._transport.close()

    def load(self, probe: str, folder: Path = _PROBES) -> None:
        if probe not in self._loaded:
            self._execute((folder / f"{probe}.py").read_text("utf-8"))
            self._loaded.add(probe)

    def load_from_port(self, module: str) -> None:
        self.load(module, _RP2_PORT)

    def load_pins(self) -> None:
        """The search and the finder of presses are those with which a board sets itself up."""
        if self.runtime().name == "MicroPython":
            self.load_from_port("pins")
        self.load(f"{self.runtime().name.lower()}_pins")
        self.load_from_port("presses")
        self.load("watching")

    def call(self, function: str, *arguments: object) -> Any:
        """Arguments travel as literals, so no text in them can become code."""
        output = self._execute(f"print(repr({function}(*{arguments!r})))")
        return ast.literal_eval(output.strip().splitlines()[-1])

    def runtime(self) -> Runtime:
        if not self._runtime:
            name, version, machine = self.call("runtime")
            self._runtime = Runtime(_NAMES.get(name, "MicroPython"), version, machine)
        return self._runtime

    def hashes(self, paths: list[str]) -> dict[str, str]:
        return dict(pair for path in paths for pair in self.call("hashes", path))

    def space(self) -> tuple[int, int]:
        block_bytes, free_blocks = self.call("space")
        return block_bytes, free_blocks

    def read(self, path: str) -> bytes | None:
        """A small file, or None if there is none."""
        encoded = self.call("read", path, _LONGEST_READ_BYTES)
        return None if encoded is None else base64.b64decode(encoded)

    def write(self, path: str, data: bytes, advance: Callable[[int], None]) -> None:
        for start in range(0, max(1, len(data)), _CHUNK_BYTES):
            chunk = data[start : start + _CHUNK_BYTES]
            is_last = start + _CHUNK_BYTES >= len(data)
            self.call("write", path, base64.b64encode(chunk), start == 0, is_last)
            advance(len(chunk))

    def rename(self, old: str, new: str) -> None:
        self.call("rename", old, new)

    def remove(self, path: str) -> None:
        self.call("os.remove", path)

    def prune(self, folder: str) -> None:
        self.call("prune", folder)

    def sync(self) -> None:
        """littlefs commits each change as it is made."""

    def restart(self) -> None:
        """A soft reset from the ordinary REPL runs main.py, and keeps the USB connection."""
        with self._talking():
            self._transport.exit_raw_repl()
            self._transport.read_until(1, b">>> ", timeout=3)
            self._transport.serial.write(b"\x04")
            self._transport.read_until(1, b"soft reboot", timeout=3)

    def _interrupt(self) -> None:
        # A board that is busy starting can miss the first Ctrl-C.
        for _ in range(3):
            hush = contextlib.redirect_stdout(io.StringIO())  # mpremote prints what it heard
            with self._talking(), hush, contextlib.suppress(TransportError):
                self._transport.enter_raw_repl()
                return
        raise UserError(
            f"{self._port} does not answer as MicroPython; plug the board in again while holding "
            "both buttons, or BOOTSEL if it has no MicroPython yet"
        )

    def _execute(self, code: str) -> str:
        with self._talking():
            output, complaint = self._transport.exec_raw(code, timeout=_PATIENCE_SECONDS)
        if complaint:
            last_line = complaint.decode(errors="replace").strip().splitlines()[-1]
            raise BoardError(f"the board reported {last_line}")
        return str(output.decode(errors="replace"))

    @contextlib.contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            yield
        except (OSError, TransportError, struct.error) as error:
            raise UserError(
                f"lost contact with {self._port} ({error}); plug it in again and repeat the command"
            ) from None


@contextlib.contextmanager
def visit(port: str) -> Iterator[SerialBoard]:
    """Stops the board's program, and starts it again afterwards, whatever happened."""
    with SerialBoard(port) as remote:
        try:
            yield remote
        finally:
            with contextlib.suppress(UserError):  # or a lost board would hide what came before
                remote.restart()
