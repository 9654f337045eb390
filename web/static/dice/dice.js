// Builds the expression in place, and rolls with one request and no page load.

import { sendForms, swapIn } from "../site/forms.js";
import { announce, announceNews, moveTo, part, parts } from "../site/page.js";
import { addDie } from "./buttons.js";

const box = /** @type {HTMLInputElement} */ (part(document, "#expr"));

document.addEventListener("formdata", (event) => {
  const { formData } = /** @type {FormDataEvent} */ (event);
  // The start of a huge paste is enough for the server to name its limit. All of it would not get there.
  const fields = [...formData];
  for (const [name] of fields) formData.delete(name);
  for (const [name, value] of fields) {
    const isTyped = name === "expr" || name === "vs";
    formData.append(name, isTyped ? [...String(value)].slice(0, 1500).join("") : value);
  }
});

for (const button of /** @type {HTMLButtonElement[]} */ (parts(document, "[name=add]"))) {
  button.addEventListener("click", (event) => {
    event.preventDefault();
    box.value = addDie(box.value, button.value);
    announce(box.value);
  });
}

// The fields share one form, and Enter in any of them presses this unseen button.
part(document, "[name=by][value=enter]").addEventListener("click", (event) => {
  event.preventDefault();
  const field = document.activeElement?.getAttribute("name");
  if (field !== "mode") part(document, field === "vs" ? "#compare" : "#roll").click();
});

/** Puts the chart's mode in the address, and in each link that leads to another chart. */
function linkToMode() {
  const mode = /** @type {HTMLInputElement | null} */ (document.querySelector("[name=mode]:checked"))?.value;
  if (!mode) return;
  const inMode = (/** @type {string} */ address) => {
    const url = new URL(address);
    if (mode === "exactly") url.searchParams.delete("mode");
    else url.searchParams.set("mode", mode);
    return url.href;
  };
  for (const link of /** @type {HTMLAnchorElement[]} */ (parts(document, "#link, .recent a, .hints a"))) {
    link.href = inMode(link.href);
  }
  moveTo(inMode(location.href), "replaceState");
}

document.addEventListener("change", (event) => {
  if (event.target instanceof HTMLInputElement && event.target.name === "mode") linkToMode();
});

/** @param {HTMLElement} fresh */
function show(fresh) {
  // The mode may have been changed while the request was out.
  const [chosen] = parts(document, "[name=mode]:checked");
  const twin = chosen && /** @type {HTMLInputElement | null} */ (fresh.querySelector(`#${chosen.id}`));
  const overtaken = twin && !twin.checked;
  swapIn(fresh, "#link");
  const problems = parts(fresh, ".alert");
  box.setAttribute("aria-invalid", String(!part(fresh, "#expr-problem").hidden));
  moveTo(fresh.dataset.url ?? "");
  if (overtaken) {
    twin.checked = true;
    linkToMode();
  }
  if ("compared" in fresh.dataset) {
    if (problems.length > 0) problems[0]?.scrollIntoView({ block: "center" });
    else part(fresh, "#odds").scrollIntoView();
  }
  announceNews(fresh);
  fresh.dispatchEvent(new CustomEvent("swapped", { bubbles: true }));
}

sendForms("#roller", show);

for (const example of parts(document, "[data-expr]")) {
  example.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    box.value = example.dataset.expr ?? "";
    part(document, "#roll").focus();
    part(document, "#roll").click();
  });
}
