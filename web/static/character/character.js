// Prints the sheet, and keeps the reader's place when a roll or an edit swaps it.

import { announce } from "../site/forms.js";

/** What had the focus when a form was sent, and where it stood on the screen. */
let place = { id: "", top: 0 };
/** The menus that are no part of the character, as they stood. */
let menus = [{ id: "", value: "" }];

document.addEventListener("click", (event) => {
  if (/** @type {Element} */ (event.target).closest("#print")) print();
});

document.addEventListener("submit", (event) => {
  const active = document.activeElement?.id ? document.activeElement : event.submitter;
  const section = active?.closest("#editor details");
  place = { id: section?.id ?? "", top: section?.getBoundingClientRect().top ?? 0 };
  menus = /** @type {HTMLSelectElement[]} */ ([...document.querySelectorAll("#item, #coin")]);
});

document.addEventListener("swapped", (event) => {
  document.title = /** @type {HTMLElement} */ (event.target).dataset.title ?? document.title;
  for (const { id, value } of menus) {
    const menu = document.getElementById(id);
    if (menu instanceof HTMLSelectElement) menu.value = value;
  }
  // On a phone the sheet is above the editor, and pushes it along as it grows.
  const section = document.getElementById(place.id);
  if (section) scrollBy(0, section.getBoundingClientRect().top - place.top);
  else scrollTo(0, 0);

  const problem = document.getElementById("form-problem");
  if (!problem) return;
  problem.scrollIntoView({ block: "nearest" });
  announce(problem.textContent ?? "");
});
