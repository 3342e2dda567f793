"""Reads text as people really save it: with a BOM, as UTF-16, with any line ending."""

import io
import json
import unicodedata
from collections.abc import Iterator
from typing import BinaryIO, cast

from host_sim.errors import UserError

LONGEST_LINE = 4096  # characters
_LONGEST_SKIPPED_LINE = 1 << 26
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\ufe0e\ufe0f\x1a"))


def plain(text: str) -> str:
    """Without the marks that editors add unseen, and with ordinary spaces and digits."""
    return unicodedata.normalize("NFKC", text.translate(_INVISIBLE))


def read_lines(stream: BinaryIO) -> Iterator[str | None]:
    """Each line as it arrives, in constant memory; None for one that is too long."""
    buffered = cast(io.BufferedReader, stream)
    # A comment in a legacy code page is no reason to refuse a file.
    text = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)), errors="replace")
    while line := text.readline(LONGEST_LINE + 1):
        if len(line) <= LONGEST_LINE or line.endswith("\n"):
            yield plain(line).strip()
            continue
        yield None
        skipped = 0
        while line and not line.endswith("\n"):
            line = text.readline(1 << 16)
            skipped += len(line)
            if skipped > _LONGEST_SKIPPED_LINE:
                raise UserError("the input has a line with no end; is it a text file?")
