"""A canvas that remembers what its scene was asked to draw."""

from blackjack.gfx.canvas import LEFT, LIT, SCENE_HEIGHT, Font
from host_sim.virtual.handheld import Handheld, NativeCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.gfx.canvas import Box, Picture


class Trace:
    """One scene, without the rail or whatever moves over it."""

    def __init__(self) -> None:
        self.texts: list[tuple[str, Box, int]] = []  # each with its colour
        self.pictures: list[tuple[Picture, int, int]] = []
        self.fills: list[Box] = []  # the lit ones


class TracingCanvas(NativeCanvas):
    def __init__(self, by_rows: bool) -> None:
        super().__init__(by_rows)
        self.trace = Trace()
        self._is_tracing = False
        self._fill = self.fill  # MicroPython's is an attribute, not a method
        self.fill = self._traced_fill  # type: ignore[method-assign]

    def clear_scene(self) -> None:
        super().clear_scene()
        self.trace, self._is_tracing = Trace(), True

    def keep_scene(self) -> None:
        super().keep_scene()
        self._is_tracing = False

    def blit(self, picture: "Picture", x: int, y: int) -> None:
        super().blit(picture, x, y)
        if self._is_tracing:
            self.trace.pictures.append((picture, x, y))

    def stamp(self, picture: "Picture", x: int, y: int, colour: int) -> None:
        super().stamp(picture, x, y, colour)
        if self._is_tracing and y < SCENE_HEIGHT:
            self.trace.pictures.append((picture, x, y))

    def text(
        self, font: Font, text: str, x: int, y: int, align: int = LEFT, colour: int = LIT
    ) -> int:
        width = super().text(font, text, x, y, align, colour)
        if self._is_tracing and y < SCENE_HEIGHT and text.strip():
            self.trace.texts.append((text, (x - width * align // 2, y, width, font.height), colour))
        return width

    def _traced_fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._fill(x, y, width, height, colour)
        if self._is_tracing and y < SCENE_HEIGHT and colour:
            self.trace.fills.append((x, y, width, height))


class TracedHandheld(Handheld):
    canvas_class = TracingCanvas
    canvas: TracingCanvas
