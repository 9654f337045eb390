// Asks for the odds as their boxes change, and keeps what was typed but not yet sent.

import { part, parts } from "../site/forms.js";

const typingPauseMs = 400;

/** @type {Map<string, string>} by the id of each box */
const unsent = new Map();

/** @param {string} id */
const box = (id) => /** @type {HTMLInputElement | null} */ (document.getElementById(id));

function askOdds() {
  const form = /** @type {HTMLFormElement} */ (part(document, "#deck-odds"));
  const changed = parts(form, "[id]").some(({ id }) => unsent.has(id));
  if (changed && !document.documentElement.dataset.busy && form.checkValidity()) form.requestSubmit();
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let pause;

document.addEventListener("input", (event) => {
  const { id, value, type, checked, form } = /** @type {HTMLInputElement} */ (event.target);
  if (type === "radio") for (const other of parts(document, "[type=radio]")) unsent.delete(other.id);
  if (type === "checkbox" && !checked) unsent.delete(id);
  else unsent.set(id, value);
  clearTimeout(pause);
  if (form?.id !== "deck-odds") return;
  if (type !== "number") askOdds();
  else if (value !== "") pause = setTimeout(askOdds, typingPauseMs);
});

// In the capture phase, before the page turns busy with this very form.
document.addEventListener(
  "submit",
  (event) => {
    if (document.documentElement.dataset.busy) return;
    for (const { id } of parts(/** @type {HTMLElement} */ (event.target), "[id]")) unsent.delete(id);
  },
  true,
);

document.addEventListener("swapped", (event) => {
  const deck = /** @type {HTMLElement} */ (event.target);
  if (deck.dataset.note === "built") unsent.clear();
  for (const [id, value] of unsent) {
    const input = box(id);
    // After an action, a ticked card may lie somewhere else.
    if (!input || (input.type === "checkbox" && "acted" in deck.dataset)) unsent.delete(id);
    else Object.assign(input, ["radio", "checkbox"].includes(input.type) ? { checked: true } : { value });
  }
  // Setting a value moves the caret to its end.
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused.type === "number") {
    const { value } = focused;
    focused.value = "";
    focused.value = value;
  }
  if (deck.dataset.note === "built") {
    part(deck, "#deck-deal").focus();
    scrollTo({ top: 0 });
  }
  deck.querySelector(".alert")?.scrollIntoView({ block: "nearest" });
  askOdds();
});
