// The host's controls, and the address and Wi-Fi that the QR codes lead to.

import { fieldsOf, part, parts } from "../site/forms.js";
import { ask, reasonFor, recall, remember } from "./live.js";

const controls = /** @type {HTMLDialogElement} */ (part(document, "#controls"));
const inviteForm = /** @type {HTMLFormElement} */ (part(controls, "#invite-form"));
const addressBox = /** @type {HTMLInputElement | null} */ (inviteForm.querySelector("#address"));

/** @param {string} text */
function report(text) {
  const problem = part(controls, "#control-problem");
  problem.textContent = text;
  problem.hidden = !text;
}

/** @returns {Promise<boolean>} whether the server took the address and the Wi-Fi */
async function updateInvite() {
  const fields = fieldsOf(inviteForm);
  const answer = await ask("invite", fields);
  const fresh = answer.html.querySelector("#invite");
  report(fresh ? "" : reasonFor(answer));
  if (!fresh) return false;
  part(document, "#invite").replaceWith(fresh);
  fields.set("table", location.pathname);
  remember("localStorage", "invite", fields.toString());
  return true;
}

controls.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form === inviteForm) {
    if (await updateInvite()) controls.close();
    return;
  }
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
  const { game = "", round = "" } = part(document, "#arena").dataset;
  const answer = await ask("control", { ...Object.fromEntries(fieldsOf(form)), action: button.value, game, round });
  const done = answer.status === 204;
  report(done ? "" : reasonFor(answer));
  if (done && form.id === "people") form.reset();
  if (done && ["start", "options", "reset"].includes(button.value)) controls.close();
});

document.addEventListener("click", async (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (event.target === controls && event.offsetX < 0) controls.close();
  if (button?.dataset.address && addressBox) {
    addressBox.value = button.dataset.address;
    await updateInvite();
  }
  switch (button?.id) {
    case "show-controls":
      return controls.showModal();
    case "hide-controls":
      return controls.close();
    case "type-address":
      part(controls, "#connection").toggleAttribute("open", true);
      controls.showModal();
      inviteForm.scrollIntoView({ block: "center" });
      return addressBox?.focus();
    case "full-screen":
      controls.close();
      return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  }
});

const saved = new URLSearchParams(recall("localStorage", "invite"));
// At the next venue the laptop has another address, so a new table asks again.
if (saved.get("table") !== location.pathname) saved.delete("address");
for (const box of /** @type {HTMLInputElement[]} */ (parts(inviteForm, "input"))) box.value = saved.get(box.name) ?? "";
if (saved.toString()) updateInvite();
