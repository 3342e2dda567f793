"""Lists the length of each saved record, so that a board can read a save without loading them."""

import importlib
import pkgutil

from blackjack import game
from blackjack.game.record import Part

_HEADER = '''"""Listed from the records' fields by `make generate`."""

# The number of each part of the save that is a record, and its length.
'''
_LONGEST_BYTES = 254  # a length of 255 has a meaning of its own in `save.recent`


def part_modules() -> dict[str, str]:
    """The source of the generated module, by its path in the firmware's package."""
    for module in pkgutil.iter_modules(game.__path__):
        importlib.import_module(f"{game.__name__}.{module.name}")
    kinds = Part.__subclasses__()
    kinds += [copy for kind in kinds for copy in kind.__subclasses__()]
    # By name, since a module that was dropped and loaded again leaves its old classes behind.
    parts = sorted({part.__name__: (part.NUMBER, part.LENGTH) for part in kinds}.values())
    if len(dict(parts)) < len(parts) or max(length for _, length in parts) > _LONGEST_BYTES:
        raise ValueError(f"two records share a number, or one is too long: {parts}")
    lines = "".join(f"    {part},\n" for part in parts)
    return {"game/part_list.py": f"{_HEADER}PARTS = (\n{lines})\n"}
