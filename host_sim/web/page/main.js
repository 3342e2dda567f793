// Runs the board, and joins it to the panel, the piezo, the controls and the save.

const FRAME_MS = 17;
const LONGEST_BLANK_MS = 5000; // a panel that is dark so long after a press is asleep
const LONGEST_SAVE_BYTES = 4096;

const element = (id) => document.getElementById(id);
const panel = new Panel(), piezo = new Piezo(), saves = new BrowserSave();
const seedText = new URLSearchParams(location.hash.slice(1).toLowerCase()).get("seed");
const isShared = seedText !== null;
const seed = seedText?.replace(/,(?=\d{3}\b)/g, "").match(/^\s*(-?\d{1,39})\s*$/)?.[1] ?? "";

let python; // host_sim/web/board.py
let board = null; // its methods, while this tab is playing
let ranAtMs, pressedAtMs = 0, timer, animation;

function say(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function switchOn(save) {
  const randomBytes = () => toHex(crypto.getRandomValues(new Uint8Array(32)));
  // Once, since each look-up of a method makes a proxy.
  const { frame, press, release, release_all, strike } = python.PageBoard(save, seed, randomBytes);
  board = { frame, press, release, release_all, strike };
  ranAtMs = performance.now();
  element("export-earlier").hidden = !saves.earlier();
  runFrame();
}

function switchOff(reason) {
  board = null;
  clearTimeout(timer);
  cancelAnimationFrame(animation);
  piezo.play(0);
  for (const button of BUTTONS) button.classList.remove("down");
  say("curtain", reason);
}

function fail(error) {
  console.error(error);
  switchOff(`The game stopped. Press H or S to start it again.\n${error.message.trim().split("\n").pop()}`);
}

function yieldToAnotherTab() {
  if (board && saves.changedElsewhere()) {
    switchOff("Your game went on in another tab.\nPress H or S to carry on here.");
  }
}

// MicroPython collects garbage only between calls, so each call does one frame's work.
function runFrame() {
  clearTimeout(timer);
  cancelAnimationFrame(animation);
  const nowMs = performance.now();
  let report;
  try {
    report = JSON.parse(board.frame(Math.min(nowMs - ranAtMs, 1e9)));
  } catch (error) {
    return fail(error);
  }
  ranAtMs = nowMs;
  if (report.setAside) saves.setAside();
  if (report.save) { // before the picture: a card is saved before its face shows
    saves.write(report.save);
    yieldToAnotherTab();
    if (!board) return;
    element("export-earlier").hidden = !saves.earlier();
  }
  panel.show(report.picture, report.contrast);
  piezo.play(document.hidden ? 0 : report.hertz);
  BUTTONS.forEach((button, index) => button.classList.toggle("down", report.down[index]));
  say("curtain", panel.dark && nowMs - pressedAtMs > LONGEST_BLANK_MS ? "Asleep. Press H or S." : "");
  if (!isShared) say("notice", saves.trouble);
  if (document.hidden) return;
  if (report.idleMs < 2 * FRAME_MS) animation = requestAnimationFrame(runFrame);
  else timer = setTimeout(runFrame, report.idleMs);
}

function send(method, ...values) {
  const isPress = method === "press" || method === "strike";
  if (isPress) pressedAtMs = performance.now();
  // A touch allows sound only as it ends.
  if (isPress || (method === "release" && pressedAtMs)) piezo.allow();
  if (!board) {
    if (isPress) switchOn(isShared ? "" : saves.load());
    return;
  }
  runFrame(); // up to this moment, so that the press is timed from it
  try {
    board?.[method](...values);
  } catch (error) {
    fail(error);
  }
  if (board) runFrame();
}

async function importGame(file) {
  const save = toHex(new Uint8Array(await file.slice(0, LONGEST_SAVE_BYTES + 1).arrayBuffer()));
  const fault = python.fault_in(save);
  if (fault) return `${file.name} was not imported: ${fault}. Your game is unchanged.`;
  if (saves.changedElsewhere()) saves.load();
  saves.setAside();
  saves.write(save);
  switchOn(save);
  return `Imported ${file.name}.`;
}

function listenToSaveButtons() {
  element("export").onclick = () => {
    yieldToAnotherTab();
    if (!board) saves.load();
    if (saves.latest) download(saves.latest, "blackjack.sav");
    say("outcome", saves.latest ? "" : "There is nothing to export until you have played.");
  };
  element("export-earlier").onclick = () => download(saves.earlier(), "blackjack-earlier.sav");
  element("import").onclick = () => element("file").click();
  element("file").onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    say("outcome", await importGame(file).catch(() => `${file.name} could not be read.`));
    target.value = ""; // so that the same file can be chosen again
  };
  addEventListener("storage", yieldToAnotherTab);
}

addEventListener("hashchange", () => {
  scrollTo(0, 0);
  location.reload();
});
element("own-game").hidden = isShared;
element("shared-game").hidden = !isShared;
element("share").href = `#seed=${crypto.getRandomValues(new Uint16Array(1))[0]}`;
if (isShared && !seed) say("notice", "A seed is a whole number, as in #seed=7. These cards are random, and nothing is saved.");
try {
  window.micropython = await startMicroPython(); // for the browser's console, too
  python = micropython.pyimport("host_sim.web.board");
  switchOn(isShared ? "" : saves.load());
  listenToControls(python.KEY_NAMES.split(" "), send);
  if (!isShared) listenToSaveButtons();
} catch (error) {
  console.error(error);
  switchOff(`The game could not start. It needs a recent browser.\n${error.message}`);
}
