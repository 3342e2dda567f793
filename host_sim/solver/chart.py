"""The board's strategy chart and index plays: for the terminal, for printing, and as data."""

import csv
import io

from PIL import Image, ImageDraw
from rich.table import Table
from rich.text import Text

from blackjack.coach.chart import HARD, PAIRS, SOFT, entry
from blackjack.coach.drill import is_pair
from blackjack.coach.indices import ALL_PLAYS, choices, index_plays
from blackjack.coach.strategy import Coach
from blackjack.core.cards import RANKS, make_card, value_name
from blackjack.core.hand import Hand
from blackjack.core.rules import (
    DECLINE,
    DOUBLE,
    HIT,
    INSURE,
    MOVE_NAMES,
    SPLIT,
    STAND,
    SURRENDER,
    Rules,
)
from host_sim.sim.pictures import text_pixels
from host_sim.text.notation import parse_hand

Chart = dict[str, dict[str, list[str]]]  # section, row, then an entry for each up-card

COLOURS = {
    HIT: "#ffffff",
    STAND: "#ffe27a",
    DOUBLE: "#8fd694",
    SPLIT: "#8ec5f5",
    SURRENDER: "#f5a3a3",
}
_MEANINGS = {
    "H": "hit",
    "S": "stand",
    "P": "split",
    "Dh": "double, else hit",
    "Ds": "double, else stand",
    "Rh": "surrender, else hit",
    "Rs": "surrender, else stand",
    "Rp": "surrender, else split",
}
_CELL = (62, 40)
_MARGIN = 60
_UP_VALUES = (*range(2, 11), 1)
UP_NAMES = [value_name(up) for up in _UP_VALUES]
_UP_RANKS = [RANKS[up - 1] for up in _UP_VALUES]
_INDEX_NOTE = ("Make the move at that true count or", "above, and not below it. Round down.")


def _rows(rules: Rules) -> Chart:
    """Hands are named as index plays name them: 16, A8, TT."""
    coach = Coach(rules)

    def row(section: int, number: int) -> list[str]:
        return [entry(coach, section, number, up) for up in _UP_VALUES]

    chart = {
        "hard": {str(total): row(HARD, total) for total in range(5, 21)},
        "soft": {
            f"A{RANKS[other - 1]}": row(SOFT, 11 + other)
            for other in range(2 if rules.casino else 1, 10)
        },
    }
    if rules.casino:
        chart["pairs"] = {RANKS[value - 1] * 2: row(PAIRS, value) for value in _UP_VALUES}
    return chart


def _spelt(hand: str) -> str:
    is_total = hand.isdigit() and int(hand) <= 21
    return hand if is_total else ",".join(hand).replace("T", "10")


def build_chart(rules: Rules) -> Chart:
    """As it is shown."""
    chart = {
        section.title(): {_spelt(hand): row for hand, row in rows.items()}
        for section, rows in _rows(rules).items()
    }
    hard = chart["Hard"]
    hard["18+"] = hard.pop("18")
    del hard["19"], hard["20"]
    return chart


def _chart_order(play: tuple[str, str, str, int]) -> tuple[int, int, str, int, str]:
    """Insurance, then hard totals, soft totals and pairs."""
    hand, up, move, _ = play
    section = 0 if move == INSURE else 3 if is_pair(hand) else 2 if hand[0] == "A" else 1
    return section, len(hand), hand.replace("AA", "Z"), _UP_RANKS.index(up), move


def listed_plays(rules: Rules, index_set: int = ALL_PLAYS) -> list[tuple[str, str, str, int]]:
    """A short set is listed by what its plays earn; the long one, to look up, as on the chart."""
    plays = index_plays(rules, index_set)
    return sorted(plays, key=_chart_order) if index_set == ALL_PLAYS else plays


def chart_data(
    rules: Rules, indices: bool = False, index_set: int = ALL_PLAYS
) -> dict[str, object]:
    data: dict[str, object] = {"rules": rules.name(), "up": _UP_RANKS, **_rows(rules)}
    if indices:
        fields = ("hand", "up", "move", "index")
        data["indices"] = [
            dict(zip(fields, play, strict=True)) for play in listed_plays(rules, index_set)
        ]
    return data


def chart_csv(rules: Rules, indices: bool = False, index_set: int = ALL_PLAYS) -> str:
    """One grid. An index stands under its up-card, in a section such as "stand at"."""
    chart = _rows(rules)
    for hand, up, move, index in listed_plays(rules, index_set) if indices else ():
        rows = chart.setdefault(f"{MOVE_NAMES[move].lower()} at", {})
        rows.setdefault(hand, [""] * 10)[_UP_RANKS.index(up)] = str(index)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["section", "hand", *_UP_RANKS])
    for section, rows in chart.items():
        writer.writerows([section, hand, *row] for hand, row in rows.items())
    return text.getvalue()


