// The host's controls, and the address and Wi-Fi that the QR codes lead to.

import { fieldsOf } from "../site/forms.js";
import { part, parts, recall, remember } from "../site/page.js";
import { buttonOf } from "../site/presses.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { insist, reasonFor } from "./live.js";
import { isMeant } from "./moved.js";
import { showRoom } from "./names.js";

const controls = part(document, "#controls");
const inviteForm = /** @type {HTMLFormElement} */ (part(controls, "#invite-form"));
const addressBox = /** @type {HTMLInputElement | null} */ (inviteForm.querySelector("#address"));
const menu = /** @type {HTMLSelectElement} */ (part(controls, "#names"));
// For a browser that stores nothing.
let lastInvite = "";

/** @type {Set<string>} the buttons whose presses are on their way */
const sending = new Set();

/** @param {string} text */
function report(text) {
  const problem = part(controls, "#control-problem");
  problem.textContent = text;
  problem.hidden = !text;
}

/** @returns {Promise<boolean>} whether the server took the address and the Wi-Fi */
async function updateInvite(fields = fieldsOf(inviteForm)) {
  const answer = await insist("invite", fields);
  const fresh = answer.html.querySelector("#invite");
  report(fresh ? "" : reasonFor(answer));
  if (!fresh) return false;
  part(document, "#invite").replaceWith(fresh);
  fields.set("table", location.pathname);
  lastInvite = fields.toString();
  remember("localStorage", "invite", lastInvite);
  return true;
}

/** Offers what can be done with the person who is picked. */
function showPicked() {
  const isRemoved = menu.selectedOptions[0]?.dataset.state === "removed";
  part(controls, "#allow").hidden = !isRemoved;
  part(controls, "#remove").hidden = isRemoved;
  showRoom();
}

let isInviting = false;

/**
 * Shows a step without disturbing the host, and keeps the invitation in line with the lock.
 * @param {() => void} showStep
 */
export function keepControls(showStep) {
  const picked = menu.value;
  showStep();
  menu.value = picked;
  if (menu.selectedIndex < 0) menu.value = "";
  showPicked();
  const [table, invite] = ["#arena", "#invite"].map((id) => part(document, id).hasAttribute("data-locked"));
  if (table === invite || isInviting) return;
  isInviting = true;
  updateInvite(savedInvite()).then(() => {
    isInviting = false;
  });
}

function savedInvite() {
  const saved = new URLSearchParams(recall("localStorage", "invite") || lastInvite);
  // At the next venue the laptop has another address, so a new table asks again.
  if (saved.get("table") !== location.pathname) saved.delete("address");
  return saved;
}

controls.addEventListener("input", showPicked);
controls.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form === inviteForm) {
    if (await updateInvite()) closeDialog(controls);
    return;
  }
  const button = buttonOf(event);
  if (!button || sending.has(button.id) || !isMeant(button.id, button.value === "end_round")) return;
  if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
  const { game = "", round = "" } = part(document, "#arena").dataset;
  sending.add(button.id);
  button.setAttribute("data-sending", "");
  const action = button.value;
  const fields = Object.fromEntries(fieldsOf(form));
  const answer = await insist("control", { ...fields, action, game, round });
  sending.delete(button.id);
  button.removeAttribute("data-sending");
  const done = answer.status === 204;
  report(done ? "" : reasonFor(answer));
  if (done && form.id === "people") form.reset();
  showPicked();
  if (done && ["start", "options", "reset"].includes(action)) closeDialog(controls);
});

document.addEventListener("click", async (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (event.target === controls && event.offsetX < 0) closeDialog(controls);
  if (button?.dataset.address && addressBox) {
    addressBox.value = button.dataset.address;
    await updateInvite();
  }
  switch (button?.id) {
    case "show-controls":
      return openDialog(controls);
    case "hide-controls":
      return closeDialog(controls);
    case "type-address":
      part(controls, "#connection").toggleAttribute("open", true);
      openDialog(controls);
      inviteForm.scrollIntoView({ block: "center" });
      return addressBox?.focus();
    case "full-screen":
      closeDialog(controls);
      return "fullscreenElement" in document && document.fullscreenElement
        ? document.exitFullscreen?.()
        : document.documentElement.requestFullscreen?.();
  }
});

showPicked();
const saved = savedInvite();
for (const box of /** @type {HTMLInputElement[]} */ (parts(inviteForm, "input")))
  box.value ||= saved.get(box.name) ?? "";
if (saved.toString()) updateInvite(saved);
part(controls, "#full-screen").hidden = !("requestFullscreen" in document.documentElement);
