// The screen in words: spoken through a live region, and shown in large type on request.

const WORDS_KEY = "pico-blackjack/words";
const SAYINGS_KEPT = 12;

const paragraph = (text) => Object.assign(document.createElement("p"), { textContent: text });
const wordsAreShown = () => element("words-switch").getAttribute("aria-checked") === "true";

// Each saying is a new paragraph, since a screen reader ignores text that is the same as before.
function speak(lines) {
  const log = element("speech");
  if (lines.length) log.append(paragraph(lines.join(" ")));
  if (log.children.length > SAYINGS_KEPT) log.firstChild.remove();
}

function takeWords({ news, screen, fault }) {
  if (fault) console.error(fault);
  speak(news);
  if (!screen.length) return;
  element("words").replaceChildren(...screen.map(paragraph));
  element("words").scrollTop = 0;
}

function switchWords(isOn) {
  element("words-switch").setAttribute("aria-checked", isOn);
  element("handheld").classList.toggle("worded", isOn);
}

function listenToWordButtons() {
  try {
    switchWords(localStorage.getItem(WORDS_KEY) === "true");
  } catch {} // the notice tells of storage that is blocked or full
  element("words-switch").onclick = () => {
    switchWords(!wordsAreShown());
    goToHandheld();
    try {
      localStorage.setItem(WORDS_KEY, wordsAreShown());
    } catch {}
  };
  element("read-again").onclick = () => speak([...element("words").children].map((line) => line.textContent));
}
