// Sends a kiosk back to its attract screen once nobody has touched it for a while.
import { deliver } from "../site/delivery.js";

const warningMs = 10_000;

/** @param {HTMLElement} notice */
function watch(notice) {
  const { url = "", seconds, warning = "" } = notice.dataset;
  let [timer, unwanted] = [0, new AbortController()];

  async function leave() {
    const { signal } = unwanted;
    // The server must answer first, or the tablet would be left on the browser's own error page.
    const isThere = await deliver({ url: location.href, loads: true }, signal);
    if (isThere && !signal.aborted) location.replace(url);
  }
  function warn() {
    notice.textContent = warning;
    timer = setTimeout(leave, warningMs);
  }
  function startOver() {
    clearTimeout(timer);
    unwanted.abort();
    unwanted = new AbortController();
    notice.textContent = "";
    timer = setTimeout(warn, Number(seconds) * 1000 - warningMs);
  }

  for (const sign of ["pointerdown", "keydown", "click", "wheel"])
    addEventListener(sign, startOver, { capture: true, passive: true });
  startOver();
}

const notice = document.getElementById("idle");
if (notice) watch(notice);
// A long press would offer to open a picture in a new tab.
addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.querySelector(".attract .fan")?.addEventListener("click", () => document.getElementById("play")?.click());
