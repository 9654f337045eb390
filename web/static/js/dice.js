// Builds the expression in place, and rolls with one request and no page load.

import { announce, announceNews, fetchFragment, fieldsOf, part, parts, swapIn } from "./fragment.js";

const box = /** @type {HTMLInputElement} */ (part(document, "#expr"));
const results = () => part(document, "#dice");

/**
 * What a die's button does to the box. dice.go does the same without a script.
 * @param {string} typed
 * @param {string} sides "" for the Clear button
 */
function addDie(typed, sides) {
  if (!sides) return "";
  const text = typed.trim();
  const same = text.match(new RegExp(`^(|.*\\+\\s*)(\\d{0,4})d${sides}$`, "i"));
  if (same) return `${same[1]}${Number(same[2] || 1) + 1}d${sides}`;
  return `${text}${/(^|[-+*/({,])$/.test(text) ? "" : "+"}1d${sides}`;
}

/** @param {HTMLFormElement} form */
async function send(form) {
  const old = results();
  if (old.hasAttribute("aria-busy")) return;
  old.setAttribute("aria-busy", "true");
  const fresh = await fetchFragment(`${form.action}?${fieldsOf(form)}`);
  old.removeAttribute("aria-busy");
  if (!fresh) return;
  // The chart stays in its mode, and drawers stay open.
  for (const chosen of parts(old, "[name=mode]:checked")) {
    fresh.querySelector(`[name=mode][value=${chosen.getAttribute("value")}]`)?.setAttribute("checked", "");
  }
  for (const { id } of parts(old, "details[open]")) fresh.querySelector(`#${id}`)?.setAttribute("open", "");
  fresh.classList.toggle("still", form.id !== "roller");
  swapIn(fresh, "#link");
  box.setAttribute("aria-invalid", String(!part(fresh, "#expr-problem").hidden));
  history.pushState(null, "", fresh.dataset.url);
  for (const link of /** @type {HTMLAnchorElement[]} */ (parts(document, ".language"))) {
    link.search = `${location.search}&lang=${new URL(link.href).searchParams.get("lang")}`;
  }
  announceNews(fresh);
}

document.addEventListener("submit", (event) => {
  if (!(event.submitter instanceof HTMLButtonElement)) return;
  event.preventDefault();
  if (event.submitter.name !== "add") {
    send(/** @type {HTMLFormElement} */ (event.target));
    return;
  }
  box.value = addDie(box.value, event.submitter.value);
  announce(box.value);
});

for (const example of parts(document, "[data-expr]")) {
  example.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    box.value = example.dataset.expr ?? "";
    part(document, "#roll").focus();
    part(document, "#roll").click();
  });
}

// Each roll has an address of its own, so Back only has to load it. The skip link changes no more than the hash.
addEventListener("popstate", () => location.hash || location.reload());
