"""Reads where the cut card lies: as a percentage, a fraction, or decks dealt or cut off."""

import re

from blackjack.core.cards import DECK_SIZE
from host_sim.errors import UserError
from host_sim.text.text_files import plain
from host_sim.text.words import quoted

SHALLOWEST, DEEPEST = 10, 95  # in percent

_NUMBER = r"(?:\d{1,3}(?:\.\d{1,4})?|\.\d{1,4})"
_PEN = "(?:PEN|PENETRATION|DEALT)"
_PERCENT = rf"{_NUMBER} ?(?:%|PERCENT)"
_FRACTION = rf"{_NUMBER} ?(?:/|OF|OUT OF) ?[1-8](?: DECKS?)?"
_AMOUNT = rf"{_NUMBER} ?(?:DECKS?|CARDS)"
_CUT = "CUT(?: ?OFF)?"
# In a rule set, "6 decks cut at 75%" and "6 decks dealt to 75%" begin with the size of the shoe.
_NO_MORE = rf"(?! AT| TO|(?: OFF)? {_AMOUNT}| {_PERCENT}| {_FRACTION})"
PATTERN = (
    rf"{_AMOUNT} (?:{_CUT}|{_PEN}){_NO_MORE}|(?:{_CUT}|{_PEN}) {_AMOUNT}"
    rf"|(?:{_PEN} ?|DEALT TO |CUT AT )?(?:{_FRACTION}|{_PERCENT})(?: {_PEN})?"
    rf"|{_NUMBER} {_PEN}|(?:{_PEN}|DEALT TO|CUT AT) ?{_NUMBER}"
)


def parse_cut(text: str, decks: int) -> float:
    """The percentage of that shoe that is dealt."""
    tidy = " ".join(plain(text).upper().replace("\u2044", "/").split())
    if not re.fullmatch(f"{PATTERN}|{_NUMBER}", tidy):
        raise UserError(
            f"{quoted(text)} is not a place for the cut card; write it as in 75, 4.5/6 or "
            '"1.5 decks cut"'
        )
    first, *whole = map(float, re.findall(_NUMBER, tidy))
    if whole:
        if whole[0] != decks and (first % 1 or "DECK" in tidy):
            raise UserError(f"{quoted(text)} is of {whole[0]:g} decks, but the shoe has {decks}")
        percent = 100 * first / whole[0]
    elif re.search(_AMOUNT, tidy):
        percent = 100 * first / decks / (DECK_SIZE if "CARDS" in tidy else 1)
        percent = 100 - percent if "CUT" in tidy else percent
    else:
        percent = 100 * first if first < 1 and not re.search(_PERCENT, tidy) else first
    if not SHALLOWEST <= percent <= DEEPEST:
        raise UserError(
            f"{quoted(text)} deals {percent:.0f}% of the shoe; the cut card goes from "
            f"{SHALLOWEST}% to {DEEPEST}%"
        )
    percent = round(percent, 2)
    return percent if percent % 1 else int(percent)
