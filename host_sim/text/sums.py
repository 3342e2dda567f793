"""Reads sums of money as people write them: alone, as the bet for each count, or as a range."""

import re
from decimal import Decimal
from typing import NamedTuple

from host_sim.errors import UserError
from host_sim.text.text_files import plain
from host_sim.text.words import quoted

UNITS = "units"  # least bets

GROUPED = r"[1-9]\d{0,2}(?:[, '_]\d{3})+"
_NAMES = {"$": r"(?:US)?\$|DOLLARS?|USD", "€": "€|EUROS?", "£": "£|POUNDS?", UNITS: "UNITS?"}
_NAME = "|".join(_NAMES.values())
_SUM = re.compile(
    rf"(?P<before>(?:US)?\$|[€£])?\+? ?(?P<whole>{GROUPED}|\d{{1,40}})(?P<cents>\.\d{{1,2}})?"
    rf" ?(?P<scale>[KM]?) ?(?P<after>{_NAME})?"
)
_SCALES = {"": 1, "K": 10**3, "M": 10**6}
_RANGE = re.compile(r"(.*[^\s,;])\s*(?:[-:\u2010-\u2015]|TO)\s*(\S.*)")
_TWO_HANDS = re.compile(r"\d ?[X×*] ?\$?\d|\b(?:HANDS|SPOTS|BOXES)\b")
_STEEPEST_STEP = 20  # from one bet of a list to the next, that anyone is likely to mean


class Sum(NamedTuple):
    amount: int
    unit: str = ""  # the sign of a currency, or UNITS, if one was written

    def in_money(self, least_bet: int) -> int:
        return self.amount * (least_bet if self.unit == UNITS else 1)


class Bets(NamedTuple):
    amounts: tuple[int, ...]  # for each count; or of a range, the least and the greatest
    unit: str = ""
    is_range: bool = False


def one_unit(units: list[str], where: str) -> str:
    """Nothing is converted, so all that name a unit must name the same."""
    named = sorted(set(filter(None, units)))
    if len(named) > 1:
        raise UserError(f"{where} mixes {' and '.join(named)}; keep to one of them")
    return "".join(named)


def parse_sum(text: str, lowest: int, highest: int) -> Sum:
    """Takes 10000, $10,000, 10 000, 10,000.00, 10k and 400 units."""
    tidy = plain(text).strip().upper()
    if re.search(r"\d\.\d{3}\b", tidy):
        raise UserError(
            f"{quoted(text)} is ambiguous: write thousands with a comma, or with nothing"
        )
    if match := _SUM.fullmatch(tidy):
        amount = Decimal(re.sub(r"\D", "", match["whole"]) + (match["cents"] or ""))
        amount *= _SCALES[match["scale"]]
        names = (match["before"] or "", match["after"] or "")
        units = [unit for name in names for unit in _NAMES if re.fullmatch(_NAMES[unit], name)]
        if lowest <= amount <= highest and not amount % 1:
            return Sum(int(amount), one_unit(units, quoted(text)))
    # A shell takes the $1 of $10,000 for a variable, and leaves 0,000.
    advice = "; put a sum with a $ in single quotes" if re.match("[0,][0-9,K]", tidy) else ""
    raise UserError(f"{quoted(text)} is not a whole number from {lowest} to {highest}{advice}")


def _one_bet_or_two(written: str) -> UserError:
    return UserError(
        f"the comma in {written!r} is ambiguous: it could be one bet or two; leave the commas out "
        "of thousands, and divide all the bets alike"
    )


def _words(text: str) -> list[str]:
    """A comma divides bets, unless spaces or $ signs do that and it stands between thousands."""
    pieces = re.split(r"\s*[,;]\s+|\s*;|\s+,?|,(?=[$€£])", text)
    words: list[str] = []
    for place, piece in enumerate(pieces):
        number = re.fullmatch(rf"[$€£]?({GROUPED})(?:{_NAME})?", piece)
        if len(pieces) == 1 or not number:
            words += piece.split(",")
            continue
        neighbour = re.sub(r"\D", "", pieces[place - 1 if place else 1])[:9]
        is_steep = int(re.sub(r"\D", "", piece)) > _STEEPEST_STEP * int(neighbour or 0)
        if is_steep and re.search(",[1-9]", piece):
            raise _one_bet_or_two(piece)
        words.append(piece)
    return words


def _may_be_thousands(earlier: list[Sum], word: str) -> bool:
    """As the 500 of 100,500,1,500 may be, or of 1,500."""
    if not earlier or not re.match(r"\d{3}(?!\d)", word):
        return False
    last = earlier[-1].amount
    falls = len(earlier) > 1 and 0 < last < min(100, earlier[-2].amount)
    return word[0] == "0" or falls or 0 < last < min(10, int(word[:3]) / _STEEPEST_STEP)


def parse_bets(text: str, highest: int) -> Bets:
    """Takes 10,20,40 and 10-120. A unit that is written once holds for every bet."""
    tidy = re.sub(r"(?<![\d$€£] )(?<!\d)([$€£]) +", r"\1", plain(text).upper())
    tidy = re.sub(r"(?<=[\dK]) +(?=[A-Z]|[$€£](?!\d))", "", tidy).strip().removesuffix(",")
    if _TWO_HANDS.search(plain(text).upper()):
        raise UserError(f"{quoted(text)} bets on two hands at once, and only one hand is planned")
    ends = _RANGE.fullmatch(tidy)
    words = list(ends.groups()) if ends else _words(tidy)
    sums: list[Sum] = []
    for place, word in enumerate(words):
        if not ends and f"{words[place - 1]},{word}" in tidy and _may_be_thousands(sums, word):
            raise _one_bet_or_two(f"{words[place - 1]},{word}")
        try:
            sums.append(parse_sum(word, 1 if ends else 0, highest))
        except UserError as error:
            advice = "give the bet for each count, as in 1,2,4,8,12, or a range, as in 1-12"
            raise UserError(f"{error}; {advice}") from None
    amounts = tuple(each.amount for each in sums)
    if not any(amounts):
        raise UserError("at least one bet must be more than 0")
    if ends and amounts[0] > amounts[1]:
        raise UserError(f"{quoted(text)} runs downwards; give the least bet first")
    return Bets(amounts, one_unit([each.unit for each in sums], quoted(text)), bool(ends))
