"""The page's board, which runs in the browser. page/main.js calls it.

Only strings and small numbers cross over: any other object would need a proxy, and those are freed
late. Bytes go as hexadecimal.
"""

import json

from blackjack.board import Board
from blackjack.coach.counting import signed
from blackjack.core.table import dollars_text
from blackjack.game.challenge import Challenge
from blackjack.game.challenge_record import (
    FRIENDS_TURN,
    PRACTICE,
    best_tries,
    code_text,
    mistakes_text,
)
from blackjack.game.skills import SKILL_COUNT, SkillRecord
from blackjack.game.trophies import Trophies
from blackjack.save import codec
from blackjack.save.frame import NewerSaveError
from blackjack.ui.gestures import H, S
from host_sim.virtual.entropy import seeded_entropy
from host_sim.virtual.handheld import MemoryStore
from host_sim.virtual.live import KEYS, Live
from host_sim.web.words import PageWords
from host_sim.words.tracing import TracedHandheld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


KEY_NAMES = " ".join(KEYS)


def fault_in(save: str) -> str:
    """Why the game could not open this, or nothing if it could."""
    try:
        codec.decode(bytes.fromhex(save), bytes)
    except NewerSaveError:
        return "it was saved by a newer release"
    except ValueError:
        return "it is damaged, or is not a saved game"
    return ""


def describe(save: str) -> str:
    """Enough to tell one game from another."""
    if fault := fault_in(save):
        return "Cannot be played: " + fault
    profile = codec.decode(bytes.fromhex(save), bytes)
    skills = SkillRecord(profile)
    counts = (
        (sum(each.rounds for each in profile.statistics), "round", "rounds"),
        (sum(profile.stars), "star", "stars"),
        (sum(Trophies(profile).won), "trophy", "trophies"),
        (len(best_tries(profile)), "challenge score", "challenge scores"),
        (
            sum(1 for each in range(SKILL_COUNT) if skills.tally(each)[0]),
            "skill tried",
            "skills tried",
        ),
    )
    earned = [f"{count} {one if count == 1 else many}" for count, one, many in counts if count]
    return ", ".join(["$" + dollars_text(profile.casino.halves)] + earned)


class PageBoard(Live):
    def __init__(self, save: str, seed: str, random_bytes: "Callable[[], str]") -> None:
        try:
            self._store = MemoryStore(bytes.fromhex(save))
        except ValueError:
            self._store = MemoryStore(save.encode())  # for the game to find damaged
        self._reported_save = self._store.data
        entropy = seeded_entropy(int(seed)) if seed else lambda: bytes.fromhex(random_bytes())
        handheld = TracedHandheld(Board({}), entropy, self._store)
        super().__init__(handheld, 0)
        self._words = PageWords(handheld)
        self._profile = self.handheld.app.session.profile

    def open_challenge(self, code: int) -> None:
        self.handheld.open_challenge(code)
        self.handheld.due_us = self.handheld.clock.microseconds

    def last_result(self) -> str:
        """The last finished challenge, in a line that begins with its code; or nothing."""
        record = Challenge(self.handheld.app.session).last_result()
        if not record.kind:
            return ""
        code, score, par = code_text(record.code), signed(record.score), signed(record.par)
        if record.kind == FRIENDS_TURN:
            return f"{code}: player 1 {signed(record.rival_score)}, player 2 {score}, par {par}."
        kind = " (practice)" * (record.kind == PRACTICE)
        return f"{code}{kind}: {score}, par {par}, {mistakes_text(record.mistakes()).lower()}."

    def cancel(self, holder: object) -> None:
        """Lets go with no effect, for a press that was cut short."""
        if holder in self._held:
            self.handheld.app.ui.ask()  # what went down before a question does not answer it
            self.release(holder)

    def cancel_all(self) -> None:
        for holder in list(self._held):
            self.cancel(holder)

    def frame(self, elapsed_ms: float) -> str:
        """Runs for that long, and says as JSON what there is to show, sound and store."""
        handheld, store = self.handheld, self._store
        now_ms = self._now_ms + elapsed_ms
        self.catch_up(now_ms)
        while handheld.app.sending:  # a picture caught half sent would look torn
            handheld.step()
        profile = handheld.app.session.profile
        was_reset = profile is not self._profile
        report = {
            "words": self._words.report(),
            "picture": handheld.picture().hex(),
            "contrast": handheld.chip.contrast,
            "hertz": handheld.tone_hz,
            "down": [self.is_down(H), self.is_down(S)],
            "idleMs": self.idle_ms(now_ms),
            "setAside": bool(store.kept) or was_reset,
            "save": store.data.hex() if store.data != self._reported_save else "",
        }
        self._reported_save, store.kept, self._profile = store.data, [], profile
        return json.dumps(report)
