// The host's controls, on the big screen and on a remote.

import { fieldsOf } from "../site/forms.js";
import { part, parts } from "../site/page.js";
import { buttonOf } from "../site/presses.js";
import "./chance.js";
import "./desk.js";
import { control, morph, reasonFor, showTimes } from "./live.js";
import { isMeant } from "./moved.js";
import { showRoom } from "./names.js";

const controls = part(document, "#controls");
const menu = /** @type {HTMLSelectElement} */ (part(controls, "#names"));

/** @type {Set<string>} the buttons whose presses are on their way */
const sending = new Set();

/** @param {string} text */
export function report(text) {
  const problem = part(controls, "#control-problem");
  problem.textContent = text;
  problem.hidden = !text;
}

/** Offers what can be done with the person who is picked. */
function showPicked() {
  const isRemoved = menu.selectedOptions[0]?.dataset.state === "removed";
  part(controls, "#allow").hidden = !isRemoved;
  part(controls, "#remove").hidden = isRemoved;
  showRoom();
}

/** @param {DocumentFragment} html a step, which is shown without disturbing the host */
export function showControls(html) {
  const picked = menu.value;
  for (const fresh of [...html.children]) morph(part(document, `#${fresh.id}`), fresh);
  menu.value = picked;
  if (menu.selectedIndex < 0) menu.value = "";
  showPicked();
  showTimes();
}

/**
 * Of the options, only those that this host has changed are sent, so that another host's changes stand.
 * @param {HTMLFormElement} form
 */
function fieldsToSend(form) {
  if (form.id !== "settings") return Object.fromEntries(fieldsOf(form));
  const changed = /** @type {HTMLInputElement[]} */ (parts(form, "input")).filter((field) =>
    field.type === "radio" ? field.checked && !field.defaultChecked : field.value !== field.defaultValue,
  );
  return Object.fromEntries(changed.map(({ name, value }) => [name, value]));
}

controls.addEventListener("input", showPicked);
controls.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.hasAttribute("data-control")) return;
  event.preventDefault();
  const button = buttonOf(event) ?? /** @type {HTMLButtonElement} */ (parts(form, "button")[0]);
  if (sending.has(button.id) || !isMeant(button.id, button.value === "end_round")) return;
  if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
  const { game = "", hand = "", round = "" } = part(controls, "#switches").dataset;
  sending.add(button.id);
  button.setAttribute("data-sending", "");
  const action = button.value;
  const answer = await control({ ...fieldsToSend(form), action, game, hand, round });
  sending.delete(button.id);
  button.removeAttribute("data-sending");
  report(answer.status === 204 ? "" : reasonFor(answer));
  if (answer.status !== 204) return;
  if (["people", "pairing", "settings"].includes(form.id)) form.reset();
  if (action === "options") form.closest("details")?.removeAttribute("open");
  showPicked();
  controls.dispatchEvent(new CustomEvent("controlled", { detail: action }));
});

showPicked();
showTimes();
