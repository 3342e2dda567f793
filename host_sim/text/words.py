"""What parsers and reports share: text as words, and words fit for a message."""

import re

from host_sim.text.text_files import plain


def words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", plain(text))


def quoted(text: str) -> str:
    return repr(text if len(text) <= 30 else text[:30] + "...")


def percent(chance: float, places: int = 1) -> str:
    """An estimated chance, which is never rounded to a certainty."""
    least = 10 ** -(places + 2)
    if least <= chance <= 1 - least:
        return f"{chance:.{places}%}"
    return f"under {least:.{places}%}" if chance < least else f"over {1 - least:.{places}%}"


def dollars(amount: float) -> str:
    places = 2 if abs(amount) < 10 and amount % 1 else 0
    return f"{'-' * (amount < 0)}${abs(amount):,.{places}f}"
