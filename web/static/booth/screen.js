// The big screen.

import { part, parts } from "../site/page.js";
import { pace } from "./beats.js";
import { showControls } from "./controls.js";
import "./csv.js";
import { keepInviting } from "./drawer.js";
import "./event-file.js";
import { holdTable } from "./holder.js";
import { resendKeys } from "./keys.js";
import { follow, load, sleep } from "./live.js";
import { playMoments } from "./moments.js";
import { keepMarks, keepResult, offerEarlierPlayers, renameInResults } from "./results.js";
import { timeWaits } from "./waits.js";

const retryMs = 500;
const demoResultMs = 6000;

const arena = part(document, "#arena");
const changed = follow(arena);
const present = pace(arena, () => true);

/** @param {HTMLElement} step as soon as it comes, since one that is being revealed may never be shown */
function record({ dataset }) {
  const formerNames = new Map(
    parts(document, "#names option").map((option) => [option.dataset.key, option.dataset.name]),
  );
  renameInResults(dataset.given ?? "", formerNames);
  keepResult(dataset.result, timeWaits(dataset));
  keepMarks(dataset.marks ?? "");
}

/** @param {DocumentFragment} html */
function show(html) {
  record(part(html, "#arena"));
  present(part(html, "#arena"), () => {
    showControls(html);
    keepInviting();
    changed();
    resendKeys();
  });
}

/** Plays games among the rivals for as long as the table is idle. */
async function runDemos() {
  for (; ; await sleep(retryMs)) {
    const demo = parts(arena, "#demo")[0];
    if (!demo || (demo.firstChild && arena.hasAttribute("data-paused"))) continue;
    const moments = (await load(demo.dataset.url ?? "")).html.querySelector("template");
    if (moments && (await playMoments(demo, moments, () => demo.isConnected && !arena.hasAttribute("data-paused")))) {
      await sleep(demoResultMs);
    }
  }
}

part(document, "#show-controls").addEventListener("click", offerEarlierPlayers);
record(arena);
holdTable("screen", "#arena", show);
runDemos();
