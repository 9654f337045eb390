// Goes to a fault's line, and hands the keys to the stage after Play.
import { part } from "../site/page.js";

/** @param {number} number from 1 */
function selectLine(number) {
  const script = /** @type {HTMLTextAreaElement} */ (part(document, "#script"));
  const lines = script.value.split("\n");
  const above = lines.slice(0, number - 1).map((line) => `${line}\n`);
  const start = above.join("").length;
  // Browsers scroll to a caret on focus, but not to a selection.
  script.setSelectionRange(start, start);
  script.focus();
  script.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
}

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("[data-line]");
  if (!(link instanceof HTMLElement)) return;
  event.preventDefault();
  selectLine(Number(link.dataset.line));
});

document.addEventListener("swapped", () => {
  // After Play, Enter must go on, and not start again.
  if (document.activeElement?.matches("#play")) part(document, "[autofocus]").focus({ preventScroll: true });
});

// The link holds the script as it was last sent.
document.addEventListener("input", () => document.querySelector("#story-share")?.remove());
