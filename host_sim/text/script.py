"""Button scripts, such as "H S hold:S wait:500"."""

import re

from host_sim.errors import UserError
from host_sim.text.notation import quoted, words

LONGEST_WAIT_MS = 3_600_000
MOST_STEPS = 10_000


def parse_script(text: str) -> list[tuple[str, int]]:
    """Steps for Handheld.perform."""
    script_words = words(re.sub(r"\s*:\s*", ":", text))
    if len(script_words) > MOST_STEPS:
        raise UserError(f"a script has at most {MOST_STEPS} steps")
    steps = []
    for word in script_words:
        if press := re.fullmatch(r"(?:(tap|hold|down|up):)?([hs])", word.lower()):
            steps.append((press[1] or "tap", "hs".index(press[2])))
        elif wait := re.fullmatch(r"wait:([0-9]+)", word.lower()):
            if len(wait[1]) > 9 or int(wait[1]) > LONGEST_WAIT_MS:
                raise UserError(f"{quoted(word)}: the longest wait is {LONGEST_WAIT_MS} ms")
            steps.append(("wait", int(wait[1])))
        else:
            raise UserError(
                f"{quoted(word)} is not a script step; use H, S, hold:H, hold:S, wait:MS, "
                "down:H or up:H"
            )
    return steps
