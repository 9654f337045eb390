// The big screen's drawer of controls, and the address and Wi-Fi that its QR codes lead to.

import { fieldsOf } from "../site/forms.js";
import { part, parts, recall, remember } from "../site/page.js";
import { report } from "./controls.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { insist, reasonFor } from "./live.js";

const controls = part(document, "#controls");
const inviteForm = /** @type {HTMLFormElement} */ (part(controls, "#invite-form"));
const addressBox = /** @type {HTMLInputElement | null} */ (inviteForm.querySelector("#address"));
// For a browser that stores nothing.
let lastInvite = "";
let isInviting = false;

/** @returns {Promise<boolean>} whether the server took the address and the Wi-Fi */
async function updateInvite(fields = fieldsOf(inviteForm)) {
  const answer = await insist("invite", fields);
  const fresh = answer.html.querySelector("#invite");
  report(fresh ? "" : reasonFor(answer));
  if (!fresh) return false;
  part(document, "#invite").replaceWith(fresh);
  const { origin } = /** @type {HTMLElement} */ (fresh).dataset;
  part(controls, "#pairing b").textContent = `${origin?.replace("http://", "")}${document.body.dataset.table}/host`;
  fields.set("table", location.pathname);
  lastInvite = fields.toString();
  remember("localStorage", "invite", lastInvite);
  return true;
}

/** Keeps the invitation in line with the lock. */
export async function keepInviting() {
  const [table, invite] = ["#arena", "#invite"].map((id) => part(document, id).hasAttribute("data-locked"));
  if (table === invite || isInviting) return;
  isInviting = true;
  await updateInvite(savedInvite());
  isInviting = false;
}

function savedInvite() {
  const saved = new URLSearchParams(recall("localStorage", "invite") || lastInvite);
  // At the next venue the laptop has another address, so a new table asks again.
  if (saved.get("table") !== location.pathname) saved.delete("address");
  return saved;
}

inviteForm.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await updateInvite()) closeDialog(controls);
});

controls.addEventListener("controlled", (event) => {
  if (["start", "options", "reset"].includes(/** @type {CustomEvent} */ (event).detail)) closeDialog(controls);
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

const saved = savedInvite();
for (const box of /** @type {HTMLInputElement[]} */ (parts(inviteForm, "input")))
  box.value ||= saved.get(box.name) ?? "";
if (saved.toString()) updateInvite(saved);
part(controls, "#full-screen").hidden = !("requestFullscreen" in document.documentElement);
