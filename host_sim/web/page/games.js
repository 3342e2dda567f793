// "Your game": export, import, and the games that were set aside.

const LONGEST_SAVE_BYTES = 4096;
const LONGEST_NAME = 60;
let hasAskedToPersist = false, warnedAtMs = -Infinity, listed = "";

// Some browsers clear what a site has stored, unless they have agreed not to.
async function askToPersist() {
  if (hasAskedToPersist || saves.trouble) return;
  hasAskedToPersist = true;
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  element("may-be-cleared").hidden = false;
  warnedAtMs = performance.now();
  say("notice", storageNotice());
}

function storageNotice() {
  const isWarning = performance.now() - warnedAtMs < MESSAGE_MS;
  return saves.trouble || (isWarning ? "This browser may clear your game if you stay away. Export keeps a copy." : "");
}

// Stores what there is to store, and stops this tab if another has moved on.
function storeGames() {
  if (!saves.store() && board && !isShared) {
    switchOff("Your game went on in another tab.\nPress H or S to carry on here.");
  }
  listKeptGames();
}

function listKeptGames() {
  const games = [...saves.kept.dates];
  if (listed === String(games)) return;
  listed = String(games);
  element("earlier").hidden = !games.length;
  element("kept").replaceChildren(...games.map(([save, dateMs], index) => keptRow(save, dateMs, index + 1)));
}

function keptRow(save, dateMs, number) {
  const row = element("kept-row").content.cloneNode(true), buttons = row.querySelectorAll("button");
  const [play, exportButton, deleteButton] = buttons, summary = python.describe(save);
  const date = new Date(dateMs).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  row.querySelector("span").textContent = summary;
  row.querySelector("small").textContent = dateMs ? `Set aside on ${date}` : "Set aside by an older page, which kept no date";
  play.hidden = Boolean(python.fault_in(save));
  play.onclick = () => replaceGame(save, `Playing earlier game ${number}.`);
  exportButton.onclick = () => download(save, `blackjack-earlier-${number}.sav`);
  deleteButton.onclick = () => {
    if (!confirm(`Delete earlier game ${number} for good?\n${summary}`)) return;
    takeOffTheShelf(save);
    goToHandheld(); // its own button has gone
    tell(`Earlier game ${number} is deleted.`);
  };
  for (const button of buttons) button.ariaLabel = `${button.textContent} earlier game ${number}`;
  return row;
}

function takeOffTheShelf(save) {
  storeGames();
  saves.kept.remove(save);
  storeGames(); // there may be room now
}

function replaceGame(save, message) {
  const isAnother = saves.load() && saves.latest !== save;
  if (isAnother) saves.setAside();
  saves.latest = save;
  saves.store();
  // It is the game in play now, so its row would go stale. Without room, that is its only stored copy.
  if (saves.trouble !== FULL) takeOffTheShelf(save);
  switchOn();
  askToPersist();
  goToHandheld();
  tell(isAnother ? `${message} The game before it is under Earlier games.` : message);
}

async function importGame(file) {
  const name = file.name.length > LONGEST_NAME ? `${file.name.slice(0, LONGEST_NAME)}…` : file.name;
  const bytes = await file.slice(0, LONGEST_SAVE_BYTES + 1).arrayBuffer().catch(() => null);
  const save = toHex(new Uint8Array(bytes));
  const fault = bytes ? python.fault_in(save) : "it could not be read";
  if (fault) tell(`${name} was not imported: ${fault}. Your game is unchanged.`);
  else replaceGame(save, `Imported ${name}.`);
}

function listenToSaveButtons() {
  element("export").onclick = () => {
    storeGames();
    const save = board ? saves.latest : saves.load();
    if (save) download(save, "blackjack.sav");
    else tell("There is nothing to export until you have played.");
  };
  element("import").onclick = () => element("file").click();
  element("file").onchange = async ({ target }) => {
    if (target.files.length) await importGame(target.files[0]);
    target.value = ""; // so that the same file can be chosen again
  };
  addEventListener("storage", () => board && !isShared && storeGames());
  addEventListener("beforeunload", (event) => {
    if (saves.trouble && (saves.latest || saves.kept.dates.size)) event.preventDefault();
  });
}
