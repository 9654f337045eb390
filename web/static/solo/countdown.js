// Shows the time left to choose. The server owns the deadline; this only follows it.

import { part } from "../site/forms.js";

const urgentSeconds = 3;
const retryMs = 2000;

/**
 * Counts down until the element leaves the page.
 * @param {HTMLElement} countdown
 * @param {() => void} timeOut called at zero, and again until it takes effect
 */
export function runCountdown(countdown, timeOut) {
  const deadline = Date.now() + Number(countdown.dataset.ms);
  const seconds = part(countdown, ".seconds");
  const tick = () => {
    if (!countdown.isConnected) return;
    const msLeft = Math.max(0, deadline - Date.now());
    const shown = Math.ceil(msLeft / 1000);
    seconds.textContent = String(shown);
    countdown.classList.toggle("urgent", shown <= urgentSeconds);
    // A tab that nobody is looking at loses one round, not the whole game.
    if (msLeft === 0 && !document.hidden) timeOut();
    setTimeout(tick, msLeft === 0 ? retryMs : msLeft % 1000 || 1000);
  };
  tick();
}
