"""`flash` against drives and ports of our own making. tests/pico runs it against real firmware."""

import errno
import os
import sys
from types import SimpleNamespace

import pytest
from serial.tools.list_ports_common import ListPortInfo

from host_sim.device import bundle
from host_sim.device.discovery import find_device, find_serial_port
from host_sim.device.drive import Drive
from host_sim.device.install import install
from host_sim.device.runtime import Runtime
from host_sim.device.serial_board import advice_for
from host_sim.device.uf2 import read_uf2
from host_sim.errors import UserError
from host_sim.text.board_files import load_board
from tests.conftest import ROOT
from tests.helpers.fake_firmware import fake_firmware, fake_pico_2_firmware
from tests.helpers.folders import BANNER, contents, put

FILES = {
    "blackjack/__init__.mpy": b"a",
    "blackjack/ports/launcher.mpy": b"b",
    "blackjack/ui/app.mpy": b"c",
    "main.py": b"d",
}


@pytest.fixture
def drive(tmp_path, monkeypatch):
    folder = tmp_path / "A DRIVE"
    folder.mkdir()
    # As on macOS 13, where psutil lists a FAT volume only among all the mounts.
    mounts = [SimpleNamespace(mountpoint=str(folder), fstype="msdos")]
    monkeypatch.setattr("psutil.disk_partitions", lambda all=False: mounts * all)
    return folder


def test_a_circuitpy_drive_gets_the_game_and_the_library_and_then_only_changes(command, drive):
    put(
        drive,
        {"boot_out.txt": BANNER.format("9.2.9").encode(), "code.py": b"mine", "code.txt": b"also"},
    )
    assert command("flash")[0] == 0
    files = contents(drive)
    assert b"class SSD1306" in files["lib/adafruit_displayio_ssd1306.py"]
    assert files.items() >= bundle.for_circuitpython(load_board("pico")).items()
    assert (files["code.py.kept1"], files["code.txt.kept1"], "code.txt" in files) == (
        b"mine",
        b"also",
        False,
    )
    assert "verified 1 files" in command("flash", "--board", "pico_spi")[1]
    output = command("flash")[1]
    assert "verified 0 files" in output  # the wiring stays
    assert "Switch off between moves" in output


def test_a_circuitpython_too_new_to_compile_for_gets_source_in_place_of_it(command, drive):
    for version, suffix in (("10.2.1", ".mpy"), ("99.0.0", ".py")):
        put(drive, {"boot_out.txt": BANNER.format(version).encode()})
        assert command("flash")[0] == 0
        assert [path.suffix for path in drive.glob("blackjack/ports/launcher.*")] == [suffix]


@pytest.mark.parametrize("suffix", [".py", ".mpy"])
def test_the_boards_own_library_is_neither_replaced_nor_hidden(drive, capsys, suffix):
    put(drive, {f"lib/driver{suffix}": b"theirs"})
    install(Drive(drive), {"lib/driver.py": b"ours"} | FILES)
    assert contents(drive) == {**FILES, f"lib/driver{suffix}": b"theirs"}
    assert f"Kept the board's own lib/driver{suffix}" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["blackjack", "lib"])
def test_a_file_in_a_folders_place_is_refused_untouched(refused, drive, name):
    files = {"boot_out.txt": BANNER.format("9.2.9").encode(), "code.py": b"mine", name: b"notes"}
    put(drive, files)
    assert f"a file named {name}," in refused("flash")
    assert contents(drive) == files


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
def test_every_rename_is_synced_before_it_is_called_verified(drive, monkeypatch, capsys):
    synced = set()

    def fsync(descriptor):
        assert "verified" not in capsys.readouterr().out
        if (drive / "main.py").exists():  # after the last rename
            synced.add(os.fstat(descriptor).st_ino)

    monkeypatch.setattr("os.fsync", fsync)
    install(Drive(drive), FILES)
    assert synced == {path.stat().st_ino for path in (drive, *drive.rglob("*"))}


