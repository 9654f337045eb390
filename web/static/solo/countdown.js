// Shows the time left to choose. It runs from when the card is seen, and a press says how much of it was left.
import { part, recall, remember } from "../site/page.js";

const urgentSeconds = 3;
const retryMs = 2000;

/** Waits for the page's pictures, and for someone to look. */
async function cardIsSeen() {
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  if (document.hidden) await new Promise((shown) => document.addEventListener("visibilitychange", shown));
}

/**
 * The server's timer began as the card set out, so it only bounds what is left from below.
 * @param {HTMLElement} countdown
 * @param {string} card
 * @param {number} fullMs all of which a card gets if no tab has shown it yet
 */
function msToGive(countdown, card, fullMs) {
  const [lastCard, endsAt] = recall("localStorage", "timer").split(" ");
  if (card !== lastCard) return fullMs;
  return Math.min(fullMs, Math.max(Number(countdown.dataset.ms), Number(endsAt) - Date.now() || 0));
}

/**
 * Counts down until the element leaves the page.
 * @param {HTMLElement} countdown
 * @param {HTMLFormElement} form
 * @param {string} card names the game, the hand and the round
 * @param {() => void} timeOut called at zero, and again until it takes effect
 */
export async function runCountdown(countdown, form, card, timeOut) {
  const fullMs = 1000 * Number(countdown.dataset.timer);
  const givenMs = msToGive(countdown, card, fullMs);
  // Setting the phone's clock does not move this one. It may pause while the phone sleeps, when the card is not seen either.
  let deadline = Number.POSITIVE_INFINITY;
  const msLeft = () => Math.min(givenMs, Math.max(0, Math.floor(deadline - performance.now())));
  const seconds = part(countdown, ".seconds");
  // The bar began with the page, which may have waited for this script.
  const bar = part(countdown, "rect");
  bar.setAttribute("width", `${(100 * givenMs) / fullMs}%`);
  bar.replaceWith(bar.cloneNode());
  const said = Object.assign(document.createElement("input"), { type: "hidden", name: "ms_left" });
  form.append(said);
  form.addEventListener("submit", () => {
    said.value = String(msLeft());
  });
  const tick = () => {
    if (!countdown.isConnected) return;
    const left = msLeft();
    const isPressed = form.querySelector("[data-sending]") !== null || form.closest(".waiting") !== null;
    countdown.classList.toggle("stopped", isPressed);
    if (!isPressed) {
      const shown = Math.ceil(left / 1000);
      seconds.textContent = String(shown);
      countdown.classList.toggle("urgent", shown <= urgentSeconds);
      // A tab that nobody is looking at loses one round, not the whole game.
      if (shown === 0 && !document.hidden) timeOut();
    }
    setTimeout(tick, left === 0 ? retryMs : left % 1000 || 1000);
  };
  countdown.classList.add("stopped");
  seconds.textContent = String(Math.ceil(givenMs / 1000));
  await cardIsSeen();
  deadline = performance.now() + givenMs;
  if (countdown.isConnected) remember("localStorage", "timer", `${card} ${Date.now() + givenMs}`);
  tick();
}
