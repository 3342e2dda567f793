// The games in this browser, in hexadecimal. None is written over until it has been set aside.

const SAVE_KEY = "pico-blackjack/save";
// Drawn anew whenever a game goes into empty storage. While it lasts, each save follows from the last.
const LINE_KEY = "pico-blackjack/line";
const BLOCKED = "This browser blocks storage, so your game is not being saved. Export keeps a copy.";
const FULL = "This browser's storage is full, so your game is not being saved. Export keeps a copy.";

class BrowserSave {
  // This tab holds both, so they outlast storage that is blocked, full or cleared.
  latest = "";
  kept = new Shelf();
  trouble = "";
  #seen = ""; // the stored game and its line, when this tab last read or wrote them
  #line = null;

  // The game to play: another tab's, if that has moved on.
  load() {
    if (!this.store()) {
      this.latest = this.#seen = localStorage.getItem(SAVE_KEY);
      this.#line = localStorage.getItem(LINE_KEY);
      this.store();
    }
    return this.latest;
  }

  setAside() {
    if (this.latest) this.kept.add(this.latest);
    this.latest = "";
  }

  // Puts into storage whatever it lacks. False if another tab has stored a game since this one did.
  store() {
    let stored;
    try {
      stored = localStorage.getItem(SAVE_KEY);
    } catch {
      this.trouble = BLOCKED;
      return true;
    }
    const isOvertaken = Boolean(stored) && stored !== this.#seen;
    const hasParted = this.latest !== this.#seen || localStorage.getItem(LINE_KEY) !== this.#line;
    if (isOvertaken && hasParted && this.latest && this.latest !== stored) this.kept.add(this.latest);
    try {
      this.kept.store(); // first, so that nothing is replaced if there is no room for them
      if (this.latest && !isOvertaken) {
        localStorage.setItem(SAVE_KEY, this.latest);
        this.#seen = this.latest;
        if (!stored || !localStorage.getItem(LINE_KEY)) localStorage.setItem(LINE_KEY, Math.random());
        this.#line = localStorage.getItem(LINE_KEY);
      }
      this.trouble = "";
    } catch {
      this.trouble = FULL;
    }
    return !isOvertaken;
  }
}
