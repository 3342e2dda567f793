"""The import directions, and the files that are made from other files."""

import ast
import json
import re

import pytest

from host_sim.dev.art.packer import packed_modules
from host_sim.dev.generate import MANIFEST, mip_manifest
from host_sim.resources import PACKAGE_FOLDER
from tests.conftest import ROOT

# What each part of the firmware may import, beside itself. Only ports may name hardware.
ALLOWED = {
    "core": set(),
    "coach": {"core", "sys"},
    "save": {"core", "coach", "struct", "binascii"},
    "drivers": set(),
    "gfx": {"core"},
    "ui": {"core", "coach", "save", "gfx"},
    "board": set(),
}


def imports_at_run_time(node):
    if isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    for child in ast.iter_child_nodes(node):
        yield from imports_at_run_time(child)


def parts_imported_by(part):
    paths = [*PACKAGE_FOLDER.glob(f"{part}/**/*.py"), *PACKAGE_FOLDER.glob(f"{part}.py")]
    names = [name for path in paths for name in imports_at_run_time(ast.parse(path.read_text()))]
    return {name.removeprefix("blackjack.").split(".")[0] for name in names} - {part}


@pytest.mark.parametrize("part", ALLOWED)
def test_imports_run_one_way(part):
    assert parts_imported_by(part) == ALLOWED[part]


def test_every_part_has_a_rule_and_ports_stay_on_the_board():
    parts = {path.stem for path in PACKAGE_FOLDER.iterdir() if not path.name.startswith(("_", "."))}
    assert parts == {*ALLOWED, "ports"}
    assert not parts_imported_by("ports") & {"host_sim", "typing", "__future__", "collections"}


def test_the_packed_art_is_fresh():
    for name, source in packed_modules().items():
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


def test_the_example_of_the_public_interface_runs(capsys):
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    exec(page.split("```python")[1].split("```")[0], {})
    assert re.fullmatch(r"\d+ \d+ (win|lose|push|bust)\n", capsys.readouterr().out)
