"""Packs the text art into Python modules of bytes, laid out as the panel's memory is.

In an art file, a line `= name name ...` starts a row of pictures. They stand side by side on
the lines below it, parted by spaces; `#` is a set pixel and `.` a clear one. `;` starts a comment.
"""

import inspect
import itertools
import struct
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from blackjack.core.cards import RANKS, SUITS
from blackjack.game.road import NUMBERS, ROAD, stop_numbered

Pixels = NDArray[np.bool_]

ART_FOLDER = Path(__file__).parent
_HEADER = '"""Packed by `make generate`, from the text in host_sim/dev/art and game/stops."""\n\n'
_GLYPH_BYTES = 8  # for glyphs up to six pixels wide
_TURNING_WIDTHS = (18, 15, 11, 7)


def read_art(name: str | Path) -> dict[str, Pixels]:
    blocks: list[tuple[list[str], list[list[str]]]] = []
    lines = (ART_FOLDER / name).read_text(encoding="utf-8-sig").splitlines()
    for number, line in enumerate(lines, 1):
        words = line.split()
        if not words or line.startswith(";"):
            continue
        if words[0] == "=":
            blocks.append((words[1:], []))
            continue
        if not blocks or len(words) != len(blocks[-1][0]) or set("".join(words)) - set("#."):
            raise ValueError(f"{name} line {number}: expected a run of # and . for each name")
        rows = blocks[-1][1]
        if rows and list(map(len, words)) != list(map(len, rows[0])):
            raise ValueError(f"{name} line {number}: a picture changes its width")
        rows.append(words)
    return {
        label: np.array([[pixel == "#" for pixel in row[column]] for row in rows])
        for labels, rows in blocks
        for column, label in enumerate(labels)
    }


def _pack(pixels: Pixels) -> bytes:
    return np.packbits(pixels, axis=0, bitorder="little").tobytes()


def _picture(pixels: Pixels) -> tuple[int, int, bytes]:
    return pixels.shape[1], pixels.shape[0], _pack(pixels)


def _font(name: str) -> bytes:
    """For each character from the space on: its width with the gap, its columns, and padding."""
    glyphs = read_art(name)
    glyphs[" "] = glyphs.pop("space")
    characters = map(chr, range(ord(" "), ord(max(glyphs)) + 1))
    columns = (_pack(glyphs[each]) + b"\0" if each in glyphs else b"" for each in characters)
    return b"".join(struct.pack(f"{_GLYPH_BYTES}p", each) for each in columns)


def _ink(card: Pixels, mark: Pixels, x: int, y: int) -> None:
    card[y : y + mark.shape[0], x : x + mark.shape[1]] &= ~mark


def _layers(parts: dict[str, Pixels], small: bool = False) -> list[Pixels]:
    """A face is where a rank's layer and a suit's are both lit. gfx/cards.py has their order."""
    blank, top = parts["small_" * small + "blank"], 1 if small else 2
    ranks, suits = [], []
    for rank in RANKS:
        ranks.append(layer := blank.copy())
        _ink(layer, parts[f"rank_{rank}"], 2, top)
        if rank in "JQK" and not small:
            _ink(layer, parts[f"court_{rank}"], 10, 5)
    for has_pip, suit in itertools.product((not small, False), SUITS):
        suits.append(layer := blank.copy())
        _ink(layer, parts[f"suit_{suit}"], 2, top + 8)
        if has_pip:
            _ink(layer, parts[f"pip_{suit}"], 10, 12)
    return [*ranks, *suits, parts["small_" * small + "back"]]


def _tiles(parts: dict[str, Pixels]) -> list[Pixels]:
    """Other players' cards: one for each rank, then a back, a double and a surrender."""
    tiles = [parts["tile_blank"].copy() for _ in RANKS]
    for tile, rank in zip(tiles, RANKS, strict=True):
        _ink(tile, parts["tile_ten" if rank == "T" else f"rank_{rank}"], 1, 1)
    return [*tiles, parts["tile_back"], parts["tile_double"], parts["tile_surrender"]]


def _narrowed(card: Pixels, width: int) -> Pixels:
    """A card part-way through a flip: both edges kept, the middle squeezed."""
    middle = np.linspace(3, card.shape[1] - 3, width - 5).round().astype(int)
    return card[:, [0, 1, 2, *middle, -2, -1]]


