// The names and scenario pages: a choice is sent as soon as it is made, and the address follows the locks.

import { part, parts } from "./fragment.js";
import "./live.js";

const page = document.documentElement.dataset;

/** @type {WeakMap<Element, HTMLElement | null>} the button that last sent each form */
const lastButtons = new WeakMap();
/** @type {HTMLFormElement | null} a form that changed while another request was out */
let waiting = null;
/** @type {Set<HTMLTextAreaElement>} boxes typed in since the last request, which its reply must not undo */
const typedSince = new Set();

/** @param {HTMLFormElement} form */
function send(form) {
  waiting = page.busy ? form : null;
  if (!waiting && form.isConnected) form.requestSubmit(lastButtons.get(form));
}

/** @param {string} url */
function setAddress(url) {
  history.replaceState(null, "", url + location.hash);
  page.shown = location.pathname + location.search;
}

const locks = () => /** @type {HTMLInputElement[]} */ (parts(document, ".locks input"));
const sentences = () => parts(document, ".hook .telling span");

/** Every part goes into the link, so that it gives what is on show whichever are locked. */
function followLocks() {
  const link = /** @type {HTMLAnchorElement} */ (part(document, "#link"));
  const url = new URL(link.href);
  const seed = url.searchParams.get("seed") ?? "";
  for (const name of ["lock", "keep", "seed"]) url.searchParams.delete(name);
  for (const [i, lock] of locks().entries()) {
    url.searchParams.append(lock.checked ? "lock" : "keep", lock.value);
    sentences()[i].toggleAttribute("data-locked", lock.checked);
  }
  // A lock can end in a dash, which chat programs cut from the end of a link.
  url.searchParams.append("seed", seed);
  link.href = url.href;
  setAddress(url.href);
  for (const other of /** @type {HTMLAnchorElement[]} */ (parts(document, ".language"))) {
    url.searchParams.set("lang", new URL(other.href).searchParams.get("lang") ?? "");
    other.href = url.href;
  }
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
  if (field.name === "lock") followLocks();
  else if (field.form && field.hasAttribute("data-send")) send(field.form);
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

document.addEventListener("click", (event) => {
  const at = sentences().indexOf(/** @type {HTMLElement} */ (event.target));
  if (at >= 0 && getSelection()?.isCollapsed) locks()[at].click();
});

// A first visit has no seed in its address, and Back should find the same result.
const shown = part(document, "#outcome").dataset.url;
if (shown && !new URLSearchParams(location.search).has("seed")) setAddress(shown);
if (part(document, "#outcome").querySelector("[data-invented]")) {
  lastButtons.set(part(document, "#generator"), part(document, "#invent"));
}
