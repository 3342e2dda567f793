"""The table with other players. Each has a place, where a card stays as it landed until the sweep.

So a skipped animation hides nothing, and a counter can go over the cards as at a real table.
"""

from blackjack.core.hand import SURRENDERED
from blackjack.core.round import Round
from blackjack.core.rules import DOUBLE, SPLIT, SURRENDER
from blackjack.game.seat import Seat
from blackjack.gfx import art
from blackjack.gfx.canvas import CENTRE, DARK, FONT, LIT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.gfx.cards import BACK, CardSize
from blackjack.gfx.crowd_art import TILES
from blackjack.gfx.widgets import EDGE, draw_figures, draw_fitting, draw_tray
from blackjack.screens.table.motions import SLIDE_MS, slide
from blackjack.screens.table.painter import (
    CARDS_X,
    RESULT_WORDS,
    draw_hand,
    draw_headline,
    draw_stack,
    font_for,
    message_width,
)
from blackjack.screens.table.view import ShownHand, TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.core.round import Event
    from blackjack.gfx.canvas import Picture
    from blackjack.ui.animation import Script

_ROWS_Y, _PLAYER_Y = (18, 28), 38
_TRAY_X = 120  # the places share what lies before it
_CLEAR_X = 40  # one or two others keep clear of the dealer's first cards and the player's
_PITCH, _TILE_BYTES = 8, 14
_MARKS = {DOUBLE: BACK + 4, SURRENDER: BACK + 8}  # as if they were cards, after the back
_COUNTERS_MS = 1000  # for each card, when no pace is set
_GLANCE_MS = 100  # for each seat, when nobody is counting


class _Tiles(CardSize):
    """A card cut down to its rank."""

    def picture(self, card: int) -> "Picture":
        start = card // 4 * _TILE_BYTES
        return self.width, self.height, TILES[start : start + _TILE_BYTES]


_TILE_SIZE = _Tiles(7, 9, _PITCH, b"")
_FANNED_SIZE = CardSize(12, 18, 9, art.SMALL_CARDS)  # so close that they need never close up


class Crowd:
    """A place is two rows of slots. They are numbered down, then across, from the first place."""

    def clear(self, seat: Seat) -> None:
        others = seat.table.others
        self.seats = [[ShownHand()] for _ in range(others)]
        counts = seat.is_counting() or seat.level or seat.offers_ramp
        self._card_ms = seat.pace_ms or _COUNTERS_MS * bool(counts)
        self._margin = _CLEAR_X * (others < 3)
        self._width = (_TRAY_X - self._margin) // others
        self._slots_each = self._width // _PITCH * 2
        # By slot: a picture, where it lies, and whether that is a neighbour's place.
        self._laid: dict[int, tuple[Picture, int, int, bool]] = {}
        self._shown = 0  # of the round's events

    def follow(
        self, events: "list[Event]", land: "Callable[[ShownHand, int], None] | None" = None
    ) -> "Script":
        """Shows the events that have yet to be shown. `land` adds a card to its hand."""
        is_deal = len(events) <= 2 * len(self.seats)
        for seat, index, what in events[self._shown :]:
            self._shown += 1
            hands = self.seats[seat]
            hand = hands[index]
            if what == SPLIT:  # its two cards already lie in a row each
                hands[index : index + 1] = [ShownHand((card,)) for card in hand.cards]
                continue
            slot = self._free_slot(seat, index)
            place, step = divmod(slot, self._slots_each)
            hand.size, hand.y = _TILE_SIZE, _ROWS_Y[step % 2]
            hand.x = place * self._width + self._margin + step // 2 * _PITCH
            if isinstance(what, int):
                if self._card_ms:
                    yield SLIDE_MS, slide(hand, False)
                (land or ShownHand.add)(hand, what)
            else:
                hand.result, what = what, _MARKS[what]
            is_borrowed = place != seat and what < BACK
            self._laid[slot] = _TILE_SIZE.picture(what), hand.x, hand.y, is_borrowed
            if self._card_ms:
                yield (self._card_ms - SLIDE_MS) * (what < BACK), None
            elif self._shown == len(events) or not (is_deal or events[self._shown][0] == seat):
                yield _GLANCE_MS, None

    def _free_slot(self, seat: int, index: int) -> int:
        """A full place borrows from those before it, whose players have finished."""
        first, count = seat * self._slots_each, len(self.seats) * self._slots_each
        own = list(range(first, first + self._slots_each))
        slots = list(range(first + index % 2, own[-1] + 1, 2)) * (len(self.seats[seat]) > 1) + own
        for slot in slots:
            if slot not in self._laid:
                return slot
        for step in range(count):
            if (first - step) % count not in self._laid:
                return (first - step) % count
        return own[-1]  # the table is full, so it goes on top

    def hurries(self, game_round: Round) -> bool:
        """True if nobody counts, and the dealer draws only for the others."""
        live = [hand for hand in game_round.hands if hand.total <= 21]
        is_out = not live or live[0].result == SURRENDERED or game_round.is_natural()
        return is_out and not self._card_ms

    def draw(self, canvas: Canvas, view: TableView) -> None:
        for picture, x, y, is_borrowed in self._laid.values():
            if is_borrowed:
                canvas.fill(x, y, picture[0], picture[1], LIT)
                canvas.stamp(picture, x, y, DARK)
            else:
                canvas.blit(picture, x, y)
        if view.tray:
            draw_tray(canvas, view.tray[0], view.tray[1], (_TRAY_X, 10, WIDTH - _TRAY_X, 27))
        if len(view.hands) > 1:
            from blackjack.screens.table.split_painter import draw_in_places

            draw_in_places(canvas, view, _TILE_SIZE, _PLAYER_Y)
        _draw_dealer(canvas, view, len(view.hands) == 1 and _draw_player(canvas, view))


