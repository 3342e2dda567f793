"""Where to go next, as data. A screen returns one of these, or None to stay."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Destination = tuple[int, str, tuple]  # how, to which route, with what
    Target = Destination | Callable[[], Destination | None]  # or something to do first

PUSH, REPLACE, JUMP, RETURN = range(4)


def push(route: str, *arguments: object) -> "Destination":
    """Opens a screen over this one."""
    return PUSH, route, arguments


def replace(route: str, *arguments: object) -> "Destination":
    """Opens a screen in place of this one."""
    return REPLACE, route, arguments


def jump(route: str, *arguments: object) -> "Destination":
    """Closes every screen, and opens that one."""
    return JUMP, route, arguments


def answer(value: object) -> "Destination":
    """Closes this screen, and gives a value to the `resume` of the one beneath."""
    return RETURN, "", (value,)


BACK = answer(None)
