// Makes each button with data-copy put that text on the clipboard. data-copied is what it then says.
// A data-copy-link is resolved to a whole URL first. With data-share, a phone offers its apps instead, where it can.

import { announce } from "./page.js";

const shownMs = 1500;

/**
 * @param {string} text
 * @param {HTMLElement} button
 */
async function copy(text, button) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Plain HTTP has no clipboard API, but the old command still works there.
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  button.after(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  button.focus({ preventScroll: true });
  if (!copied) throw new Error("the browser refused to copy");
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} true if the menu opened, even if it was then closed or an earlier press had opened it
 */
function share(text) {
  return navigator.share({ text }).then(
    () => true,
    ({ name }) => ["AbortError", "InvalidStateError"].includes(name),
  );
}

document.addEventListener("click", async (event) => {
  const button = /** @type {Element} */ (event.target).closest("[data-copy], [data-copy-link]");
  if (!(button instanceof HTMLElement)) return;
  const text = button.dataset.copy ?? new URL(button.dataset.copyLink ?? "", location.href).href;
  try {
    const isOnPhone = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    if ("share" in button.dataset && isOnPhone && (await share(text))) return;
    await copy(text, button);
  } catch {
    prompt(button.getAttribute("aria-label") ?? button.textContent ?? "", text);
    return;
  }
  button.classList.add("copied");
  announce(button.dataset.copied ?? "");
  setTimeout(() => button.classList.remove("copied"), shownMs);
});