def _draw_dealer(canvas: Canvas, view: TableView, words_are_below: bool) -> None:
    """With the money, and whatever words the player's row had no room for."""
    dealer, end = view.dealer, _TRAY_X - 2
    if dealer.cards and view.shows_totals:
        draw_figures(canvas, str(dealer.total), 9, 2)
    else:
        canvas.text(SMALL, "DLR", 9, 5, CENTRE)
    # These cards lose their bottom row, to part them from the others'.
    left = draw_hand(canvas, dealer, _FANNED_SIZE, 0, 0)
    canvas.fill(CARDS_X, _FANNED_SIZE.height - 1, left - CARDS_X, 1, DARK)
    label, lines = view.note * (view.active < 0), view.count_lines()
    if not words_are_below:
        if view.active >= 0 and (view.message or view.note):  # a reason needs the whole row
            label, words = view.message or ("", view.note)
            canvas.text(SMALL, label.upper(), left, 1)
            draw_fitting(canvas, words, left, min(end, left + FONT.width(words)), 8)
            return
        lines = lines or ((view.message[1] or view.message[0],) if view.message else view.tally)
    right = draw_headline(canvas, view, left)
    if not lines and label and SMALL.width(label) > right - left:
        label, lines = "", (label,)
    if SMALL.width(label) <= right - left:
        canvas.text(SMALL, label, right, 2, RIGHT)
    tag = view.tag * (view.active < 0 and not label)
    if lines:
        if not draw_fitting(canvas, " ".join(lines), left, end, 9):
            draw_fitting(canvas, lines[0], left, end, 9)
    elif tag and SMALL.width(tag[0]) <= right - left and left < 60:
        canvas.text(SMALL, tag[0], left, 3)
        canvas.text(SMALL, " ".join(tag[1:]), left, 10)
    elif tag and SMALL.width(" ".join(tag).replace("AT $", "$")) <= end - left:
        canvas.text(SMALL, " ".join(tag).replace("AT $", "$"), left, 10)
    elif view.emblem and not label and right - left >= view.emblem[0]:
        canvas.blit(view.emblem, right - view.emblem[0], 0)


def _draw_player(canvas: Canvas, view: TableView) -> bool:
    """False if the cards leave no room for the message."""
    hand, message = view.hands[0], view.message
    if not view.stake:
        canvas.text(FONT, message[0] if message else "Sitting out", WIDTH // 2, 43, CENTRE)
        return True
    word = RESULT_WORDS.get(hand.result, "YOU")
    if hand.cards and view.shows_totals:
        draw_figures(canvas, str(hand.total), 9, _PLAYER_Y)
        word = "SOFT" if hand.soft and not hand.result and len(hand.cards) > 1 else word
    canvas.text(SMALL, word, 9, 50 if view.shows_totals else 44, CENTRE)
    left = draw_hand(canvas, hand, _FANNED_SIZE, _PLAYER_Y, 0)
    if message:
        words, below = message
        if WIDTH - left < message_width(message):
            return False
        centre, width = (left + WIDTH) // 2 - 1, FONT.width(words) + 6
        canvas.plate(centre - width // 2, _PLAYER_Y, width, 9)
        canvas.text(FONT, words, centre, _PLAYER_Y + 1, CENTRE, DARK)
        canvas.text(font_for(below), below, centre, 48, CENTRE)
    elif view.note and view.active >= 0:
        draw_fitting(canvas, view.note, left, EDGE, _PLAYER_Y + 5)
    elif left < 96:
        draw_stack(canvas, min(view.rung, 4), EDGE - 13, 55)
        canvas.text(SMALL, view.stake, EDGE - 15, 50, RIGHT)
    return True
