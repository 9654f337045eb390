// The names and scenario pages: a choice is sent as soon as it is made.

import { part, setAddress } from "../site/forms.js";
import "../site/live.js";

const page = document.documentElement.dataset;

/** @type {WeakMap<Element, HTMLElement | null>} the button that last sent each form */
export const lastButtons = new WeakMap();
/** @type {HTMLFormElement | null} a form that changed while another request was out */
let waiting = null;
/** @type {Set<HTMLTextAreaElement>} boxes typed in since the last request, which its reply must not undo */
const typedSince = new Set();

/** @param {HTMLFormElement} form */
function send(form) {
  waiting = page.busy ? form : null;
  if (!waiting && form.isConnected) form.requestSubmit(lastButtons.get(form));
}

// In the capture phase, this runs before the request begins.
document.addEventListener(
  "submit",
  ({ target, submitter }) => {
    lastButtons.set(/** @type {Element} */ (target), submitter);
    if (page.busy) return;
    waiting = null;
    typedSince.clear();
  },
  true,
);

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLTextAreaElement) typedSince.add(target);
});

document.addEventListener("change", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (field.form && field.hasAttribute("data-send")) send(field.form);
});

document.addEventListener("swapped", (event) => {
  const fresh = /** @type {HTMLElement} */ (event.target);
  if (fresh.id === "own") {
    for (const { id, value } of typedSince) Object.assign(part(fresh, `#${id}`), { value });
    // On a phone, the result is below its form.
    fresh.querySelector(".alert, .own-result > *")?.scrollIntoView({ block: "nearest" });
  }
  if (waiting) send(waiting);
});

// A first visit has no seed in its address, and Back should find the same result.
const shown = part(document, "#outcome").dataset.url;
if (shown && !new URLSearchParams(location.search).has("seed")) setAddress(shown + location.hash, "replaceState");
