"""The code of earlier releases, from the repository's history."""

import io
import subprocess
import sys
import tarfile

import pytest

from tests.conftest import ROOT

FIRST, SECOND, THIRD = "c14e6d2", "da0b2b4", "08b0a1b"


def run_release(commit, folder, code):
    """Unpacks it in `folder`, runs code that imports from it, and returns the output."""
    tree = folder / commit
    if not tree.exists():
        parts = ("firmware", "host_sim", "boards")
        archive = subprocess.run(["git", "archive", commit, *parts], cwd=ROOT, capture_output=True)
        if archive.returncode:
            pytest.skip(f"needs the repository's history, back to {commit}")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(tree, filter="data")
    start = f"import sys; sys.path[:0] = {[str(tree), str(tree / 'firmware')]!r}\n"
    start += f"import blackjack; assert {commit!r} in blackjack.__file__\n"
    result = subprocess.run([sys.executable, "-c", start + code], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout
