"""The window and the terminal."""

import os
import signal
import subprocess
import sys

import numpy as np
import pytest

from host_sim.sim import terminal, window
from host_sim.sim.pictures import UNLIT, pixels
from tests.playing import new_game


@pytest.fixture
def pygame(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield window.pygame
    window._square_wave.cache_clear()
    window.pygame.quit()


def test_the_window_takes_taps_and_holds_and_shows_crisp_pixels(pygame):
    game = new_game("6S 5D 5H TC KD 9C", mode=1).do("")
    view = window.Window(game)

    def press(down, up, length_ms, **details):
        view.handle(pygame.event.Event(down, **details))
        game.run(length_ms)
        view.handle(pygame.event.Event(up, **details))
        game.run(50)
        game.settle()

    press(pygame.KEYDOWN, pygame.KEYUP, 50, key=pygame.K_h)
    press(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, 50, button=1, pos=(5, 5))
    press(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, 50, button=1, pos=window.BUTTON_CENTRES[0])
    press(pygame.KEYDOWN, pygame.KEYUP, 900, key=pygame.K_h)
    assert game.round.moves == "D"
    view.refresh()
    lit = (pygame.surfarray.array3d(view.surface.subsurface(window.GLASS)) != UNLIT).any(axis=2).T
    assert (lit == np.kron(pixels(game.picture()), np.ones((window.SCALE, window.SCALE)))).all()
    assert not view.handle(pygame.event.Event(pygame.QUIT))


def test_the_window_plays_the_piezo(pygame):
    speaker = window.Speaker()
    speaker.play(1000)
    assert pygame.mixer.get_busy()
    samples = pygame.sndarray.array(window._square_wave(1000))
    assert np.count_nonzero(np.diff(samples)) == pytest.approx(
        2 * 1000 * len(samples) / 44100, abs=2
    )
    speaker.play(0)
    assert not pygame.mixer.get_busy()


@pytest.mark.parametrize(("columns", "rows", "solid"), [(80, 24, False), (140, 40, True)])
def test_the_terminal_view_fits_and_loses_no_pixel(columns, rows, solid):
    picture = new_game().do("").picture()
    lines = terminal.render(picture, columns, rows)
    assert len(lines) <= rows
    assert max(map(len, lines)) <= columns
    text = "".join(lines)
    braille = sum((ord(each) - 0x2800).bit_count() for each in text if "⠀" <= each <= "⣿")
    blocks = text.count("▀") + text.count("▄") + 2 * text.count("█")
    assert (blocks if solid else braille) == pixels(picture).sum()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix pseudo-terminal")
@pytest.mark.parametrize("ending", ["Q", "SIGINT", "SIGTERM"])
def test_without_a_display_it_plays_in_the_terminal_and_restores_it(ending):
    import select
    import termios

    controller, port = os.openpty()
    termios.tcsetwinsize(port, (24, 80))
    before = termios.tcgetattr(port)
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "NO_COLOR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    heard = b""

    def expect(text):
        nonlocal heard
        while text.encode() not in heard:
            assert select.select([controller], [], [], 20)[0], heard[-2000:]
            heard += os.read(controller, 65536)

    with subprocess.Popen(
        [
            sys.executable,
            "-m",
            "host_sim",
            "--cards",
            "TS 9D TH 9C",
            *["--terminal"] * (sys.platform != "linux"),
        ],
        stdin=port,
        stdout=port,
        env=environment | {"TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            expect("Q quit")
            os.write(controller, b"H" if ending == "Q" else b"h")
            expect(terminal.render(new_game("TS 9D TH 9C").do("H").picture(), 80, 24)[10])
            if ending == "Q":
                os.write(controller, b"Q")
            else:
                process.send_signal(getattr(signal, ending))
            expect("\x1b[?1049l")
            process.wait(10)
        finally:
            process.kill()
    assert termios.tcgetattr(port) == before
