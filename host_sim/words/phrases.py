"""Turns the panel's short forms into words that a voice can say."""

_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_SHORT_FORMS = {
    "RC": "running count",
    "TC": "true count",
    "DLR": "dealer",
    "VS": "against",
    "V": "against",
    "10-A": "10 to ace",
    "PREV": "previous",
    "EST": "estimated",
    "GAIN/BET": "gain for each dollar bet",
    "BET+": "bet more",
    "BET-": "bet less",
    "-": "none",
    "--": "none",
}
_CAPITALS = ("H", "S", "OK", "DAS", "NDAS", "LS", "ES", "RSA", "ENHC", "CSM")
_STOPS = ".!?"


def a_card(card: int) -> str:
    rank = _RANKS[card // 4]
    return ("an " if rank[0] in "ae" else "a ") + rank


def listed(things: "list[str]") -> str:
    return " and ".join([", ".join(things[:-1]), things[-1]] if things[1:] else things)


def counted(number: int, thing: str) -> str:
    return "%d %s%s" % (number, thing, "s" * (number != 1))


def plain(text: str) -> str:
    """For comparing a name with the way that it is drawn or typed."""
    return "".join([letter for letter in text.lower() if letter.isalpha() or letter.isdigit()])


def sentence(text: str) -> str:
    text = text.rstrip(" ,:")
    return capitalised(text) + "." * (text[-1:] not in _STOPS)


def capitalised(text: str) -> str:
    return ". ".join([each[:1].upper() + each[1:] for each in text.split(". ")])


def spoken(text: str) -> str:
    """The small font has only capitals, which some voices would spell out."""
    is_small = text == text.upper()
    text = text.replace("$10 par", "Par at $10 a hand")  # or it sounds like one more amount
    words: list[str] = []
    for word in text.replace("  ", ", ").replace(":,", ":").split():  # a wide gap parts things
        core = word.rstrip(".,:!?")
        if core == "A" and words[-1:] == ["against"]:
            said = "an ace"
        else:
            said = _spoken_word(core, is_small)
        words.append(said + word[len(core) :] * (core != "EST"))
    return " ".join(words).replace(" ,", "")


def _spoken_word(word: str, is_small: bool) -> str:
    if word.upper() in _SHORT_FORMS:
        return _SHORT_FORMS[word.upper()]
    if word and not word.strip("*"):
        return counted(len(word), "star")
    part, _, whole = word.partition("/")
    if part.isdigit() and whole.isdigit():
        return part + " of " + whole
    if word[:1] in ("+", "-") and word[1:].lstrip("$")[:1].isdigit():  # many voices skip a sign
        return ("plus " if word[0] == "+" else "minus ") + word[1:]
    is_a_code = word in _CAPITALS or (len(word) <= 3 and any(each.isdigit() for each in word))
    return word.lower() if is_small and not is_a_code else word
