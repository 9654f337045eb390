// Opens a file as soon as it is chosen, goes to a fault's line, and keeps the draft while the tab is open.

import { part } from "../site/forms.js";

const draftKey = `story draft ${new URLSearchParams(location.search).get("from") ?? ""}`;

const box = () => /** @type {HTMLTextAreaElement} */ (part(document, "#script"));

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // Storage is blocked or full. The text is still in the box.
  }
}

const keepDraft = () => withStorage((storage) => storage.setItem(draftKey, box().value));

/** @param {number} number from 1 */
function selectLine(number) {
  const script = box();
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

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "file") return;
  part(document, "#check").click();
  // The form has been read. A refused file must not come again with the next press.
  target.value = "";
});

document.addEventListener("input", ({ target }) => target === box() && keepDraft());
document.addEventListener("swapped", ({ target }) => {
  if (target === box().form) keepDraft();
  // After Play, Enter must go on, and not start again.
  if (document.activeElement?.matches(".desk-buttons *")) part(document, "[autofocus]").focus({ preventScroll: true });
});

// A page that answers a POST has its own script, and shows what came of it.
if (document.querySelector(".waiting:not(:has(#sound))")) {
  withStorage((storage) => {
    box().value = storage.getItem(draftKey) ?? box().value;
  });
}
