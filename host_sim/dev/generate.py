"""`python -m host_sim.dev.generate`: writes the files that are made from other files."""

import json
import sys
from pathlib import Path

from blackjack import __version__
from host_sim.dev.art.packer import packed_modules
from host_sim.dev.parts import part_modules
from host_sim.dev.routes import route_modules
from host_sim.device.bundle import micropython_sources
from host_sim.device.packing.pack import compile_module
from host_sim.resources import PACKAGE_FOLDER
from host_sim.solver.tables import table_modules

MANIFEST = PACKAGE_FOLDER.parents[1] / "package.json"
_LARGEST_TABLES = (
    *(f"blackjack/coach/tables/{name}" for name in ("up", "counts", "curves", "chart", "ranks")),
    "blackjack/gfx/art.py",
)


def compiled_for_mip() -> dict[str, str]:
    """The largest tables, and their compiled copies. As source, the game would not fit a Pico."""
    tables = (name for name in micropython_sources() if name.startswith(_LARGEST_TABLES))
    return {name: f"firmware/for_mip/{Path(name).stem}.mpy" for name in tables}


def mip_manifest() -> str:
    compiled = compiled_for_mip()
    urls = [[name, f"firmware/{name}"] for name in micropython_sources() if name not in compiled]
    urls += [[name.removesuffix("py") + "mpy", path] for name, path in compiled.items()]
    urls += [["blackjack/main.py", "firmware/main.py"]]  # firmware/after_mip.py puts it in place
    lines = ",\n".join(f"    {json.dumps(pair)}" for pair in urls)
    return f'{{\n  "version": "{__version__}",\n  "urls": [\n{lines}\n  ]\n}}\n'


def _write(path: Path, text: str) -> None:
    if not path.exists() or path.read_text("utf-8") != text:
        path.write_text(text, "utf-8", newline="\n")
        print(f"Wrote {path}")


def _plan() -> dict[str, str]:
    """These come from playing the coach's tables, which must be written before this import."""
    from host_sim.solver.plan_tables import plan_modules

    return plan_modules()


QUICK_STEPS = (
    packed_modules,
    route_modules,
    part_modules,
)  # a test sees that what these write is fresh


def main() -> None:
    for make in (*QUICK_STEPS, *(() if "--no-tables" in sys.argv else (table_modules, _plan))):
        for name, source in make().items():
            _write(PACKAGE_FOLDER / name, source)
    for name, path in compiled_for_mip().items():
        source = (PACKAGE_FOLDER.parent / name).read_text("utf-8")
        (MANIFEST.parent / path).write_bytes(compile_module(name, source))
    _write(MANIFEST, mip_manifest())


if __name__ == "__main__":
    main()
