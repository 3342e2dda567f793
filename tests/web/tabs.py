"""Plays the page as a person would."""

import time
from contextlib import suppress
from pathlib import Path

from host_sim.dev.browser import shown_picture, wait_until_started
from host_sim.virtual.handheld import TAP_LENGTH_MS
from tests.conftest import ROOT

SAVE_KEY = "pico-blackjack/save"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } });"""
SAME_ENTROPY = "crypto.getRandomValues = (array) => array.fill(7);"
REFUSE_TO_PERSIST = "window.asked = 0; navigator.storage.persist = async () => (asked++, false);"
_LONGEST_ANIMATION_MS = 8000
_LEEWAY_MS = 50
_AXE = ROOT / ".venv/axe/node_modules/axe-core/axe.min.js"  # `make test-web` installs it
PATIENCE_SECONDS = 90


def eventually(get):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(FileNotFoundError, ConnectionRefusedError):
            if result := get():
                return result
        time.sleep(0.1)
    raise TimeoutError


class Tab:
    def __init__(self, page):
        self.page = page
        self._thumbs = {}
        self._devtools = page.context.new_cdp_session(page)
        self.start()

    def start(self):
        wait_until_started(self.page)
        self.wait(500)

    def reload(self):
        self.page.reload()
        self.start()

    def wait(self, duration_ms):
        self.page.evaluate("(ms) => advance(ms)", duration_ms)

    def until(self, condition, argument=None):
        """Playwright's own waiting runs on the page's clock, which is stopped."""
        eventually(lambda: self.page.evaluate(condition, argument))

    def picture(self):
        return shown_picture(self.page)

    def text(self, name):
        return self.page.text_content(f"#{name}")

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def stored_games(self):
        """The one in play, and then those that were set aside."""
        return [text for key, text in sorted(self.storage().items()) if key.startswith(SAVE_KEY)]

    def store(self, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVE_KEY, text])

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()

    def follow_link(self, name):
        self.page.evaluate("onhashchange = () => (window.arrived = true); arrived = false")
        self.click(name, "link")
        self.until("arrived")
        self.wait(3000)

    def scroll_to(self, y):
        self.page.evaluate("(y) => { scrollTo(0, y); dispatchEvent(new Event('scroll')) }", y)

    def is_in_view(self, selector):
        box, view = self.page.locator(selector).bounding_box(), self.page.viewport_size
        return (
            min(box["x"], box["y"]) >= 0 < box["height"]
            and box["x"] + box["width"] <= view["width"]
            and box["y"] + box["height"] <= view["height"]
        )

    def button(self, letter):
        return self.page.get_by_role("button", name=f"Tap {letter.upper()}")

    def buttons_down(self):
        return self.page.locator("button.down").count()

    def edge(self, letter, pressed, by="keys"):
        if by == "keys":
            (self.page.keyboard.down if pressed else self.page.keyboard.up)(letter)
            return
        box = self.button(letter).bounding_box()
        centre = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        if by == "mouse":
            self.page.mouse.move(**centre)
            (self.page.mouse.down if pressed else self.page.mouse.up)()
        else:
            self._touch(letter, pressed, centre)

    def touch_event(self, kind, *points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def _touch(self, letter, pressed, centre):
        if pressed:
            self._thumbs[letter] = {**centre, "id": "hs".index(letter)}
            self.touch_event("touchStart", *self._thumbs.values())
        else:
            self.touch_event("touchEnd", self._thumbs.pop(letter))

    def press(self, letters, length_ms=TAP_LENGTH_MS, by="keys"):
        for letter in letters:
            self.edge(letter, True, by)
        self.wait(length_ms)
        for letter in letters:
            self.edge(letter, False, by)

    def tap(self, letters):
        """One after another, each until the game is at rest."""
        for letter in letters:
            self.press(letter)
            self.wait(_LONGEST_ANIMATION_MS)

    def press_as(self, simulator, script):
        """Makes the presses that the script makes in the simulator, which finds the rows."""
        press = simulator.press

        def press_both(button, length_ms):
            press(button, length_ms)
            self.press(("h", "s", "hs")[button], length_ms)
            self.wait(_LONGEST_ANIMATION_MS)

        simulator.press = press_both
        simulator.do(script)
        del simulator.press

    def follows(self, simulator, step, act):
        """Whether `act` shows, and as soon, what the script's step does in the simulator."""
        start_us, start_ms = simulator.clock.microseconds, self.page.evaluate("performance.now()")
        simulator.do(step)
        act()
        taken_ms = self.page.evaluate("performance.now()") - start_ms
        self.wait((simulator.clock.microseconds - start_us) // 1000 - taken_ms)
        # The page may be two frames behind, which matters on a screen that moves by itself.
        allowed = {simulator.picture()}
        simulator.after_step = lambda: allowed.add(simulator.picture())
        simulator.run(2 * _LEEWAY_MS)
        simulator.after_step = None
        self.wait(_LEEWAY_MS)
        shown = self.picture()
        self.wait(_LEEWAY_MS)
        return shown in allowed

    def accessibility_faults(self):
        """By axe-core, which needs its timers to run."""
        self.page.evaluate(_AXE.read_text("utf-8") + ";0")
        self.page.evaluate("window.found = null; axe.run().then((it) => (found = it)); 0")
        eventually(lambda: self.page.evaluate("advance(20), Boolean(found)"))
        assert self.page.evaluate("found.passes.length") > 20
        return self.page.evaluate(
            "found.violations.flatMap((it) => it.nodes.map((node) => `${it.id}: ${node.html}`))"
        )

    def export(self, name="Export"):
        with self.page.expect_download() as download:
            self.click(name)
        self.scroll_to(0)
        return Path(download.value.path()).read_bytes()

    def earlier_games(self):
        count = self.page.locator("#kept li").count()
        return [self.export(f"Export earlier game {number + 1}") for number in range(count)]

    def import_file(self, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.click("Import")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        self.page.locator("#outcome", has_text=name[:50]).wait_for()
        self.wait(1000)
        return self.text("outcome")
