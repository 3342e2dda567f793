"""`image`, and fetching MicroPython."""

import errno
import hashlib
import http.server
import struct
import subprocess
import sys
import threading

import pytest
from littlefs import UserContext

from host_sim.device import bundle, firmware
from host_sim.device.firmware import cache_path, official_firmware
from host_sim.device.image import game_files, mount_littlefs
from host_sim.device.uf2 import read_uf2
from host_sim.errors import UserError
from host_sim.text.board_files import load_board
from tests.helpers.fake_firmware import fake_firmware, fake_pico_2_firmware
from tests.helpers.uf2_blocks import check_pico_2_image


def test_the_image_holds_the_firmware_and_the_game_whatever_the_flash_held(command, tmp_path):
    (tmp_path / "in.uf2").write_bytes(fake_firmware())
    status, output, _ = command(
        "image",
        "--board",
        "pico_spi",
        "--micropython",
        tmp_path / "in.uf2",
        "-o",
        tmp_path / "out.uf2",
    )
    assert status == 0
    assert "keeps the game and the wiring" in output
    pages = read_uf2((tmp_path / "out.uf2").read_bytes())
    assert pages.items() >= read_uf2(fake_firmware()).items()
    assert len(pages) % 16 == 0

    flash = UserContext(1408 * 1024)
    older = mount_littlefs(flash, afresh=True)
    for number in range(150):  # folders all over the flash, with high revision counts
        older.mkdir(f"old{number}")
    for offset, page in pages.items():
        if offset >= 0xA0000:
            flash.buffer[offset - 0xA0000 : offset - 0xA0000 + 256] = page
    files = mount_littlefs(flash)
    assert sorted(files.listdir()) == [
        "blackjack",
        "blackjack_board.py",
        "blackjack_reserved",
        "main.py",
    ]
    for path, data in bundle.for_micropython(load_board("pico_spi")).items():
        with files.open(path, "rb") as file:
            assert file.read() == data


@pytest.mark.parametrize("offset", [0x100000, 0x180000], ids=["Pico 2", "Pico 2 W"])
def test_a_pico_2_gets_an_image_and_with_no_board_named_no_board_file(command, tmp_path, offset):
    source, image = tmp_path / "in.uf2", tmp_path / "out.uf2"
    source.write_bytes(fake_pico_2_firmware(offset))
    status, output, _ = command("image", "--micropython", source, "-o", image)
    assert (status, "RP2350 drive" in output) == (0, True)
    files = check_pico_2_image(image.read_bytes(), source.read_bytes(), offset)
    assert files == game_files(None)
    assert bundle.BOARD_FILE not in files


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"<html>", "not a UF2"),
        (fake_firmware()[:1024], "blocks missing"),
        (fake_firmware(offset=0xB0000), "flash layout"),
        (fake_firmware("1.23.0"), "too old"),
        (fake_firmware().replace(b"MicroPython", b"OtherPython"), "not MicroPython"),
        (
            fake_firmware().replace(struct.pack("<I", 0xE48BFF56), struct.pack("<I", 0xE48BFF5A)),
            "Arm cores",
        ),
        (fake_pico_2_firmware()[:512], "not firmware"),
        (fake_pico_2_firmware()[:-512], "blocks missing"),
        (fake_pico_2_firmware(0xA0000), "flash layout"),
    ],
    ids=range(9),
)
def test_unknown_firmware_is_refused_and_nothing_is_written(refused, tmp_path, data, fault):
    (tmp_path / "in.uf2").write_bytes(data)
    assert fault in refused(
        "image", "--micropython", tmp_path / "in.uf2", "-o", tmp_path / "out.uf2"
    )
    assert not (tmp_path / "out.uf2").exists()


@pytest.mark.parametrize("words", [(), ("--micropython", "in.uf2")], ids=["none", "the Pico's"])
def test_a_macropad_needs_the_feathers_micropython(refused, monkeypatch, tmp_path, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.uf2").write_bytes(fake_firmware())
    assert "FEATHER_RP2040" in refused("image", "--board", "macropad", "-o", "out.uf2", *words)


def test_the_firmware_file_is_never_overwritten(refused, tmp_path):
    (tmp_path / "in.uf2").write_bytes(fake_firmware())
    assert "same file" in refused(
        "image", "--micropython", tmp_path / "in.uf2", "-o", tmp_path / "in.uf2"
    )


def test_a_full_disk_leaves_the_old_image_whole(refused, monkeypatch, tmp_path):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    (tmp_path / "in.uf2").write_bytes(fake_firmware())
    (tmp_path / "out.uf2").write_bytes(b"old")
    monkeypatch.setattr("os.fsync", full)
    assert "No space" in refused(
        "image", "--micropython", tmp_path / "in.uf2", "-o", tmp_path / "out.uf2"
    )
    assert (tmp_path / "out.uf2").read_bytes() == b"old"


@pytest.fixture
def server(monkeypatch):
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests += 1
            self.send_response(404 if self.path == "/missing" else 200)
            self.send_header("Content-Length", str(len(fake_firmware())))
            self.end_headers()
            data = fake_firmware("1.26.0" if self.path == "/other" else "1.25.0")
            self.wfile.write(data[: 2048 if self.path == "/cut" else None])

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.url = 0, f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(firmware, "OFFICIAL_URL", server.url)
        monkeypatch.setattr(
            firmware, "OFFICIAL_SHA256", hashlib.sha256(fake_firmware()).hexdigest()
        )
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_firmware_is_downloaded_once_and_again_if_the_cache_is_damaged(server):
    assert official_firmware() == official_firmware()
    assert server.requests == 1
    cache_path().write_bytes(b"damaged")
    official_firmware()
    assert (server.requests, cache_path().read_bytes()) == (2, fake_firmware())


@pytest.mark.parametrize(
    ("path", "cause"), [("/missing", "404"), ("/cut", ""), ("/other", "SHA-256")]
)
def test_a_failed_download_says_what_to_do_and_caches_nothing(server, monkeypatch, path, cause):
    monkeypatch.setattr(firmware, "OFFICIAL_URL", server.url + path)
    with pytest.raises(UserError, match=f"--micropython.*{cause}"):
        official_firmware()
    assert not cache_path().exists()


def test_only_an_image_needs_littlefs_and_it_says_so(tmp_path):
    (tmp_path / "micropython.uf2").write_bytes(fake_firmware())
    code = """
import importlib, sys
sys.modules["littlefs"] = None
from host_sim import cli
for name in cli.SUMMARIES:
    importlib.import_module(f"host_sim.commands.{name}")
sys.exit(cli.main(["image", "--micropython", "micropython.uf2", "-o", "game.uf2"]))
"""
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True)
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)
    assert b"pip install littlefs-python" in result.stderr
    assert not (tmp_path / "game.uf2").exists()