@pytest.mark.parametrize(
    ("version", "board", "fault"),
    [
        ("8.2.0", "pico", "too old"),
        ("10.0.0", "pico_sh1106", "needs MicroPython"),
        ("10.0.0", "nope", "neither"),
    ],
)
def test_nothing_is_copied_if_it_could_not_work(refused, drive, version, board, fault):
    put(drive, {"boot_out.txt": BANNER.format(version).encode()})
    assert fault in refused("flash", "--board", board)
    assert list(contents(drive)) == ["boot_out.txt"]


def test_stale_code_goes_and_everything_else_stays(drive):
    theirs = {
        "blackjack_data/save": b"save",
        "notes.py": b"x",
        "blackjack/notes.txt": b"y",
        "main.py.kept1": b"1",
    }
    put(
        drive,
        {
            **theirs,
            "blackjack/ports/launcher.py": b"old",
            "blackjack/gone.mpy": b"old",
            "main.py": b"2",
        },
    )
    install(Drive(drive), FILES)
    assert contents(drive) == {**FILES, **theirs, "main.py.kept2": b"2"}


def test_an_earlier_release_leaves_nothing_behind_and_the_new_one_is_known(drive):
    earlier = {
        "blackjack/ports/launcher.mpy": b"old",
        "blackjack/ui/screens/menu.mpy": b"old",
        "main.py": (ROOT / "tests/fixtures/version1/main.py").read_bytes(),
    }
    put(drive, earlier)
    for release in (b"2", b"3", b"3"):
        put(drive, {"blackjack.part": b"half"})
        files = {"blackjack/__init__.mpy": release, "blackjack/a.pack": release, "main.py": b"new"}
        install(Drive(drive), files)
        assert contents(drive) == files
        assert [path.name for path in drive.rglob("*") if path.is_dir()] == ["blackjack"]


def test_the_real_bundle_is_known_for_ours(drive):
    files = bundle.for_micropython(load_board("pico"))
    put(drive, {path: b"damaged" for path in files if path.startswith("blackjack/")})
    install(Drive(drive), files)
    assert contents(drive) == files


def test_someone_elses_blackjack_folder_is_kept(drive):
    put(drive, {"blackjack/__init__.py": b"theirs"})
    install(Drive(drive), FILES)
    assert contents(drive) == {**FILES, "blackjack.kept1/__init__.py": b"theirs"}


@pytest.mark.parametrize("writes", range(len(FILES)))
def test_an_interrupted_install_mends_on_the_next_run(drive, writes):
    class Unplugged(Drive):
        def write(self, path, data, advance):
            nonlocal writes
            super().write(path, data if writes else b"", advance)
            if not writes:
                raise KeyboardInterrupt
            writes -= 1

    put(drive, {"main.py": b"theirs"})
    with pytest.raises(KeyboardInterrupt):
        install(Unplugged(drive), FILES)
    install(Drive(drive), FILES)
    assert contents(drive) == {**FILES, "main.py.kept1": b"theirs"}


def test_a_bad_copy_is_caught_and_a_full_board_is_left_alone(drive):
    class Garbling(Drive):
        def write(self, path, data, advance):
            super().write(path, data + b"?", advance)

    class Full(Drive):
        def space(self):
            return 4096, 3

    with pytest.raises(UserError, match="12 kB free"):
        install(Full(drive), FILES)
    assert not contents(drive)
    with pytest.raises(UserError, match="did not arrive whole"):
        install(Garbling(drive), FILES)


def test_a_pico_in_bootsel_mode_is_offered_the_image(command, refused, drive, tmp_path):
    put(drive, {"INFO_UF2.TXT": b"UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n"})
    (tmp_path / "in.uf2").write_bytes(fake_firmware())
    status, output, error = command("flash")
    assert (status, "Pico W" in output, "--yes" in error) == (2, True, True)
    assert len(contents(drive)) == 1
    assert command("flash", "--yes", "--micropython", tmp_path / "in.uf2")[0] == 0
    assert 0xA0000 in read_uf2(contents(drive)["blackjack.uf2"])
    assert "BOOTSEL" in refused("doctor")


