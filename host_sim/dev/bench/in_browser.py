"""The web page's figures, in headless Chromium. docs/browser.md gives the method."""

import itertools
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page

from host_sim.dev.bench.rows import Row
from host_sim.dev.browser import SCREENS, STOPPED_CLOCK, chromium, wait_until_started
from host_sim.outputs import write_whole
from host_sim.web.build import build_page
from host_sim.web.runtime import load_runtime

_STARTS = 3
_IDLE_SECONDS = 20
_WARM_UP_ROUNDS = 200
_ROUNDS = 3000
_REST_MS = 100  # a longer gap between pictures is a pause in the deal

_NOTE_PICTURES = """
  window.paintedMs = [];  // by the screen's refresh, which is when a picture can be seen
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
    put.call(this, image, ...place);
    paintedMs.push(document.timeline.currentTime);
    if (!window.firstMs && image.data.some((level, index) => index % 4 == 0 && level > 127)) {
      window.firstMs = performance.now();
    }
  };
"""
_NOTE_MEMORY = """
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...values) => {
    const result = await instantiate(...values);
    window.wasmMemory = result.instance.exports.memory;
    return result;
  };
"""
# Taps of H alone play on for ever. Every other one skips an animation.
_TAP_ON = """(taps) => {
  frameMs = 100;
  for (let tap = 0; tap < taps; tap++) {
    for (const type of ["keydown", "keyup"]) {
      dispatchEvent(new KeyboardEvent(type, {key: "h", code: "KeyH"}));
    }
    advance(tap % 2 ? 400 : 100);
  }
}"""


def web_rows() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "blackjack.html"
        write_whole(path, build_page(load_runtime()))
        first_ms = statistics.median(_first_picture_ms(path) for _ in range(_STARTS))
        rows = [
            Row("Page: size", path.stat().st_size / 1000, "kB", 1000),
            Row("Page: first picture", first_ms, "ms", 2000),
        ]
        with chromium() as browser:
            return rows + _pace_rows(browser, path) + _memory_rows(browser, path)


def _open(browser: Browser, address: str, before: str) -> Page:
    page = browser.new_page(**SCREENS["desktop"])
    page.add_init_script(before)
    page.goto(address)
    wait_until_started(page)
    return page


def _first_picture_ms(path: Path) -> float:
    with chromium() as browser:  # a new one, with nothing cached
        page = _open(browser, path.as_uri(), _NOTE_PICTURES)
        return float(page.wait_for_function("window.firstMs").json_value())


def _browser_cpu_seconds(browser: Browser) -> float:
    devtools = browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(sum(psutil.Process(each["id"]).cpu_times()[:2]) for each in processes))


def _pace_rows(browser: Browser, path: Path) -> list[Row]:
    page = _open(browser, path.as_uri() + "#seed=7", _NOTE_PICTURES)
    gaps_ms: list[float] = []
    for key in "hs" * 5:
        page.keyboard.press(key)
        time.sleep(0.1)  # past the press's own pictures
        page.evaluate("paintedMs.length = 0")
        time.sleep(4)
        gaps_ms += [end - start for start, end in itertools.pairwise(page.evaluate("paintedMs"))]
    moving_ms = [gap for gap in gaps_ms if 0 < gap < _REST_MS]
    before = _browser_cpu_seconds(browser)
    time.sleep(_IDLE_SECONDS)
    idle_percent = 100 * (_browser_cpu_seconds(browser) - before) / _IDLE_SECONDS
    page.close()
    # A 60 Hz screen cannot beat 60, and its times are rounded: hence whole frames.
    usual_rate = round(1000 / statistics.median(moving_ms))
    return [
        Row("Page: cards move, median", usual_rate, "frames/s", 60, higher_is_better=True),
        Row("Page: idle, all of Chromium", idle_percent, "% of a core", 5),
    ]


def _rounds_played(page: Page, scratch: Path) -> int:
    write_whole(scratch, bytes.fromhex(page.evaluate("localStorage['pico-blackjack/save']")))
    words = [sys.executable, "-m", "host_sim", "stats", "--json", "--save", str(scratch)]
    return int(json.loads(subprocess.check_output(words))["classic"]["rounds"])


def _memory_bytes(page: Page) -> tuple[int, int]:
    """All that the page has taken, and what is alive in Python's part of it."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    page.evaluate("micropython.runPython('import gc; gc.collect()')")
    alive = page.evaluate("micropython.pyimport('gc').mem_alloc()")
    script_bytes = devtools.send("Runtime.getHeapUsage")["usedSize"]
    return page.evaluate("wasmMemory.buffer.byteLength") + script_bytes, alive


def _memory_rows(browser: Browser, path: Path) -> list[Row]:
    page = _open(browser, path.as_uri(), STOPPED_CLOCK + _NOTE_MEMORY)
    readings, rounds = [], 0
    for goal in (_WARM_UP_ROUNDS, _WARM_UP_ROUNDS + _ROUNDS):
        while rounds < goal:
            page.evaluate(_TAP_ON, 1000)
            before, rounds = rounds, _rounds_played(page, path.with_name("save"))
            if rounds == before:
                raise RuntimeError(f"the page stopped playing: {page.text_content('#curtain')}")
        readings.append(_memory_bytes(page))
    (taken, alive), (taken_after, alive_after) = readings
    return [
        Row(f"Page: its growth in {_ROUNDS} rounds", (taken_after - taken) / 1000, "kB", 500),
        Row("Page: growth of Python's live objects", (alive_after - alive) / 1000, "kB", 10),
    ]
