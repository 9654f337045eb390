// The big screen. Its cookie is the table, and each step trades that for the next one.

import { part, parts, recall, remember, showProblem } from "../site/page.js";
import { keepControls } from "./controls.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { resendKeys } from "./keys.js";
import { ask, follow, morph, reasonFor, sleep } from "./live.js";
import { playMoments } from "./moments.js";
import { keepResult, renameInResults } from "./results.js";

const retryMs = 500;
const demoResultMs = 6000;

const arena = part(document, "#arena");
const changed = follow(arena);
const conflict = part(document, "#conflict");

// A reload keeps the tab's id, and so its lease. It is stored only as the page goes, or a duplicate of this tab would share it.
const tab = recall("sessionStorage", "tab") || crypto.getRandomValues(new Uint32Array(2)).join("-");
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

async function run() {
  for (let takeOver = false, failures = 0; ; ) {
    const answer = await ask("step", { tab, take_over: String(takeOver) });
    if (answer.status === 409) {
      await askToTakeOver(answer.problem);
      takeOver = true;
    } else if (answer.html.querySelector("#arena")) {
      [takeOver, failures] = [false, 0];
      showProblem("");
      const formerNames = new Map(parts(document, "#names option").map(({ dataset }) => [dataset.key, dataset.name]));
      keepControls(() => {
        for (const fresh of [...answer.html.children]) morph(part(document, `#${fresh.id}`), fresh);
      });
      changed();
      renameInResults(arena.dataset.given ?? "", formerNames);
      keepResult(arena.dataset.result);
      resendKeys();
    } else {
      if (++failures > 1) showProblem(reasonFor(answer));
      await sleep(retryMs);
    }
  }
}

/** Plays games among the rivals for as long as the table is idle. */
async function runDemos() {
  for (; ; await sleep(retryMs)) {
    const demo = parts(arena, "#demo")[0];
    if (!demo || (demo.firstChild && arena.hasAttribute("data-paused"))) continue;
    const template = document.createElement("template");
    template.innerHTML = await fetch(demo.dataset.url ?? "")
      .then((response) => response.text())
      .catch(() => "");
    const moments = template.content.querySelector("template");
    if (moments && (await playMoments(demo, moments, () => demo.isConnected && !arena.hasAttribute("data-paused")))) {
      await sleep(demoResultMs);
    }
  }
}

/** Browsers offer this only on HTTPS and localhost, and let it go when the tab is hidden. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
stayAwake();
keepResult(arena.dataset.result);
run();
runDemos();
