"""What is saved of challenges: the try in hand, the last result, the bests, and the codes seen."""

from blackjack.game.profile import CHALLENGE_PART, Profile
from blackjack.game.record import Field, Part, Record, Several, SignedField, declared_bytes

HANDS = 20
CODES = 10000
FIRST_TRY, PRACTICE, FRIENDS_TURN = range(1, 4)  # what a try is; 0 before there has been one
LOST, PUSHED, WON = range(1, 4)
MOST_BESTS = 10
_CODES_REMEMBERED = 50


def code_text(code: int) -> str:
    return "%04d" % code


def mistakes_text(mistakes: int) -> str:
    return "%s mistake%s" % (mistakes or "No", "s" * (mistakes != 1))


class _Hand(Record):
    outcome = Field(2)  # LOST, PUSHED or WON; 0 until it has been played
    missed_letter = Field(6)  # of the first right move that was missed, counted from "A" as 1
    LENGTH = declared_bytes()


class ChallengeRecord(Part):
    """The try in hand."""

    NUMBER = CHALLENGE_PART
    code = Field(16)
    kind = Field(8)
    par = SignedField(16)  # so far
    rival_score = SignedField(16)
    _mine = Several(HANDS, _Hand)
    _rivals = Several(HANDS, _Hand)
    score = SignedField(16)  # of a LastResult; until then the table has it
    LENGTH = declared_bytes()

    def begin(self, code: int, kind: int, rival: "ChallengeRecord") -> None:
        self.clear()
        self.code, self.kind = code, kind
        if kind == FRIENDS_TURN:
            self._rivals.data[:], self.rival_score = rival._mine.data, rival.score

    def played(self) -> int:
        begun = self._mine.used()
        return len(begun) - (bool(begun) and not begun[-1].outcome)

    def hands(self, rivals: bool = False) -> "list[tuple[int, str]]":
        """For each hand played: LOST, PUSHED or WON, and the move that was missed, if any."""
        return [
            (hand.outcome, chr(ord("@") + hand.missed_letter).strip("@"))
            for hand in (self._rivals if rivals else self._mine)
            if hand.outcome
        ]

    def mistakes(self, rivals: bool = False) -> int:
        return len([missed for _, missed in self.hands(rivals) if missed])

    def is_faultless(self) -> bool:
        return self.played() == HANDS and not self.mistakes()

    def miss(self, best_move: str) -> None:
        """In the hand in play. The first miss is the one that is kept."""
        hand = self._mine[self.played()]
        hand.missed_letter = hand.missed_letter or ord(best_move) - ord("@")

    def add_hand(self, net: int) -> None:
        self._mine[self.played()].outcome = WON if net > 0 else LOST if net else PUSHED


class LastResult(ChallengeRecord):
    """The last try that was finished. It stays until another one is."""

    NUMBER = 40


class _Best(Record):
    code_plus_one = Field(16)  # so that 0 is none
    score = SignedField(16)
    par = SignedField(16)
    LENGTH = declared_bytes()


class _Bests(Part):
    NUMBER = 32
    tries = Several(MOST_BESTS, _Best)
    LENGTH = declared_bytes()


class _Played(Part):
    NUMBER = 33
    codes_plus_one = Several(_CODES_REMEMBERED, 16)  # the latest first
    LENGTH = declared_bytes()


def best_tries(profile: Profile) -> "list[tuple[int, int, int]]":
    """Code, score and par, the best score first."""
    tries = [each for each in _Bests(profile).tries if each.code_plus_one]
    return [((each.code_plus_one - 1) % CODES, each.score, each.par) for each in tries]


def was_played(profile: Profile, code: int) -> bool:
    is_recent = code + 1 in list(_Played(profile).codes_plus_one)
    return is_recent or code in [best[0] for best in best_tries(profile)]


def note_played(profile: Profile, code: int) -> None:
    codes = _Played(profile).codes_plus_one
    if code + 1 not in list(codes):
        codes.insert(0)
        codes[0] = code + 1


def add_first_try(profile: Profile, code: int, score: int, par: int) -> None:
    note_played(profile, code)
    place = len([best for best in best_tries(profile) if best[1] >= score])
    if place < MOST_BESTS:
        best = _Bests(profile).tries.insert(place)
        best.code_plus_one, best.score, best.par = code + 1, score, par
