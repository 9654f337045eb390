// The names and scenario pages: a choice is sent as the last press was, and Back finds the same result.
import { part, setAddress } from "../site/page.js";

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button?.type === "submit" && button.form) button.form.dataset.lastButton = button.id;
});

// A first visit has no seed in its address.
const shown = part(document, "#outcome").dataset.url;
if (shown && !new URLSearchParams(location.search).has("seed")) setAddress(shown + location.hash, "replaceState");
