"""Asks for a count, which is picked from a short list."""

from blackjack.coach.counting import Count, choices
from blackjack.core.cards import DECK_SIZE
from blackjack.core.generator import Generator
from blackjack.core.shoe import Shoe
from blackjack.core.table import Table
from blackjack.ui import sounds
from blackjack.ui.gestures import H
from blackjack.ui.screen import signed
from blackjack.ui.screens.lists import Item, ListScreen
from blackjack.ui.screens.notice import NoticeScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.ui.app import App
    from blackjack.ui.rail import Labels


class _AnswerList(ListScreen):
    """It opens on no answer, so that a run of taps on H cannot give one."""

    selected = -1

    def labels(self) -> "Labels":
        return super().labels() if self.selected >= 0 else ("NONE YET", "", "NEXT", "BACK")

    def tap(self, button: int) -> None:
        if button != H or self.selected >= 0:
            super().tap(button)


def ask_count(
    app: "App", title: str, answer: int, shoe: Shoe, then: "Callable[[bool], None]"
) -> None:
    """`then` learns whether the player was right."""

    def item(count: int) -> Item:
        def pick() -> None:
            app.close()
            app.sound(sounds.WIN if count == answer else sounds.LOSE)
            then(count == answer)

        return Item(signed(count), pick)

    # From the shoe, so that backing out and asking again gives nothing away.
    counts = choices(answer, Generator(bytes(shoe.copies) + title.encode()))
    app.open(_AnswerList(app, title, [item(count) for count in counts]))


def ask_table_count(app: "App", table: Table) -> None:
    """The running count, then the true count; then on to the next bet."""
    count = Count(table.shoe, [])
    decks = "%d.%d" % divmod((count.unseen * 10 + DECK_SIZE // 2) // DECK_SIZE, 10)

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
            ask_count(app, "True count?", count.true(), table.shoe, after_true)

        app.open(NoticeScreen(app, "Right!" if right else "Not quite", lines, ask_true))

    ask_count(app, "Running count?", count.running, table.shoe, after_running)
