// The save in this browser, in hexadecimal. It is never written over a save that this tab has not seen.

const SAVE_KEY = "pico-blackjack/save";
const keptKey = (number) => `${SAVE_KEY}.kept${number}`;

class BrowserSave {
  latest = ""; // this tab's game, even if it could not be stored
  trouble = "";
  #stored = ""; // what this tab last read or wrote
  #mustKeep = false;
  #storage;

  load() {
    try {
      this.#storage = localStorage;
      this.latest = this.#stored = this.#read();
      this.#mustKeep = false;
    } catch {
      this.#storage = null;
      this.trouble = "This browser blocks storage, so your game is not being saved. Export keeps a copy.";
    }
    return this.latest;
  }

  changedElsewhere() {
    return Boolean(this.#storage) && this.#read() !== this.#stored;
  }

  // The stored save must be kept under another name before anything replaces it.
  setAside() {
    this.#mustKeep = true;
  }

  write(save) {
    this.latest = save;
    if (!this.#storage || this.changedElsewhere()) return;
    try {
      if (this.#mustKeep && this.#stored && this.#stored !== this.earlier()) {
        this.#storage.setItem(keptKey(this.#keptCount() + 1), this.#stored);
      }
      this.#mustKeep = false;
      this.#storage.setItem(SAVE_KEY, save);
      this.#stored = save;
      this.trouble = "";
    } catch {
      this.trouble = "This browser's storage is full, so your game is not being saved. Export keeps a copy.";
    }
  }

  // The save that was last set aside.
  earlier() {
    return this.#storage?.getItem(keptKey(this.#keptCount()));
  }

  #read() {
    return this.#storage.getItem(SAVE_KEY) ?? "";
  }

  #keptCount() {
    let count = 0;
    while (this.#storage.getItem(keptKey(count + 1)) !== null) count++;
    return count;
  }
}

function download(save, name) {
  const href = URL.createObjectURL(new Blob([fromHex(save)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
