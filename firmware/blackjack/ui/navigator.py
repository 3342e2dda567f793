"""The stack of open screens. It loads a screen's code when it opens, and lets it go after."""

import sys

from blackjack.game.session import Session
from blackjack.gfx.canvas import FONT
from blackjack.ui.modules import forget_modules
from blackjack.ui.navigation import JUMP, PUSH, RETURN, jump
from blackjack.ui.screen import Screen
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from blackjack.ui.navigation import Destination

    class Routes(Protocol):
        """screens/routes.py, which describes these."""

        ROUTES: dict[str, str]
        PLACES: tuple[str, ...]
        HOME: str
        RESIDENT: str
        SAVE_TROUBLE: str


class Navigator:
    def __init__(self, routes: "Routes") -> None:
        """Whatever has been imported by the end of this stays for good."""
        self.screens: list[Screen] = []
        self._routes = routes
        self.load(routes.RESIDENT)
        # The modules that are in use with no screen open, with one, with two, and so on.
        self._modules = [tuple(sys.modules)]

    def start(self, session: Session, ui: Stage) -> None:
        self._session = session
        self._ui = ui
        self.go(jump(self._routes.PLACES[session.profile.place]))

    def load(self, route: str) -> "type[Screen]":
        module, name = self._routes.ROUTES[route].split(":")
        screen_class: type[Screen] = getattr(__import__(module, None, None, (name,)), name)
        return screen_class

    def go(self, destination: "Destination | None") -> None:
        screens = self.screens
        while destination:
            how, route, arguments = destination
            if how != PUSH:
                del screens[0 if how == JUMP else -1 :]
                FONT.forget()  # its words go with it
            if how == RETURN:
                destination = screens[-1].resume(*arguments) if screens else jump(self._routes.HOME)
            else:
                if how != PUSH:
                    self.drop_modules()
                del self._modules[len(screens) + 1 :]
                screen_class = self.load(route)
                self._modules.append(tuple(sys.modules))
                screens.append(screen_class(self._session, self._ui, *arguments))
                destination = None
            self._ui.ask()

    def drop_modules(self) -> None:
        """Lets go of closed screens, and of whatever was imported late, inside a function."""
        in_use = self._modules[len(self.screens)]
        if len(sys.modules) > len(in_use):
            forget_modules(in_use)
