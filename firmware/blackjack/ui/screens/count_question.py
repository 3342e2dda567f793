"""Asks for a count, which is picked from a short list."""

from blackjack.coach.counting import Count, choices
from blackjack.core.generator import Generator
from blackjack.core.table import Table
from blackjack.ui import sounds
from blackjack.ui.screen import signed
from blackjack.ui.screens.lists import Item, ListScreen
from blackjack.ui.screens.notice import NoticeScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.ui.app import App


def ask_count(app: "App", title: str, answer: int, then: "Callable[[bool], None]") -> None:
    """`then` learns whether the player was right."""

    def item(count: int) -> Item:
        def pick() -> None:
            app.close()
            app.sound(sounds.WIN if count == answer else sounds.LOSE)
            then(count == answer)

        return Item(signed(count), pick)

    counts = choices(answer, Generator(app.hardware.entropy()))
    app.open(ListScreen(app, title, [item(count) for count in counts]))


def ask_table_count(app: "App", table: Table) -> None:
    """The running count, then the true count; then on to the next bet."""
    count = Count(table.shoe, [])
    decks = "%d.%d" % divmod((count.unseen * 10 + 26) // 52, 10)

    def finish() -> None:
        table.clear()
        app.profile.unsaved = True
        app.go_home()

    def after_true(right: bool) -> None:
        lines = ("The true count is %s." % signed(count.true()),)
        app.open(NoticeScreen(app, "Right!" if right else "Not quite", lines, finish))

    def after_running(right: bool) -> None:
        lines = (
            "The running count is %s." % signed(count.running),
            "%d cards are unseen:" % count.unseen,
            "about %s decks." % decks,
        )

        def ask_true() -> None:
            ask_count(app, "True count?", count.true(), after_true)

        app.open(NoticeScreen(app, "Right!" if right else "Not quite", lines, ask_true))

    ask_count(app, "Running count?", count.running, after_running)
