"""What every parser needs: text as words, and a word fit to quote in an error."""

import re

from host_sim.text.text_files import plain


def words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", plain(text))


def quoted(text: str) -> str:
    return repr(text if len(text) <= 30 else text[:30] + "...")
