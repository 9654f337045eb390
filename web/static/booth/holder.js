// Holds a table. This browser's cookie is the table, and each step trades that for the next one.

import { newID, part, recall, remember, showProblem } from "../site/page.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { ask, reasonFor, sleep } from "./live.js";

const retryMs = 500;
const conflict = part(document, "#conflict");

// A reload keeps the tab's id, and so its lease. It is stored only as the page goes, or a duplicate of this tab would share it.
const tab = recall("sessionStorage", "tab") || newID();
const forgetTab = () => remember("sessionStorage", "tab", "");
forgetTab();
addEventListener("pageshow", forgetTab);
addEventListener("pagehide", () => remember("sessionStorage", "tab", tab));

/**
 * Waits for the host to take the table over.
 * @param {string} reason
 */
async function askToTakeOver(reason) {
  showProblem("");
  part(conflict, "p").textContent = reason;
  // Escape closes any dialog, and would leave a dead screen that looks alive.
  const open = () => openDialog(conflict);
  conflict.addEventListener("close", open);
  open();
  await new Promise((resolve) => part(conflict, "button").addEventListener("click", resolve, { once: true }));
  conflict.removeEventListener("close", open);
  closeDialog(conflict);
}

/** Browsers offer this only on HTTPS and localhost, and let it go when the tab is hidden. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/**
 * @param {string} view which fragment to ask for
 * @param {string} selector of what that fragment always has
 * @param {(html: DocumentFragment) => void} show
 */
export async function holdTable(view, selector, show) {
  let hangUp = new AbortController();
  document.addEventListener("visibilitychange", stayAwake);
  addEventListener("online", () => hangUp.abort());
  stayAwake();
  for (let takeOver = false, failures = 0; ; ) {
    hangUp = new AbortController();
    const answer = await ask("step", { tab, view, take_over: String(takeOver) }, hangUp);
    if (answer.status === 409) {
      await askToTakeOver(answer.problem);
      takeOver = true;
    } else if (answer.html.querySelector(selector)) {
      if (failures > 1 || view === "screen") showProblem("");
      [takeOver, failures] = [false, 0];
      show(answer.html);
    } else {
      if (++failures > 1) showProblem(reasonFor(answer));
      await sleep(retryMs);
    }
  }
}
