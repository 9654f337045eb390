// Sends each form marked data-live as one request, and swaps in the fragment that comes back.
//
// The fragment may set data-url (its address, for Back and for copying), data-focus (a selector, for
// when the focused control has gone) and data-say (on what to read out). It then gets a "swapped" event.

import { announceNews, fetchFragment, part, parts, swapIn } from "./fragment.js";

const page = document.documentElement.dataset;

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 * @returns {[string, (URLSearchParams | FormData)?]} the URL, and the body of a POST
 */
function requestOf(form, button) {
  // Attributes, because a field named "action" or "method" hides the form's property.
  const setting = (/** @type {string} */ name) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const url = new URL(setting("action") ?? "", location.href);
  const data = new FormData(form);
  if (button?.name) data.append(button.name, button.value);
  if (setting("enctype") === "multipart/form-data") return [url.href, data];
  const fields = new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
  if (setting("method") === "post") return [url.href, fields];
  url.search = String(fields);
  return [url.href];
}

/** @param {string} url */
function moveTo(url) {
  if (new URL(url, location.href).href !== location.href) history.pushState(null, "", url);
  page.shown = location.pathname + location.search;
  for (const link of /** @type {HTMLAnchorElement[]} */ (parts(document, ".language"))) {
    const here = new URL(location.href);
    here.searchParams.set("lang", new URL(link.href).searchParams.get("lang") ?? "");
    link.href = here.href;
  }
}

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (!form.hasAttribute("data-live") || button?.hasAttribute("data-load")) return;
  event.preventDefault();
  // A double tap must not act twice on the same state.
  if (page.busy) return;
  page.busy = "true";
  const fresh = await fetchFragment(...requestOf(form, button));
  delete page.busy;
  if (!fresh) return;
  for (const { id } of parts(part(document, `#${fresh.id}`), "details[id][open]")) {
    fresh.querySelector(`#${id}`)?.setAttribute("open", "");
  }
  swapIn(fresh, fresh.dataset.focus ?? "button");
  if (fresh.dataset.url) moveTo(fresh.dataset.url);
  announceNews(fresh);
  fresh.dispatchEvent(new CustomEvent("swapped", { bubbles: true }));
});

// Back only has to load the address. The skip link changes no more than the hash.
page.shown = location.pathname + location.search;
addEventListener("popstate", () => page.shown === location.pathname + location.search || location.reload());
