// Passes on keys, the mouse and thumbs. host_sim/virtual/live.py says what each one does.

const BUTTONS = [...document.querySelectorAll("[data-key]")];

function keyName(event) {
  const name = event.key.toLowerCase().replace("arrow", "");
  // On a keyboard with no Latin letters, a key goes by its place.
  return /^[a-z]/.test(name) ? name : event.code.toLowerCase().replace(/^key/, "");
}

function panelIsInView() {
  return document.querySelector("canvas").getBoundingClientRect().bottom > 0;
}

// `send(method, ...values)` calls the board.
function listenToControls(keys, send) {
  addEventListener("keydown", (event) => {
    const name = keyName(event);
    const isForAControl = name === "enter" && event.target.closest?.("a, button, summary");
    if (event.ctrlKey || event.metaKey || event.altKey || isForAControl) return;
    if (!keys.includes(name) || !panelIsInView()) return;
    event.preventDefault();
    if (!event.repeat) send("press", name, event.code);
  });
  addEventListener("keyup", (event) => send("release", event.code));

  for (const button of BUTTONS) {
    button.addEventListener("pointerdown", (event) => {
      if (event.button === 0) send("press", button.dataset.key, event.pointerId);
    });
    // Or a long press would select, magnify or vibrate, and a touch would click as well.
    button.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    // A screen reader, or Space, clicks with no press.
    button.addEventListener("click", (event) => {
      if (event.detail === 0) send("strike", button.dataset.key);
    });
  }
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => send("release", event.pointerId));
  }
  for (const button of document.querySelectorAll("[data-strike]")) {
    button.addEventListener("click", () => send("strike", button.dataset.strike));
  }
  // A button that kept the focus after a click would take Enter from the game.
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
  document.getElementById("handheld").addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("blur", () => send("release_all"));
  document.addEventListener("visibilitychange", () => send("release_all"));
}
