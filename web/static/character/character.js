// Keeps the reader's place when a roll or an edit swaps the sheet, and saves before a copy or a print.
import { announce, part, parts } from "../site/page.js";

/** The section that was in use when a form was sent, and where it stood on the screen. */
let place = { id: "", top: 0 };
/** The menus that are no part of the character, as they stood. */
let menus = [{ id: "", value: "" }];
/** The button to press once the edits are saved. */
let wanted = "";

function hasEdits() {
  const fields = /** @type {HTMLInputElement[]} */ (
    parts(document, "#editor :is(input, textarea, option):not([type=hidden], #coins, [name=step], #item *, #coin *)")
  );
  return fields.some((field) => {
    if (field instanceof HTMLOptionElement) return field.selected !== field.defaultSelected;
    return field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
  });
}

/** After a refusal, the fields hold what was typed and not what is saved. */
const isUnsaved = () => hasEdits() || document.querySelector("#editor[data-refused-edits]") !== null;

function showUnsaved() {
  for (const note of parts(document, "#unsaved")) note.hidden = !isUnsaved();
}

document.addEventListener(
  "click",
  (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    const section = button?.closest("#editor details, #sheet");
    if (button?.type === "submit") place = { id: section?.id ?? "", top: section?.getBoundingClientRect().top ?? 0 };
    if (!button?.matches(".toolbar [id][type=button]")) return;
    if (!isUnsaved()) return button.id === "print" && print();
    event.stopPropagation();
    wanted = button.id;
    part(document, "#do-save").click();
  },
  true,
);

document.addEventListener("submit", () => {
  menus = /** @type {HTMLSelectElement[]} */ (parts(document, "#item, #coin"));
});

document.addEventListener("input", showUnsaved);
// After a refusal, only the saved sheet knows what the fields held.
document.addEventListener("reset", () => setTimeout(() => location.reload()));

document.addEventListener("swapped", (event) => {
  const sheet = /** @type {HTMLElement} */ (event.target);
  document.title = sheet.dataset.title ?? document.title;
  for (const { id, value } of menus) {
    const menu = document.getElementById(id);
    if (menu instanceof HTMLSelectElement) menu.value = value;
  }
  // On a phone the sheet is above the editor, and pushes it along as it grows.
  const section = document.getElementById(place.id);
  if (section) scrollBy(0, section.getBoundingClientRect().top - place.top);
  else scrollTo(0, 0);
  showUnsaved();

  const problem = document.getElementById("form-problem");
  const button = document.getElementById(wanted);
  wanted = "";
  if (problem) return announce(problem.textContent ?? "");
  if (!button) return;
  sheet.classList.remove("settling");
  button.focus();
  button.click();
});

showUnsaved();
