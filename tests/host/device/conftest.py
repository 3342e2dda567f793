import pytest

from tests.helpers.unix_pico import plugged_in


@pytest.fixture
def unix_pico(micropython_path, tmp_path, monkeypatch):
    with plugged_in(micropython_path, tmp_path, monkeypatch) as pico:
        yield pico
