// Builds the expression in place, and rolls with one request and no page load.

import { announce, announceNews, fetchFragment, fieldsOf, part, parts, swapIn } from "./fragment.js";

const box = /** @type {HTMLInputElement} */ (part(document, "#expr"));
const results = () => part(document, "#dice");

/**
 * What a die's button does to the box. dice_buttons.go does the same without a script.
 * @param {string} typed
 * @param {string} sides "" for the Clear button
 */
function addDie(typed, sides) {
  if (!sides) return "";
  // The die goes before a label or comment at the end.
  const label = typed.match(/\s*#.*$|(\s*\p{Script=Han}|\s+[a-z]{3,}(\s|$))[^\]]*$/iu)?.[0] ?? "";
  const text = typed.slice(0, typed.length - label.length).trim();
  const same = text.match(new RegExp(`^(|.*\\+\\s*|\\d+x\\s+)(\\d{0,4})d${sides}$`, "i"));
  if (same) return `${same[1]}${Number(same[2] || 1) + 1}d${sides}${label}`;
  if (/(x|^\/r|^\/roll)$/i.test(text)) return `${text} 1d${sides}${label}`;
  return `${text}${/(^|[-+*/({,])$/.test(text) ? "" : "+"}1d${sides}${label}`;
}

/** @param {HTMLFormElement} form */
function queryOf(form) {
  const fields = fieldsOf(form);
  // Roll takes the comparison as it stands, sent yet or not.
  const others = /** @type {HTMLInputElement[]} */ (parts(document, "#comparer [name=vs]"));
  if (others.length > 0) fields.delete("vs");
  for (const { value } of others) fields.append("vs", value);
  // The start of a huge paste is enough for the server to name its limit. All of it would not get there.
  return new URLSearchParams([...fields].map(([name, value]) => [name, [...value].slice(0, 1500).join("")]));
}

/** @param {HTMLFormElement} form */
async function send(form) {
  const old = results();
  const url = `${form.action}?${queryOf(form)}`;
  // The same request again is a double tap. Any other replaces the one on its way.
  if (old.dataset.pending === url) return;
  old.dataset.pending = url;
  const fresh = await fetchFragment(url);
  if (old.dataset.pending !== url) return;
  delete old.dataset.pending;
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
  fresh.dataset.search = location.search;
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
results().dataset.search = location.search;
addEventListener("popstate", () => location.search === results().dataset.search || location.reload());
