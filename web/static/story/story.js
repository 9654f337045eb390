// Adds keys and timed pauses to a story's form, which live.js sends.

import { sendQuietly } from "../site/live.js";
import { parts } from "../site/page.js";

const retryMs = 4000;

let waiting = 0;

/** @param {HTMLElement} button */
function pressAfterWait(button, delay = Number(button.dataset.wait)) {
  waiting = setTimeout(() => {
    // Someone typing in the editor has stopped watching.
    if (!document.hidden && !document.activeElement?.matches("textarea")) {
      sendQuietly(() => [button.isConnected ? button.closest("form") : null, button]);
    }
    pressAfterWait(button, retryMs);
  }, delay);
}

function startWait() {
  clearTimeout(waiting);
  for (const button of parts(document, "[data-wait]")) pressAfterWait(button);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const focused = document.activeElement ?? document.body;
  const adrift = focused.matches("body, #story");
  if (event.ctrlKey || event.metaKey || event.altKey || !(adrift || focused.closest(".theatre"))) return;
  const choices = parts(document, ".menu button");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const goesOn = event.key === "ArrowRight" || (adrift && [" ", "Enter"].includes(event.key));
  const pressed = goesOn ? parts(document, "#next")[0] : choices[Number(event.key) - 1];
  if (step && choices.length > 0) {
    event.preventDefault();
    choices[(choices.indexOf(/** @type {HTMLElement} */ (focused)) + step + choices.length) % choices.length].focus();
  } else if (pressed && !event.repeat) {
    event.preventDefault();
    pressed.click();
  }
}

document.addEventListener("keydown", pressKey);
document.addEventListener("swapped", () => {
  startWait();
  // Enter must go on with the story, and not start it once more.
  if (document.activeElement?.matches("#restart")) parts(document, "[autofocus]")[0]?.focus({ preventScroll: true });
});
// Back can bring this page out of the browser's memory, with a story that has moved on.
addEventListener("pageshow", (event) => event.persisted && document.querySelector(".reader") && location.reload());
startWait();
