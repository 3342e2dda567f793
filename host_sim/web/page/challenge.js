// Challenges: today's, one from a link, and a result to pass on.

const DAY_MS = 24 * 60 * 60 * 1000;
const CODES = 10000;
const CODE_STRIDE = 7919; // shares no factor with CODES, so no code comes back for 27 years

// By the player's own calendar. A date's code is a promise, like a code's cards.
function todaysCode() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return String((day * CODE_STRIDE) % CODES);
}

function openChallenge(code) {
  if (!/^\d{1,4}$/.test(code)) return tell("A challenge's code is one to four digits, as in #challenge=42.");
  if (!board) switchOn();
  pressedAtMs = performance.now(); // it wakes the screen, as a press does
  send(pressedAtMs, "open_challenge", Number(code));
  goToHandheld();
}

// A file's address would give away its owner's folders, and lead nobody else anywhere.
function linkTo(code) {
  const page = location.protocol === "file:" ? location.pathname.split("/").pop() : location.origin + location.pathname;
  return `${page}#challenge=${code}`;
}

function showResult() {
  const result = board.last_result();
  say("result", result && `Pico Blackjack challenge ${result} ${linkTo(result.slice(0, 4))}`);
  element("copy-result").hidden = !result;
}

function listenToChallengeButtons() {
  element("today").onclick = () => openChallenge(todaysCode());
  element("copy-result").onclick = async () => {
    try {
      await navigator.clipboard.writeText(element("result").textContent);
      tell("Your result is copied.");
    } catch {
      getSelection().selectAllChildren(element("result"));
      tell("This browser did not let the page copy. The result is selected, for you to copy.");
    }
  };
}
