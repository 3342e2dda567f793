"""Lists the firmware's screens. A class named `HelloThereScreen` has the route `hello_there`."""

import re

from host_sim.resources import PACKAGE_FOLDER

_HEADER = '''"""Listed from the screens' classes by `make generate`."""

# One string, since on a board a dictionary of them takes twice the room.
'''


def route_modules() -> dict[str, str]:
    """The source of the generated module, by its path in the firmware's package."""
    routes: dict[str, str] = {}
    for path in sorted(PACKAGE_FOLDER.glob("screens/**/*.py")):
        module = ".".join(path.relative_to(PACKAGE_FOLDER.parent).with_suffix("").parts)
        for name in re.findall(r"^class (\w+)Screen\(", path.read_text("utf-8"), re.MULTILINE):
            route = re.sub(r"\B([A-Z])", r"_\1", name).lower()
            if route in routes:
                raise ValueError(f"{module} and {routes[route]} both have the route {route}")
            routes[route] = f"{module}:{name}Screen"
    lines = "".join(f"{route} {reference}\n" for route, reference in routes.items())
    return {"screens/route_list.py": f'{_HEADER}ROUTES = """\n{lines}"""\n'}
