// The games that were set aside, each once, with when that was.

// They are numbered with no gap, which is how every release reads them.
const keptKey = (number) => `pico-blackjack/save.kept${number}`;
const dateKey = (number) => `pico-blackjack/date.kept${number}`;
// While this lasts, a game that has gone from storage was deleted, and not lost with the rest.
const SHELF_KEY = "pico-blackjack/shelf";

class Shelf {
  dates = new Map(); // by game, in milliseconds; 0 for one that an older page set aside
  #stored = []; // the games in storage, and its mark, when this tab last looked
  #mark = null;

  add(save) {
    if (!this.dates.has(save)) this.dates.set(save, Date.now());
  }

  // Call `store` first, since another tab may have moved the games.
  remove(save) {
    this.dates.delete(save);
    for (let index; (index = this.#stored.indexOf(save)) >= 0; this.#stored.splice(index, 1)) {
      for (const key of [keptKey, dateKey]) {
        for (let number = index + 1; number <= this.#stored.length; number++) {
          const next = localStorage.getItem(key(number + 1));
          localStorage.removeItem(key(number + 1)); // first, since storage may be full
          if (next === null) localStorage.removeItem(key(number));
          else localStorage.setItem(key(number), next);
        }
      }
    }
  }

  // Takes in what other tabs have done, and stores what storage lacks. It throws if there is no room.
  store() {
    const stored = [], dates = new Map(), mark = localStorage.getItem(SHELF_KEY);
    for (let save; (save = localStorage.getItem(keptKey(stored.length + 1))) !== null; ) {
      dates.set(save, Number(localStorage.getItem(dateKey(stored.push(save)))) || 0);
    }
    const wasDeleted = (save) => mark && mark === this.#mark && this.#stored.includes(save);
    const lacking = [...this.dates].filter(([save]) => !dates.has(save) && !wasDeleted(save));
    this.dates = new Map([...dates, ...lacking]);
    this.#stored = stored;
    this.#mark = mark;
    for (const [save, dateMs] of lacking) {
      localStorage.setItem(dateKey(stored.length + 1), dateMs);
      localStorage.setItem(keptKey(stored.length + 1), save);
      stored.push(save);
    }
    if (stored.length && !mark) localStorage.setItem(SHELF_KEY, (this.#mark = String(Math.random())));
  }
}
