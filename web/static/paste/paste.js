// The pages with a box for a list: a choice is sent as the last press was, and Back finds the same result.
import { part, parts, setAddress } from "../site/page.js";

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button?.type === "submit" && button.form) button.form.dataset.lastButton = button.id;
});

// Corrections come back as drafts once their table is on show again, and the table must then be read with them.
document.addEventListener("swapped", () => {
  const fields = /** @type {HTMLInputElement[]} */ (parts(document, ".correct [data-send]"));
  const unsent = fields.find((field) =>
    field.type === "text" ? field.value !== field.defaultValue : field.checked !== field.defaultChecked,
  );
  if (unsent) setTimeout(() => unsent.dispatchEvent(new Event("change", { bubbles: true })));
});

// A first visit has no seed in its address.
const shown = part(document, "#outcome").dataset.url;
if (shown && !new URLSearchParams(location.search).has("seed")) setAddress(shown + location.hash, "replaceState");
