"""The simulator in a window that looks like the handheld."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import numpy as np
import pygame

from blackjack.ui.gestures import H, S
from host_sim.sim.pictures import LIT, UNLIT, pixels, text_pixels
from host_sim.sim.simulator import wall_ms
from host_sim.virtual.handheld import Handheld
from host_sim.virtual.live import Live

Colour = tuple[int, int, int]

SCALE = 5
SIZE = (760, 620)
GLASS = pygame.Rect(60, 66, 128 * SCALE, 64 * SCALE)
BUTTON_CENTRES = ((160, 506), (600, 506))
_BUTTON_RADIUS = 52
_KEY_NAMES = {
    pygame.K_h: "h",
    pygame.K_s: "s",
    pygame.K_d: "d",
    pygame.K_m: "m",
    pygame.K_p: "p",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
}
_LEGEND = (
    "Tap or hold H and S.",
    "D holds H. M holds S.",
    "P holds both.",
    "Arrows and Enter work too.",
)

_DESK, _CASE, _CASE_EDGE = (22, 24, 28), (22, 92, 62), (12, 60, 40)
_SILK = (206, 228, 212)
_CAP_COLOURS = ((214, 62, 58), (52, 56, 66))


def has_display() -> bool:
    if sys.platform not in ("win32", "darwin") and not any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    ):
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # SDL falls back to drawing nowhere when the display that was named does not answer.
    invisible = pygame.display.get_driver() in ("offscreen", "dummy")
    return not invisible or "SDL_VIDEODRIVER" in os.environ


def _surface(lit: np.ndarray, scale: int, off: Colour, on: Colour) -> pygame.Surface:
    colours = np.array([off, on], dtype=np.uint8)
    return pygame.transform.scale_by(pygame.surfarray.make_surface(colours[lit.T]), scale)


def _label(target: pygame.Surface, text: str, centre: tuple[int, int], scale: int) -> None:
    label = _surface(text_pixels(text), scale, (0, 0, 0), _SILK)
    label.set_colorkey((0, 0, 0))
    target.blit(label, label.get_rect(center=(centre[0], centre[1] + scale // 2)))


@contextmanager
def _standard_error_hushed() -> Iterator[None]:
    """ALSA complains at length, from C, when there is no sound card."""
    with open(os.dup(2), "wb") as original, open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(original.fileno(), 2)


class Speaker:
    """The piezo. Without a sound device the game is simply silent."""

    def __init__(self) -> None:
        self._hertz = 0
        self._working = True

    def play(self, hertz: int) -> None:
        if hertz == self._hertz or not self._working:
            return
        self._hertz = hertz
        try:
            if not pygame.mixer.get_init():
                with _standard_error_hushed():
                    pygame.mixer.init(44100, -16, 1, 512, allowedchanges=0)
        except pygame.error:
            self._working = False
            return
        pygame.mixer.stop()
        if hertz:
            _square_wave(hertz).play()


@cache
def _square_wave(hertz: int) -> pygame.mixer.Sound:
    half_periods = np.arange(44100 // 2) * 2 * hertz // 44100
    return pygame.mixer.Sound(
        buffer=np.where(half_periods % 2, 1500, -1500).astype("<i2").tobytes()
    )


class Window:
    def __init__(self, handheld: Handheld) -> None:
        pygame.display.init()
        pygame.display.set_caption("Pico Blackjack")
        self.surface = pygame.display.set_mode(SIZE)
        self._handheld = handheld
        self._live = Live(handheld, wall_ms())
        self._shown: object = None
        self._speaker = Speaker()
        self._draw_case()

    def run(self) -> None:
        while True:
            self.refresh()
            event = pygame.event.wait(self._live.idle_ms(wall_ms()))
            self._live.catch_up(wall_ms())
            for each in (event, *pygame.event.get()):
                if not self.handle(each):
                    return

    def handle(self, event: pygame.event.Event) -> bool:
        """False when the player has left."""
        if event.type == pygame.QUIT:
            return False
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_ESCAPE, pygame.K_q):
            return False
        if event.type == pygame.KEYDOWN and event.key in _KEY_NAMES:
            self._live.press(_KEY_NAMES[event.key], event.key)
        elif event.type == pygame.KEYUP:
            self._live.release(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            for key, centre in zip("hs", BUTTON_CENTRES, strict=True):
                if pygame.Vector2(event.pos).distance_to(centre) <= _BUTTON_RADIUS + 8:
                    self._live.press(key, "mouse")
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 1:
            self._live.release("mouse")
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._live.release_all()
        elif event.type == pygame.WINDOWEXPOSED:
            self._shown = None
        return True

    def refresh(self) -> None:
        handheld = self._handheld
        self._speaker.play(handheld.tone_hz)
        picture = handheld.picture()
        wanted = (picture, handheld.chip.contrast, *map(self._live.is_down, (H, S)))
        if wanted == self._shown:
            return
        self._shown = wanted
        glow = 0.35 + 0.65 * min(1, handheld.chip.contrast / 160)
        lit = pygame.Color(UNLIT).lerp(LIT, glow)
        self.surface.blit(_surface(pixels(picture), SCALE, UNLIT, (lit.r, lit.g, lit.b)), GLASS)
        for button in (H, S):
            self._draw_button(button)
        pygame.display.flip()

    def _draw_case(self) -> None:
        surface = self.surface
        surface.fill(_DESK)
        case = surface.get_rect().inflate(-24, -30).move(0, -3)
        pygame.draw.rect(surface, _CASE_EDGE, case.move(0, 7), border_radius=44)
        pygame.draw.rect(surface, _CASE, case, border_radius=44)
        pygame.draw.rect(surface, _CASE_EDGE, GLASS.inflate(44, 44), border_radius=18)
        pygame.draw.rect(surface, UNLIT, GLASS.inflate(34, 34), border_radius=14)
        _label(surface, "PICO BLACKJACK", (SIZE[0] // 2, 446), 3)
        for row, line in enumerate(_LEGEND):
            _label(surface, line, (SIZE[0] // 2, 486 + 24 * row), 2)

    def _draw_button(self, button: int) -> None:
        x, y = BUTTON_CENTRES[button]
        colour = pygame.Color(_CAP_COLOURS[button])
        top = (x, y + (3 if self._live.is_down(button) else -4))
        pygame.draw.circle(self.surface, _CASE, (x, y), _BUTTON_RADIUS + 12)
        pygame.draw.aacircle(self.surface, _CASE_EDGE, (x, y), _BUTTON_RADIUS + 9)
        pygame.draw.aacircle(self.surface, colour.lerp((0, 0, 0), 0.45), (x, y + 4), _BUTTON_RADIUS)
        pygame.draw.aacircle(self.surface, colour, top, _BUTTON_RADIUS)
        _label(self.surface, "HS"[button], top, 6)


def play_in_window(handheld: Handheld) -> None:
    try:
        Window(handheld).run()
    finally:
        pygame.quit()
