"""`make release`, with stand-ins for MicroPython. tests/web plays the site."""

import hashlib

import pytest

from host_sim.dev.release import __main__ as release
from host_sim.dev.release import images
from host_sim.device.uf2 import Target
from host_sim.errors import UserError
from tests.helpers.fake_firmware import fake_firmware

FEATHER = {"offset": 0x100000, "size": 7168 * 1024}
PICO_2 = {"offset": 0x100000, "size": 3072 * 1024, "target": Target("RP2350"), "version": "1.26.0"}
PICO_W = {"offset": 0x12C000, "size": 848 * 1024}


@pytest.fixture
def make_release(monkeypatch, tmp_path, capsys):
    """Offline. An image is only the words for what went into it, since packing is slow."""

    def no_download():
        raise UserError("cannot download it")

    def words(firmware, board):
        return f"{firmware.name}, {board.controller if board else 'any wiring'}".encode()

    monkeypatch.setattr(images, "official_firmware", no_download)
    monkeypatch.setattr(images, "game_image", words)
    monkeypatch.setattr(release, "load_runtime", lambda _: {})
    monkeypatch.setattr("host_sim.web.build.compile_modules", lambda _: {})

    def run(*layouts):
        options = ["-o", str(tmp_path / "dist")]
        for number, layout in enumerate(layouts):
            (path := tmp_path / f"{number}.uf2").write_bytes(fake_firmware(**layout))
            options += ["--micropython", str(path)]
        release.main(options)
        files = {path.name: path.read_bytes() for path in (tmp_path / "dist").iterdir()}
        return files, capsys.readouterr().out

    return run


def test_each_image_has_its_own_micropython_and_wiring_and_every_file_its_checksum(make_release):
    files, said = make_release(FEATHER, {})
    assert {name: data.decode() for name, data in files.items() if name.endswith(".uf2")} == {
        "blackjack-rp2040.uf2": "Pico, any wiring",
        "blackjack-waveshare-rp2040.uf2": "Pico, sh1107",
        "blackjack-macropad.uf2": "Feather RP2040, sh1106",
        "blackjack-picoboy.uf2": "Pico, sh1106",
        "blackjack-feather.uf2": "Feather RP2040, sh1107",
    }
    assert "Left out blackjack-rp2350.uf2: give the Pico 2's file" in said
    sums = files.pop("SHA256SUMS").decode().splitlines()
    assert set(sums) == {f"{hashlib.sha256(files[name]).hexdigest()}  {name}" for name in files}


def test_what_is_left_out_is_named_and_no_older_image_stands_in_for_it(make_release):
    assert "blackjack-rp2350.uf2" in make_release({}, PICO_2)[0]
    files, said = make_release()
    assert "cannot download it" in said
    assert said.count("Left out") == len(images.DOWNLOADS)
    assert not [name for name in files if name.endswith(".uf2")]
    assert b'.uf2"' not in files["index.html"]


@pytest.mark.parametrize(
    ("layouts", "cause"),
    [
        ([PICO_W], "0.uf2 is for the Pico W"),
        ([{}, {}], "1.uf2 is for the Pico; give one file"),
        ([PICO_2 | {"version": "1.25.0"}], "1.26 or later"),
    ],
)
def test_a_micropython_that_has_no_use_is_refused(make_release, capsys, tmp_path, layouts, cause):
    with pytest.raises(SystemExit, match="2"):
        make_release(*layouts)
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "dist").exists()
