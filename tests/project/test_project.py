"""The import directions, and the files that are made from other files."""

import ast
import json
import re
from graphlib import TopologicalSorter

from host_sim.dev.bench.tour import ENTROPY, TOUR, tour_save
from host_sim.dev.generate import MANIFEST, QUICK_STEPS, mip_manifest
from host_sim.resources import PACKAGE_FOLDER
from host_sim.text.board_files import load_board
from host_sim.virtual.handheld import MemoryStore
from tests.conftest import ROOT
from tests.helpers.playing import ROUTES, Game

# All that a board must have, outside its port.
BUILT_INS = {"sys", "gc", "struct", "binascii", "math"}


def imports_of(path):
    """Late imports and those for annotations included."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


MODULES = {
    ".".join(path.relative_to(PACKAGE_FOLDER.parent).with_suffix("").parts): path
    for path in PACKAGE_FOLDER.rglob("*.py")
}


def test_no_import_runs_in_a_circle():
    """`make lint` holds the directions between folders, with import-linter."""
    graph = {name: set(imports_of(path)) & set(MODULES) for name, path in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES) > 80


def test_what_runs_on_micropython_takes_no_slice_with_a_step():
    """Only a list can have one there. The others raise an error, but not until the line is run."""
    paths = [path for name, path in MODULES.items() if ".cpython." not in name]
    for folder in ("host_sim/virtual", "host_sim/words", "tests/portable"):
        paths += (ROOT / folder).glob("*.py")
    for path in paths:
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        assert not [node.lineno for node in nodes if getattr(node, "step", None)], path


def test_only_ports_name_hardware():
    for name, path in MODULES.items():
        if ".ports." not in name:
            outside = {each.split(".")[0] for each in imports_of(path)} - {"blackjack"}
            assert outside <= BUILT_INS | {"typing", "collections"}, name


def test_no_screen_imports_where_it_leads():
    for name, path in MODULES.items():
        named = set(re.findall(r'(?<!\.)(?:push|jump|replace)\(\s*"(\w+)"', path.read_text()))
        assert named <= set(ROUTES), name
        modules = {ROUTES[route].split(":")[0] for route in named}
        assert not modules & set(imports_of(path)), name


def test_the_benchmarks_tour_visits_every_screen():
    game = Game(load_board("pico"), lambda: ENTROPY, MemoryStore(tour_save()))
    seen = set()
    game.after_step = lambda: seen.add(game.route)
    assert game.do(TOUR).route == "table"
    assert set(ROUTES) - seen == {"save_trouble"}  # which is a notice


def test_what_is_generated_is_fresh():
    for name, source in [each for step in QUICK_STEPS for each in step().items()]:
        assert (PACKAGE_FOLDER / name).read_text() == source, "run `make generate`"


def test_the_mip_manifest_is_true():
    assert MANIFEST.read_text() == mip_manifest(), "run `make generate`"
    assert all((ROOT / source).is_file() for _, source in json.loads(mip_manifest())["urls"])


def test_the_docs_link_only_to_what_exists_and_use_every_picture():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = {
        (page.parent / target).resolve()
        for page in pages
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    }
    assert not [link for link in links if not link.exists()]
    assert set((ROOT / "docs").rglob("*.*")) <= links


def test_the_docs_link_only_to_headings_that_exist():
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]:
        for name, anchor in re.findall(r"\]\(([\w./]*)#([^)]+)", page.read_text("utf-8")):
            text = (page.parent / (name or page.name)).read_text("utf-8").lower()
            headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
            assert anchor in anchors, f"{page.name} links to {name}#{anchor}"


def test_the_example_of_the_public_interface_runs(capsys):
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    exec(page.split("```python")[1].split("```")[0], {})
    assert re.fullmatch(r"\d+ \d+ (win|lose|push|bust)\n", capsys.readouterr().out)
