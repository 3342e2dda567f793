"""Flash memory that counts its erases, and whose power can be cut at any byte."""

from collections import Counter

from littlefs import LittleFSError, UserContext

from blackjack.save.file_store import FileStore
from host_sim.device.image import mount_littlefs

SECTOR = 4096


class PowerCutError(Exception):
    pass


class Nvm:
    """CircuitPython's nvm on the RP2040: writing over anything but 0xFF erases the sector."""

    def __init__(self, data=b"", bytes_until_cut=None):
        self.data = bytearray(data.ljust(SECTOR, b"\xff"))
        self.erases = 0
        self.bytes_until_cut = bytes_until_cut

    def __len__(self):
        return SECTOR

    def __getitem__(self, span):
        return self.data[span]

    def __setitem__(self, span, new):
        assert len(new) == span.stop - span.start
        start = span.start
        if set(self.data[span]) != {0xFF}:
            self.erases += 1
            start, new = 0, self.data[:start] + new + self.data[span.stop :]
            self.data[:] = b"\xff" * SECTOR
        written = new[: self.bytes_until_cut]
        self.data[start : start + len(written)] = written
        if len(written) < len(new):
            raise PowerCutError


class Flash(UserContext):
    """The block device under a real littlefs. It notes what is written, in order."""

    def __init__(self, data):
        super().__init__(0)  # it would fill its buffer a byte at a time
        self.buffer = bytearray(data)
        self.erases = Counter()
        self.writes = []

    def prog(self, config, block, offset, data):
        self.writes.append((block * SECTOR + offset, bytes(data)))
        return super().prog(config, block, offset, data)

    def erase(self, config, block):
        self.erases[block] += 1
        self.writes.append((block * SECTOR, b"\xff" * SECTOR))
        return super().erase(config, block)


def every_cut(before, writes):
    """The memory after each byte of some programs and erases."""
    memory = bytearray(before)
    for start, data in writes:
        for place, byte in enumerate(data, start):
            memory[place] = byte
            yield memory


def blank_littlefs(blocks):
    flash = Flash(b"\xff" * blocks * SECTOR)
    mount_littlefs(flash, afresh=True).mkdir("data")
    return bytes(flash.buffer)


class _File:
    """As on MicroPython: no buffer, and OSError for littlefs's errors."""

    def __init__(self, file_system, path, mode):
        self.file = self.call(file_system.open, path, mode, 0)

    def call(self, function, *arguments):
        try:
            return function(*arguments)
        except FileNotFoundError:
            raise OSError(2) from None
        except LittleFSError as error:
            raise OSError(-error.code) from None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.call(self.file.close)

    def read(self, size):
        return self.call(self.file.read, size)

    def write(self, data):
        return self.call(self.file.write, data)


def littlefs_store(flash):
    file_system = mount_littlefs(flash)
    return FileStore(
        "data/save", lambda path, mode: _File(file_system, path, mode), file_system.rename
    )
