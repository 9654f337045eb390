// Opens and closes a <dialog>. Before Safari 15.4 it is a plain element, which the styles lay over the page.

/** @param {HTMLElement} dialog */
export function openDialog(dialog) {
  if (dialog.hasAttribute("open")) return;
  if ("showModal" in dialog) return /** @type {HTMLDialogElement} */ (dialog).showModal();
  dialog.setAttribute("open", "");
  dialog.querySelector("button")?.focus();
}

/** @param {HTMLElement} dialog */
export function closeDialog(dialog) {
  if ("showModal" in dialog) /** @type {HTMLDialogElement} */ (dialog).close();
  else dialog.removeAttribute("open");
}
