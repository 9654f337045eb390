// Adds keys, timed pauses and a guard against double taps to a story's form, which live.js sends.

import { parts } from "../site/forms.js";

const settleMs = 350;
const retryMs = 4000;

let waiting = 0;

/** @param {HTMLElement} button */
function pressAfterWait(button, delay = Number(button.dataset.wait)) {
  waiting = setTimeout(() => {
    // Someone typing in the editor has stopped watching.
    if (!document.hidden && !document.activeElement?.matches("textarea")) button.click();
    pressAfterWait(button, retryMs);
  }, delay);
}

function startWait() {
  clearTimeout(waiting);
  for (const button of parts(document, "[data-wait]")) pressAfterWait(button);
}

/** On a fast network, the second half of a double tap would land on the next message. */
function settle() {
  for (const theatre of parts(document, ".theatre")) {
    theatre.classList.add("settling");
    setTimeout(() => theatre.classList.remove("settling"), settleMs);
  }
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
    choices.at((choices.indexOf(/** @type {HTMLElement} */ (focused)) + step) % choices.length)?.focus();
  } else if (event.repeat) {
    // A held key must not run through the story.
    if (event.key === "Enter") event.preventDefault();
  } else if (pressed) {
    event.preventDefault();
    pressed.click();
  }
}

document.addEventListener("keydown", pressKey);
document.addEventListener("swapped", () => {
  settle();
  startWait();
  // On a phone, the editor's stage and a long menu are below the fold.
  if (document.activeElement?.matches("#script")) return;
  parts(document, "#story .alert, .theatre, .waiting")[0]?.scrollIntoView({ block: "nearest" });
});
// Back can bring this page out of the browser's memory, with a story that has moved on.
addEventListener("pageshow", (event) => event.persisted && document.querySelector(".reader") && location.reload());
startWait();