def _title(parts: dict[str, Pixels]) -> Pixels:
    title = np.zeros((56, 128), dtype=bool)

    def place(pixels: Pixels, x: int, y: int) -> None:
        title[y : y + pixels.shape[0], x : x + pixels.shape[1]] = pixels

    letters = read_art("title.txt")
    for word, x, y in (("BLACK", 52, 18), ("JACK", 59, 36)):
        for letter in word:
            place(letters[letter], x, y)
            x += letters[letter].shape[1] + 2
    font = read_art("font.txt")
    for index, letter in enumerate("PICO"):
        place(font[letter], 73 + index * 9 + (letter == "I") - (index > 1), 5)
    for suit, x in zip("SHDC", (52, 61, 108, 117), strict=True):
        place(parts[f"suit_{suit}"], x, 5)
    layers = _layers(parts)
    for card, x, y in (
        (parts["back"], 3, 4),
        (layers[0] & layers[13], 13, 16),
        (layers[10] & layers[18], 23, 28),
    ):
        title[y - 1, x + 1 : x + card.shape[1]] = False
        place(card, x, y)
    return title


def _of_each_stop(label: str) -> dict[int, tuple[int, int, bytes]]:
    """By the stop's number, from the art that lies beside its file."""
    pictures = {}
    for number in sorted(NUMBERS):
        path = Path(inspect.getfile(type(stop_numbered(number)))).with_suffix(".txt")
        if number in ROAD or label == "picture":  # the check-out has no table in the Casino
            pictures[number] = _picture(read_art(path)[label])
    return pictures


def _module(constants: dict[str, object]) -> str:
    return _HEADER + "".join(f"{name} = {value!r}\n" for name, value in constants.items())


def packed_modules() -> dict[str, str]:
    """The source of each generated module, by its path in the firmware's package."""
    parts = read_art("cards.txt")
    pictures = read_art("pictures.txt")
    turning = [_narrowed(parts["back"], width) for width in _TURNING_WIDTHS]
    turning += [_narrowed(parts["blank"], width) for width in reversed(_TURNING_WIDTHS)]
    art: dict[str, object] = {
        "GLYPH_BYTES": _GLYPH_BYTES,
        "FONT": _font("font.txt"),
        "SMALL_FONT": _font("small_font.txt"),
        "DIGITS": b"".join(
            _pack(pictures[f"digit_{name}"]) for name in (*range(10), "plus", "minus")
        ),
        "CARDS": b"".join(map(_pack, _layers(parts))),
        "SMALL_CARDS": b"".join(map(_pack, _layers(parts, small=True))),
        "TURNING": tuple(map(_picture, turning)),
        "HOLD_MARK": _picture(pictures["hold_mark"]),
        "SHOE": _picture(pictures["shoe"]),
        "STACK_TOP": _picture(pictures["stack_top"]),
        "CHIP_EDGES": b"".join(_pack(pictures[f"edge_{rung}"]) for rung in range(6)),
    }
    return {
        "gfx/art.py": _module(art),
        "gfx/title_art.py": _module({"TITLE": _picture(_title(parts))}),
        # Each of these is in memory only while a screen needs it.
        **{
            f"gfx/{name}_art.py": _module(
                {label.upper(): _picture(each) for label, each in read_art(f"{name}.txt").items()}
            )
            for name in ("home", "broke", "stars")
        },
        "gfx/sparks_art.py": _module(
            {
                "SPARKS": (_picture(pictures["spark_small"]), _picture(pictures["spark_large"])),
                "COIN": _picture(pictures["coin"]),
            }
        ),
        "gfx/places_art.py": _module({"PICTURES": _of_each_stop("picture")}),
        "gfx/emblems_art.py": _module({"EMBLEMS": _of_each_stop("emblem")}),
        "gfx/crowd_art.py": _module({"TILES": b"".join(map(_pack, _tiles(parts)))}),
        "gfx/trophies_art.py": _module(
            {"TROPHIES": tuple(map(_picture, read_art("trophies.txt").values()))}
        ),
        "gfx/chips_art.py": _module(
            {"CHIPS": b"".join(map(_pack, read_art("chips.txt").values()))}
        ),
        "gfx/icon_art.py": _module(
            {label.upper(): _pack(each) for label, each in read_art("icons.txt").items()}
        ),
    }
