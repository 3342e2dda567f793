// Runs the board, and joins it to the panel, the piezo, the controls and the save.

const FRAME_MS = 17;
const LONGEST_BLANK_MS = 5000; // a panel that is dark so long after a press is asleep
const BOARD_METHODS = ["frame", "press", "release", "cancel", "cancel_all", "strike", "open_challenge", "last_result"];

const panel = new Panel(), piezo = new Piezo(), saves = new BrowserSave();
let python; // host_sim/web/board.py
let board = null; // its methods, while this tab is playing
let isShared = false, seed = "";
let ranAtMs, wokeAtMs; // how far the board has run, and when the page last had a turn
let isButtonDown = false, pressedAtMs = 0, timer, animation;

// A link that ends a sentence takes its full stop, or its closing bracket, along.
const withoutPunctuation = (text) => text.replace(/[\s.,;:!?…)\]}>"'”’»]+$/, "").trim();

// The page is never loaded again for this, since it may hold the only copy of a game.
function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1).toLowerCase());
  isShared = address.has("seed");
  seed = withoutPunctuation(address.get("seed") ?? "").replace(/,(?=\d{3}\b)/g, "").match(/^-?\d{1,39}$/)?.[0] ?? "";
  element("own-game").hidden = isShared;
  element("shared-game").hidden = !isShared;
  element("share").href = `#seed=${crypto.getRandomValues(new Uint16Array(1))[0]}`;
  switchOn();
  if (address.has("challenge")) {
    openChallenge(withoutPunctuation(address.get("challenge")));
    address.delete("challenge"); // or a later reload would begin it again
    history.replaceState(null, "", `#${address}`);
  }
}

function notice() {
  if (!isShared) return storageNotice();
  if (seed) return "This is a shared shoe. Nothing is saved.";
  return "A seed is a whole number, as in #seed=7. These cards are random, and nothing is saved.";
}

function switchOn() {
  const save = isShared ? "" : saves.load();
  const randomBytes = () => toHex(crypto.getRandomValues(new Uint8Array(32)));
  listKeptGames();
  try {
    // Once, since each look-up of a method makes a proxy.
    const made = python.PageBoard(save, seed, randomBytes);
    board = Object.fromEntries(BOARD_METHODS.map((name) => [name, made[name]]));
  } catch (error) {
    return fail(error);
  }
  ranAtMs = performance.now();
  showResult();
  runUntil(ranAtMs);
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

// After a stall, a button's release may still be waiting to be told. So while one is down, the board
// runs only as far as the page's last turn, before which everything has been told.
function runFrame() {
  const untilMs = isButtonDown ? wokeAtMs : performance.now();
  wokeAtMs = performance.now();
  runUntil(untilMs);
}

// MicroPython collects garbage only between calls, so each call does one frame's work.
function runUntil(untilMs) {
  clearTimeout(timer);
  cancelAnimationFrame(animation);
  const nowMs = Math.max(untilMs, ranAtMs);
  let report;
  try {
    report = JSON.parse(board.frame(Math.min(nowMs - ranAtMs, 1e9)));
  } catch (error) {
    return fail(error);
  }
  ranAtMs = nowMs;
  if (!isShared && (report.setAside || report.save)) { // before the picture: a card is saved before its face shows
    if (report.setAside) saves.setAside();
    saves.latest = report.save;
    storeGames();
    if (!board) return;
    askToPersist();
  }
  if (report.save) showResult();
  panel.show(report.picture, report.contrast);
  takeWords(report.words);
  piezo.play(document.hidden ? 0 : report.hertz);
  isButtonDown = report.down.includes(true);
  BUTTONS.forEach((button, index) => button.classList.toggle("down", report.down[index]));
  say("curtain", panel.dark && nowMs - pressedAtMs > LONGEST_BLANK_MS ? "Asleep. Press H or S." : "");
  say("notice", notice());
  if (document.hidden) return;
  if (isButtonDown || report.idleMs < 2 * FRAME_MS) animation = requestAnimationFrame(runFrame);
  else timer = setTimeout(runFrame, report.idleMs);
}

// `atMs` is the event's own time, since a busy page hears of it late.
function send(atMs, method, ...values) {
  const isPress = method === "press" || method === "strike";
  if (isPress) pressedAtMs = atMs;
  // A touch allows sound only as it ends.
  if (isPress || (method === "release" && pressedAtMs)) piezo.allow();
  if (!board) {
    if (isPress) switchOn();
    return;
  }
  if (isPress && !isShared) storeGames(); // a browser need not tell of storage that it cleared
  if (board) runUntil(atMs);
  if (isPress && !isButtonDown) ranAtMs = atMs; // even if the board is past it, so that the press keeps its length
  wokeAtMs = ranAtMs;
  try {
    board?.[method](...values);
  } catch (error) {
    fail(error);
  }
  if (board) runUntil(ranAtMs);
}

try {
  window.micropython = await startMicroPython(); // for the browser's console, too
  python = micropython.pyimport("host_sim.web.board");
  followAddress();
  listenToControls(python.KEY_NAMES.split(" "), send);
  listenToSaveButtons();
  listenToChallengeButtons();
  listenToDownloads();
  listenToWordButtons();
  addEventListener("hashchange", () => {
    goToHandheld();
    followAddress();
  });
} catch (error) {
  console.error(error);
  switchOff(`The game could not start. It needs a recent browser.\n${error.message}`);
}
