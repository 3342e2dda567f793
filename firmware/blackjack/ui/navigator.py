"""The stack of open screens. It loads a screen's code when it opens, and lets it go after."""

import sys

from blackjack.game.modules import forget_modules
from blackjack.game.session import Session
from blackjack.gfx.canvas import FONT
from blackjack.ui.navigation import JUMP, PUSH, RETURN, jump
from blackjack.ui.screen import Screen
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from blackjack.ui.navigation import Destination

    class Routes(Protocol):
        """screens/routes.py, which describes these."""

        PLACES: tuple[str, ...]
        ALONE: tuple[str, ...]
        HOME: str
        RESIDENT: str
        SAVE_TROUBLE: str

        def find(self, route: str) -> list[str]: ...


class Navigator:
    def __init__(self, routes: "Routes", collect_garbage: "Callable[[], object]") -> None:
        """Whatever has been imported by the end of this stays for good."""
        self.screens: list[Screen] = []
        self._routes = routes
        self._collect_garbage = collect_garbage
        self._openings: list[Destination] = []  # of the screens that are open
        # Menus that were put away: how many screens lay beneath, the opening, and the selection.
        self._put_away: list[tuple[int, Destination, int]] = []
        __import__(routes.find(routes.RESIDENT)[0])
        # The modules that are in use with no screen open, with one, with two, and so on.
        self._modules = [tuple(sys.modules)]

    def start(self, session: Session, ui: Stage) -> None:
        self._session = session
        self._ui = ui
        self.go(jump(self._routes.PLACES[session.profile.place]))

    def load(self, route: str) -> "type[Screen]":
        module, name = self._routes.find(route)
        if module not in sys.modules:
            self.drop_modules()  # or whatever was imported late would stay as long as the screen
        screen_class: type[Screen] = getattr(__import__(module, None, None, (name,)), name)
        return screen_class

    def is_slow(self, destination: "Destination") -> bool:
        """True if other code must make way before its own can load."""
        how, route, _ = destination
        if how == RETURN:
            return bool(self._put_away) and self._put_away[-1][0] == len(self.screens) - 1
        return how != PUSH or route in self._routes.ALONE

    def go(self, destination: "Destination | None") -> None:
        screens = self.screens
        while destination:
            how, selected = destination[0], -1
            opening = None if how == RETURN else destination
            if self._make_way(destination) and not opening:
                _, opening, selected = self._put_away.pop()
            if opening:  # here, and not in a method: CircuitPython's stack holds few calls
                screen_class = self.load(opening[1])
                self._modules[len(screens) + 1 :] = [tuple(sys.modules)]
                self._openings.append(opening)
                screens.append(screen_class(self._session, self._ui, *opening[2]))
            if selected >= 0:
                screens[-1].selected = selected
            if how != RETURN:
                destination = None
            elif screens:
                destination = screens[-1].resume(*destination[2])
            else:
                destination = jump(self._routes.HOME)
            self._ui.ask()
        if screens and screens[-1].place is not None:
            self._session.profile.place = screens[-1].place

    def _make_way(self, destination: "Destination") -> bool:
        """Closes what it must. Returns `is_slow`."""
        screens, how, is_slow = self.screens, destination[0], self.is_slow(destination)
        was_open = bool(screens)
        if how != PUSH:
            del screens[0 if how == JUMP else -1 :]
            FONT.forget()  # its words go with it
        elif is_slow:
            self._put_menus_away()
        if how == JUMP:
            self._put_away.clear()
        del self._openings[len(screens) :], self._modules[len(screens) + 1 :]
        if is_slow:
            self.drop_modules()
            if was_open:
                self._collect_garbage()  # so that the new code takes the place of the old
        return is_slow

    def _put_menus_away(self) -> None:
        screens = self.screens
        depth = len(screens)
        while depth and screens[depth - 1].browses:
            depth -= 1
        for place in range(depth, len(screens)):
            self._put_away.append((depth, self._openings[place], screens[place].selected))
        del screens[depth:]

    def drop_modules(self) -> None:
        """Lets go of closed screens, and of whatever was imported late, inside a function."""
        in_use = self._modules[len(self.screens)]
        if len(sys.modules) > len(in_use):
            forget_modules(in_use)
