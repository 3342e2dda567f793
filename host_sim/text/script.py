"""Button scripts, such as "S choose:Casino H hold:S wait:500"."""

import re

from host_sim.errors import UserError
from host_sim.text.words import quoted, words

LONGEST_WAIT_MS = 3_600_000
MOST_STEPS = 10_000
_BUTTONS = {"h": 0, "s": 1, "both": 2, "hs": 2, "h+s": 2}

Step = tuple[str, int | str]


def parse_script(text: str) -> list[Step]:
    """Steps for Handheld.perform. A row's name runs on to the next step, so it needs no quotes."""
    unquoted = re.sub(r"""(?<=:)\s*["'“](.*?)["'”]""", _as_one_word, text)
    steps: list[Step] = []
    for word in words(re.sub(r"\s*:\s*", ":", unquoted)):
        action, _, subject = word.lower().rpartition(":")
        if word.lower().startswith("choose:") and subject:
            steps.append(("choose", word[len("choose:") :]))
        elif action == "hold" and subject in _BUTTONS:
            steps.append((action, _BUTTONS[subject]))
        elif subject in ("h", "s") and (action in ("tap", "down", "up") or len(word) == 1):
            steps.append((action or "tap", _BUTTONS[subject]))
        elif action == "wait" and re.fullmatch("[0-9]+", subject):
            if len(subject) > 9 or int(subject) > LONGEST_WAIT_MS:
                raise UserError(f"{quoted(word)}: the longest wait is {LONGEST_WAIT_MS} ms")
            steps.append((action, int(subject)))
        elif steps and steps[-1][0] == "choose" and not action:
            steps[-1] = ("choose", f"{steps[-1][1]} {word}")
        else:
            raise UserError(
                f"{quoted(word)} is not a script step; use H, S, hold:H, hold:S, hold:both, "
                "choose:NAME, wait:MS, down:H or up:H"
            )
    if len(steps) > MOST_STEPS:
        raise UserError(f"a script has at most {MOST_STEPS} steps")
    return steps


def _as_one_word(match: re.Match[str]) -> str:
    return "_".join(words(match[1]))
