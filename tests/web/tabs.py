"""Plays the page as a person would."""

from pathlib import Path

from host_sim.dev.browser import shown_picture, wait_until_started
from host_sim.virtual.handheld import TAP_LENGTH_MS

_LONGEST_ANIMATION_MS = 8000
_LEEWAY_MS = 50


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

    def picture(self):
        return shown_picture(self.page)

    def text(self, name):
        return self.page.text_content(f"#{name}")

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def button(self, letter):
        return self.page.get_by_role("button", name=f"{letter.upper()}:")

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

    def _touch(self, letter, pressed, centre):
        if pressed:
            self._thumbs[letter] = {**centre, "id": "hs".index(letter)}
            event = {"type": "touchStart", "touchPoints": list(self._thumbs.values())}
        else:
            event = {"type": "touchEnd", "touchPoints": [self._thumbs.pop(letter)]}
        self._devtools.send("Input.dispatchTouchEvent", event)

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

    def export(self, name="Export"):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=name, exact=True).click()
        self.page.evaluate("scrollTo(0, 0)")
        return Path(download.value.path()).read_bytes()

    def import_file(self, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Import", exact=True).click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        self.page.locator("#outcome", has_text=name).wait_for()
        self.page.evaluate("scrollTo(0, 0)")
        self.wait(1000)
        return self.text("outcome")
