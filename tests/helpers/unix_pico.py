"""The real interpreter and its littlefs, on a flash that is a file. It stands in for mpremote."""

import ast
import subprocess
from contextlib import contextmanager

from littlefs import UserContext

from host_sim.device.image import mount_littlefs
from host_sim.device.uf2 import read_uf2
from tests.conftest import ROOT
from tests.helpers.flash_models import Flash

FLASH_BYTES = 2 << 20
PICO_FILES, PICO_W_FILES = 0xA0000, 0x12C000
# Runs each line of its input as the raw REPL would. With no code, it is switched on afresh.
_BOARD = """
import os, sys, vfs
memory, firmware = open(sys.argv[1], "r+b"), vfs.VfsPosix(sys.argv[2])
writes = []

class Flash:
    def __init__(self, start=0, len=0):
        self.start, self.size = files_offset + start, len or 0x200000 - files_offset
        if self.start + self.size > 0x200000:
            raise ValueError
    def readblocks(self, block, buffer, offset):
        memory.seek(self.start + block * 4096 + offset)
        memory.readinto(buffer)
    def writeblocks(self, block, buffer, offset):
        writes.append((memory.seek(self.start + block * 4096 + offset), bytes(buffer)))
        memory.write(buffer)
    def ioctl(self, request, block):
        if request == 6:
            self.writeblocks(block, b"\\xff" * 4096, 0)
        return {4: self.size // 4096, 5: 4096}.get(request, 0)

class rp2:
    Flash = Flash
sys.modules["rp2"] = rp2

def switch_on():
    writes.clear()
    for _, point in vfs.mount():
        vfs.umount(point)
    for name in [name for name in sys.modules if name.startswith("blackjack")]:
        del sys.modules[name]
    vfs.mount(vfs.VfsLfs2(Flash(), progsize=256), "/")
    os.chdir("/")
    vfs.mount(firmware, "/source")
    sys.path[:] = [""] + ["/source"] * from_source
    return {"writes": writes}

while True:
    (code, files_offset, from_source), printed = eval(sys.stdin.readline()), []
    try:
        namespace = namespace if code else switch_on()
        namespace["print"] = printed.append
        exec(code, namespace)
        namespace["runtime"] = lambda: ("micropython", (1, 24, 0), "Raspberry Pi Pico with RP2040")
        print(repr((chr(10).join(printed).encode(), b"")))
    except Exception as error:
        print(repr((b"", repr(error).encode())))
"""
_START = """
from blackjack.ports.rp2.folders import open_game_folder, stored_board
from blackjack.save.file_store import FileStore
import os
store, board = FileStore(open_game_folder() + "/save", open, os.rename), stored_board()
"""


class UnixPico:
    files_offset = PICO_FILES
    from_source = True  # it can import the game without having it installed

    def __init__(self, process, path):
        self._process, self._path, self.serial, self.typed = process, path, self, b""

    @property
    def flash(self):
        return self._path.read_bytes()

    @flash.setter
    def flash(self, data):
        self._path.write_bytes(data)

    def drag(self, image):
        flash = bytearray(self.flash)
        for offset, page in read_uf2(image).items():
            flash[offset : offset + len(page)] = page
        self.flash = flash

    def files(self):
        """All but those that reserve the safe place, read with none of the game's code."""
        system, found = mount_littlefs(Flash(self.flash[self.files_offset :])), {}
        for folder, _, names in system.walk("/"):
            for name in names * ("blackjack_reserved" not in folder):
                with system.open(f"{folder}/{name}", "rb") as file:
                    found[f"{folder}/{name}".strip("/")] = file.read()
        return found

    def run(self, code):
        output, error = self.exec_raw(code)
        assert not error
        return ast.literal_eval(output.decode() or "None")

    def start(self):
        """As the game does. Returns the save that it would open."""
        self.enter_raw_repl()
        return self.run(_START + "print(repr(store.read()))")

    def play(self, save):
        self.start()
        self.run(f"store.write({save!r})")

    def wiring(self):
        self.start()
        return self.run("print(repr(board and board.__dict__))")

    def exec_raw(self, code, timeout=None):
        self._process.stdin.write(f"{(code, self.files_offset, self.from_source)!r}\n".encode())
        self._process.stdin.flush()
        return ast.literal_eval(self._process.stdout.readline().decode())

    def enter_raw_repl(self):
        self.run("")

    def write(self, data):
        self.typed += data

    exit_raw_repl = read_until = close = lambda *_, **__: None


@contextmanager
def plugged_in(micropython_path, folder, monkeypatch):
    """With an empty file system. Any --port then reaches it."""
    storage = UserContext(FLASH_BYTES - PICO_FILES)
    mount_littlefs(storage, afresh=True)
    (path := folder / "flash.bin").write_bytes(bytes(PICO_FILES) + storage.buffer)
    (script := folder / "board.py").write_text(_BOARD)
    words = [micropython_path, "-X", "heapsize=8M", script, path, ROOT / "firmware"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        pico = UnixPico(process, path)
        monkeypatch.setattr("host_sim.device.serial_board._open", lambda _port: pico)
        try:
            yield pico
        finally:
            process.kill()
