// Passes on keys, the mouse and thumbs. host_sim/virtual/live.py says what each one does.

const BUTTONS = [...document.querySelectorAll("[data-key]")];
const LEAST_SHARE_IN_VIEW = 0.95;
const DOUBLE_TAP_MS = 400;
let jumpedAtMs = -Infinity;

function keyName(event) {
  const name = event.key.toLowerCase().replace("arrow", "");
  // On a keyboard with no Latin letters, a key goes by its place.
  return /^[a-z]/.test(name) ? name : event.code.toLowerCase().replace(/^key/, "");
}

function panelIsInView() {
  return isInView(document.querySelector("canvas")) || (wordsAreShown() && isInView(element("words")));
}

function isInView(thing) {
  const { top, bottom, height } = thing.getBoundingClientRect();
  const view = visualViewport;
  const shown = Math.min(bottom, view.offsetTop + view.height) - Math.max(top, view.offsetTop);
  return shown >= LEAST_SHARE_IN_VIEW * Math.min(height, view.height);
}

function showPanel() {
  if (scrollY) jumpedAtMs = performance.now();
  scrollTo(0, 0);
  element("panel-space").scrollIntoView({ block: "nearest" }); // in a window too low for all of it
}

// After a control has changed the game. If that kept the focus, Enter would use it again.
function goToHandheld() {
  showPanel();
  element("handheld").focus({ preventScroll: true });
}

// `send(atMs, method, ...values)` calls the board.
function listenToControls(keys, send) {
  function sendIfSeen(...call) {
    if (panelIsInView()) return send(...call);
    showPanel();
    tell("The screen was out of view, so no move was made.");
  }

  // Enter and Space belong to the control that has the focus. On H or S, they are that button.
  const isForAControl = (event) => ["Enter", " "].includes(event.key) && event.target.closest?.("a, button, summary");
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return send(event.timeStamp, "cancel_all"); // a release may never be told
    const name = isForAControl(event) ? event.target.dataset.key : keyName(event);
    if (isForAControl(event) && event.repeat) event.preventDefault(); // or it would click again and again
    const isForScrolling = event.key.startsWith("Arrow") && (event.target.id === "words" || !panelIsInView());
    if (!keys.includes(name) || isForScrolling) return;
    event.preventDefault();
    if (!event.repeat) sendIfSeen(event.timeStamp, "press", name, event.code);
  });
  addEventListener("keyup", (event) => {
    if (event.key === " " && event.target.dataset?.key) event.preventDefault(); // or it would click
    send(event.timeStamp, "release", event.code);
  });

  for (const button of BUTTONS) {
    button.addEventListener("pointerdown", (event) => {
      // A touch clings to where it began, and would never be told as leaving.
      if (button.hasPointerCapture(event.pointerId)) button.releasePointerCapture(event.pointerId);
      // The second tap of a double tap was meant for what was here before the page jumped.
      const isStray = performance.now() - jumpedAtMs < DOUBLE_TAP_MS;
      if (event.button === 0 && !isStray) sendIfSeen(event.timeStamp, "press", button.dataset.key, event.pointerId);
    });
    for (const type of ["pointerleave", "pointercancel"]) {
      button.addEventListener(type, (event) => send(event.timeStamp, "cancel", event.pointerId));
    }
    // Or a long press would select, magnify or vibrate, and a touch would click as well.
    button.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    // A screen reader clicks with no press.
    button.addEventListener("click", (event) => {
      if (event.detail === 0) sendIfSeen(event.timeStamp, "strike", button.dataset.key);
    });
  }
  addEventListener("pointerup", (event) => send(event.timeStamp, "release", event.pointerId));
  for (const button of document.querySelectorAll("[data-strike]")) {
    button.addEventListener("click", (event) => sendIfSeen(event.timeStamp, "strike", button.dataset.strike));
  }
  // A button that kept the focus after a click would take Enter from the game.
  addEventListener("mousedown", (event) => {
    if (event.target.closest?.("button")) event.preventDefault();
  });
  element("handheld").addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("scroll", (event) => panelIsInView() || send(event.timeStamp, "cancel_all"));
  addEventListener("blur", (event) => send(event.timeStamp, "cancel_all"));
  document.addEventListener("visibilitychange", (event) => send(event.timeStamp, "cancel_all"));
}
