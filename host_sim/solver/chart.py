"""The strategy chart by totals, as a table for the terminal or a picture to print."""

from PIL import Image, ImageDraw
from rich.table import Table
from rich.text import Text

from blackjack.coach.drill import UP_VALUES
from blackjack.coach.strategy import Coach
from blackjack.core.cards import value_name
from blackjack.core.hand import Hand
from blackjack.core.rules import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Rules
from host_sim.sim.pictures import text_pixels

Chart = dict[str, dict[str, list[str]]]  # section, row, then an entry for each up-card

_COLOURS = {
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


def _card(value: int) -> int:
    return (value - 1) * 4


_UP_NAMES = [value_name(up) for up in UP_VALUES]


def _entry(coach: Coach, hands: list[tuple[int, int]], up: int, may_split: bool) -> str:
    """The move that does best over all the hands of a row, each as often as it is dealt."""
    rules = coach.rules

    def copies(value: int) -> int:
        return rules.decks * (16 if value == 10 else 4) - (value == up)

    def worth(move: str) -> int:
        return sum(
            copies(low)
            * (copies(high) - 1 if low == high else 2 * copies(high))
            * coach.value(Hand((_card(low), _card(high))), _card(up), move)
            for low, high in hands
        )

    plain = [STAND, HIT] + [SPLIT] * may_split
    best = max(plain + [DOUBLE] * rules.casino + [SURRENDER] * rules.surrender, key=worth)
    return best if best in plain else best + max(plain, key=worth).lower()


def build_chart(rules: Rules) -> Chart:
    coach = Coach(rules)

    def row(hands: list[tuple[int, int]], may_split: bool = False) -> list[str]:
        return [_entry(coach, hands, up, may_split) for up in UP_VALUES]

    def hard_hands(total: int) -> list[tuple[int, int]]:
        hands = [(low, total - low) for low in range(max(2, total - 10), total // 2 + 1)]
        return [hand for hand in hands if hand[0] != hand[1] or not rules.casino]

    chart = {
        "Hard": {str(total): row(hard_hands(total)) for total in range(5, 19)},
        "Soft": {
            f"A,{value_name(other)}": row([(1, other)])
            for other in range(2 if rules.casino else 1, 10)
        },
    }
    chart["Hard"]["18+"] = chart["Hard"].pop("18")
    if rules.casino:
        chart["Pairs"] = {
            f"{name},{name}": row([(value, value)], may_split=True)
            for name, value in zip(_UP_NAMES, UP_VALUES, strict=True)
        }
    return chart


def _legend(chart: Chart) -> list[str]:
    used = {entry for rows in chart.values() for row in rows.values() for entry in row}
    return [f"{entry}: {meaning}" for entry, meaning in _MEANINGS.items() if entry in used]


def _title(rules: Rules) -> str:
    return f"Strategy for {rules.name().replace('_', ' ')}"


def chart_table(rules: Rules) -> Table:
    chart = build_chart(rules)
    caption = "\n".join(_legend(chart))
    table = Table(title=_title(rules), caption=caption, show_header=False, box=None, padding=0)
    for section, rows in chart.items():
        table.add_row()
        table.add_row(f"{section:7}", *(name.center(4) for name in _UP_NAMES), style="bold")
        for label, row in rows.items():
            cells = (Text(f" {entry:3}", f"#000000 on {_COLOURS[entry[0]]}") for entry in row)
            table.add_row(label, *cells)
    return table


def chart_picture(rules: Rules) -> Image.Image:
    chart = build_chart(rules)
    legend = _legend(chart)
    width, height = _CELL
    row_count = sum(len(rows) + 2 for rows in chart.values()) + (len(legend) + 1) // 2 + 2
    picture = Image.new(
        "RGB", (12 * width + 2 * _MARGIN, row_count * height + 2 * _MARGIN), "white"
    )
    pen = ImageDraw.Draw(picture)

    def write(text: str, x: int, y: int, centred: bool = False, scale: int = 3) -> None:
        mask = Image.fromarray(text_pixels(text).repeat(scale, 0).repeat(scale, 1) * 255)
        picture.paste("black", (x + centred * (width - mask.width) // 2, y + 10), mask)

    write(_title(rules), _MARGIN, _MARGIN - 10, scale=4)
    y = _MARGIN + height
    for section, rows in chart.items():
        y += height
        for label, row in {section: _UP_NAMES, **rows}.items():
            write(label, _MARGIN, y)
            for column, entry in enumerate(row, 2):
                x = _MARGIN + column * width
                if row is not _UP_NAMES:
                    pen.rectangle((x, y, x + width, y + height), _COLOURS[entry[0]], "#555555")
                write(entry, x, y, centred=True)
            y += height
    for index, line in enumerate(legend):
        write(line, _MARGIN + index % 2 * 6 * width, y + (1 + index // 2) * height)
    return picture
