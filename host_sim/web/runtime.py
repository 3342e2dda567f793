"""MicroPython's own WebAssembly build, which is published only on npm."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from host_sim.errors import UserError
from host_sim.outputs import write_whole

VERSION = "1.27.0"
PACKAGE = f"@micropython/micropython-webassembly-pyscript@{VERSION}"
SHA512 = "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
_FILES = ("micropython.mjs", "micropython.wasm")
_LARGEST_BYTES = 1 << 22
_NPM_TIMEOUT_SECONDS = 120
_BY_HAND = f"pass --runtime the .tgz that `npm pack {PACKAGE}` writes"


def cache_path() -> Path:
    folder = platformdirs.user_cache_path("pico-blackjack", appauthor=False)
    return folder / f"micropython-webassembly-{VERSION}.tgz"


def load_runtime(tarball: Path | None = None) -> dict[str, bytes]:
    """Its files by name: from that tarball, or else from the cache, or else by way of npm."""
    data = _read_checked(tarball, str(tarball)) if tarball else _cached_or_fetched()
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        members = {name: archive.extractfile(f"package/{name}") for name in _FILES}
        return {name: member.read() for name, member in members.items() if member}


def _read_checked(path: Path, name: str) -> bytes:
    with path.open("rb") as file:
        data = file.read(_LARGEST_BYTES)
    if base64.b64encode(hashlib.sha512(data).digest()).decode() != SHA512:
        raise UserError(f"{name} is not the runtime, for its hash differs; {_BY_HAND}")
    return data


def _cached_or_fetched() -> bytes:
    with suppress(OSError, UserError):
        return _read_checked(cache_path(), "the cached file")
    data = _npm_pack()
    with suppress(OSError):  # without a cache, it is only fetched again
        write_whole(cache_path(), data)
    return data


def _npm_pack() -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise UserError(
            f"the page needs MicroPython for the web: install Node.js and npm, or {_BY_HAND}"
        )
    with tempfile.TemporaryDirectory() as folder:
        try:
            result = subprocess.run(
                [npm, "pack", "--ignore-scripts", "--loglevel=error", PACKAGE],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=_NPM_TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise UserError(f"npm did not answer; check the network, or {_BY_HAND}") from None
        tarball = next(Path(folder).glob("*.tgz"), None)
        if result.returncode or not tarball:
            cause = result.stderr.strip().partition("\n")[0] or f"status {result.returncode}"
            raise UserError(f"npm cannot get the runtime ({cause}); {_BY_HAND}")
        return _read_checked(tarball, "what npm gave")
