"""What package.json installs. tests/pico runs the real `mip`."""

import importlib
import json

from littlefs import UserContext

from host_sim.dev.generate import MANIFEST, compiled_for_mip
from host_sim.device.image import mount_littlefs, write_files
from tests.conftest import ROOT

URLS = json.loads(MANIFEST.read_text())["urls"]
PICO_BLOCKS, BLOCKS_FOR_THE_SAVE = 352, 8


def test_it_writes_only_in_the_games_own_folder():
    """It would overwrite a main.py or a board file without a word."""
    assert {path.split("/")[0] for path, _ in URLS} == {"blackjack"}


def test_it_fits_a_pico():
    files = mount_littlefs(UserContext(2 * PICO_BLOCKS * 4096), afresh=True)
    write_files(files, {path: (ROOT / source).read_bytes() for path, source in URLS})
    print(f"{files.used_block_count} of {PICO_BLOCKS} blocks")
    assert files.used_block_count <= PICO_BLOCKS - BLOCKS_FOR_THE_SAVE


def test_its_compiled_tables_are_fresh(micropython):
    modules = [name.removesuffix(".py").replace("/", ".") for name in compiled_for_mip()]
    loaded = micropython(f"""
import sys
sys.path[:] = [{str(ROOT / "firmware" / "for_mip")!r}]
for name in {modules}:
    values = __import__(name.split(".")[-1]).__dict__
    print({{key: values[key] for key in values if key.isupper()}})
""")
    assert modules
    for name, line in zip(modules, loaded.splitlines(), strict=True):
        values = vars(importlib.import_module(name))
        assert eval(line) == {key: values[key] for key in values if key.isupper()}, "make generate"
