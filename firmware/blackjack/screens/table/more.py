"""What holding S offers on your turn. It answers with the name that was chosen."""

from blackjack.ui.lists import ListScreen
from blackjack.ui.navigation import answer


class MoreScreen(ListScreen):
    def __init__(self, session, ui, title, names):
        super().__init__(session, ui)
        self.title, self._names = title, names

    def rows(self):
        return [(name, "", answer(name)) for name in self._names]