def test_a_pico_2_in_bootsel_mode_gets_only_its_own_image(command, refused, drive, tmp_path):
    put(drive, {"INFO_UF2.TXT": b"UF2 Bootloader v1.0\nBoard-ID: RP2350\n"})
    put(tmp_path, {"1.uf2": fake_firmware(), "2.uf2": fake_pico_2_firmware()})
    assert "download/RPI_PICO2" in refused("flash", "--yes")
    assert "chip is an RP2350" in refused("flash", "--yes", "--micropython", tmp_path / "1.uf2")
    assert len(contents(drive)) == 1
    assert command("flash", "--yes", "--micropython", tmp_path / "2.uf2")[0] == 0
    assert 0x100000 in read_uf2(contents(drive)["blackjack.uf2"])
    assert "BOOTSEL" in refused("doctor")


@pytest.mark.parametrize(
    ("machine", "fault"),
    [("Adafruit Macropad RP2040", "needs MicroPython"), ("Pimoroni Tiny 2040", "--board")],
)
def test_a_board_that_is_no_pico_does_not_get_a_picos_wiring(refused, drive, machine, fault):
    banner = BANNER.format("9.2.9").replace("Raspberry Pi Pico", machine)
    put(drive, {"boot_out.txt": banner.encode()})
    assert fault in refused("flash")
    assert list(contents(drive)) == ["boot_out.txt"]


@pytest.mark.parametrize("name", ["flash", "doctor"])
def test_no_board_and_two_boards(refused, monkeypatch, name):
    assert "cable that carries data" in refused(name)
    ports = [ListPortInfo(f"port{number}", skip_link_detection=True) for number in range(4)]
    for port, numbers in zip(ports, [(0x2E8A, 5), (0x2E8A, 12), (1, 1), (0x239A, 1)], strict=True):
        port.vid, port.pid = numbers
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: ports)
    assert "port0 (serial port), port3 (serial port); choose one with --port" in refused(name)


def test_a_drive_that_is_not_mounted_and_an_esp32_are_named(refused, monkeypatch, tmp_path):
    port = ListPortInfo("port", skip_link_detection=True)
    port.vid, port.pid = 0x10C4, 0xEA60
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: [port])
    assert "port looks like an ESP32" in refused("flash")
    put(tmp_path, {"labels/RPI-RP2": b""})
    assert "RPI-RP2 drive is there but not mounted" in refused("flash")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix pseudo-terminal")
def test_a_busy_port_and_a_missing_one(refused, tmp_path):
    import serial

    _, port = os.openpty()
    with serial.Serial(os.ttyname(port), exclusive=True):
        assert "is busy" in refused("doctor", "--port", os.ttyname(port))
    assert "there is no port" in refused("doctor", "--port", tmp_path / "ttyACM9")


@pytest.mark.parametrize("numbers", [(0x239A, 0x80F4), (0x2E8A, 0x000B)])  # Pico, Pico 2
def test_a_circuitpython_boards_drive_and_port_are_one_board(drive, monkeypatch, numbers):
    put(drive, {"boot_out.txt": BANNER.format("10.0.0").encode()})
    port = ListPortInfo("port", skip_link_detection=True)
    port.vid, port.pid = numbers
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: [port])
    assert (find_device(None).path, find_serial_port(None)) == (str(drive), "port")


def test_no_permission_and_a_busy_port_on_windows_in_any_language():
    assert "is busy" in advice_for("COM3", OSError("no port: PermissionError(13, 'Zugriff')"))
    assert "dialout" in advice_for("/dev/ttyACM0", OSError(errno.EACCES, "Permission denied"))


@pytest.mark.parametrize(
    ("version", "machine", "fault"),
    [((1, 23, 0), "RP2040", "1.24 or later"), ((1, 19, 0), "ESP32", "RP2040 or RP2350")],
)
def test_an_unsupported_runtime_is_named(version, machine, fault):
    with pytest.raises(UserError, match=fault):
        Runtime("MicroPython", version, machine).require_supported()
