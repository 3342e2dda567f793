"""Drives the web page in Chromium, for its tests and its benchmark."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from playwright.sync_api import Browser, Page, sync_playwright

from host_sim.errors import UserError

_PHONE = {"device_scale_factor": 3, "is_mobile": True, "has_touch": True}
SCREENS: dict[str, dict[str, Any]] = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 390, "height": 664}, **_PHONE},
    "phone_sideways": {"viewport": {"width": 844, "height": 340}, **_PHONE},
}

# Time passes only in `advance(ms)`, so that a busy machine cannot turn a tap into a hold.
# In `stall(ms)` it passes with no timer running, and an event can be given an age.
STOPPED_CLOCK = """{
  let nowMs = 0, lastId = 0;
  const timers = new Map();
  window.frameMs = 16;
  performance.now = () => nowMs;
  window.eventAgeMs = 0;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => nowMs - eventAgeMs });
  window.stall = (ms) => (nowMs += ms);
  window.setTimeout = (run, delayMs) => (timers.set(++lastId, [nowMs + delayMs, run]), lastId);
  window.requestAnimationFrame = (run) => setTimeout(run, frameMs);
  window.clearTimeout = window.cancelAnimationFrame = (id) => timers.delete(id);
  window.advance = (ms) => {
    const endMs = nowMs + ms;
    for (;;) {
      const [id, [dueMs, run]] = [...timers].sort((a, b) => a[1][0] - b[1][0])[0] ?? [0, []];
      if (!(dueMs <= endMs)) break;
      timers.delete(id);
      nowMs = Math.max(nowMs, dueMs);
      run();
    }
    nowMs = endMs;
  };
}"""
LIT_PIXELS = """document.querySelector("canvas").getContext("2d").getImageData(0, 0, 128, 64)
  .data.filter((_, index) => index % 4 == 0).map((red) => red > 127).join("")"""


@contextmanager
def chromium() -> Iterator[Browser]:
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        raise UserError("chromium is not on PATH; on Debian, `apt-get install chromium`")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path) as browser,
    ):
        yield browser


def wait_until_started(page: Page) -> None:
    page.locator("#curtain:empty").wait_for(state="attached")


def shown_picture(page: Page) -> bytes:
    return as_picture(page.evaluate(LIT_PIXELS))


def as_picture(lit: str) -> bytes:
    """What the canvas holds, in the form of `Handheld.picture`."""
    rows = np.array(list(lit), dtype=np.uint8).reshape(64, 128)
    return np.packbits(rows, axis=0, bitorder="little").tobytes()
