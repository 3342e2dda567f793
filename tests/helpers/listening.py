"""A game that is listened to."""

from host_sim.text.script import parse_script
from host_sim.words.narrator import Narrator
from host_sim.words.tracing import TracedHandheld
from tests.helpers.playing import Game


class HeardGame(Game, TracedHandheld):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.narrator = Narrator(self)
        self.after_step = self.narrator.listen

    def words(self):
        return " ".join(self.narrator.screen())

    def hear(self, script):
        """The news of its last step."""
        for step in [("wait", 0), *parse_script(script)]:
            self.perform([step])
            news = " ".join(self.narrator.take_news())
        return news
