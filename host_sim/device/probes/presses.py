"""Runs on the board, after one of the pins scripts: watches pins by pulling and reading them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_sim.device.probes.micropython_pins import levels

_ROUNDS = 10
_last: list = []


def survey(numbers: list) -> list:
    """For each pin: 0 if something holds it low, 2 if high, and 1 if it follows the pull."""
    _last[:] = [up + down for up, down in zip(levels(numbers, True), levels(numbers, False))]
    return list(_last)


def watch(numbers: list, known: list) -> list:
    """Each (pin, state) that is news in two surveys running. A spike shows in only one."""
    for _ in range(_ROUNDS):
        before = list(_last)
        now = survey(numbers)
        if now != known:
            news = [(n, a) for n, a, b, c in zip(numbers, now, before, known) if a == b != c]
            if news:
                return news
    return []
