// Builds the expression in place, and rolls with one request and no page load.

import { announce, announceNews, moveTo, part, parts, sendForms, swapIn } from "../site/forms.js";

const box = /** @type {HTMLInputElement} */ (part(document, "#expr"));

/**
 * What a die's button does to the box. buttons.go does the same without a script.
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

document.addEventListener("formdata", (event) => {
  const { formData } = /** @type {FormDataEvent} */ (event);
  // Roll takes the comparison as it stands, sent yet or not.
  const others = /** @type {HTMLInputElement[]} */ (parts(document, "#comparer [name=vs]"));
  if (others.length > 0) formData.delete("vs");
  for (const { value } of others) formData.append("vs", value);
  // The start of a huge paste is enough for the server to name its limit. All of it would not get there.
  const fields = [...formData];
  for (const [name] of fields) formData.delete(name);
  for (const [name, value] of fields) formData.append(name, [...String(value)].slice(0, 1500).join(""));
});

document.addEventListener("submit", (event) => {
  if (!(event.submitter instanceof HTMLButtonElement) || event.submitter.name !== "add") return;
  event.preventDefault();
  box.value = addDie(box.value, event.submitter.value);
  announce(box.value);
});

/**
 * @param {HTMLElement} fresh
 * @param {HTMLFormElement} form
 */
function show(fresh, form) {
  // The chart stays in its mode.
  for (const chosen of parts(document, "[name=mode]:checked")) {
    fresh.querySelector(`[name=mode][value=${chosen.getAttribute("value")}]`)?.setAttribute("checked", "");
  }
  fresh.classList.toggle("still", form.id !== "roller");
  swapIn(fresh, "#link");
  box.setAttribute("aria-invalid", String(!part(fresh, "#expr-problem").hidden));
  moveTo(fresh.dataset.url ?? "");
  announceNews(fresh);
}

sendForms("#roller, #comparer", show);

for (const example of parts(document, "[data-expr]")) {
  example.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    box.value = example.dataset.expr ?? "";
    part(document, "#roll").focus();
    part(document, "#roll").click();
  });
}