def index_rows(rules: Rules, index_set: int) -> list[tuple[str, str, str]]:
    """The situation, the move's letter and the index."""
    return [
        (
            "Insurance" if hand == "insurance" else f"{_spelt(hand)} v {up.replace('T', '10')}",
            move,
            f"{index:+d}" if index else "0",
        )
        for hand, up, move, index in listed_plays(rules, index_set)
    ]


def moves_below(rules: Rules, index_set: int) -> list[str]:
    """For each of `index_rows`, what to do at one count less than its index."""
    coach, moves = Coach(rules), []
    for name, up, move, index in listed_plays(rules, index_set):
        if move == INSURE:
            moves.append(DECLINE)
            continue
        hand = Hand(parse_hand(name)[0])
        offers = {
            SURRENDER: move == SURRENDER,
            SPLIT: hand.is_pair() and move in (SURRENDER, SPLIT),
            DOUBLE: move != STAND and rules.may_double(hand.total, hand.soft),
        }
        legal = (HIT, STAND, *filter(offers.get, offers))
        thought_of = choices(coach, hand, make_card(up), legal, index_set)
        moves.append(next(each for each, start in thought_of if start is None or start < index))
    return moves


def index_table(rules: Rules, index_set: int = ALL_PLAYS) -> Table:
    table = Table(title="Hi-Lo index plays", caption=" ".join(_INDEX_NOTE), box=None, min_width=47)
    table.add_column("Hand")
    table.add_column("Move")
    table.add_column("True count", justify="right")
    for situation, move, index in index_rows(rules, index_set):
        table.add_row(situation, MOVE_NAMES[move], index)
    return table


def legend(chart: Chart) -> list[str]:
    used = {text for rows in chart.values() for row in rows.values() for text in row}
    return [f"{text}: {meaning}" for text, meaning in _MEANINGS.items() if text in used]


def _title(rules: Rules) -> str:
    return f"Strategy for {rules.name().replace('_', ' ')}"


def chart_table(rules: Rules) -> Table:
    chart = build_chart(rules)
    caption = "\n".join(legend(chart))
    table = Table(title=_title(rules), caption=caption, show_header=False, box=None, padding=0)
    for section, rows in chart.items():
        table.add_row()
        table.add_row(f"{section:7}", *(name.center(4) for name in UP_NAMES), style="bold")
        for label, row in rows.items():
            cells = (Text(f" {text:3}", f"#000000 on {COLOURS[text[0]]}") for text in row)
            table.add_row(label, *cells)
    return table


def chart_picture(rules: Rules, indices: bool = False, index_set: int = ALL_PLAYS) -> Image.Image:
    chart = build_chart(rules)
    meanings = legend(chart)
    width, height = _CELL
    row_count = sum(len(rows) + 2 for rows in chart.values()) + (len(meanings) + 1) // 2 + 2
    plays = index_rows(rules, index_set) if indices else []
    row_count = max(row_count, len(plays) + 6)
    size = ((21 if plays else 12) * width + 2 * _MARGIN, row_count * height + 2 * _MARGIN)
    picture = Image.new("RGB", size, "white")
    pen = ImageDraw.Draw(picture)

    def write(text: str, x: int, y: int, centred: bool = False, scale: int = 3) -> None:
        mask = Image.fromarray(text_pixels(text).repeat(scale, 0).repeat(scale, 1) * 255)
        picture.paste("black", (x + centred * (width - mask.width) // 2, y + 10), mask)

    write(_title(rules), _MARGIN, _MARGIN - 10, scale=4)
    y = _MARGIN + height
    for section, rows in chart.items():
        y += height
        for label, row in {section: UP_NAMES, **rows}.items():
            write(label, _MARGIN, y)
            for column, text in enumerate(row, 2):
                x = _MARGIN + column * width
                if row is not UP_NAMES:
                    pen.rectangle((x, y, x + width, y + height), COLOURS[text[0]], "#555555")
                write(text, x, y, centred=True)
            y += height
    for index, line in enumerate(meanings):
        write(line, _MARGIN + index % 2 * 6 * width, y + (1 + index // 2) * height)
    if plays:
        x, y = _MARGIN + 13 * width, _MARGIN + 2 * height
        write("Hi-Lo index plays", x, y)
        for situation, move, count in plays:
            y += height
            write(situation, x, y)
            box = (x + 3 * width, y, x + 8 * width, y + height)
            pen.rectangle(box, COLOURS.get(move, "white"), "#555555")
            write(MOVE_NAMES[move], x + 3 * width + 12, y)
            write(count, x + 7 * width, y, centred=True)
        for number, line in enumerate(_INDEX_NOTE, 2):
            write(line, x, y + number * height, scale=2)
    return picture
